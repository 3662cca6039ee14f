#pragma once

#include "arner/train.hpp"
#include "corpus/readers.hpp"
#include "model/model.hpp"

namespace arner {

/// train(), without the file.
Model train_model(const Recipe& recipe, const TrainingOptions& options = {},
                  const CorpusReader& read = read_corpus);

}  // namespace arner
