// Scores weights on a task's development sentences, with the tagger's own decoder.
#pragma once

#include "corpus/scoring.hpp"
#include "train/learners/task.hpp"

namespace arner {

/// Counts spans, of all types or only the first; or tokens, if the labels mark no spans.
Tally score_held_out(const Task& task, const Weights& weights, bool first_type_only);

/// What to divide a CRF's weights by so that its confidences best predict which spans are right.
float fit_temperature(const Task& task, const Weights& weights);

}  // namespace arner
