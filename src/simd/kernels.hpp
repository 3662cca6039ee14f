// The vectorised inner loops. Every target gives the same bits: they work on integers, or else add
// floats in one order.
#pragma once

#include <cstddef>
#include <cstdint>

namespace arner::simd {

using Score = std::int16_t;
using Label = std::uint16_t;

/// Lanes in the narrowest vector. Every run of scores is a multiple of this.
inline constexpr std::size_t kLaneStep = 8;
/// Lanes in the widest vector: how far a decoder may read outside the scores that it is given.
inline constexpr std::size_t kMaxLanes = 32;
/// Bytes that one word of a bitmap describes.
inline constexpr std::size_t kBlockBytes = 64;
/// Slots that skip_slots() reads at once.
inline constexpr std::size_t kProbedSlots = kBlockBytes / sizeof(std::uint64_t);

// Decoders hold scores relative to a live path. Those that can still win then lie within two
// emissions and five transitions of each other, so with these limits none saturates, and a
// forbidden step loses to every allowed one.
inline constexpr Score kEmissionLimit = 10000;
inline constexpr Score kTransitionLimit = 2500;
inline constexpr Score kForbidden = INT16_MIN;
static_assert((2 * kEmissionLimit) + (5 * kTransitionLimit) < -kForbidden);

/// `target[i] += source[i]` for each i below `lanes`, saturating.
struct Addition {
  Score* target;
  const Score* source;
  std::size_t lanes;
};

/// Adds each of the sources to the target in turn, saturating.
struct Sum {
  Score* target;
  const Score* const* sources;
  std::size_t count;
  std::size_t lanes;
};

/// A search for a hash among slots that hold hashes' high bits, or else 0.
struct Probe {
  const std::uint64_t* slot;
  std::uint64_t hash;
};

/// Rows of `stride` floats, a multiple of 4, each with a factor. Factors stand `spacing` apart.
struct ScaledRows {
  const float* rows;
  std::size_t count;
  std::size_t stride;
  const float* factors;
  std::size_t spacing;
};

/// A sentence's scores. Each token has `width`, for labels 1 and up; label 0 scores 0.
struct Emissions {
  const Score* scores;
  std::size_t width;
  std::size_t tokens;
};

/// One classifier, with a lane for each label. A sentence starts as if after label 0.
struct Chain {
  std::size_t labels;
  std::size_t stride;
  const Score* outgoing;  ///< [from][stride]; kForbidden in spare lanes
  const Score* incoming;  ///< [to][stride], likewise
  const Score* limits;    ///< [stride]: kEmissionLimit, but 0 for label 0 and spare lanes
};

/// A chain of IOB2 labels. Its own arrays have a lane for each label but O, as emissions do.
struct SpanChain {
  Chain chain;           ///< Its stride is over the width, and `outgoing` has a row for every lane
  const Score* staying;  ///< The step from the label to itself
  const Score* continuing;  ///< For an I label the step from its B label; else kForbidden
  const Score* harmless;    ///< The lead over O up to which O wins every step that it may take
};

/// Up to kLaneStep classifiers, with a lane for each.
struct ChainBundle {
  std::size_t labels;
  std::size_t spacing;       ///< From a label's scores to the next label's
  const Score* transitions;  ///< [to][from][kLaneStep]
  const Score* greedy;       ///< [kLaneStep]: not 0 where only the best label survives each token
};

struct Kernels {
  const char* name;

  /// Sets a bit of `arabic` where a character of U+0621..U+0652 starts, and of `ascii` at each
  /// ASCII letter or digit. Reads one byte past the last block.
  void (*classify)(const char* text, std::size_t blocks, std::uint64_t* arabic,
                   std::uint64_t* ascii);

  /// Token t's scores are the sum over k of slot k of `rows[t + slots - 1 - k]`.
  void (*sum_rows)(const Score* const* rows, std::size_t tokens, std::size_t slots,
                   std::size_t width, Score* scores);

  /// Every addition's lanes are a multiple of `width`.
  void (*add)(const Addition* additions, std::size_t count, std::size_t width);

  /// Likewise for sums, which stay in registers.
  void (*sum)(const Sum* sums, std::size_t count, std::size_t width);

  /// Moves each probe over up to seven slots that are neither empty nor its own, without a branch
  /// on what they hold. Reads nothing from `end` on.
  void (*skip_slots)(Probe* probes, std::size_t count, const std::uint64_t* end);

  /// Writes the sum of each row times its factor.
  void (*sum_scaled)(const ScaledRows& terms, float* total);

  /// The best path; ties go to the lower label, from the last token back. `trellis` is scratch
  /// for (tokens + 1) * stride scores.
  void (*viterbi)(const Chain& chain, const Emissions& emissions, Score* trellis, Label* path);

  /// The same path, with the same scratch, sooner where most tokens are plainly O.
  void (*viterbi_spans)(const SpanChain& spans, const Emissions& emissions, Score* trellis,
                        Label* path);

  /// The best label at each token, given the one before. `scratch` holds `stride` scores.
  void (*greedy)(const Chain& chain, const Emissions& emissions, Score* scratch, Label* path);

  /// Decodes each lane as viterbi() or greedy() would, into `paths`, [token][kLaneStep].
  /// `scratch` holds (tokens + 2) * labels * kLaneStep scores.
  void (*decode_bundle)(const ChainBundle& bundle, const Emissions& emissions, Score* scratch,
                        Score* paths);
};

}  // namespace arner::simd
