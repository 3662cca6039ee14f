#include "train/learners/quantize.hpp"

#include <cmath>

#include "support/published_data.hpp"
#include "support/reference.hpp"
#include "train/evaluator.hpp"
#include "train/learners/learn.hpp"
#include "train/stage_data.hpp"
#include "train/trainer.hpp"

namespace arner::testing {
namespace {

/// Decodes the development sentences with the learner's floats, held to nine decimals.
Prediction predict_unquantized(const Task& task, const Weights& weights) {
  const auto widen = [](float weight) { return std::lround(weight * 1e9); };
  ReferenceChain chain{.classifier = {.labels = task.labels}};
  for (std::size_t i = 0; i < weights.lanes * weights.lanes; ++i) {
    chain.wide_transitions.push_back(
        widen(weights.row(task.transition_slot(i / weights.lanes))[i % weights.lanes]));
  }
  Prediction prediction;
  TokenRows scores(weights.stride);
  for (const std::uint32_t sentence : task.dev) {
    score_sentence(task, weights, sentence, scores);
    chain.scores.assign(task.data->length(sentence), {});
    for (std::size_t i = 0; i < scores.all().size(); ++i)
      chain.scores[i / weights.stride].push_back(widen(scores.all()[i]));
    Strings& labels = prediction.labels.emplace_back();
    for (const Label label : chain.viterbi()) labels.push_back(task.labels[label]);
  }
  return prediction;
}

TEST_F(PublishedData, QuantizingCostsUnderATenthOfAPoint) {
  const CorpusSource test{.path = data("ner/anercorp/test.conll")};
  const Recipe recipe{.base = "none",
                      .stages = {{.classifiers = {{.learner = {.patience = 0}}},
                                  .train = {{.path = data("ner/anercorp/train.conll")}},
                                  .dev = {test}}}};
  const ClassifierRecipe& classifier = recipe.stages[0].classifiers[0];
  ModelBuilder builder(recipe);
  const StageData stage(recipe.stages[0], builder, read_corpus, {});
  const Task task = stage.task_for(classifier, stage.dataset());

  const Corpus gold = read_gold(test, "entity");
  const double floats =
      evaluate(gold, "entity",
               predict_unquantized(task, learn(task, classifier.learner, false, {})))
          .mentions()
          .f1();
  const double integers =
      evaluate(gold, "entity", predict(train_model(recipe), gold, "entity")).mentions().f1();
  std::printf("F1 with floats %.3f, with integers %.3f\n", floats, integers);
  EXPECT_NEAR(integers, floats, 0.1);
  EXPECT_GE(integers, 60);
}

}  // namespace
}  // namespace arner::testing
