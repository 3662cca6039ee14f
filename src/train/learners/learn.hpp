#pragma once

#include "corpus/read_log.hpp"
#include "train/learners/task.hpp"

namespace arner {

/// The learner with its algorithm's defaults filled in. Settings that make no sense are refused.
/// A correction to another model is held close to it, or a small corpus would undo what that knows.
Learner with_defaults(Learner learner, bool corrects = false);

/// If the task has development sentences, and the learner patience, it keeps the weights that score
/// best on them: on spans of the first type only, if so asked.
Weights learn(const Task& task, const Learner& settings, bool first_type_only,
              const Progress& progress);

}  // namespace arner
