#include "train/model_builder.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "train/lexicons.hpp"
#include "train/open_model.hpp"

namespace arner {

ModelBuilder::ModelBuilder(const Recipe& recipe)
    : model_{.name = recipe.name,
             .description = recipe.description,
             .lexicons = read_lexicons(recipe.lexicons)},
      base_(recipe.base == "none" ? Model() : open_model(recipe.base).model) {}

std::string ModelBuilder::add(Lexicon lexicon) {
  while (model_.find_lexicon(lexicon.name) != nullptr) lexicon.name += '\'';
  return model_.lexicons.emplace_back(std::move(lexicon)).name;
}

std::string ModelBuilder::add(Stage stage) {
  for (const std::string& name : columns_written(stage)) {
    if (model_.find_column(name)) fail(Fault::argument, "two stages write the column '", name, "'");
  }
  while (model_.find_stage(stage.name) < model_.stages.size()) stage.name += '\'';
  return model_.stages.emplace_back(std::move(stage)).name;
}

// NOLINTBEGIN(misc-no-recursion): a stage reads only earlier ones, and there are at most
// kMaxStages.
void ModelBuilder::borrow(Stage stage) {
  if (borrowed_stages_.contains(stage.name)) return;
  for (const std::string& name : columns_read(stage)) provide_column(name);
  if (!stage.extends.empty()) {
    borrow(base_.stages[base_.find_stage(stage.extends)]);
    stage.extends = borrowed_stages_.at(stage.extends);
  }
  for (Template& pattern : stage.templates) {
    for (auto& [attribute, offset] : pattern.atoms) {
      if (attribute.traits().takes != KindTraits::Takes::lexicon) continue;
      std::string& ours = borrowed_lexicons_[attribute.source];
      if (ours.empty()) ours = add(*base_.find_lexicon(attribute.source));
      attribute.source = ours;
    }
  }
  std::string& ours = borrowed_stages_[stage.name];
  ours = add(std::move(stage));
}

bool ModelBuilder::provide_column(std::string_view name) {
  if (model_.find_column(name)) return true;
  const std::optional<Column> column = base_.find_column(name);
  if (column) borrow(base_.stages[column->stage]);
  return column.has_value();
}
// NOLINTEND(misc-no-recursion)

void ModelBuilder::provide_lexicon(const std::string& name) {
  if (model_.find_lexicon(name) != nullptr) return;
  const Lexicon* lexicon = base_.find_lexicon(name);
  if (lexicon == nullptr) {
    fail(Fault::argument, "a feature needs the lexicon '", name,
         "', which neither the recipe nor its base model has");
  }
  borrowed_lexicons_[name] = add(*lexicon);
}

std::pair<std::size_t, Classifier> ModelBuilder::provide_extendable(const std::string& name) {
  const std::optional<Column> column = base_.find_column(name);
  if (!column) fail(Fault::argument, "the base model has no stage for '", name, "' to continue");
  Stage stage = base_.stages[column->stage];
  const Classifier original = stage.classifiers[0];
  if (stage.classifiers.size() > 1 || !stage.merged_column.empty() ||
      original.decoding == Decoding::vote) {
    fail(Fault::unsupported, "per-class and pairwise models cannot be continued");
  }
  // Only its scores are wanted now. The cheapest decoder leaves them as they are.
  stage.classifiers[0].column += concat(".", column->stage + 1);
  stage.classifiers[0].decoding = Decoding::margin;
  borrow(std::move(stage));
  return {model_.stages.size() - 1, original};
}

}  // namespace arner
