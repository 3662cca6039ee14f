#include "cli/systems.hpp"

#include "base/error.hpp"
#include "cli/output.hpp"
#include "cli/score_report.hpp"
#include "train/open_model.hpp"

namespace arner::cli {
namespace {

void rename_prediction(Prediction& prediction, const std::map<std::string, std::string>& renames) {
  for (Strings& labels : prediction.labels) rename_types(labels, renames);
  std::erase_if(prediction.guesses, [&](const Guess& guess) {
    return renamed_type(guess.type, renames) != guess.type;
  });
}

/// Against a gold file without mention levels, a system that has them is judged by its names.
void keep_names(Prediction& prediction, const Corpus& gold, std::string_view column,
                const std::map<std::string, std::string>& asked) {
  if (!marks_spans(column)) return;
  std::map<std::string, std::string> renames;
  for (std::size_t s = 0; s < gold.sentences.size(); ++s) {
    for (const Mention& mention : find_mentions(gold.sentences[s].column(column))) {
      if (!split_level(mention.type).level.empty()) return;
    }
    for (const Mention& mention : find_mentions(prediction.labels[s])) {
      const MentionType type = split_level(mention.type);
      if (type.level.empty()) continue;
      const std::string& name = asked.contains(type.name) ? asked.at(type.name) : type.name;
      renames[mention.type] = type.is_name() ? name : "O";
    }
  }
  if (renames.empty()) return;
  print_note(gold.path + " has no mention levels, so only the system's names count");
  rename_prediction(prediction, renames);
}

/// PERS in one file and PER in the other would score 0 for want of a rename.
void check_types(const Evaluation& scores, const CorpusSettings& settings) {
  if (!settings.format.types.empty()) return;
  Strings gold;
  Strings predicted;
  for (const auto& [type, tally] : scores.by_type()) {
    if (tally.gold > 0) gold.push_back(type);
    if (tally.predicted > 0) predicted.push_back(type);
  }
  refuse_mismatched_types(gold, "the gold file", predicted, "the system");
}

}  // namespace

Prediction read_prediction(const std::string& path, const CorpusSettings& settings,
                           const Corpus& gold, std::string_view column) {
  CorpusSource source = settings.sources().at(0);
  source.path = path;
  source.label_column = 0;
  const Corpus predicted = read_like(gold, source, column, print_note);
  auto sentence = predicted.sentences.begin();
  std::size_t t = 0;
  Prediction prediction;
  for (const Sentence& wanted : gold.sentences) {
    Strings& labels = prediction.labels.emplace_back();
    for (const std::string& token : wanted.tokens) {
      if (sentence == predicted.sentences.end())
        fail(Fault::argument, path, " ends before the sentence at ", gold.path, ":", wanted.line);
      if (sentence->tokens[t] != token) {
        fail(Fault::argument, path, ":", sentence->line + t, ": found the token '",
             sentence->tokens[t], "' where the sentence at ", gold.path, ":", wanted.line, " has '",
             token, "'");
      }
      labels.push_back(sentence->column(column)[t]);
      if (++t == sentence->tokens.size()) {
        ++sentence;
        t = 0;
      }
    }
  }
  if (sentence != predicted.sentences.end())
    fail(Fault::argument, path, ":", sentence->line + t, ": there are more tokens than in ",
         gold.path);
  return prediction;
}

Prediction predict_renamed(const std::string& model, const CorpusSettings& settings,
                           const Corpus& gold, std::string_view column) {
  Prediction prediction = predict(open_model(model).model, gold, column);
  if (marks_spans(column)) rename_prediction(prediction, settings.source("").rename);
  return prediction;
}

Evaluation judge(Prediction& prediction, const Corpus& gold, const CorpusSettings& corpus,
                 const ReportSettings& settings) {
  keep_names(prediction, gold, settings.column, corpus.source("").rename);
  Evaluation scores = evaluate(gold, settings.column, prediction, counting_of(settings));
  check_types(scores, corpus);
  return scores;
}

}  // namespace arner::cli
