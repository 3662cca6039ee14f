#pragma once

#include <string>

#include "base/random.hpp"

namespace arner::testing {

/// Valid UTF-8 that is hard on a tagger: names with and without clitics, made-up words, marks,
/// invisible characters, other scripts, and the punctuation that may or may not join words.
std::string random_text(Random& random, std::size_t pieces);

/// Puts a little of such text in place of a few bytes.
void insert_random_text(std::string& text, Random& random);

}  // namespace arner::testing
