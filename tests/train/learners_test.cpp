#include <cmath>

#include "base/random.hpp"
#include "support/fixtures.hpp"
#include "train/learners/examples.hpp"
#include "train/learners/held_out.hpp"
#include "train/learners/learn.hpp"
#include "train/learners/likelihood.hpp"
#include "train/stage_data.hpp"

namespace arner::testing {
namespace {

/// A task on the toy corpus, with folded, contextual and real-valued features.
struct Toy {
  explicit Toy(const Recipe& recipe)
      : builder(recipe),
        data(recipe.stages[0], builder, read_corpus, {}),
        task(data.task_for(recipe.stages[0].classifiers[0], data.dataset())) {}

  ModelBuilder builder;
  StageData data;
  Task task;
};

TEST(Likelihood, TheGradientMatchesFiniteDifferences) {
  Recipe recipe = toy_recipe({"word@-2..1", "lex4", "word-ngrams", "vectors"});
  recipe.stages[0].vectors = write_file("vectors.txt", "3 2\nسمير 0.5 -1\nحلب -2 0.25\nزار 1 1\n");
  recipe.stages[0].train[0].to = 8;
  recipe.stages[0].train[0].weight = 1.5;
  const Toy toy(recipe);
  for (const Decoding decoding : {Decoding::crf, Decoding::maxent}) {
    Random random(1);
    Weights weights(toy.task, decoding);
    Weights gradient = weights;
    Weights unused = weights;
    const std::vector<std::size_t> indices = free_weights(toy.task);
    for (const std::size_t i : indices)
      weights.values[i] = (static_cast<float>(random.below(100)) - 50) / 100;
    CorpusLoss loss(toy.task, decoding, 0.5);
    loss.evaluate(weights, gradient);
    ASSERT_GT(indices.size(), 300);
    for (const std::size_t i : indices) {
      constexpr float kStep = 0.02F;
      const auto loss_at = [&](float shift) {
        Weights moved = weights;
        moved.values[i] += shift;
        return loss.evaluate(moved, unused);
      };
      ASSERT_NEAR(gradient.values[i], (loss_at(kStep) - loss_at(-kStep)) / (2 * kStep), 5e-3) << i;
    }
  }
}

TEST(Maxent, BothOptimizersReachOneOptimum) {
  Recipe recipe = toy_recipe({"word", "ngrams:1@0"});
  recipe.stages[0].train[0].to = 25;
  const Toy toy(recipe);
  Learner learner{.algorithm = Algorithm::maxent, .l2 = 0.5, .iterations = 3000, .tolerance = 1e-9};
  const Weights by_lbfgs = learn(toy.task, learner, false, {});
  learner.optimizer = Optimizer::gis;
  EXPECT_THAT(learn(toy.task, learner, false, {}).values,
              ::testing::Pointwise(::testing::FloatNear(0.01F), by_lbfgs.values));
  EXPECT_GT(std::ranges::max(by_lbfgs.values), 1);
}

TEST(Crf, TheL1PenaltyZeroesMostWeights) {
  const Toy toy(toy_recipe());
  const auto used = [&](double l1) {
    return std::ranges::count_if(learn(toy.task, {.l1 = l1, .l2 = 0.01}, false, {}).values,
                                 [](float weight) { return weight != 0; });
  };
  EXPECT_LT(3 * used(1), used(0));
}

TEST(Svm, ALargeCostPutsEveryExampleBeyondTheMargin) {
  const Toy toy(toy_recipe());
  const Weights weights = learn(toy.task, {.algorithm = Algorithm::svm, .cost = 100}, false, {});
  const Examples examples(toy.task);
  float least = INFINITY;
  for (std::size_t i = 0; i < examples.items.size(); ++i) {
    std::vector<float> scores(weights.stride);
    for (const auto [slot, value] : examples.terms[i])
      add_scaled(scores.data(), weights.row(slot), scores.size(), value);
    const Examples::Example& example = examples.items[i];
    for (std::size_t label = 0; label < toy.task.labels.size(); ++label) {
      if (label != example.gold && toy.task.allows(example.previous, label))
        least = std::min(least, scores[example.gold] - scores[label]);
    }
  }
  EXPECT_NEAR(least, 1, 0.2);
}

TEST(Learn, StopsWhenTheDevelopmentScoreDoes) {
  Recipe recipe = toy_recipe();
  recipe.stages[0].dev = {{.path = write_file("dev.conll", toy_corpus(30, 2))}};
  const Toy toy(recipe);
  int checks = 0;
  const Weights weights =
      learn(toy.task, {.optimizer = Optimizer::adagrad, .iterations = 500, .patience = 2}, false,
            [&](const std::string&) { ++checks; });
  EXPECT_LT(checks, 10);
  EXPECT_EQ(score_held_out(toy.task, weights, false).f1(), 100);
}

TEST(Learn, RefusesSettingsThatWouldBeIgnored) {
  EXPECT_THAT(failure_of([] { with_defaults({.cost = 1}); }), HasSubstr("SVM only"));
  EXPECT_THAT(failure_of([] { with_defaults({.optimizer = Optimizer::gis}); }),
              HasSubstr("maxent and memm only"));
  EXPECT_THAT(failure_of([] { with_defaults({.l2 = -1}); }), HasSubstr("negative"));
}

}  // namespace
}  // namespace arner::testing
