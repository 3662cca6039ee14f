// What a stage draws from a corpus of projected labels (Benajiba and Zitouni 2010, section 3.3).
// Such labels are noisy, so an entry's class tells the type and also how often it holds.
#pragma once

#include "corpus/readers.hpp"
#include "train/model_builder.hpp"

namespace arner {

/// The lexicons of names and of contexts, if the templates read them.
std::vector<Lexicon> draw_lexicons(const StageRecipe& stage, const std::vector<Template>& templates,
                                   Unit unit, ModelBuilder& builder, const CorpusReader& read,
                                   const Progress& progress);

/// The stage that learns a stage's projected corpora, for a recipe that has none of its own.
StageRecipe projected_model_for(const StageRecipe& stage);

}  // namespace arner
