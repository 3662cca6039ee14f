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
  CorpusSource source = settings.source(path);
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

/// A type that is renamed to O is not scored, whichever side has it.
void drop_types(Prediction& prediction, const CorpusSource& source) {
  for (const auto& [type, renamed] : source.rename) {
    if (renamed != "O") continue;
    for (Strings& labels : prediction.labels) {
      std::ranges::replace_if(
          labels,
          [&type = type](const std::string& label) {
            return label.size() > 2 && label.substr(2) == type;
          },
          "O");
    }
    std::erase_if(prediction.guesses,
                  [&type = type](const Guess& guess) { return guess.type == type; });
  }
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
void refuse_mismatched_types(const Evaluation& scores) {
  for (const auto& [gold, only_gold] : scores.by_type()) {
    for (const auto& [predicted, only_predicted] : scores.by_type()) {
      const bool alike = ascii_upper(gold).starts_with(ascii_upper(predicted)) ||
                         ascii_upper(predicted).starts_with(ascii_upper(gold));
      if (only_gold.predicted == 0 && only_predicted.gold == 0 && alike) {
        fail(Fault::argument, "the gold file has the type ", gold, " where the system has ",
             predicted, "; use --rename ", gold, "=", predicted);
      }
    }
  }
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
    prediction = predict(open_model(settings.model).model, gold, settings.column);
  }
  drop_types(prediction, settings.gold.source(""));
  if (settings.labels) return print_labels(gold, prediction);
  refuse_mismatched_types(evaluate(gold, settings.column, prediction));
  print_scores(gold, prediction, settings);
}

void run(const CompareSettings& settings) {
  const Corpus gold = read_gold(settings.gold.sources().at(0), settings.column, print_note);
  const auto score = [&](const std::string& system) {
    const bool is_model = system == kDefaultModel || is_model_file(system);
    Prediction prediction = is_model
                                ? predict(open_model(system).model, gold, settings.column)
                                : read_prediction(system, settings.gold, gold, settings.column);
    drop_types(prediction, settings.gold.source(""));
    Evaluation scores = evaluate(gold, settings.column, prediction, counting_of(settings));
    refuse_mismatched_types(scores);
    return scores;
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
