#include "features/weight_adder.hpp"

namespace arner {

WeightAdder::WeightAdder(const Stage& stage, const simd::Kernels& kernels)
    : stage_(stage), kernels_(kernels), width_(Layout(stage).width) {
  for (const Template& pattern : stage.templates) {
    extents_.push_back({.shift = pattern.first * static_cast<std::ptrdiff_t>(width_),
                        .lanes = pattern.slots() * width_});
  }
}

void WeightAdder::add(std::span<const Feature> features, Score* scores) {
  for (const Feature& feature : features) stage_.features.prefetch(feature.key);
  simd::Addition* additions = at_least(additions_, features.size());
  std::size_t count = 0;
  for (const auto& [key, pattern, position] : features) {
    const std::uint32_t slot = stage_.features.find(key);
    if (slot == HashIndex::kMissing) continue;
    const Score* weights = stage_.weights.data() + (slot * width_);
    __builtin_prefetch(weights);
    additions[count++] = {.target = scores + (position * width_) + extents_[pattern].shift,
                          .source = weights,
                          .lanes = extents_[pattern].lanes};
  }
  kernels_.add(additions, count, width_);
}

void WeightAdder::add_sparse(std::span<const Feature> features, Score* scores) {
  Feature* likely = at_least(likely_, features.size());
  std::size_t count = 0;
  for (const Feature& feature : features) {
    likely[count] = feature;
    count += stage_.features.may_hold(feature.key) ? 1 : 0;
  }
  add({likely, count}, scores);
}

}  // namespace arner
