#include "tagger/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <xsimd/xsimd.hpp>

#include "base/array.hpp"

namespace arner {
namespace {

using Floats = xsimd::batch<float>;

/// Exponents are kept within this, so that no product of three is 0 or a slow subnormal number.
constexpr float kWidestExponent = 28;

Floats load(const float* floats) { return Floats::load_unaligned(floats); }

float highest(std::span<const float> values) {
  Floats tops(values[0]);
  for (; values.size() >= Floats::size; values = values.subspan(Floats::size))
    tops = xsimd::max(tops, load(values.data()));
  std::array<float, Floats::size> lanes{};
  tops.store_unaligned(lanes.data());
  float top = std::ranges::max(lanes);
  for (const float value : values) top = std::max(top, value);
  return top;
}

}  // namespace

std::size_t Lattice::stride_for(std::size_t labels) { return round_up(labels, Floats::size); }

Lattice::Lattice(std::size_t labels, const simd::Kernels& kernels)
    : kernels_(&kernels),
      labels_(labels),
      stride_(stride_for(labels)),
      outgoing_(labels * stride_),
      incoming_(labels * stride_),
      real_lanes_(stride_),
      step_sums_(stride_) {
  std::fill_n(real_lanes_.begin(), labels, 1.0F);
}

void Lattice::set_transitions(std::span<const float> weights) {
  for (std::size_t from = 0; from < labels_; ++from) {
    for (std::size_t to = 0; to < labels_; ++to) {
      const float weight = weights[(from * stride_) + to];
      outgoing_[(from * stride_) + to] = incoming_[(to * stride_) + from] =
          std::isinf(weight) ? 0 : std::exp(std::clamp(weight, -kWidestExponent, kWidestExponent));
    }
  }
}

double Lattice::exponentiate(std::span<const float> scores) {
  double log_factor = 0;
  for (std::size_t row = 0; row < scores.size(); row += stride_) {
    const float top = highest(scores.subspan(row, labels_));
    log_factor += top;
    for (std::size_t lane = 0; lane < stride_; lane += Floats::size) {
      const Floats below = xsimd::min(load(&scores[row + lane]) - top, Floats(0.0F));
      (xsimd::exp(xsimd::max(below, Floats(-kWidestExponent))) * load(&real_lanes_[lane]))
          .store_unaligned(&odds_[row + lane]);
    }
  }
  return log_factor;
}

inline void Lattice::multiply(const float* in, const float* matrix, float* out) const {
  kernels_->sum_scaled(
      {.rows = matrix, .count = labels_, .stride = stride_, .factors = in, .spacing = 1}, out);
}

inline float Lattice::weigh(float* row, const float* factors) const {
  Floats total(0.0F);
  for (std::size_t lane = 0; lane < stride_; lane += Floats::size) {
    const Floats product = load(row + lane) * load(factors + lane);
    product.store_unaligned(row + lane);
    total += product;
  }
  std::array<float, Floats::size> lanes{};
  total.store_unaligned(lanes.data());
  return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
}

double Lattice::run(std::span<const float> scores) {
  tokens_ = scores.size() / stride_;
  for (auto* rows : {&odds_, &forward_, &backward_, &ahead_})
    at_least(*rows, scores.size() + stride_);
  double log_sum = exponentiate(scores);

  forward_[0] = 1;
  double product = 1;  // Of the scaling factors since the last logarithm
  for (std::size_t row = 0; row < scores.size(); row += stride_) {
    float* next = &forward_[row + stride_];
    multiply(&forward_[row], outgoing_.data(), next);
    const float sum = weigh(next, &odds_[row]);
    const Floats factor(1 / sum);
    for (std::size_t lane = 0; lane < stride_; lane += Floats::size) {
      (load(next + lane) * factor).store_unaligned(next + lane);
      (load(&odds_[row + lane]) * factor).store_unaligned(&odds_[row + lane]);
    }
    product *= sum;
    if (product < 1e-200 || product > 1e200) log_sum += std::log(std::exchange(product, 1));
  }

  std::ranges::copy(real_lanes_, &backward_[scores.size() - stride_]);
  for (std::size_t row = scores.size(); row > 0;) {
    row -= stride_;
    for (std::size_t lane = row; lane < row + stride_; lane += Floats::size) {
      (load(&odds_[lane]) * load(&backward_[lane])).store_unaligned(&ahead_[lane]);
    }
    if (row > 0) multiply(&ahead_[row], incoming_.data(), &backward_[row - stride_]);
  }
  return log_sum + std::log(product);
}

void Lattice::expect(float weight, std::span<float> marginals, std::span<double> step_counts) {
  const std::size_t size = tokens_ * stride_;
  for (std::size_t i = 0; i < size; i += Floats::size) {
    (load(&forward_[i + stride_]) * load(&backward_[i]) * weight).store_unaligned(&marginals[i]);
  }
  for (std::size_t from = 0; from < labels_; ++from) {
    kernels_->sum_scaled({.rows = ahead_.data(),
                          .count = tokens_,
                          .stride = stride_,
                          .factors = &forward_[from],
                          .spacing = stride_},
                         step_sums_.data());
    const std::size_t first = from * stride_;
    for (std::size_t to = 0; to < stride_; ++to)
      step_counts[first + to] += step_sums_[to] * outgoing_[first + to] * weight;
  }
}

double Lattice::probability_outside(std::size_t token) const {
  return std::min(double{forward_[(token + 1) * stride_]} * backward_[token * stride_], 1.0);
}

double Lattice::probability(const Span& span) const {
  const Label inside = inside_label(span.type);
  Label label = begin_label(span.type);
  double inner = forward_[((span.first + 1) * stride_) + label];
  for (std::size_t t = span.first + 1; t < span.last; ++t) {
    inner *= double{outgoing_[(label * stride_) + inside]} * odds_[(t * stride_) + inside];
    label = inside;
  }
  if (span.last == tokens_) return std::min(inner, 1.0);
  double onward = 0;
  for (std::size_t next = 0; next < labels_; ++next) {
    if (next != inside)
      onward += double{outgoing_[(label * stride_) + next]} * ahead_[(span.last * stride_) + next];
  }
  return std::min(inner * onward, 1.0);
}

}  // namespace arner
