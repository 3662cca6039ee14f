#pragma once

#include "corpus/readers.hpp"
#include "train/model_builder.hpp"

namespace arner {

/// Learns a stage's classifiers, compiles them, and adds the stage to the model.
void train_stage(const StageRecipe& recipe, ModelBuilder& builder, const CorpusReader& read,
                 const TrainingOptions& options);

/// If a feature reads the column `projected` and no earlier stage writes it, adds one that learns
/// it from the recipe's projected corpora, or without those borrows the base's.
void provide_projected_model(const StageRecipe& recipe, ModelBuilder& builder,
                             const CorpusReader& read, const TrainingOptions& options);

}  // namespace arner
