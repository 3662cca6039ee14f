#include "corpus/scoring.hpp"

#include <cmath>

#include "corpus/baseline.hpp"
#include "corpus/bootstrap.hpp"
#include "corpus/statistics.hpp"
#include "support/fixtures.hpp"

namespace arner::testing {
namespace {

TEST(Evaluation, CountsAsConllevalOrStrictly) {
  for (const Counting counting : {Counting::conlleval, Counting::strict}) {
    Evaluation evaluation(counting);
    evaluation.add({"B-PER", "I-PER"}, {"I-PER", "I-PER"});
    EXPECT_EQ(evaluation.mentions().f1(), counting == Counting::conlleval ? 100 : 0);
  }
}

TEST(Evaluation, ScoresMentionsTypesAndTokens) {
  Evaluation evaluation;
  evaluation.add({"B-PER", "I-PER", "O", "B-LOC", "B-LOC"},
                 {"B-PER", "O", "B-ORG", "B-LOC", "B-LOC"});
  EXPECT_DOUBLE_EQ(evaluation.mentions().precision(), 50);
  EXPECT_DOUBLE_EQ(evaluation.mentions().recall(), 200.0 / 3);
  EXPECT_DOUBLE_EQ(evaluation.mentions().f1(), 400.0 / 7);
  EXPECT_EQ(evaluation.by_type().at("LOC").f1(), 100);
  EXPECT_EQ(evaluation.tokens().f1(), 75);
  EXPECT_EQ(evaluation.accuracy(), 60);
  EXPECT_EQ(evaluation.confusion().at({"O", "ORG"}), 1);
  EXPECT_EQ(evaluation.mistakes().size(), 3);
}

TEST(Evaluation, MeasuresCalibration) {
  EXPECT_NEAR(calibration_error({{0.95, true}, {0.95, false}, {0.25, false}, {0.25, false}}),
              (0.45 + 0.25) / 2, 1e-12);
}

TEST(Bootstrap, TellsARealGainFromChance) {
  const auto system = [](std::size_t every, std::size_t shift) {
    std::vector<Tally> sentences;
    sentences.reserve(400);
    for (std::size_t s = 0; s < 400; ++s)
      sentences.push_back(
          {.gold = 1, .predicted = 1, .correct = (s + shift) % every == 0 ? 0U : 1U});
    return sentences;
  };
  const Comparison gain = bootstrap(system(2, 0), system(10, 1), 2000, 1);
  EXPECT_DOUBLE_EQ(gain.difference, 40);
  EXPECT_LT(gain.p_value, 0.001);
  // Sentences differ by +1, -1 and 0 in the shares .5, .1 and .4, so the standard error is 3.3.
  EXPECT_NEAR(gain.high - gain.low, 2 * 1.96 * 3.32, 1);
  EXPECT_GT(bootstrap(system(7, 0), system(7, 1), 2000, 1).p_value, 0.5);
}

TEST(Statistics, FollowTheThesis) {
  // Counts of 6, 3 and 2 lie exactly on Zipf's curve.
  Sentence sentence{.tokens = Strings(6, "في")};
  sentence.tokens.insert(sentence.tokens.end(), {"من", "من", "مِن", "عن", "عن"});
  const Statistics zipfian = measure({.sentences = {sentence}});
  EXPECT_EQ(zipfian.distinct_tokens, 3);
  EXPECT_DOUBLE_EQ(zipfian.complexity, 2 * std::log10(11));
  EXPECT_DOUBLE_EQ(zipfian.variety, 3 / std::log10(11));
  EXPECT_NEAR(zipfian.zipf_distance, 0, 1e-12);
  EXPECT_NEAR(measure({.sentences = {{.tokens = {"a", "b"}}}}).zipf_distance,
              std::log2(9.0 / 8) / 2, 1e-12);
}

TEST(Baseline, GivesEachWordItsCommonestLabel) {
  FrequentLabels baseline;
  baseline.add({"a", "a", "a", "b", "c"}, {"B-X", "B-X", "O", "O", "O"});
  EXPECT_THAT(baseline.label({"a", "b", "new"}), ElementsAre("B-X", "O", "O"));
}

}  // namespace
}  // namespace arner::testing
