#include "text/scanner.hpp"

#include "base/error.hpp"
#include "base/random.hpp"
#include "simd/dispatch.hpp"
#include "support/fixtures.hpp"
#include "support/random_text.hpp"
#include "support/reference_words.hpp"

namespace arner::testing {
namespace {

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
