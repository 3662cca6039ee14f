#pragma once

#include "arner/train.hpp"
#include "model/model.hpp"

namespace arner {

/// train(), without the file.
Model train_model(const Recipe& recipe, const TrainingOptions& options = {});

}  // namespace arner
