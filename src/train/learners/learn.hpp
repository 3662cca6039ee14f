#pragma once

#include "corpus/read_log.hpp"
#include "train/learners/task.hpp"

namespace arner {

/// The learner with its algorithm's defaults filled in. Settings that make no sense are refused.
Learner with_defaults(Learner learner);

/// If the task has development sentences, and the learner patience, it keeps the weights that score
/// best on them: on spans of the first type only, if so asked.
Weights learn(const Task& task, const Learner& settings, bool first_type_only,
              const Progress& progress);

}  // namespace arner
