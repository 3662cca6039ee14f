#include "base/strings.hpp"
#include "corpus/readers.hpp"
#include "model/model_file.hpp"
#include "support/tagger.hpp"
#include "train/trainer.hpp"

namespace arner::testing {
namespace {

constexpr const char* kTreebank = ARNER_SOURCE_DIR "/tests/fixtures/format-2.conllu";

/// Sentences of three tokens in CoNLL-U, in which the middle one hangs on the first. All that a
/// person's sentence and a place's have of their own ends with `mark`.
std::string sentences(std::string_view mark) {
  std::string rows;
  for (const char* type : {"PER", "LOC", "O"}) {
    const std::string own = concat(type, mark);
    rows += concat("1\tl", own, "\t_\tX\t_\t_\t0\troot\t_\t_\n", "2\tm", own, "\t_\tX\t_\t_\t1\t",
                   own, "\t_\tNER=", *type == 'O' ? "" : "B-", type, "\n", "3\tr", own,
                   "\t_\tX\t_\t_\t1\tdep\t_\t_\n\n");
  }
  return repeat(rows, 20);
}

TEST(Projected, EachResourceTeachesWhatOnlyTheProjectedCorpusHolds) {
  for (const char* family :
       {"projected-gaz", "projected-model", "projected-left", "projected-right", "projected-joint",
        "projected-heads", "projected-relations", "projected"}) {
    Recipe recipe = toy_recipe({family});
    recipe.stages[0].train = {{.path = write_file("labelled.conllu", sentences("a"))}};
    recipe.stages[0].projected = {
        {.path = write_file("projected.conllu", sentences("a") + sentences("b"))}};
    Tagger tagger(train_model(recipe));
    for (const std::string type : {"PER", "LOC"}) {
      const Strings cells = {"l" + type + "b",
                             "m" + type + "b",
                             "r" + type + "b",
                             "0",
                             "1",
                             "1",
                             "root",
                             type + "b",
                             "dep"};
      std::vector<arner_string> strings;
      for (const std::string& cell : cells) strings.push_back({cell.data(), cell.size()});
      const std::array<arner_column, 2> columns = {
          {{"head", &strings[3]}, {"relation", &strings[6]}}};
      arner_result result = ARNER_RESULT_INIT;
      call(arner_tag_tokens, tagger.session(), strings.data(), 3, columns.data(), 2, 0, &result);
      EXPECT_EQ(result.tokens[1].label, "B-" + type) << family;
    }
  }
}

TEST(Projected, AMissingCorpusOrParserIsNamed) {
  for (const char* family : {"projected-gaz", "projected-model", "projected-left"})
    EXPECT_THAT(failure_of([&] { train_model(toy_recipe({family})); }), HasSubstr("--projected"));
  EXPECT_THAT(failure_of([&] { train_model(toy_recipe({"projected-heads"})); }),
              HasSubstr("parser"));
  EXPECT_THAT(failure_of([&] { train_model(toy_recipe({"left:4:projected"})); }),
              HasSubstr("size of 1 to 3"));
}

TEST(Projected, OnlyModelsThatNeedFormat2AreWrittenInIt) {
  const auto version = [](const char* family) {
    Recipe recipe = toy_recipe({family});
    recipe.stages[0].projected = recipe.stages[0].train;
    const std::string bytes = serialize(train_model(recipe));
    return read_model(Bytes(bytes, nullptr), "bytes").format_version;
  };
  EXPECT_EQ(version("projected-gaz"), 1);
  EXPECT_EQ(version("projected-left"), 2);
}

TEST(Mentions, AnAttachedPronounHasItsOwnRange) {
  Tagger tagger(train_model({.stages = {{.train = {{.path = kTreebank}}}}}));
  EXPECT_THAT(tagger.names("واستقبله رئيسها."), ElementsAre("PER ه", "PER رئيس", "LOC ها"));
  const arner_entity pronoun = tagger.tag("قال لها الوزير كلاما طيبا.")[0];
  EXPECT_STREQ(pronoun.level, "PRO");
  EXPECT_THAT((std::array{pronoun.word_start, pronoun.start, pronoun.end}), ElementsAre(7, 9, 13));
}

TEST(Mentions, AWholeWordsPronounLabelGoesToItsPronoun) {
  const std::string rows = repeat("قرأت O\nكتابهم B-PER-PRO\n\nقرأت O\nالكتاب O\n\n", 5);
  Tagger tagger(train_model({.stages = {{.train = {{.path = write_file("words.conll", rows)}}}}}));
  EXPECT_THAT(tagger.names("قرأت كتابهم"), ElementsAre("PER هم"));
}

TEST(Mentions, ARareLevelIsNoSlip) {
  const std::string rows = repeat("a B-PER-NAM\n", 20) + "b B-PER-NOM\n";
  EXPECT_EQ(
      read_corpus({.path = write_file("rare.conll", rows)}, "entity").sentences[0]["entity"].back(),
      "B-PER-NOM");
}

TEST(Mentions, BracketsInConllUGiveHeadsAndLevels) {
  const std::vector<Strings> rows = {
      {"Her", "PRON", "3", "nmod:poss", "(1-person-new(2-person-giv)"},
      {"old", "ADJ", "3", "amod", ""},
      {"tutor", "NOUN", "0", "root", "1)"},
      {"Dean", "PROPN", "5", "nmod", "(3-person-new"},
      {"Ada", "PROPN", "3", "appos", ""},
      {"Voss", "PROPN", "5", "flat", "3)"},
      {"the", "DET", "9", "det", "(4-organization-new"},
      {"Free", "ADJ", "9", "amod", ""},
      {"College", "PROPN", "3", "nmod", ""},
      {"of", "ADP", "11", "case", ""},
      {"Leeds", "PROPN", "9", "nmod", "(5-place-new)4)"},
      {"today", "NOUN", "3", "obl", "(6-time-new)77)"}};
  std::string text;
  for (std::size_t t = 0; t < rows.size(); ++t) {
    const Strings& row = rows[t];
    text += concat(t + 1, "\t", row[0], "\t_\t", row[1], "\t_\t_\t", row[2], "\t", row[3],
                   "\t_\tEntity=", row[4], "\n");
  }
  EXPECT_EQ(
      join(
          read_corpus({.path = write_file("nested.conllu", text)}, "entity").sentences[0]["entity"],
          " "),
      "B-PER-PRO O B-PER-NOM O B-PER-NAM I-PER-NAM O B-ORG-NAM I-ORG-NAM I-ORG-NAM I-ORG-NAM O");

  text += "\n1\tAda\t_\tPROPN\t_\t_\t0\troot\t_\tNER=B-PER\n";
  EXPECT_EQ(read_corpus({.path = write_file("both.conllu", text)}, "entity").sentences[0]["entity"],
            Strings(rows.size(), "O"));
}

}  // namespace
}  // namespace arner::testing
