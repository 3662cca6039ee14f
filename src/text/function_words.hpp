#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace arner {

/// If the lightly folded letters are a preposition, pronoun or particle, how many of them are a
/// conjunction before it. Words that are often something else, such as فهم and علي, do not count.
std::optional<std::size_t> function_word_start(std::u32string_view letters);

/// Whether the letters, folded as for a key, are only proclitics, the article or an attached
/// pronoun. Those that are words too, such as هم, are among the function words.
bool is_clitic(std::u32string_view letters);

}  // namespace arner
