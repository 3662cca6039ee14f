#pragma once

#include <span>
#include <vector>

#include "model/labels.hpp"
#include "simd/kernels.hpp"

namespace arner {

/// The forward-backward algorithm over a chain of labels, scaled as in Rabiner (1989). It gives
/// tagging its confidences and training its gradient. A sentence starts as if after label 0.
///
/// Arrays have a row of stride() floats for each token, or for each previous label.
class Lattice {
 public:
  Lattice(std::size_t labels, const simd::Kernels& kernels);

  static std::size_t stride_for(std::size_t labels);
  [[nodiscard]] std::size_t stride() const { return stride_; }

  /// A step is forbidden by a weight of minus infinity.
  void set_transitions(std::span<const float> weights);

  /// Runs both passes, and returns the logarithm of the sum over all paths.
  double run(std::span<const float> scores);

  /// Writes `weight` times the probability of each label at each token, and adds as much of each
  /// step's expected count to `step_counts`.
  void expect(float weight, std::span<float> marginals, std::span<double> step_counts);

  /// The probability that exactly these tokens are one span of this type.
  [[nodiscard]] double probability(const Span& span) const;
  /// The probability that the token has label 0.
  [[nodiscard]] double probability_outside(std::size_t token) const;

 private:
  double exponentiate(std::span<const float> scores);
  /// `out` = `in` times the matrix.
  void multiply(const float* in, const float* matrix, float* out) const;
  /// Multiplies a row by the factors, lane by lane, and returns its sum.
  float weigh(float* row, const float* factors) const;

  const simd::Kernels* kernels_;
  std::size_t labels_;
  std::size_t stride_;
  std::size_t tokens_ = 0;
  std::vector<float> outgoing_;  ///< The exponentials of the transitions, and their transpose
  std::vector<float> incoming_;
  std::vector<float> real_lanes_;
  std::vector<float> step_sums_;
  std::vector<float> odds_;     ///< After run(), with each token's scaling factor folded in
  std::vector<float> forward_;  ///< Row t + 1 is for token t
  std::vector<float> backward_;
  std::vector<float> ahead_;  ///< odds_ times backward_
};

}  // namespace arner
