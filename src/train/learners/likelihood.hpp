#pragma once

#include <span>
#include <vector>

#include "train/learners/rows.hpp"
#include "train/learners/task.hpp"

namespace arner {

/// The negative log-likelihood of sentences, one at a time, given their tokens' scores. A CRF
/// normalises over whole paths (Lafferty, McCallum and Pereira 2001); a maximum-entropy model at
/// each token, given the true label before it.
class SentenceLoss {
 public:
  /// With a `miss_cost`, O gets that much of a head start at each token of a name, which the true
  /// label must then overcome: the softmax-margin loss of Gimpel and Smith (2010).
  SentenceLoss(const Task& task, Decoding decoding, double miss_cost);

  /// Takes the transitions from `weights`, and zeroes their gradient.
  void start(const Weights& weights);
  /// Returns the loss times `weight`, and replaces each score with its derivative.
  double add(std::size_t sentence, float weight, TokenRows& scores);
  /// Over the sentences since start(), with a row for each previous label.
  [[nodiscard]] const std::vector<double>& transition_gradient() const {
    return transition_gradient_;
  }

 private:
  double normalize_locally(std::span<const Label> gold, float weight, std::span<float> scores);

  const Task& task_;
  bool global_;
  float miss_cost_;
  std::size_t stride_;
  Lattice lattice_;
  std::vector<float> transitions_;
  std::vector<double> transition_gradient_;
};

/// The loss over all training sentences, and its gradient.
///
/// A word's features are summed into a row once for each word type, and the gradient is gathered
/// by type before it is spread over the features. A token then costs the same under any number of
/// features that fold.
class CorpusLoss {
 public:
  CorpusLoss(const Task& task, Decoding decoding, double miss_cost = 0);

  /// Adds to `gradient`, which has the shape of `weights`.
  double evaluate(const Weights& weights, Weights& gradient);

 private:
  float* type_row(std::vector<float>& rows, std::uint32_t type) const {
    return &rows[type * row_size_];
  }
  double add_sentence(std::size_t sentence, const Weights& weights, Weights& gradient);

  const Task& task_;
  const Dataset& data_;
  SentenceLoss loss_;
  std::size_t stride_;
  std::size_t row_size_;
  std::vector<std::uint32_t> types_;  ///< Those of the training sentences
  std::vector<float> type_scores_;
  std::vector<float> type_gradient_;
  TokenRows scores_;
};

/// The weights that a batch optimiser may move, as indices into Weights::values: a slot's weight
/// for each label that it was seen with, as in CRFsuite, and every allowed transition.
std::vector<std::size_t> free_weights(const Task& task);

}  // namespace arner
