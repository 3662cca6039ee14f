#pragma once

#include "train/learners/task.hpp"

namespace arner {

/// Each training token by itself, with the true label before it as one more feature, for the
/// learners that work a token or a weight at a time.
struct Examples {
  explicit Examples(const Task& task);

  struct Term {
    std::uint32_t slot;
    float value;
  };
  struct Example {
    Label gold;
    Label previous;
    float weight;
    std::size_t token;  ///< In the dataset
  };

  std::vector<Example> items;
  Lists<Term> terms;  ///< For each item, with each slot once
};

/// Writes an example's scores from the model that is being corrected, or zeros.
void write_prior(const Task& task, const Examples::Example& example, std::span<float> scores);

}  // namespace arner
