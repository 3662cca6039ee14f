// Arithmetic on rows of floats, whose sizes are multiples of Lattice::stride_for(1).
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include <xsimd/xsimd.hpp>

#include "base/array.hpp"
#include "model/templates.hpp"

namespace arner {

using Floats = xsimd::batch<float>;

inline void add_scaled(float* target, const float* source, std::size_t size, float factor) {
  for (std::size_t i = 0; i < size; i += Floats::size) {
    (Floats::load_unaligned(target + i) + Floats::load_unaligned(source + i) * factor)
        .store_unaligned(target + i);
  }
}

/// A row for each token of a sentence, with margins for the features that reach past its ends.
class TokenRows {
 public:
  explicit TokenRows(std::size_t stride) : stride_(stride) {}

  void reset(std::size_t tokens) {
    tokens_ = tokens;
    values_.assign((tokens + (2 * kMargin)) * stride_, 0);
  }
  void clear_margins() {
    std::fill_n(values_.begin(), kMargin * stride_, 0);
    std::fill_n(values_.rbegin(), kMargin * stride_, 0);
  }
  float* at(std::ptrdiff_t token) { return &values_[(token + kMargin) * stride_]; }
  std::span<float> all() { return {at(0), tokens_ * stride_}; }

 private:
  static constexpr std::size_t kMargin = std::size_t{2} * kMaxReach;

  std::size_t stride_;
  std::size_t tokens_ = 0;
  std::vector<float> values_;
};

}  // namespace arner
