#include "text/scanner.hpp"

#include <unicode/regex.h>

#include "base/error.hpp"
#include "base/random.hpp"
#include "simd/dispatch.hpp"
#include "support/fixtures.hpp"

namespace arner::testing {
namespace {

using Ranges = std::vector<std::pair<std::size_t, std::size_t>>;

/// The rules for words, as a regular expression that ICU runs over its own properties.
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

std::string random_text(Random& random, std::size_t pieces) {
  static const Strings kPieces = {"كتاب",
                                  "والمدرسة",
                                  " ",
                                  " ",
                                  " ",
                                  "،",
                                  ".",
                                  "؟",
                                  "\n",
                                  "\u064E",
                                  "\u0651",
                                  "ـ",
                                  "\u200F",
                                  "\u200B",
                                  "\uFEFF",
                                  "Abc",
                                  "19",
                                  "٢٠",
                                  "٫",
                                  "://",
                                  "/",
                                  ",",
                                  "@",
                                  "_",
                                  "é",
                                  "😀",
                                  "ﷺ",
                                  "ﻣﺼﺮ",
                                  "گ",
                                  "\u00A0",
                                  "\"",
                                  repeat("طويل", 9),
                                  repeat("long", 20)};
  std::string text;
  for (std::size_t i = 0; i < pieces; ++i) {
    if (random.chance(0.9)) {
      text += kPieces[random.below(kPieces.size())];
    } else if (const auto c =
                   static_cast<char32_t>(random.below(random.chance(0.7) ? 0x900 : 0x1FB00));
               c < 0xD800 || c > 0xDFFF) {
      append_utf8(text, c);
    }
  }
  return text;
}

/// Words between spaces, and sentences between bars.
std::string scan(std::string_view text, bool separate = false) {
  Scanner scanner(simd::select_kernels());
  scanner.reset(text, separate);
  Strings sentences;
  for (auto words = scanner.next_sentence(); !words.empty(); words = scanner.next_sentence()) {
    Strings forms;
    for (const Token& word : words) forms.emplace_back(word.form);
    sentences.push_back(join(forms, " "));
  }
  return join(sentences, " | ");
}

TEST(Scanner, EveryTargetAgreesWithIcu) {
  Random random(1);
  std::vector<Token> words;
  for (std::size_t trial = 0; trial < 1500; ++trial) {
    const std::string text = random_text(random, random.below(trial % 50 == 0 ? 3000 : 40));
    const std::vector<char> exact(text.begin(),
                                  text.end());  // So that a sanitizer sees any overrun
    const Ranges expected = words_by_icu(text);
    for (const simd::Kernels* kernels : simd::supported_kernels()) {
      Scanner scanner(*kernels);
      scan_words(scanner, {exact.data(), exact.size()}, words);
      Ranges found;
      for (const Token& word : words) {
        found.emplace_back(word.start, word.end);
        ASSERT_EQ(word.hash, hash_text(text.substr(word.start, word.end - word.start)));
      }
      ASSERT_EQ(found, expected) << kernels->name << ": " << text;
    }
  }
}

TEST(Scanner, FindsTheFirstBadByteWhereIcuDoes) {
  Random random(2);
  for (std::size_t trial = 0; trial < 2000; ++trial) {
    std::string text = random_text(random, 30);
    text[random.below(text.size())] = static_cast<char>(0x80 + random.below(0x80));
    std::size_t offset = std::string::npos;
    try {
      scan(text);
    } catch (const Error& error) {
      offset = error.offset();
    }
    ASSERT_EQ(offset, find_invalid_utf8(text));
  }
}

TEST(Scanner, ReadsBadBytesAsSeparatorsOnRequest) {
  EXPECT_EQ(scan("مصر\xFFتونس\xD8", true), "مصر تونس");
}

TEST(Scanner, CutsSensibleWords) {
  EXPECT_EQ(scan("وصل 3/4/2021 إلى قناة أ+ب"), "وصل 3/4/2021 إلى قناة أ + ب");
  EXPECT_EQ(scan("مصر،تونس وGoogle و2020 #يوم_العلم"), "مصر ، تونس و Google و 2020 # يوم العلم");
  EXPECT_EQ(scan("(https://example.com/a?b=1). a@example.com"),
            "( https://example.com/a?b=1 ) . | a@example.com");
  EXPECT_EQ(scan("٣/٤/٢٠٢١ ٢٫٥ 3\u200F/4 ١، ٢"), "٣/٤/٢٠٢١ ٢٫٥ 3\u200F/4 ١ ، ٢");
  EXPECT_EQ(scan("محمدﷺ"), "محمد ﷺ");
}

TEST(Scanner, EndsSentencesButNotAtInitialsOrDecimals) {
  EXPECT_EQ(scan("جاء د. سمير. هل دفع 2.5 دينار؟ نعم\r\n\r\nانتهى"),
            "جاء د . سمير . | هل دفع 2.5 دينار ؟ | نعم | انتهى");
}

}  // namespace
}  // namespace arner::testing
