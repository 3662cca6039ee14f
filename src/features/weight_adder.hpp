#pragma once

#include <span>
#include <vector>

#include "features/feature.hpp"
#include "model/model.hpp"
#include "simd/kernels.hpp"

namespace arner {

/// Sparse scoring: looks features up in a stage's table and adds their weights to scores.
class WeightAdder {
 public:
  WeightAdder(const Stage& stage, const simd::Kernels& kernels);

  /// `scores` are those of position 0, with room for each template's reach on both sides.
  void add(std::span<const Feature> features, Score* scores);
  /// The same, faster where most of the features have no weights, as with pairs of words.
  void add_sparse(std::span<const Feature> features, Score* scores);

 private:
  struct Extent {
    std::ptrdiff_t shift;
    std::size_t lanes;
  };

  const Stage& stage_;
  const simd::Kernels& kernels_;
  std::size_t width_;
  std::vector<Extent> extents_;
  std::vector<Feature> likely_;
  std::vector<simd::Addition> additions_;
};

}  // namespace arner
