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
  WeightAdder(const Stage& stage, const simd::Kernels& kernels);

  /// For one word's features, in the order of their templates.
  void add_word(std::span<const Feature> features, Score* scores);
  /// For features anywhere in a sentence, in two steps: other work may hide the wait between them.
  void fetch(std::span<const Feature> features);
  void add_fetched(Score* scores);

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
