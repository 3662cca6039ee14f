// Offsets, spelling and clitics, with the default model.
#include <unicode/uniset.h>

#include "base/strings.hpp"
#include "support/tagger.hpp"

namespace arner::testing {
namespace {

Strings ranges(Tagger& tagger, std::string_view text) {
  Strings found;
  for (const arner_entity& entity : tagger.tag(text))
    found.push_back(concat(entity.type, " ", entity.start, "-", entity.end));
  return found;
}

std::string segments(Tagger& tagger, std::string_view text) {
  std::string found;
  std::size_t word = 0;
  for (const arner_segment& segment : tagger.analyze(text)) {
    if (!found.empty()) found += std::exchange(word, segment.word) == segment.word ? "+" : " ";
    found += segment.form;
  }
  return found;
}

TEST(Offsets, AreBytesOfTheCallersText) {
  Tagger tagger;
  EXPECT_THAT(ranges(tagger, "😀 في مصر"), ElementsAre("LOC 10-16"));
  EXPECT_THAT(ranges(tagger, "قال محمد ﷺ في مكة"), ElementsAre("PER 7-15", "LOC 25-31"));
  EXPECT_THAT(ranges(tagger, "زار مُحَمَّدٌ دمشق"), ElementsAre("PER 7-25", "LOC 26-34"));
}

TEST(Spelling, VariantsShareLabelsAndKeys) {
  Tagger tagger;
  EXPECT_THAT(tagger.keys("يقيم في القـــاهرة"), ElementsAre("LOC القاهره"));
  EXPECT_THAT(tagger.keys("يقيم في ﻣﺼﺮ"), ElementsAre("LOC مصر"));
  EXPECT_THAT(tagger.keys("يقيم في تر\u06A9\u06CCا"), ElementsAre("LOC تركيا"));
  for (const char* name : {"أحمد", "احمد", "ا\u0654حمد"})
    EXPECT_THAT(tagger.keys(concat("قال ", name, " إنه قادم")), ElementsAre("PER احمد"));
  for (const char* name : {"عبد الله", "عبدالله"})
    EXPECT_THAT(tagger.keys(concat("قال ", name, " صالح إنه قادم")),
                ElementsAre("PER عبدالله صالح"));
}

TEST(Spelling, InvisibleCharactersChangeNothing) {
  Tagger tagger;
  const std::string text = "زار عمر تونس";
  const Strings expected = tagger.keys(text);
  ASSERT_THAT(expected, ElementsAre("PER عمر", "LOC تونس"));
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeSet invisible(u"[[:Bidi_Control:][:Join_Control:]\uFEFF\u00AD\u2060]", status);
  ASSERT_GT(invisible.size(), 12);
  for (int i = 0; i < invisible.size(); ++i) {
    std::string mark;
    icu::UnicodeString(invisible.charAt(i)).toUTF8String(mark);
    for (std::size_t at = 0; at <= text.size(); at += text[at] == ' ' ? 1 : 2) {
      ASSERT_EQ(tagger.keys(std::string(text).insert(at, mark)), expected)
          << std::hex << invisible.charAt(i);
    }
  }
}

TEST(Spelling, ThePrepositionIsNotTheName) {
  Tagger tagger;
  EXPECT_THAT(tagger.names("وقال علي حسن إنه قادم"), ElementsAre("PER علي حسن"));
  EXPECT_THAT(tagger.names("شكرهم على حسن الاستقبال"), IsEmpty());
}

TEST(Spelling, DigitsOfAnyScriptScoreAlike) {
  Tagger tagger;
  const auto confidence = [&](const char* year) {
    return tagger.tag(concat("عام ", year, " دمشق"), ARNER_WITH_CONFIDENCE).back().confidence;
  };
  ASSERT_THAT(tagger.names("عام 2024 دمشق"), ElementsAre("LOC دمشق"));
  EXPECT_EQ(confidence("٢٠٢٤"), confidence("2024"));
  EXPECT_EQ(confidence("۲۰۲۴"), confidence("2024"));
  EXPECT_NE(confidence("في"), confidence("2024"));
}

TEST(Spelling, EveryTokenGetsALabel) {
  Tagger tagger;
  EXPECT_THAT(tagger.labels({"زار", "\u0651", "تونس"}), ElementsAre("O", "O", "B-LOC"));
  EXPECT_EQ(tagger.labels({"", " ", "في تونس"}).size(), 3);
  EXPECT_THAT(tagger.labels({}), IsEmpty());
}

TEST(Spelling, NamesAreFoundAmongOtherThings) {
  Tagger tagger;
  EXPECT_THAT(tagger.names("كتب John عن مصر،تونس 😀 في https://example.com/x #السعودية"),
              ::testing::IsSupersetOf({"LOC مصر", "LOC تونس", "LOC السعودية"}));
}

TEST(Clitics, StayOutsideTheSpanAndTheKey) {
  Tagger tagger;
  ASSERT_THAT(ranges(tagger, "سافر وبالقاهرة أقام"), ElementsAre("LOC 13-27"));
  const arner_entity place = tagger.tag("سافر وبالقاهرة أقام")[0];
  EXPECT_EQ(place.word_start, 9);
  EXPECT_EQ(place.word_end, 27);
  EXPECT_THAT(tagger.names("للقاهرة"), ElementsAre("LOC لقاهرة"));
  EXPECT_EQ(tagger.keys("للقاهرة"), tagger.keys("القاهرة"));
  for (const char* word : {"بغداد", "وبغداد", "ببغداد", "لبغداد"})
    EXPECT_THAT(tagger.keys(word), ElementsAre("LOC بغداد")) << word;
}

TEST(Clitics, NamesThatLookLikeThemStayWhole) {
  Tagger tagger;
  for (const char* place : {"بيروت", "لبنان", "فرنسا", "وهران"}) {
    EXPECT_THAT(tagger.names(concat("يقيم في ", place)), ElementsAre(concat("LOC ", place)));
    EXPECT_EQ(segments(tagger, concat("يقيم في ", place)), concat("يقيم في ", place));
  }
  EXPECT_THAT(tagger.names("قال وليد إنه قادم"), ElementsAre("PER وليد"));
  EXPECT_THAT(tagger.names("حضر كمال حسن ووليد خالد"),
              ElementsAre("PER كمال حسن", "PER وليد خالد"));
  EXPECT_EQ(segments(tagger, "حضر كمال ووليد"), "حضر كمال و+وليد");
}

TEST(Analysis, CutsCliticsAndRestoresSpelling) {
  Tagger tagger;
  EXPECT_EQ(segments(tagger, "وسيسافر للعراق بسيارته ويسلم عليهم"),
            "و+س+يسافر ل+العراق ب+سيارة+ه و+يسلم على+هم");
}

TEST(Analysis, GivesStemsTagsChunksAndFeatures) {
  Tagger tagger;
  Strings rows;
  for (const arner_segment& segment : tagger.analyze("وصلت الطائرة الجديدة إلى المطار. انتهى")) {
    rows.push_back(concat(segment.sentence, " ", segment.stem, " ", segment.part_of_speech, " ",
                          segment.chunk));
  }
  EXPECT_THAT(
      rows, ElementsAre("0 وصلت VERB B-VP", "0 طائر NOUN B-NP", "0 جديد ADJ I-NP", "0 الي ADP B-PP",
                        "0 مطار NOUN B-NP", "0 . PUNCT O", "1 انته VERB B-VP"));
  EXPECT_STREQ(tagger.analyze("وصل إلى المدينة")[2].features,
               "Article=Yes|Case=Gen|Definite=Def|Gender=Fem|Number=Sing");
}

}  // namespace
}  // namespace arner::testing
