#pragma once

#include "train/evaluator.hpp"

namespace arner {

/// Cuts the last stage's corpora into runs of sentences, and labels each run with a model trained
/// on the others. Returns the sentences, and their labels.
std::pair<Corpus, Prediction> cross_validate(const Recipe& recipe, std::size_t folds,
                                             const TrainingOptions& options);

}  // namespace arner
