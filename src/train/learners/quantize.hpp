// From a learner's floats to the tagger's integers.
#pragma once

#include "train/learners/rows.hpp"
#include "train/learners/task.hpp"

namespace arner {

/// A sentence's scores under `weights`, with the prior's if there is one.
void score_sentence(const Task& task, const Weights& weights, std::size_t sentence,
                    TokenRows& scores);

/// The finest scale at which no transition and no score of a training token reaches its limit, with
/// room to spare. Beyond that sums saturate, so none can overflow.
float finest_scale(const Task& task, const Weights& weights);

Score quantize(float weight, float scale);

/// The classifier for learned weights, without its column's name.
Classifier make_classifier(const Task& task, const Weights& weights, float scale);

}  // namespace arner
