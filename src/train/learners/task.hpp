// What a learner is given, and what it returns.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "arner/train.hpp"
#include "model/model.hpp"
#include "tagger/lattice.hpp"
#include "train/learners/dataset.hpp"

namespace arner {

/// One classifier to learn. Arrays of floats have a row of stride() for each token, slot or label.
struct Task {
  const Dataset* data;
  std::vector<std::string> labels;
  bool marks_spans = false;
  bool earlier_labels = true;
  std::vector<Label> gold;  ///< For each of the data's tokens
  std::vector<std::uint32_t> train;
  std::vector<std::uint32_t> dev;
  /// When correcting another model, its scores for each token and its transitions. Else empty.
  std::vector<float> prior_scores;
  std::vector<float> prior_transitions;

  [[nodiscard]] std::size_t stride() const { return Lattice::stride_for(labels.size()); }
  [[nodiscard]] bool allows(std::size_t from, std::size_t to) const {
    return !marks_spans || may_follow(from, to);
  }
  [[nodiscard]] std::span<const Label> gold_of(std::size_t sentence) const {
    return std::span(gold).subspan(data->starts[sentence], data->length(sentence));
  }
  /// The previous label is a feature too, with slots after the data's.
  [[nodiscard]] std::size_t transition_slot(std::size_t previous) const {
    return data->slots + previous;
  }
};

/// A row for each slot of a Task. A lane is a label, or with Decoding::vote a pair of labels.
struct Weights {
  Weights(const Task& task, Decoding how);

  Decoding decoding;
  std::size_t lanes;
  std::size_t stride;
  std::vector<float> values;

  float* row(std::size_t slot) { return &values[slot * stride]; }
  [[nodiscard]] const float* row(std::size_t slot) const { return &values[slot * stride]; }

  /// A model stores every label's score less label 0's. That is output `index` of a row.
  [[nodiscard]] float output(const float* lanes_of_row, std::size_t index) const {
    return decoding == Decoding::vote ? lanes_of_row[index]
                                      : lanes_of_row[index + 1] - lanes_of_row[0];
  }
  [[nodiscard]] std::size_t outputs() const {
    return decoding == Decoding::vote ? lanes : lanes - 1;
  }
};

/// Hears of each iteration, and returns whether to go on.
using Monitor = std::function<bool(int iteration, double objective, const Weights& weights)>;

// Each of these improves `weights`, which start at 0, under a Learner with every number set.
void minimize_by_lbfgs(const Task& task, const Learner& learner, const Monitor& monitor,
                       Weights& weights);
void minimize_by_adagrad(const Task& task, const Learner& learner, const Monitor& monitor,
                         Weights& weights);
void minimize_by_gis(const Task& task, const Learner& learner, const Monitor& monitor,
                     Weights& weights);
void maximize_margin(const Task& task, const Learner& learner, const Monitor& monitor,
                     Weights& weights);

}  // namespace arner
