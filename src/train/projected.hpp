// What a stage draws from a corpus of projected labels (Benajiba and Zitouni 2010, section 3.3).
// Such labels are noisy, so an entry's class tells the type and also how often it holds.
#pragma once

#include <span>

#include "arner/train.hpp"
#include "corpus/corpus.hpp"

namespace arner {

/// Refuses a stage that names no projected corpus.
void require_projected(const StageRecipe& stage);

/// The mentions themselves.
HashIndex draw_names(std::span<const Sentence> sentences);

/// The contexts of mentions, of each attribute's kind and size.
HashIndex draw_contexts(std::span<const Sentence> sentences, std::span<const Attribute> attributes);

/// The stage that learns a stage's projected corpora, for a recipe that has none of its own.
StageRecipe projected_model_for(const StageRecipe& stage);

}  // namespace arner
