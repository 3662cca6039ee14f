#pragma once

#include "corpus/corpus.hpp"

namespace arner {

struct Dependency {
  std::size_t head;  ///< Counted from 1; 0 for the root
  std::string relation;
};

/// Base phrases in IOB2 (NP, VP, PP, ADJP, ADVP, SBAR), from Universal Dependencies' tags and tree.
/// Each word joins the phrase just before it if it modifies that phrase, or that phrase modifies
/// it, by a relation that stays inside a base phrase. A noun's genitive stays with it, as in the
/// Arabic Treebank's chunks.
Strings derive_chunks(const Strings& tags, const std::vector<Dependency>& tree);

}  // namespace arner
