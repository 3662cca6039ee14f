#include "text/stemmer.hpp"

#include <initializer_list>

namespace arner {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kShortestStem = 2;
constexpr std::u32string_view kArticle = U"ال";

[[gnu::always_inline]] inline Stem strip_endings(
    std::u32string_view letters, std::size_t from,
    std::initializer_list<std::u32string_view> endings) {
#pragma GCC unroll 8
  for (const std::u32string_view ending : endings) {
    if (letters.size() >= from + kShortestStem + ending.size() && letters.ends_with(ending)) {
      letters.remove_suffix(ending.size());
    }
  }
  return {.from = from, .to = letters.size()};
}

bool has_prefix(std::u32string_view letters, std::u32string_view prefix) {
  return letters.size() >= prefix.size() + kShortestStem && letters.starts_with(prefix);
}

}  // namespace

Stem light_stem(std::u32string_view letters) {
  std::size_t from = letters.size() > 3 && letters[0] == U'و' ? 1 : 0;
  for (const std::u32string_view prefix : {kArticle, U"بال"sv, U"كال"sv, U"فال"sv, U"لل"sv}) {
    if (has_prefix(letters.substr(from), prefix)) {
      from += prefix.size();
      break;
    }
  }
  return strip_endings(letters, from, {U"ها", U"ان", U"ات", U"ون", U"ين", U"يه", U"ه", U"ي"});
}

Stem segment_stem(std::u32string_view letters) {
  return strip_endings(letters, has_prefix(letters, kArticle) ? kArticle.size() : 0,
                       {U"ان", U"ات", U"ون", U"ين", U"يه", U"ه", U"ي"});
}

Stem search_stem(std::u32string_view letters) {
  // Most roots have three letters; a shorter stem joins unrelated words.
  constexpr std::size_t kRoot = 3;
  std::size_t from = has_prefix(letters, kArticle) ? kArticle.size() : 0;
  // Spelling cannot tell the article from the start of ألعاب, so الألعاب must lose as much.
  if (from != 0 && has_prefix(letters.substr(from), kArticle)) from += kArticle.size();
  const auto strip_one = [&](std::initializer_list<std::u32string_view> endings) {
    for (const std::u32string_view ending : endings) {
      if (letters.size() >= from + kRoot + ending.size() && letters.ends_with(ending)) {
        return letters.remove_suffix(ending.size());
      }
    }
  };
  if (from == 0) strip_one({U"هما", U"ها", U"هم", U"هن", U"نا"});
  strip_one({U"ه"});
  strip_one({U"تان", U"تين", U"ات", U"ان", U"ون", U"ين", U"وا", U"ت", U"ا"});
  strip_one({U"ي"});
  return {.from = from, .to = letters.size()};
}

}  // namespace arner
