// Compiled once for each target, which ARNER_TARGET names and ARNER_ARCH gives to xsimd.
//
// The linker keeps one copy of an inline function, perhaps one built for a newer CPU. So the entry
// points are flattened, and nothing here may leave a shared symbol; a test checks that.
#include "simd/kernels.hpp"

#include "simd/portability.hpp"

namespace arner::simd {
namespace {

using Widest = xsimd::ARNER_ARCH;

/// Calls `kernel` with a value of the widest vector type whose size divides `lanes`.
template <class Arch = Widest, class Kernel>
void with_vector(std::size_t lanes, Kernel kernel) {
  using Vector = xsimd::batch<Score, Arch>;
  if constexpr (!std::is_void_v<Narrower<Arch>>) {
    if (lanes % Vector::size != 0) return with_vector<Narrower<Arch>>(lanes, kernel);
  }
  kernel(Vector(Score{0}));
}

template <class Vector>
Vector clamp(Vector scores, Vector limits) {
  return xsimd::max(xsimd::min(scores, limits), Vector(Score{0}) - limits);
}

/// Lanes `lane` and up of a token's scores, with label 0 in lane 0.
template <class Vector>
Vector emission(const Chain& chain, const Score* scores, std::size_t lane) {
  return clamp(Vector::load_unaligned(scores + lane - 1),
               Vector::load_unaligned(chain.limits + lane));
}

/// The lowest label with the highest `a[label] + b[label]`.
template <class Vector>
Label best_sum(const Chain& chain, const Score* a, const Score* b) {
  // Most words are outside any name, so first ask whether any label beats label 0.
  int best = a[0] + b[0];
  Vector highest(kForbidden);
  for (std::size_t lane = 0; lane < chain.stride; lane += Vector::size) {
    highest = xsimd::max(
        highest, xsimd::sadd(Vector::load_unaligned(a + lane), Vector::load_unaligned(b + lane)));
  }
  const Vector floor = xsimd::sadd(Vector(a[0]), Vector(b[0]));
  if (!xsimd::any(highest > floor)) return 0;

  // The label rides in the low bits, so that a maximum finds it without a branch.
  constexpr int kLabels = 1 << 12;
  best = (best * kLabels) + kLabels - 1;
  for (std::size_t label = 1; label < chain.labels; ++label) {
    const int sum = ((a[label] + b[label]) * kLabels) + kLabels - 1 - static_cast<int>(label);
    best = sum > best ? sum : best;
  }
  return static_cast<Label>(~static_cast<unsigned>(best) % kLabels);
}

[[gnu::flatten]] void classify(const char* text, std::size_t blocks, std::uint64_t* arabic,
                               std::uint64_t* ascii) {
  using Vector = xsimd::batch<std::int8_t, Widest>;
  const auto all = [](int byte) { return Vector(static_cast<std::int8_t>(byte)); };
  const auto within = [&](Vector bytes, int first, int last) {
    return (bytes > all(first - 1)) & (all(last + 1) > bytes);
  };
  const auto* bytes = reinterpret_cast<const std::int8_t*>(text);
  for (std::size_t block = 0; block < blocks; ++block) {
    std::uint64_t arabic_bits = 0;
    std::uint64_t ascii_bits = 0;
    for (std::size_t i = 0; i < kBlockBytes; i += Vector::size, bytes += Vector::size) {
      const Vector lead = Vector::load_unaligned(bytes);
      const Vector trail = Vector::load_unaligned(bytes + 1);
      // As signed bytes, 0x80 is the least, so one comparison bounds 0x80..0x92.
      arabic_bits |= to_bits(((lead == all(0xD8)) & within(trail, 0xA1, 0xBF)) |
                             ((lead == all(0xD9)) & (all(0x93) > trail)))
                     << i;
      ascii_bits |= to_bits(within(lead | all(0x20), 'a', 'z') | within(lead, '0', '9')) << i;
    }
    arabic[block] = arabic_bits;
    ascii[block] = ascii_bits;
  }
}

[[gnu::flatten]] void sum_rows(const Score* const* rows, std::size_t tokens, std::size_t slots,
                               std::size_t width, Score* scores) {
  with_vector(width, [=]<class Vector>(Vector) {
    for (std::size_t lane = 0; lane < width; lane += Vector::size) {
      for (std::size_t t = 0; t < tokens; ++t) {
        const Score* const* last = rows + t + slots - 1;
        Vector sum = Vector::load_unaligned(*last + lane);
        for (std::size_t k = 1; k < slots; ++k) {
          sum = xsimd::sadd(sum, Vector::load_unaligned(*(last - k) + (k * width) + lane));
        }
        sum.store_unaligned(scores + (t * width) + lane);
      }
    }
  });
}

[[gnu::flatten]] void add(const Addition* additions, std::size_t count, std::size_t width) {
  with_vector(width, [=]<class Vector>(Vector) {
    for (std::size_t i = 0; i < count; ++i) {
      const auto [target, source, lanes] = additions[i];
      for (std::size_t lane = 0; lane < lanes; lane += Vector::size) {
        xsimd::sadd(Vector::load_unaligned(target + lane), Vector::load_unaligned(source + lane))
            .store_unaligned(target + lane);
      }
    }
  });
}

/// Fills the trellis: the best score of a path to each label at each token (Viterbi 1967).
template <class Vector>
void forward(const Chain chain, const Emissions emissions, Score* trellis) {
  for (std::size_t lane = 0; lane < chain.stride; lane += Vector::size) {
    xsimd::sadd(Vector::load_unaligned(chain.outgoing + lane),
                emission<Vector>(chain, emissions.scores, lane))
        .store_unaligned(trellis + lane);
  }
  for (std::size_t t = 1; t < emissions.tokens; ++t, trellis += chain.stride) {
    const Vector reference(trellis[0]);
    for (std::size_t lane = 0; lane < chain.stride; lane += Vector::size) {
      const Score* steps = chain.outgoing + lane;
      Vector best = xsimd::sadd(reference, Vector::load_unaligned(steps));
      for (std::size_t from = 1; from < chain.labels; ++from) {
        steps += chain.stride;
        best = xsimd::max(best, xsimd::sadd(Vector(trellis[from]), Vector::load_unaligned(steps)));
      }
      xsimd::sadd(xsimd::ssub(best, reference),
                  emission<Vector>(chain, emissions.scores + (t * emissions.width), lane))
          .store_unaligned(trellis + chain.stride + lane);
    }
  }
}

[[gnu::flatten]] void viterbi(const Chain& chain, const Emissions& emissions, Score* trellis,
                              Label* path) {
  with_vector(chain.stride, [&]<class Vector>(Vector zeros) {
    forward<Vector>(chain, emissions, trellis);

    // Finding each step again on the way back is cheaper than storing back pointers for all labels.
    Score* ending = trellis + (emissions.tokens * chain.stride);
    for (std::size_t lane = 0; lane < chain.stride; lane += Vector::size) {
      zeros.store_unaligned(ending + lane);
    }
    const Score* steps = ending;
    for (std::size_t t = emissions.tokens; t-- > 0;) {
      path[t] = best_sum<Vector>(chain, trellis + (t * chain.stride), steps);
      steps = chain.incoming + (path[t] * chain.stride);
    }
  });
}

[[gnu::flatten]] void greedy(const Chain& chain, const Emissions& emissions, Score* scratch,
                             Label* path) {
  with_vector(chain.stride, [&]<class Vector>(Vector) {
    Label previous = 0;
    for (std::size_t t = 0; t < emissions.tokens; ++t) {
      for (std::size_t lane = 0; lane < chain.stride; lane += Vector::size) {
        emission<Vector>(chain, emissions.scores + (t * emissions.width), lane)
            .store_unaligned(scratch + lane);
      }
      previous = best_sum<Vector>(chain, scratch, chain.outgoing + (previous * chain.stride));
      path[t] = previous;
    }
  });
}

/// A running maximum in each lane, and the first label that reached it.
template <class Vector>
struct Best {
  Vector score = Vector(kForbidden);
  Vector label = Vector(Score{0});

  void offer(Vector other_score, Vector other_label) {
    // Labels come in rising order, so a maximum picks the newcomer wherever it wins.
    label = xsimd::max(label, xsimd::select(other_score > score, other_label, Vector(Score{0})));
    score = xsimd::max(score, other_score);
  }
};

template <class Vector>
void decode_lanes(const ChainBundle bundle, const Emissions emissions, Score* scratch,
                  Score* paths) {
  const Vector zero(Score{0});
  const Vector one(Score{1});
  const Vector dead(kForbidden);
  const auto searches = Vector::load_unaligned(bundle.greedy) == zero;
  const std::size_t size = bundle.labels * kLaneStep;
  Score* previous = scratch;
  Score* current = scratch + size;
  Score* back = scratch + (2 * size);
  for (std::size_t i = 0; i < size; i += kLaneStep)
    (i == 0 ? zero : dead).store_unaligned(previous + i);

  Vector last = zero;
  for (std::size_t t = 0; t < emissions.tokens; ++t, back += size) {
    const Score* steps = bundle.transitions;
    const Score* scores = emissions.scores + (t * emissions.width);
    Best<Vector> leader;
    Vector to = zero;
    for (std::size_t j = 0; j < size; j += kLaneStep, to += one) {
      Best<Vector> source;
      Vector from = zero;
      for (std::size_t i = 0; i < size; i += kLaneStep, steps += kLaneStep, from += one) {
        source.offer(
            xsimd::sadd(Vector::load_unaligned(previous + i), Vector::load_unaligned(steps)), from);
      }
      if (j > 0) {
        source.score = xsimd::sadd(source.score,
                                   clamp(Vector::load_unaligned(scores), Vector(kEmissionLimit)));
        scores += bundle.spacing;
      }
      source.score.store_unaligned(current + j);
      source.label.store_unaligned(back + j);
      leader.offer(source.score, to);
    }
    to = zero;
    for (std::size_t j = 0; j < size; j += kLaneStep, to += one) {
      const Vector behind = xsimd::ssub(Vector::load_unaligned(current + j), leader.score);
      xsimd::select(searches | (to == leader.label), behind, dead).store_unaligned(previous + j);
    }
    last = leader.label;
  }

  for (std::size_t t = emissions.tokens; t-- > 0;) {
    last.store_unaligned(paths + (t * kLaneStep));
    back -= size;
    Vector before = zero;
    Vector to = zero;
    for (std::size_t j = 0; j < size; j += kLaneStep, to += one) {
      before = before | xsimd::select(to == last, Vector::load_unaligned(back + j), zero);
    }
    last = before;
  }
}

[[gnu::flatten]] void decode_bundle(const ChainBundle& bundle, const Emissions& emissions,
                                    Score* scratch, Score* paths) {
  with_vector(kLaneStep, [&]<class Vector>(Vector) {
    decode_lanes<Vector>(bundle, emissions, scratch, paths);
  });
}

}  // namespace

extern const Kernels ARNER_KERNELS;
constinit const Kernels ARNER_KERNELS = {.name = ARNER_TARGET,
                                         .classify = classify,
                                         .sum_rows = sum_rows,
                                         .add = add,
                                         .viterbi = viterbi,
                                         .greedy = greedy,
                                         .decode_bundle = decode_bundle};

}  // namespace arner::simd
