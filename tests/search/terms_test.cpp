#include <map>
#include <set>

#include "base/hash.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "support/allocations.hpp"
#include "support/tagger.hpp"
#include "tagger/term_stream.hpp"
#include "train/trainer.hpp"

namespace arner::testing {
namespace {

using ::testing::Contains;

template <class Function>
std::span<const arner_term> terms(Function function, Tagger& tagger, std::string_view text,
                                  std::uint32_t flags = 0) {
  arner_terms found = ARNER_TERMS_INIT;
  call(function, tagger.session(), text.data(), text.size(), flags, &found);
  return {found.terms, found.term_count};
}

/// Each position's terms, between bars.
Strings stacks(std::span<const arner_term> found) {
  Strings result;
  for (const arner_term& term : found) {
    if (term.position == result.size()) {
      result.emplace_back(term.text, term.length);
    } else {
      result.at(term.position).append("|").append(term.text);
    }
  }
  return result;
}

class Terms : public ::testing::Test {
 protected:
  Strings document(std::string_view text) {
    return stacks(terms(arner_document_terms, tagger, text));
  }
  Strings query(std::string_view text, std::uint32_t flags = 0) {
    return stacks(terms(arner_query_terms, tagger, text, flags));
  }
  void expect_one_term(std::string_view words, std::string_view term) {
    EXPECT_EQ(query(words), Strings(split_blanks(words).size(), std::string(term)));
  }

  Tagger tagger;
};

TEST_F(Terms, KeepNamesWholeAndStemOtherWords) {
  EXPECT_THAT(document("قال سمير إن اللبن في لبنان."),
              ElementsAre("قال", "سمير|_PER", "ان", "لبن", "في", "لبنان|_LOC"));
  expect_one_term("لبنان ولبنان بلبنان للبنان لُبْنَان لبنـــان", "لبنان");
  expect_one_term("لبن اللبن واللبن ولبن", "لبن");
  expect_one_term("القاهرة القاهره وبالقاهرة للقاهرة", "القاهره");
  expect_one_term("بغداد وبغداد ببغداد لبغداد", "بغداد");
  expect_one_term("وليد ووليد", "وليد");
  expect_one_term("مدرسة المدرسة للمدرسة ومدرستها مدرسات", "مدرس");
  expect_one_term("جامعة الجامعة الجامعات", "جامع");
  expect_one_term("ناسا وناسا لناسا", "ناسا");
  expect_one_term("لاجئين اللاجئين للاجئين وللاجئين", "لاجئ");
  expect_one_term("لاعبين اللاعبين للاعبين", "لاعب");
  EXPECT_EQ(query("ألعاب التزام إلكتروني"), query("الألعاب الالتزام الإلكتروني"));
}

TEST_F(Terms, GiveAnOrdinaryWordInANameItsStemAndItsKey) {
  EXPECT_THAT(document("سافر إلى الولايات المتحدة"), Contains("متحد|المتحده|_LOC"));
}

TEST_F(Terms, HaveKindsAndWholeWordRanges) {
  const std::span found = terms(arner_document_terms, tagger, "عاش في دمشق وبالقاهرة");
  ASSERT_EQ(found.size(), 6);
  EXPECT_EQ(found[0].kind, ARNER_TERM_STEM);
  EXPECT_EQ(found[1].kind, ARNER_TERM_FUNCTION_WORD);
  EXPECT_EQ(std::tuple(found[4].kind, found[4].start, found[4].end, found[4].position),
            std::tuple(ARNER_TERM_NAME, 21, 39, 3));
  EXPECT_EQ(std::tuple(found[5].kind, found[5].start, found[5].end, found[5].position),
            std::tuple(ARNER_TERM_TYPE, 21, 39, 3));
}

TEST_F(Terms, LeaveOutBareCliticsAndPunctuation) {
  EXPECT_THAT(document("و بـ لـ الـ ك، ها! 😀 ـــ"), IsEmpty());
  EXPECT_THAT(query("لكم وله بنا"), ElementsAre("لكم", "له", "بنا"));
}

TEST_F(Terms, TellFunctionWordsFromOthersLikeThem) {
  EXPECT_NE(query("الله"), query("له"));
  EXPECT_NE(query("كانون"), query("كان"));
  EXPECT_THAT(query("على وعلى علي"), ElementsAre("على", "على", "علي"));
}

TEST_F(Terms, SplitWhatWritersJoin) {
  EXPECT_EQ(query("وعبدالرحمن"), query("عبد الرحمن"));
  EXPECT_THAT(query("٣/4/2021 Info@Example.org"),
              ElementsAre("3", "4", "2021", "info", "example", "org"));
}

TEST_F(Terms, ReadTypesOnlyInQueries) {
  EXPECT_THAT(query("زار _per _LOC"), ElementsAre("زار", "_PER", "_LOC"));
  EXPECT_THAT(query("x_PER _PERSON _LOC_x"), ElementsAre("x", "per", "person", "loc", "x"));
  EXPECT_THAT(document("_per"), ElementsAre(::testing::StartsWith("per")));
}

TEST_F(Terms, OfAPrefixStartTheWholeWordsTerm) {
  const std::map<std::string, std::string> cases = {
      {"لبنا", "لبنان"},    {"القاه", "للقاهرة"}, {"وبالقاه", "وبالقاهرة"}, {"المدر", "مدرسة"},
      {"مدرسة", "المدرسة"}, {"مدرسا", "مدرسات"},  {"وبغد", "وبغداد"},       {"Goo", "google"},
      {"ب", "بغداد"},       {"نا", "نابلس"},      {"ال", "القاهرة"}};
  for (const auto& [prefix, word] : cases) {
    const std::string whole = query(word).at(0);
    const std::string stack = query(prefix, ARNER_AS_PREFIX).at(0);
    EXPECT_TRUE(
        std::ranges::any_of(split(stack, "|"), [&](auto term) { return whole.starts_with(term); }))
        << stack << " misses " << whole;
  }
  EXPECT_THAT(split(query("لبنا", ARNER_AS_PREFIX).at(0), "|"), Not(Contains("لبن")));
  EXPECT_THAT(query("زار ب", ARNER_AS_PREFIX), ElementsAre("زار", "ب"));
  EXPECT_THAT(query("زار ال", ARNER_AS_PREFIX), ElementsAre("زار"));
}

TEST(TermsWithAGazetteer, KeepAListedNameWhole) {
  const std::string_view name = "عمالان";
  const arner_string listed{.data = name.data(), .length = name.size()};
  const arner_name_list list{.size = sizeof list, .type = "ORG", .names = &listed, .name_count = 1};
  Tagger tagger({&list, 1});
  EXPECT_THAT(stacks(terms(arner_query_terms, tagger, "عمالان وعمالان")), ElementsAre(name, name));
}

TEST_F(Terms, OfAQueryComeFirstInAnyDocument) {
  const std::vector pieces =
      split("و|ب|ال|لل|عبد|الله|زار |لبنان|ها|ة|محمد|في|.|/|3|x| | | |ُ|\n|ﷲ", "|");
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    std::string text;
    for (std::size_t i = random.below(round == 0 ? 20000 : 40); i > 0; --i)
      text += pieces[random.below(pieces.size())];
    Strings firsts;
    for (const std::string& stack : document(text))
      firsts.push_back(stack.substr(0, stack.find('|')));
    Strings one_by_one;
    for (const std::string_view word : split(text, " \n"))
      std::ranges::move(query(word), std::back_inserter(one_by_one));
    ASSERT_EQ(firsts, one_by_one) << text;
    for (const char* clitic : {"و", "ب", "ل", "ال", "لل", "ها", "ه"})
      ASSERT_THAT(firsts, Not(Contains(clitic))) << text;
  }
}

TEST_F(Terms, RefuseInvalidBytesUnlessToldToSkipThem) {
  const std::string text = std::string("مصر\xFF") + '\0' + "تونس";
  EXPECT_THAT(failure_of([&] { document(text); }), HasSubstr("UTF-8"));
  EXPECT_THAT(query(text, ARNER_SKIP_INVALID_UTF8), ElementsAre("مصر", "تونس"));
}

TEST_F(Terms, AllocateNothingOnceWarm) {
  terms(arner_document_terms, tagger,
        "وزارت ليلى حداد للمرة الأولى مدينة حلب وبمستشفياتها عملت ثم عادت لبيروت 3/4");
  const std::size_t before = Allocations::count;
  EXPECT_GE(terms(arner_document_terms, tagger, "وصل غرنوقي لتونس بقاربه").size(), 4);
  EXPECT_EQ(Allocations::count, before);
}

TEST(TermsOfAModelWithoutASegmenter, LoseProcliticsBySpelling) {
  Tagger tagger(train_model(toy_recipe()));
  const Strings found = stacks(terms(arner_query_terms, tagger, "الكتاب وبالكتاب للكتاب"));
  EXPECT_EQ(std::set(found.begin(), found.end()).size(), 1) << join(found, " ");
}

TEST(TermsFingerprint, FollowsTheModelAndTheGazetteer) {
  const auto with_list = [](const char* type, std::string_view name) {
    const arner_string listed{.data = name.data(), .length = name.size()};
    const arner_name_list list{
        .size = sizeof list, .type = type, .names = &listed, .name_count = 1};
    return arner_terms_fingerprint(Tagger({&list, 1}).session());
  };
  const std::set distinct = {arner_terms_fingerprint(Tagger().session()),
                             arner_terms_fingerprint(Tagger(train_model(toy_recipe())).session()),
                             with_list("LOC", "زغوان"), with_list("LOC", "بنزرت"),
                             with_list("PER", "زغوان")};
  EXPECT_EQ(distinct.size(), 5);
  EXPECT_TRUE(distinct.contains(with_list("LOC", "زغوان")));
}

// When this fails, raise TermStream::kRulesVersion, so that old indexes are refused, and then
// replace both numbers.
TEST(TermsFingerprint, ChangesWhenTheRulesDo) {
  const std::string fixtures = ARNER_SOURCE_DIR "/tests/fixtures/";
  Tagger tagger(open_bytes(read_file(fixtures + "format-1.arner")).get());
  std::string text = read_file(fixtures + "format-1.txt") + " عبدالله في 3/4 A.b";
  for (const char* prefix : {"", "و", "ف", "ب", "ل", "ك", "س", "ال", "لل", "وبال"}) {
    for (const std::string_view ending :
         split("|ة|ه|ها|هم|هما|هن|كم|نا|ي|ات|ان|ون|ين|وا|ت|ا|تان|تين|ية", "|")) {
      for (const char* stem : {"", "حق", "درس", "مكتب"}) text += concat(" ", prefix, stem, ending);
    }
  }
  const std::string all = join(stacks(terms(arner_document_terms, tagger, text)), " ");
  EXPECT_EQ(std::pair(TermStream::kRulesVersion, hash_text(all)),
            std::pair(1UL, 13733651975866676873UL));
}

}  // namespace
}  // namespace arner::testing
