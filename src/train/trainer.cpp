#include "train/trainer.hpp"

#include "base/error.hpp"
#include "corpus/corpus.hpp"
#include "model/model_file.hpp"
#include "model/validate.hpp"
#include "train/stage_trainer.hpp"

namespace arner {
namespace {

/// Section 5.3 of Benajiba's thesis: one stage finds where entities are, and the next, which learns
/// from the true boundaries, says what they are.
std::array<StageRecipe, 2> two_steps(const StageRecipe& recipe) {
  if (recipe.classifiers.size() != 1 || recipe.classifiers[0].column != column::kEntity ||
      !recipe.classifiers[0].type.empty() || recipe.continue_base) {
    fail(Fault::argument, "the two-step system has one new classifier, for entities of all types");
  }
  std::array steps = {recipe, recipe};
  steps[0].name = steps[0].classifiers[0].column = kBoundaryColumn;
  steps[1].classifiers[0].features.push_back(concat("column:", kBoundaryColumn));
  return steps;
}

}  // namespace

Model train_model(const Recipe& recipe, const TrainingOptions& options, const CorpusReader& read) {
  if (recipe.stages.empty() || recipe.stages.size() > kMaxStages)
    fail(Fault::argument, "a recipe needs 1 to ", kMaxStages, " stages");
  ModelBuilder builder(recipe);
  for (const StageRecipe& stage : recipe.stages) {
    if (stage.two_step) {
      for (const StageRecipe& step : two_steps(stage)) train_stage(step, builder, read, options);
    } else {
      train_stage(stage, builder, read, options);
    }
  }
  if (builder.model().find_column(column::kEntity)) builder.provide_column(column::kNameProclitics);
  validate(builder.model());
  return builder.model();
}

void train(const Recipe& recipe, const std::string& model_path, const TrainingOptions& options) {
  require_writable(model_path);
  write_atomically(model_path, serialize(train_model(recipe, options)));
}

}  // namespace arner
