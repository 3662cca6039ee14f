#include "base/error.hpp"
#include "cli/output.hpp"
#include "cli/score_report.hpp"
#include "corpus/baseline.hpp"
#include "corpus/bootstrap.hpp"
#include "train/open_model.hpp"

namespace arner::cli {
namespace {

/// The file must have the gold tokens in their order, but may break sentences elsewhere.
Prediction read_prediction(const std::string& path, const CorpusSettings& settings,
                           const Corpus& gold, std::string_view column) {
  CorpusSource source = settings.sources().at(0);
  source.path = path;
  source.label_column = 0;
  const Corpus predicted = read_gold(source, column, print_note);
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

Prediction predict_baseline(const EvalSettings& settings, const Corpus& gold) {
  FrequentLabels baseline;
  for (const std::string& path : settings.baseline) {
    for (const Sentence& sentence :
         read_gold(settings.gold.source(path), settings.column, print_note).sentences) {
      baseline.add(sentence.tokens, sentence.column(settings.column));
    }
  }
  Prediction prediction;
  for (const Sentence& sentence : gold.sentences)
    prediction.labels.push_back(baseline.label(sentence.tokens));
  return prediction;
}

void rename_prediction(Prediction& prediction, const std::map<std::string, std::string>& renames) {
  for (Strings& labels : prediction.labels) rename_types(labels, renames);
  std::erase_if(prediction.guesses,
                [&](const Guess& guess) { return renames.contains(guess.type); });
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

/// A model's types are renamed as the files' are.
Prediction predict_renamed(const std::string& model, const CorpusSettings& settings,
                           const Corpus& gold, std::string_view column) {
  Prediction prediction = predict(open_model(model).model, gold, column);
  if (marks_spans(column)) rename_prediction(prediction, settings.source("").rename);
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

Evaluation judge(Prediction& prediction, const Corpus& gold, const CorpusSettings& corpus,
                 const ReportSettings& settings) {
  keep_names(prediction, gold, settings.column, corpus.source("").rename);
  Evaluation scores = evaluate(gold, settings.column, prediction, counting_of(settings));
  check_types(scores, corpus);
  return scores;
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

void run(const CompareSettings& settings) {
  const Corpus gold = read_gold(settings.gold.sources().at(0), settings.column, print_note);
  const auto score = [&](const std::string& system) {
    const bool is_model = system == kDefaultModel || is_model_file(system);
    Prediction prediction = is_model
                                ? predict_renamed(system, settings.gold, gold, settings.column)
                                : read_prediction(system, settings.gold, gold, settings.column);
    return judge(prediction, gold, settings.gold, settings);
  };
  const Evaluation first = score(settings.first);
  const Evaluation second = score(settings.second);
  const auto [difference, low, high, p_value] =
      bootstrap(first.by_sentence(), second.by_sentence(), settings.samples, settings.seed);
  if (!settings.json) {
    return print(concat("F1 ", fixed(first.mentions().f1(), 2), "  ", settings.first, "\nF1 ",
                        fixed(second.mentions().f1(), 2), "  ", settings.second, "\ndifference ",
                        fixed(difference, 2), ", 95% interval ", fixed(low, 2), " to ",
                        fixed(high, 2), ", p = ", fixed(p_value, 4), " (two-sided, ",
                        settings.samples, " samples)\ncounting: ", counting_name(settings), "\n"));
  }
  JsonWriter json;
  json.StartObject();
  json.key("first_f1").Double(first.mentions().f1());
  json.key("second_f1").Double(second.mentions().f1());
  json.key("difference").Double(difference);
  json.key("low").Double(low);
  json.key("high").Double(high);
  json.key("p_value").Double(p_value);
  json.key("counting").text(counting_name(settings));
  json.EndObject();
  json.print_line();
}

}  // namespace arner::cli
