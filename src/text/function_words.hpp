#pragma once

#include <string_view>

namespace arner {

/// Whether the lightly folded letters are a preposition, pronoun or particle. Words that are often
/// something else, such as فهم and علي, do not count, and none starts with و.
bool is_function_word(std::u32string_view letters);

/// Whether the letters, folded as for a key, are only proclitics, the article or an attached
/// pronoun. Those that are words too, such as هم, are among the function words.
bool is_clitic(std::u32string_view letters);

}  // namespace arner
