#include "train/learners/quantize.hpp"

#include <cmath>

namespace arner {
namespace {

std::vector<float> transitions_of(const Task& task, const Weights& weights) {
  std::vector<float> transitions;
  for (std::size_t from = 0; from < task.labels.size(); ++from) {
    for (std::size_t lane = 0; lane < weights.lanes; ++lane) {
      const float prior = task.prior_transitions.empty()
                              ? 0
                              : task.prior_transitions[(from * weights.stride) + lane];
      transitions.push_back(weights.row(task.transition_slot(from))[lane] + prior);
    }
  }
  return transitions;
}

}  // namespace

void score_sentence(const Task& task, const Weights& weights, std::size_t sentence,
                    TokenRows& scores) {
  scores.reset(task.data->length(sentence));
  task.data->for_each_active(sentence, [&](std::ptrdiff_t anchor, const Active& feature) {
    add_scaled(scores.at(anchor + feature.first), weights.row(feature.slot),
               feature.slots * weights.stride, feature.value);
  });
  if (!task.prior_scores.empty()) {
    add_scaled(scores.at(0), &task.prior_scores[task.data->starts[sentence] * weights.stride],
               scores.all().size(), 1);
  }
}

float finest_scale(const Task& task, const Weights& weights) {
  constexpr float kHeadroom = 1.25F;
  constexpr std::size_t kSampledSentences = 2000;
  float transition = 1;
  for (const float weight : transitions_of(task, weights))
    transition = std::max(transition, std::abs(weight));

  float emission = 1;
  TokenRows scores(weights.stride);
  for (std::size_t i = 0; i < task.train.size(); i += (task.train.size() / kSampledSentences) + 1) {
    score_sentence(task, weights, task.train[i], scores);
    for (std::size_t row = 0; row < scores.all().size(); row += weights.stride) {
      for (std::size_t output = 0; output < weights.outputs(); ++output) {
        emission = std::max(emission, std::abs(weights.output(&scores.all()[row], output)));
      }
    }
  }
  return std::min(simd::kTransitionLimit / transition, simd::kEmissionLimit / emission) / kHeadroom;
}

Score quantize(float weight, float scale) {
  return static_cast<Score>(std::lrint(std::clamp<float>(weight * scale, -INT16_MAX, INT16_MAX)));
}

Classifier make_classifier(const Task& task, const Weights& weights, float scale) {
  std::vector<Score> transitions;
  for (const float weight : transitions_of(task, weights))
    transitions.push_back(quantize(weight, scale));
  return {.labels = task.labels,
          .decoding = weights.decoding,
          .transitions = Array(std::move(transitions))};
}

}  // namespace arner
