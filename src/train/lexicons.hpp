#pragma once

#include <span>
#include <vector>

#include "arner/train.hpp"
#include "corpus/corpus.hpp"

namespace arner {

/// Files that name the same lexicon are merged into it.
std::vector<Lexicon> read_lexicons(const std::vector<LexiconSource>& sources);

/// Each word's most frequent class (section 5.1.2 of Benajiba's thesis).
HashIndex frequent_classes(std::span<const Sentence* const> sentences);

/// The words and pairs of words that often stand just before an entity, with its types.
HashIndex triggers(std::span<const Sentence* const> sentences);

}  // namespace arner
