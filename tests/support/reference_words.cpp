#include "support/reference_words.hpp"

#include <unicode/regex.h>

#include <memory>

#include "base/strings.hpp"

namespace arner::testing {

Ranges words_by_icu(std::string_view text) {
  static const auto kPattern = [] {
    const std::string space = R"([\p{Z}\p{Cc}_\u200B])";
    const std::string ignorable = R"([[\p{DI}]--[\u200B]])";
    const std::string mark = concat(R"([[\p{M}\p{Emoji_Modifier}]--)", ignorable, "]");
    const std::string letter = concat(R"([[\p{L}\p{Nd}]--[\uFDFA\uFDFB]--)", ignorable, "]");
    const std::string arabic = concat("[", letter, R"(&&[[\p{L}&&\p{sc=Arab}]\u0640]])");
    const std::string other = concat("[", letter, "--", arabic, "]");
    const std::string symbol = concat("[^", space, ignorable, mark, letter, "]");
    const std::string url = R"(://(?:[[!-~]--["<>]]*[A-Za-z0-9/])?)";
    const std::string bridge = concat("(?<=[A-Za-z0-9])", ignorable, "*(?:", url, "|[.@']",
                                      ignorable, R"(*(?=[A-Za-z0-9]))|(?<=\p{Nd}))", ignorable,
                                      "*[.,/:٫٬]", ignorable, R"(*(?=\p{Nd}))");
    const auto more = [&](const std::string& set) {
      return concat(ignorable, "*(?:", set, "|", mark, ")");
    };
    const std::string word = concat(arabic, "(?:", more(arabic), ")*|", other, "(?:", bridge, "|",
                                    more(other), ")*|", symbol, "(?:", more(mark), ")*");
    UErrorCode status = U_ZERO_ERROR;
    UParseError place{};
    std::unique_ptr<icu::RegexPattern> pattern(
        icu::RegexPattern::compile(icu::UnicodeString::fromUTF8(word), place, status));
    if (!pattern)
      throw std::runtime_error(concat(u_errorName(status), " at ", word.substr(place.offset)));
    return pattern;
  }();
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUTextPointer input(
      utext_openUTF8(nullptr, text.data(), std::ssize(text), &status));
  const std::unique_ptr<icu::RegexMatcher> matcher(kPattern->matcher(status));
  matcher->reset(input.getAlias());
  Ranges ranges;
  while (matcher->find() != 0) ranges.emplace_back(matcher->start(status), matcher->end(status));
  return ranges;
}

}  // namespace arner::testing
