#pragma once

#include <span>
#include <vector>

#include "features/feature.hpp"
#include "model/model.hpp"
#include "simd/kernels.hpp"

namespace arner {

/// Sparse scoring: looks features up in a stage's table and adds their weights to scores, which are
/// those of position 0, with room for each template's reach on both sides.
class WeightAdder {
 public:
  /// find_word() can take up to `word_features`.
  WeightAdder(const Stage& stage, const simd::Kernels& kernels, std::size_t word_features = 0);

  /// Starts the look-ups. Other work may hide the wait for the next step.
  void fetch(std::span<const Feature> features);
  /// Ends them, for features anywhere in a sentence.
  void add_fetched(Score* scores);
  /// Ends them for one word's features, in the order of their templates, and starts fetching the
  /// weights that add_word() adds to the scores.
  void find_word(Score* scores);
  void add_word() { kernels_.sum(sums_.data(), sums_.size(), width_); }

 private:
  /// Where a template's weights go. Neighbours in the list that agree on it share one.
  struct Extent {
    std::ptrdiff_t shift;
    std::size_t lanes;

    friend bool operator==(const Extent&, const Extent&) = default;
  };

  const Stage& stage_;
  const simd::Kernels& kernels_;
  std::size_t width_;
  std::vector<Extent> extents_;
  std::vector<std::uint32_t> extent_of_;  ///< For each template
  std::vector<Score> zeros_;              ///< The weights of a feature that has none
  std::span<const Feature> features_;
  std::vector<simd::Probe> probes_;
  std::vector<std::size_t> ends_;  ///< For each extent, where its features end; 0 if it has none
  std::vector<const Score*> sources_;
  std::vector<simd::Sum> sums_;
  std::vector<simd::Addition> additions_;
};

}  // namespace arner
