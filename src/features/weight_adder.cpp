#include "features/weight_adder.hpp"

namespace arner {

WeightAdder::WeightAdder(const Stage& stage, const simd::Kernels& kernels,
                         std::size_t word_features)
    : stage_(stage),
      kernels_(kernels),
      width_(Layout(stage).width),
      probes_(word_features),
      sources_(word_features) {
  for (const Template& pattern : stage.templates) {
    const Extent extent{.shift = pattern.first * static_cast<std::ptrdiff_t>(width_),
                        .lanes = pattern.slots() * width_};
    if (extents_.empty() || extents_.back() != extent) extents_.push_back(extent);
    extent_of_.push_back(static_cast<std::uint32_t>(extents_.size() - 1));
    at_least(zeros_, extent.lanes);
  }
  ends_.resize(extents_.size());
  sums_.resize(extents_.size());
}

void WeightAdder::fetch(std::span<const Feature> features) {
  features_ = features;
  stage_.features.start(features, &Feature::key, at_least(probes_, features.size()));
}

// Adding zeros for a feature without weights is cheaper than a branch that cannot be predicted.
void WeightAdder::find_word(Score* scores) {
  const std::span features = features_;
  const std::span probes(probes_.data(), features.size());
  stage_.features.advance(probes, kernels_);
  const Score** const sources = sources_.data();
  const std::uint32_t* const extent_of = extent_of_.data();
  std::size_t* const ends = ends_.data();
  const std::size_t width = width_;
  const std::array<const Score*, 2> tables = {stage_.weights.data(), zeros_.data()};
  for (std::size_t i = 0; i < probes.size(); ++i) {
    const std::uint64_t slot = HashIndex::finish(probes[i]);
    sources[i] = tables[slot == 0 ? 1 : 0] + ((slot & HashIndex::kValueMask) * width);
    __builtin_prefetch(sources[i]);
    const std::uint32_t extent = extent_of[features[i].pattern];
    __builtin_prefetch(sources[i] + extents_[extent].lanes - 1);
    ends[extent] = i + 1;
  }
  for (std::size_t i = 0, first = 0; i < extents_.size(); ++i) {
    const std::size_t last = std::max(first, std::exchange(ends[i], 0));
    // A template that spans words has no features here, and may reach beyond the row.
    const Extent extent = last > first ? extents_[i] : Extent();
    sums_[i] = {.target = scores + extent.shift,
                .sources = sources + first,
                .count = last - first,
                .lanes = extent.lanes};
    first = last;
  }
}

void WeightAdder::add_fetched(Score* scores) {
  const std::span probes(probes_.data(), features_.size());
  stage_.features.advance(probes, kernels_);
  simd::Addition* const additions = at_least(additions_, probes.size());
  simd::Addition* end = additions;
  const Feature* feature = features_.data();
  const Score* const table = stage_.weights.data();
  const std::size_t width = width_;
  for (const simd::Probe& probe : probes) {
    const auto [key, pattern, position] = *feature++;
    const std::uint64_t slot = HashIndex::finish(probe);
    const Score* weights = table + ((slot & HashIndex::kValueMask) * width);
    __builtin_prefetch(weights);
    const Extent& extent = extents_[extent_of_[pattern]];
    *end = {.target = scores + (position * width) + extent.shift,
            .source = weights,
            .lanes = extent.lanes};
    end += slot != 0 ? 1 : 0;
  }
  kernels_.add(additions, end - additions, width);
}

}  // namespace arner
