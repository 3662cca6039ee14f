#pragma once

#include <vector>

#include "base/array.hpp"
#include "model/labels.hpp"
#include "model/templates.hpp"

namespace arner {

/// A sentence's scores, in a buffer with the margins that kernels and features reach into.
class ScoreBuffer {
 public:
  explicit ScoreBuffer(std::size_t width)
      : width_(width), margin_((kMaxReach * width) + (2 * simd::kMaxLanes)) {}

  /// The scores are left as they were.
  void resize(std::size_t tokens) {
    tokens_ = tokens;
    at_least(buffer_, (tokens * width_) + (2 * margin_));
  }
  [[nodiscard]] std::size_t tokens() const { return tokens_; }
  [[nodiscard]] std::size_t width() const { return width_; }
  Score* at(std::size_t token) { return &buffer_[margin_ + (token * width_)]; }
  [[nodiscard]] const Score* at(std::size_t token) const {
    return &buffer_[margin_ + (token * width_)];
  }

 private:
  std::size_t width_;
  std::size_t margin_;
  std::size_t tokens_ = 0;
  std::vector<Score> buffer_;
};

}  // namespace arner
