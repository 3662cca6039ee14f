#include "train/learners/held_out.hpp"

#include <cmath>

#include "simd/dispatch.hpp"
#include "tagger/decoder.hpp"
#include "train/learners/quantize.hpp"

namespace arner {
namespace {

/// Calls `visit(gold labels, decoder)` after decoding each development sentence.
template <class Visit>
void decode_held_out(const Task& task, const Weights& weights, float temperature, Visit visit) {
  const float scale = finest_scale(task, weights);
  const Stage stage{.classifiers = {make_classifier(task, weights, scale)},
                    .scale = scale * temperature};
  Decoder decoder(stage, simd::select_kernels());
  ScoreBuffer integers(Layout(stage).width);
  TokenRows floats(weights.stride);
  for (const std::uint32_t sentence : task.dev) {
    score_sentence(task, weights, sentence, floats);
    integers.resize(task.data->length(sentence));
    for (std::size_t t = 0; t < integers.tokens(); ++t) {
      for (std::size_t i = 0; i < weights.outputs(); ++i) {
        integers.at(t)[i] = quantize(weights.output(&floats.all()[t * weights.stride], i), scale);
      }
    }
    decoder.decode(integers);
    visit(task.gold_of(sentence), decoder);
  }
}

bool is_marked(std::span<const Label> labels, const Span& span) {
  const Label inside = inside_label(span.type);
  return labels[span.first] == begin_label(span.type) &&
         (span.last == labels.size() || labels[span.last] != inside) &&
         std::all_of(&labels[span.first] + 1, labels.data() + span.last,
                     [&](Label label) { return label == inside; });
}

}  // namespace

Tally score_held_out(const Task& task, const Weights& weights, bool first_type_only) {
  Tally tally;
  decode_held_out(task, weights, 1, [&](std::span<const Label> gold, const Decoder& decoder) {
    const std::span<const Label> predicted = decoder.labels(0);
    if (!task.marks_spans) {
      for (std::size_t t = 0; t < gold.size(); ++t)
        tally += {.gold = 1, .predicted = 1, .correct = gold[t] == predicted[t] ? 1U : 0U};
      return;
    }
    const auto counts = [&](const Span& span) { return !first_type_only || span.type == 0; };
    for_each_span(gold, [&](const Span& span) { tally.gold += counts(span) ? 1 : 0; });
    for_each_span(predicted, [&](const Span& span) {
      if (counts(span)) tally += {.predicted = 1, .correct = is_marked(gold, span) ? 1U : 0U};
    });
  });
  return tally;
}

float fit_temperature(const Task& task, const Weights& weights) {
  std::pair<double, float> best = {INFINITY, 1};
  for (int step = -8; step <= 16; ++step) {
    const float temperature = std::exp2(static_cast<float>(step) / 8);
    double squared_error = 0;  // Brier's score, which a few sure mistakes cannot swamp
    decode_held_out(task, weights, temperature, [&](std::span<const Label> gold, Decoder& decoder) {
      for_each_span(decoder.labels(0), [&](const Span& span) {
        squared_error +=
            std::pow(decoder.probability(0, span) - (is_marked(gold, span) ? 1 : 0), 2);
      });
    });
    best = std::min(best, {squared_error, temperature});
  }
  return best.second;
}

}  // namespace arner
