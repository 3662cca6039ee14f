#include "text/word_parts.hpp"

#include <algorithm>
#include <utility>

#include "text/clitics.hpp"
#include "text/unicode.hpp"

namespace arner {
namespace {

/// Where the second half of a joined name starts in the word's bytes, or 0.
std::size_t second_half(std::string_view form) {
  // Few words hold a د and then a ل, and those bytes are far quicker to look for than letters.
  const bool plain = std::ranges::none_of(form, [](char c) { return c == '\xEF'; });
  if (plain && form.find("ل", form.find("د", form.find("ع"))) == std::string_view::npos) return 0;
  const Word word(form, Folding::key);
  constexpr std::u32string_view kJoint = U"عبدال";
  const std::size_t at = word.letters().find(kJoint);
  if (at > 2) return 0;
  if (!std::ranges::all_of(word.letters().substr(0, at), is_proclitic)) return 0;
  return word.source_offset(at + 3);
}

}  // namespace

void split_into_parts(const Token& word, std::vector<Token>& parts) {
  parts.clear();
  const auto add = [&](std::size_t from, std::size_t to) {
    if (from < to)
      parts.push_back(make_token(word.form.substr(from, to - from), word.start + from));
  };
  std::size_t position = 0;
  const CharClass first = classify(next_character(word.form, position));
  if (first == CharClass::arabic) {
    const std::size_t half = second_half(word.form);
    if (half == 0) return parts.push_back(word);
    add(0, half);
    add(half, word.form.size());
  } else if (first == CharClass::alphanumeric) {
    std::size_t from = 0;
    while (position < word.form.size()) {
      const std::size_t before = position;
      const CharClass kind = classify(next_character(word.form, position));
      if (kind == CharClass::symbol || kind == CharClass::space) {
        add(std::exchange(from, position), before);
      }
    }
    add(from, position);
  }
}

}  // namespace arner
