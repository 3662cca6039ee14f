#include "text/word.hpp"

#include <unicode/normalizer2.h>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "support/fixtures.hpp"
#include "text/buckwalter.hpp"
#include "text/clitics.hpp"
#include "text/stemmer.hpp"
#include "text/unicode.hpp"

namespace arner::testing {
namespace {

std::string light(std::string_view text) { return std::string(Word(text, Folding::light).text()); }
std::string key(std::string_view text) { return std::string(Word(text, Folding::key).text()); }

TEST(Word, FoldsSpellingsOfOneWord) {
  EXPECT_EQ(light("القـــاهرة"), "القاهرة");
  EXPECT_EQ(light("مُحَمَّدٌ"), "محمد");
  for (const char* spelling : {"أحمد", "إحمد", "ا\u0654حمد", "ٱحمد", "أح\u200Fمد"})
    EXPECT_EQ(light(spelling), "احمد");
  EXPECT_EQ(light("ﻣﺼﺮ"), "مصر");
  EXPECT_EQ(light("تر\u06A9\u06CCا"), "تركيا");
  EXPECT_EQ(light("مو\u0654تة"), "مؤتة");
  for (const char* year : {"٢٠٢٤", "۲۰۲۴", "２０２４"}) EXPECT_EQ(light(year), "2024");
}

TEST(Word, OnlyKeysFoldWhatTellsWordsApart) {
  EXPECT_NE(light("على"), light("علي"));
  EXPECT_EQ(key("مصطفى"), key("مصطفي"));
  EXPECT_EQ(key("القاهرة"), "القاهره");
  EXPECT_EQ(light("Café"), "Cafe");
  EXPECT_EQ(key("Café"), "cafe");
}

TEST(Word, AgreesWithItselfAcrossIcusNormalForms) {
  UErrorCode status = U_ZERO_ERROR;
  const std::array forms = {icu::Normalizer2::getNFKCInstance(status),
                            icu::Normalizer2::getNFKDInstance(status)};
  for (const auto& [first, last] : {std::pair<UChar32, UChar32>{0x21, 0x700}, {0xFB50, 0xFF00}}) {
    for (UChar32 c = first; c < last; ++c) {
      if (is_phrase_ligature(c)) continue;
      const icu::UnicodeString text = icu::UnicodeString::fromUTF8("ب").append(c);
      std::string written;
      text.toUTF8String(written);
      ASSERT_EQ(light(light(written)), light(written)) << std::hex << c;
      for (const icu::Normalizer2* form : forms) {
        std::string normal;
        ASSERT_EQ(light(form->normalize(text, status).toUTF8String(normal)), light(written))
            << std::hex << c;
      }
    }
  }
}

/// Each segment's form and range, with the host in brackets.
std::string cut(std::string_view word, std::string_view proclitics, std::string_view enclitic) {
  const Reading reading{
      .proclitics = static_cast<std::uint8_t>(
          std::ranges::find(kProclitics, proclitics, &Proclitics::label) - kProclitics.begin()),
      .enclitic = static_cast<std::uint8_t>(
          std::ranges::find(kEnclitics, enclitic, &Enclitic::label) - kEnclitics.begin())};
  Splitter splitter;
  std::vector<Token> segments;
  const std::size_t host = splitter.split(make_token(word), reading, segments);
  Strings parts;
  for (const Token& segment : segments)
    parts.push_back(concat(parts.size() == host ? "=" : "", segment.form, ":", segment.start, "-",
                           segment.end));
  return join(parts, " ");
}

TEST(Splitter, RestoresWhatSpellingHides) {
  EXPECT_EQ(cut("للعراق", "prep+a", "_"), "ل:0-2 =العراق:2-12");
  EXPECT_EQ(cut("وللغة", "conj+prep+al", "_"), "و:0-2 ل:2-4 =اللغة:4-10");
  EXPECT_EQ(cut("بمدينتها", "prep", "pron+ta"), "ب:0-2 =مدينة:2-12 ها:12-16");
  EXPECT_EQ(cut("عليهم", "_", "pron+ya"), "=على:0-6 هم:6-10");
  EXPECT_EQ(cut("وَسَيُكرمني", "conj+fut", "pron+ni"), "وَ:0-4 سَ:4-8 =يُكرم:8-18 ني:18-22");
}

TEST(Splitter, IgnoresWhatDoesNotFit) {
  EXPECT_EQ(cut("قلم", "conj", "pron"), "=قلم:0-6");
  EXPECT_EQ(cut("ﻷحمد", "prep", "_"), "=ﻷحمد:0-9");
}

TEST(Splitter, SegmentsAlwaysTileTheWord) {
  const Strings letters = {"و", "ف", "ب", "ل",      "س", "ا", "ت", "ي",      "ه",
                           "ن", "م", "ك", "\u064E", "ـ", "ﻻ", "ﲓ", "\u200D", "\u0654"};
  Random random(1);
  Splitter splitter;
  for (std::size_t trial = 0; trial < 20000; ++trial) {
    std::string word;
    for (std::size_t i = 1 + random.below(trial % 100 == 0 ? 90 : 7); i > 0; --i)
      word += letters[random.below(letters.size())];
    std::vector<Token> segments;
    splitter.split(make_token(word),
                   {.proclitics = static_cast<std::uint8_t>(random.below(kProclitics.size())),
                    .enclitic = static_cast<std::uint8_t>(random.below(kEnclitics.size()))},
                   segments);
    std::size_t position = 0;
    for (const Token& segment : segments) {
      ASSERT_EQ(segment.start, position) << word;
      ASSERT_GT(segment.end, segment.start) << word;
      ASSERT_EQ(find_invalid_utf8(segment.form), std::string::npos) << word;
      position = segment.end;
    }
    ASSERT_EQ(position, word.size());
  }
}

TEST(Stemmer, TakesAffixesOffButLeavesShortWords) {
  const auto stem = [](std::string_view text) {
    const Word word(text, Folding::key);
    return std::string(word.text(light_stem(word.letters()).from, light_stem(word.letters()).to));
  };
  EXPECT_EQ(stem("وبالمكتبات"), "مكتب");
  EXPECT_EQ(stem("للمعلمين"), "معلم");
  EXPECT_EQ(stem("ولد"), "ولد");
}

TEST(Buckwalter, GoesBothWays) {
  std::string latin;
  append_buckwalter(latin, "ذَهَبَ إلى مؤتمر الشرق، 2024");
  EXPECT_EQ(latin, "*ahaba <lY m&tmr Al$rq، 2024");
  std::string arabic;
  append_arabic(arabic, latin);
  EXPECT_EQ(arabic, "ذَهَبَ إلى مؤتمر الشرق، 2024");
}

}  // namespace
}  // namespace arner::testing
