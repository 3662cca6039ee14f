// From a stage's written labels to what each of its classifiers must learn.
#pragma once

#include "train/learners/task.hpp"
#include "train/stage_corpus.hpp"

namespace arner {

/// The types of a column of spans in the training sentences, after any that are known already.
Strings types_of(const StageCorpus& corpus, std::string_view column, Strings known = {});

/// A classifier's task over all the sentences. Any `known_labels` keep their places.
Task make_task(const StageCorpus& corpus, const ClassifierRecipe& classifier, const Dataset& data,
               const Strings& known_labels = {});

}  // namespace arner
