#include "base/random.hpp"
#include "model/model_file.hpp"
#include "model/validate.hpp"
#include "support/fixtures.hpp"
#include "text/trees.hpp"
#include "train/evaluator.hpp"
#include "train/oracle.hpp"
#include "train/trainer.hpp"

namespace arner::testing {
namespace {

using Heads = std::vector<std::uint32_t>;

constexpr const char* kTreebank = ARNER_SOURCE_DIR "/tests/fixtures/format-2.conllu";

Heads random_tree(Random& random, std::size_t tokens) {
  ParseState state;
  for (state.start(tokens); !state.finished();) {
    const auto move = static_cast<ParseState::Move>(random.below(3));
    if (state.allows(move)) state.apply(move);
  }
  return {state.heads().begin(), state.heads().end()};
}

bool is_tree(const Heads& heads) {
  const auto reaches_root = [&](std::uint32_t token) {
    for (std::size_t step = 0; step < heads.size() && token != 0; ++step) token = heads[token - 1];
    return token == 0;
  };
  return std::ranges::count(heads, 0) == 1 && std::ranges::all_of(heads, reaches_root);
}

Heads rebuilt(const Heads& heads) {
  Sentence sentence{.tokens = Strings(heads.size())};
  sentence[column::kHead] = head_labels(heads);
  ParseState copy;
  copy.start(heads.size());
  for_each_move(sentence,
                [&](const ParseState& /*state*/, ParseState::Move move) { copy.apply(move); });
  return {copy.heads().begin(), copy.heads().end()};
}

Recipe parser_recipe() {
  return {.stages = {{.on_segments = true,
                      .classifiers = {{.column = "head"}},
                      .train = {{.path = kTreebank}}}}};
}

TEST(Parser, AnyMovesMakeATreeThatTheOracleRebuilds) {
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    const Heads heads = random_tree(random, 1 + random.below(12));
    ASSERT_TRUE(is_tree(heads));
    ASSERT_EQ(rebuilt(heads), heads);
  }
}

TEST(Parser, TheOracleSurvivesCrossingArcsAndCycles) {
  for (const Heads& heads : {Heads{3, 4, 0, 3}, Heads{2, 1, 3}, Heads{0, 0, 0}})
    EXPECT_TRUE(is_tree(rebuilt(heads)));
}

TEST(Parser, LearnsItsTreebank) {
  Recipe recipe = parser_recipe();
  recipe.stages.insert(recipe.stages.begin(), recipe.stages[0])->classifiers[0].column = "pos";
  const std::string bytes = serialize(train_model(recipe));
  const ModelFile file = read_model(Bytes(bytes, nullptr), "bytes");
  const Corpus gold = read_gold({.path = kTreebank}, "head");
  EXPECT_EQ(evaluate(gold, "head", predict(file.model, gold, "head")).accuracy(), 100);
  EXPECT_EQ(file.format_version, 2);
}

TEST(Parser, TreesChangeTheirUnit) {
  // Three words: a conjunction and a verb; a preposition and its pronoun, which is the root's; a
  // noun.
  const Heads words = {0, 0, 1, 1, 2};
  const Heads hosts = {1, 2, 4};
  Heads heads(3);
  heads_of_words(Heads{2, 0, 4, 2, 2}, words, hosts, heads.data());
  EXPECT_THAT(heads, ElementsAre(0, 1, 1));
  heads.resize(5);
  heads_of_segments(Heads{0, 1, 1}, words, hosts, heads.data());
  EXPECT_THAT(heads, ElementsAre(2, 0, 2, 3, 2));
}

TEST(Parser, AModelWithoutOneReadsTheCorpussTrees) {
  const Model model = train_model(
      {.base = "none",
       .stages = {{.classifiers = {{.column = "relation",
                                    .features = {"arc@0", "column:pos+governor:pos@0"}}},
                   .train = {{.path = kTreebank}}}}});
  Corpus gold = read_gold({.path = kTreebank}, "relation");
  EXPECT_GT(evaluate(gold, "relation", predict(model, gold, "relation")).accuracy(), 70);
  gold.sentences[0]["head"][0] = "99";
  EXPECT_THAT(failure_of([&] { predict(model, gold, "relation"); }), HasSubstr("a head must be"));
  gold.sentences[0].columns.erase("head");
  EXPECT_THAT(failure_of([&] { predict(model, gold, "relation"); }),
              HasSubstr("needs the column 'head'"));
}

TEST(Parser, MisuseIsRefused) {
  Recipe recipe = parser_recipe();
  recipe.stages[0].classifiers[0].features = {"word@-1..1"};
  EXPECT_THAT(failure_of([&] { train_model(recipe); }), HasSubstr("no window"));

  const Model sound =
      read_model(open_for_reading(ARNER_SOURCE_DIR "/tests/fixtures/format-2.arner").map(), "")
          .model;
  Model model = sound;
  model.stages.back().templates[1].atoms[0].attribute = {.kind = Kind::column, .source = "head"};
  EXPECT_THAT(failure_of([&] { validate(model); }), HasSubstr("no labels to read"));
  model = sound;
  model.stages[model.find_stage("head")].classifiers[0].decoding = Decoding::crf;
  EXPECT_THAT(failure_of([&] { validate(model); }), HasSubstr("no parser"));
}

}  // namespace
}  // namespace arner::testing
