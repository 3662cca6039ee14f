#pragma once

#include <algorithm>

#include "model/model.hpp"

namespace arner {

/// A classifier's transitions as the decoders use them: clamped, with IOB2 imposed.
class Steps {
 public:
  explicit Steps(const Classifier& classifier)
      : classifier_(classifier), marks_spans_(!span_types(classifier.labels).empty()) {}

  [[nodiscard]] std::size_t labels() const { return classifier_.labels.size(); }

  [[nodiscard]] bool marks_spans() const { return marks_spans_; }

  [[nodiscard]] bool allowed(std::size_t from, std::size_t to) const {
    return from < labels() && to < labels() && (!marks_spans_ || may_follow(from, to));
  }

  [[nodiscard]] Score score(std::size_t from, std::size_t to) const {
    if (!allowed(from, to)) return simd::kForbidden;
    return std::clamp<Score>(classifier_.transitions[(from * labels()) + to],
                             -simd::kTransitionLimit, simd::kTransitionLimit);
  }

 private:
  const Classifier& classifier_;
  bool marks_spans_;
};

inline Score clamp_emission(int score) {
  return static_cast<Score>(std::clamp<int>(score, -simd::kEmissionLimit, simd::kEmissionLimit));
}

}  // namespace arner
