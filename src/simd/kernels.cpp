// Compiled once for each target, which ARNER_TARGET names and ARNER_ARCH gives to xsimd.
//
// The linker keeps one copy of an inline function, perhaps one built for a newer CPU. So the entry
// points are flattened, and nothing here may leave a shared symbol; a test checks that.
#include "simd/kernels.hpp"

#include <utility>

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

/// Calls `kernel` with a count that is a constant if it is one that windows commonly have, so that
/// loops over it unroll.
template <class Kernel>
void with_count(std::size_t count, Kernel kernel) {
  if (count == 1) return kernel(std::integral_constant<std::size_t, 1>());
  if (count == 3) return kernel(std::integral_constant<std::size_t, 3>());
  if (count == 5) return kernel(std::integral_constant<std::size_t, 5>());
  kernel(count);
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

/// The lowest label with the highest sum, where label 0 has `first` and label i + 1 has
/// `a[i] + b[i]`.
Label best_label(int first, const Score* a, const Score* b, std::size_t labels) {
  // The label rides in the low bits, so that a maximum finds it without a branch.
  constexpr int kLabels = 1 << 12;
  int best = (first * kLabels) + kLabels - 1;
  for (std::size_t i = 0; i + 1 < labels; ++i) {
    const int sum = ((a[i] + b[i]) * kLabels) + kLabels - 2 - static_cast<int>(i);
    best = sum > best ? sum : best;
  }
  return static_cast<Label>(~static_cast<unsigned>(best) % kLabels);
}

/// The lowest label with the highest `a[label] + b[label]`.
template <class Vector>
Label best_sum(const Chain& chain, const Score* a, const Score* b) {
  // Label 0 is the commonest, so first ask whether any beats it.
  Vector highest(kForbidden);
  for (std::size_t lane = 0; lane < chain.stride; lane += Vector::size) {
    highest = xsimd::max(
        highest, xsimd::sadd(Vector::load_unaligned(a + lane), Vector::load_unaligned(b + lane)));
  }
  if (!xsimd::any(highest > xsimd::sadd(Vector(a[0]), Vector(b[0])))) return 0;
  return best_label(a[0] + b[0], a + 1, b + 1, chain.labels);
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
    with_count(slots, [=](auto known) {
      const std::size_t count = known;
      for (std::size_t lane = 0; lane < width; lane += Vector::size) {
        for (std::size_t t = 0; t < tokens; ++t) {
          const Score* const* last = rows + t + count - 1;
          Vector sum = Vector::load_unaligned(*last + lane);
#pragma GCC unroll 4
          for (std::size_t k = 1; k < count; ++k) {
            sum = xsimd::sadd(sum, Vector::load_unaligned(*(last - k) + (k * width) + lane));
          }
          sum.store_unaligned(scores + (t * width) + lane);
        }
      }
    });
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

/// One vector of a sum for each of the indices, from `lane` on.
template <class Vector, std::size_t... kIndices>
void sum_vectors(const Sum& sum, std::size_t lane, std::index_sequence<kIndices...> /*unused*/) {
  [&](auto... totals) {
    for (std::size_t k = 0; k < sum.count; ++k) {
      const Score* source = sum.sources[k] + lane;
      ((totals = xsimd::sadd(totals, Vector::load_unaligned(source + (kIndices * Vector::size)))),
       ...);
    }
    (totals.store_unaligned(sum.target + lane + (kIndices * Vector::size)), ...);
  }(Vector::load_unaligned(sum.target + lane + (kIndices * Vector::size))...);
}

[[gnu::flatten]] void sum(const Sum* sums, std::size_t count, std::size_t width) {
  with_vector(width, [=]<class Vector>(Vector) {
    for (std::size_t i = 0; i < count; ++i) {
      const Sum one = sums[i];
      std::size_t lane = 0;
      const auto take = [&](auto indices) {
        const std::size_t lanes = indices.size() * Vector::size;
        for (; lane + lanes <= one.lanes; lane += lanes) sum_vectors<Vector>(one, lane, indices);
      };
      take(std::make_index_sequence<5>());
      take(std::make_index_sequence<3>());
      take(std::make_index_sequence<1>());
    }
  });
}

[[gnu::flatten]] void skip_slots(Probe* probes, std::size_t count, const std::uint64_t* end) {
  using Vector = xsimd::batch<std::int8_t, Widest>;
  constexpr int kSlotBytes = 8;
  for (std::size_t i = 0; i < count; ++i) {
    const auto [slot, hash] = probes[i];
    if (end - slot < std::ptrdiff_t{kProbedSlots}) continue;
    // Only each slot's top byte is compared, so now and then a probe stops early.
    const Vector wanted(static_cast<std::int8_t>(hash >> 56U));
    std::uint64_t stops = std::uint64_t{1} << 63U;
#pragma GCC unroll 4
    for (std::size_t at = 0; at < kBlockBytes; at += Vector::size) {
      const Vector bytes = Vector::load_unaligned(reinterpret_cast<const std::int8_t*>(slot) + at);
      stops |= to_bits((bytes == wanted) | (bytes == Vector(std::int8_t{0}))) << at;
    }
    probes[i].slot += __builtin_ctzll(stops & 0x8080808080808080) / kSlotBytes;
  }
}

/// One vector of the total for each of the indices, from `lane` on. They advance together, since
/// each addition must wait for the one before.
template <class Floats, std::size_t... kIndices>
void sum_scaled_vectors(const ScaledRows& terms, std::size_t lane, float* total,
                        std::index_sequence<kIndices...> /*unused*/) {
  [&](auto... sums) {
    for (std::size_t i = 0; i < terms.count; ++i) {
      const float* row = terms.rows + (i * terms.stride) + lane;
      const Floats factor(terms.factors[i * terms.spacing]);
      ((sums += Floats::load_unaligned(row + (kIndices * Floats::size)) * factor), ...);
    }
    (sums.store_unaligned(total + lane + (kIndices * Floats::size)), ...);
  }((static_cast<void>(kIndices), Floats(0.0F))...);
}

/// Narrower vectors take the lanes that are left, and all of a short row.
template <class Arch>
void sum_scaled_from(const ScaledRows& terms, std::size_t lane, float* total) {
  using Floats = xsimd::batch<float, Arch>;
  const auto take = [&](auto indices) {
    const std::size_t lanes = indices.size() * Floats::size;
    for (; lane + lanes <= terms.stride; lane += lanes)
      sum_scaled_vectors<Floats>(terms, lane, total, indices);
  };
  take(std::make_index_sequence<6>());
  take(std::make_index_sequence<3>());
  if (std::is_void_v<Narrower<Arch>> || lane > 0) take(std::make_index_sequence<1>());
  if constexpr (!std::is_void_v<Narrower<Arch>>)
    sum_scaled_from<Narrower<Arch>>(terms, lane, total);
}

[[gnu::flatten]] void sum_scaled(const ScaledRows& terms, float* total) {
  sum_scaled_from<Widest>(terms, 0, total);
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

/// Raises each label's score in `next` by the steps from those in `previous` that are not harmless,
/// and returns the best step into O. It takes whole vectors of labels, to spare branches.
template <class Vector>
Score step_from_rivals(const SpanChain& spans, std::size_t width, const Score* previous,
                       Score* next) {
  const Chain& chain = spans.chain;
  int outside = chain.outgoing[0];
  for (std::size_t first = 0; first < width; first += kLaneStep) {
    using Few = xsimd::batch<Score, Narrowest<Widest>>;
    if (width > kLaneStep && !xsimd::any(Few::load_unaligned(previous + first) >
                                         Few::load_unaligned(spans.harmless + first)))
      continue;
    const std::size_t last = first + kLaneStep;
    for (std::size_t lane = 0; lane < width; lane += Vector::size) {
      Vector best = Vector::load_unaligned(next + lane);
#pragma GCC unroll 8
      for (std::size_t from = first; from < last; ++from) {
        const Score* steps = chain.outgoing + ((from + 1) * chain.stride) + 1;
        best = xsimd::max(
            best, xsimd::sadd(Vector(previous[from]), Vector::load_unaligned(steps + lane)));
      }
      best.store_unaligned(next + lane);
    }
#pragma GCC unroll 8
    for (std::size_t from = first; from < last; ++from) {
      const int score = previous[from] + chain.incoming[from + 1];
      outside = score > outside ? score : outside;
    }
  }
  return static_cast<Score>(outside);
}

/// One vector's worth of a SpanChain.
template <class Vector>
struct SpanLanes {
  SpanLanes(const SpanChain& spans, std::size_t lane)
      : from_outside(Vector::load_unaligned(spans.chain.outgoing + 1 + lane)),
        staying(Vector::load_unaligned(spans.staying + lane)),
        continuing(Vector::load_unaligned(spans.continuing + lane)),
        harmless(Vector::load_unaligned(spans.harmless + lane)) {}

  /// Each label's best way in from O or from within its own type.
  [[nodiscard]] Vector onward(Vector leads) const {
    return xsimd::max(xsimd::max(xsimd::sadd(leads, staying), from_outside),
                      xsimd::sadd(shift_pairs(leads), continuing));
  }

  Vector from_outside, staying, continuing, harmless;
};

/// Fills the trellis with each label's lead over O, and `contested` with whether any lead is more
/// than harmless. Mostly none is, and then onward() misses no better way.
template <class Vector, bool kOneVector>
void forward_spans(const SpanChain spans, const Emissions emissions, Score* trellis,
                   Label* contested) {
  const std::size_t width = kOneVector ? Vector::size : emissions.width;
  const SpanLanes<Vector> first(spans, 0);
  const Vector plainly_outside(spans.chain.outgoing[0]);
  const Score* scores = emissions.scores;
  __builtin_memcpy(trellis, spans.chain.outgoing + 1, width * sizeof *trellis);
  Vector outside = plainly_outside;
  Vector next = first.from_outside;  // A lone vector need not wait to be stored and loaded.
  for (std::size_t t = 0; t < emissions.tokens; ++t, trellis += width, scores += width) {
    bool rivals = false;
    for (std::size_t lane = 0; lane < width; lane += Vector::size) {
      const SpanLanes<Vector> lanes = kOneVector ? first : SpanLanes<Vector>(spans, lane);
      const Vector leads = xsimd::sadd(
          xsimd::ssub(kOneVector ? next : Vector::load_unaligned(trellis + lane), outside),
          clamp(Vector::load_unaligned(scores + lane), Vector(kEmissionLimit)));
      leads.store_unaligned(trellis + lane);
      rivals |= xsimd::any(leads > lanes.harmless);
      next = lanes.onward(leads);
      next.store_unaligned(trellis + width + lane);
    }
    contested[t] = rivals ? 1 : 0;
    outside = plainly_outside;
    if (!rivals) continue;
    outside = Vector(step_from_rivals<Vector>(spans, width, trellis, trellis + width));
    next = Vector::load_unaligned(trellis + width);
  }
}

[[gnu::flatten]] void viterbi_spans(const SpanChain& spans, const Emissions& emissions,
                                    Score* trellis, Label* path) {
  // Four types, as most models have, fill one vector, which then needs no loops.
  if (emissions.width == kLaneStep) {
    forward_spans<xsimd::batch<Score, Narrowest<Widest>>, true>(spans, emissions, trellis, path);
  } else {
    with_vector(emissions.width, [&]<class Vector>(Vector) {
      forward_spans<Vector, false>(spans, emissions, trellis, path);
    });
  }

  const Chain& chain = spans.chain;
  Score* zeros = trellis + (emissions.tokens * emissions.width);
  __builtin_memset(zeros, 0, emissions.width * sizeof *zeros);
  Label next = best_label(0, zeros - emissions.width, zeros, chain.labels);
  path[emissions.tokens - 1] = next;
  for (std::size_t t = emissions.tokens - 1; t-- > 0;) {
    if ((path[t] | next) == 0) continue;
    const Score* steps = chain.incoming + (next * chain.stride);
    const Score* leads = trellis + (t * emissions.width);
    if (path[t] != 0) {
      next = best_label(steps[0], leads, steps + 1, chain.labels);
    } else if (next % 2 == 1) {
      next = 0;
    } else if (leads[next - 2] + steps[next - 1] >= leads[next - 1] + steps[next]) {
      --next;
    }
    path[t] = next;
  }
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
                                         .sum = sum,
                                         .skip_slots = skip_slots,
                                         .sum_scaled = sum_scaled,
                                         .viterbi = viterbi,
                                         .viterbi_spans = viterbi_spans,
                                         .greedy = greedy,
                                         .decode_bundle = decode_bundle};

}  // namespace arner::simd
