#include "base/strings.hpp"
#include "support/tagger.hpp"

namespace arner::testing {
namespace {

/// A session with a file for each type and its names.
Tagger with_lists(const std::vector<std::pair<const char*, std::string>>& contents) {
  Strings paths;
  paths.reserve(contents.size());
  std::vector<arner_name_list> lists;
  for (const auto& [type, names] : contents) {
    paths.push_back(write_file(concat("list", paths.size()), names));
    lists.push_back({.size = sizeof(arner_name_list), .type = type, .path = paths.back().c_str()});
  }
  return Tagger(lists);
}

TEST(Gazetteer, MatchesThroughCliticsAndSpelling) {
  Tagger tagger = with_lists({{"PRODUCT", "زمردة\nالأفق الذكي\nZed Phone"}});
  EXPECT_THAT(tagger.names("اشتريت زُمُرُّده وبزمردة اتصلت"),
              ElementsAre("PRODUCT زُمُرُّده", "PRODUCT زمردة"));
  EXPECT_THAT(tagger.keys("تحديث للافق الذكى"), ElementsAre("PRODUCT الافق الذكي"));
  EXPECT_THAT(tagger.names("جربت وZED phone"), ElementsAre("PRODUCT ZED phone"));
  EXPECT_THAT(tagger.names("يبدو الأفق صافيا"), IsEmpty());
  EXPECT_THAT(tagger.labels({"مع", "الأفق", "الذكي"}), ElementsAre("O", "B-PRODUCT", "I-PRODUCT"));
  EXPECT_EQ(tagger.tag("زمردة", ARNER_WITH_CONFIDENCE)[0].confidence, 1);
  EXPECT_EQ(tagger.tag("زمردة")[0].confidence, 0);
}

TEST(Gazetteer, MatchesBothSpellingsOfCompoundNames) {
  for (const char* listed : {"عبد الرزاق زغلول", "عبدالرزاق زغلول"}) {
    Tagger tagger = with_lists({{"CUSTOMER", listed}});
    EXPECT_THAT(tagger.keys("لعبد الرزاق زغلول، وعبدالرزاق زغلول"),
                ElementsAre("CUSTOMER عبدالرزاق زغلول", "CUSTOMER عبدالرزاق زغلول"));
  }
}

TEST(Gazetteer, DoesNotCutAKnownWord) {
  Tagger tagger = with_lists({{"CUSTOMER", "بنان\nمال"}});
  EXPECT_THAT(tagger.names("يقيم كمال في لبنان"), ElementsAre("PER كمال", "LOC لبنان"));
}

TEST(Gazetteer, DoesNotCutTheFirstWordOfAFoundName) {
  EXPECT_THAT(with_lists({{"CUSTOMER", "سام علي"}}).names("قال بسام علي إنه سيحضر"),
              ElementsAre("PER بسام علي"));
}

TEST(Gazetteer, MatchesAnyMixtureOfCompoundSpellings) {
  Tagger tagger = with_lists({{"CUSTOMER", "عبد الله عبدالرحمن\nعبدربه"}});
  EXPECT_THAT(tagger.keys("عبدالله عبد الرحمن، عبد ربه"),
              ElementsAre("CUSTOMER عبدالله عبدالرحمن", "CUSTOMER عبدربه"));
}

TEST(Gazetteer, MatchesNamesThatHoldTheEndOfASentence) {
  Tagger tagger = with_lists({{"A", "زمردة! للنشر\nZed Inc. Gulf\nمن؟ أنا. نعم"}});
  EXPECT_THAT(tagger.names("صدر. وبزمردة! للنشر ثم Zed Inc. Gulf. من؟ أنا. نعم"),
              ElementsAre("A زمردة! للنشر", "A Zed Inc. Gulf", "A من؟ أنا. نعم"));
  EXPECT_THAT(tagger.names("زمردة!\nللنشر"), Not(::testing::Contains(HasSubstr("A "))));
  for (std::size_t words = 1015; words < 1030; ++words)
    EXPECT_EQ(tagger.names(repeat("ثم ", words) + "من؟ أنا. نعم").back(), "A من؟ أنا. نعم");

  const std::string_view text = "من؟ أنا. لا";
  arner_result result = ARNER_RESULT_INIT;
  call(arner_tag, tagger.session(), text.data(), text.size(), ARNER_WITH_TOKENS, &result);
  ASSERT_EQ(result.token_count, 5);
  EXPECT_EQ(result.tokens[4].sentence, 2) << "the start of a name joins no sentences";
}

TEST(Gazetteer, FindsNoNameInAnEmptyToken) {
  EXPECT_THAT(with_lists({{"A", "ـ"}}).labels({"", "ـ"}), ElementsAre("O", "B-A"));
}

TEST(Gazetteer, SettlesOverlaps) {
  const char* text = "قال نجيب محفوظ إنه قادم";
  EXPECT_THAT(with_lists({{"WORD", "محفوظ"}}).names(text), ElementsAre("WORD محفوظ"));
  EXPECT_THAT(with_lists({{"PER", "محفوظ"}}).names(text), ElementsAre("PER نجيب محفوظ"));
  EXPECT_THAT(with_lists({{"PER", "نجيب"}, {"WORD", "محفوظ"}}).names(text),
              ElementsAre("PER نجيب", "WORD محفوظ"));
  EXPECT_THAT(with_lists({{"A", "قال\nنجيب محفوظ"}, {"B", "قال نجيب"}}).names(text),
              ElementsAre("B قال نجيب"));
  EXPECT_THAT(with_lists({{"A", "نجيب محفوظ"}, {"B", "نجيب محفوظ"}}).names(text),
              ElementsAre("A نجيب محفوظ"));
}

TEST(Gazetteer, RefusesBadLists) {
  EXPECT_THAT(failure_of([] { with_lists({{"TWO WORDS", "زمردة"}}); }), HasSubstr("one word"));
  EXPECT_THAT(failure_of([] { with_lists({{"A", "زمردة\n" + repeat("كلمة ", 40)}}); }),
              HasSubstr(":2: a name may have 32 words"));
}

}  // namespace
}  // namespace arner::testing
