#pragma once

#include "train/model_builder.hpp"

namespace arner {

/// Learns a stage's classifiers, compiles them, and adds the stage to the model.
void train_stage(const StageRecipe& recipe, ModelBuilder& builder, const TrainingOptions& options);

}  // namespace arner
