#pragma once

#include <vector>

#include "text/token.hpp"

namespace arner {

/// Replaces `parts` with what a reader would search for in a word: the pieces between the
/// punctuation of a number or an address, the halves of a name such as عبدالله, nothing for a
/// symbol, and otherwise the word itself.
void split_into_parts(const Token& word, std::vector<Token>& parts);

}  // namespace arner
