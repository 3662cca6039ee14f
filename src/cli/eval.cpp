#include "base/strings.hpp"
#include "cli/output.hpp"
#include "cli/score_report.hpp"
#include "cli/systems.hpp"
#include "corpus/baseline.hpp"

namespace arner::cli {
namespace {

Prediction predict_baseline(const EvalSettings& settings, const Corpus& gold) {
  FrequentLabels baseline;
  for (const std::string& path : settings.baseline) {
    for (const Sentence& sentence :
         read_like(gold, settings.gold.source(path), settings.column, print_note).sentences) {
      baseline.add(sentence.tokens, sentence.column(settings.column));
    }
  }
  Prediction prediction;
  for (const Sentence& sentence : gold.sentences)
    prediction.labels.push_back(baseline.label(sentence.tokens));
  return prediction;
}

void print_labels(const Corpus& gold, const Prediction& prediction) {
  std::string rows;
  for (std::size_t s = 0; s < gold.sentences.size(); ++s) {
    const Strings& tokens = gold.sentences[s].tokens;
    for (std::size_t t = 0; t < tokens.size(); ++t)
      rows += concat(tokens[t], "\t", prediction.labels[s][t], "\n");
    rows += '\n';
  }
  print(rows);
}

}  // namespace

void run(const EvalSettings& settings) {
  const Corpus gold = read_gold(settings.gold.sources().at(0), settings.column, print_note);
  Prediction prediction;
  if (!settings.predicted.empty()) {
    prediction = read_prediction(settings.predicted, settings.gold, gold, settings.column);
  } else if (!settings.baseline.empty()) {
    prediction = predict_baseline(settings, gold);
  } else {
    prediction = predict_renamed(settings.model, settings.gold, gold, settings.column);
  }

  if (settings.labels) return print_labels(gold, prediction);
  const Evaluation scores = judge(prediction, gold, settings.gold, settings);
  print_scores(gold, prediction, scores, settings);
}

}  // namespace arner::cli
