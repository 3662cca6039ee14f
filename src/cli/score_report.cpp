#include "cli/score_report.hpp"

#include <set>

#include "cli/output.hpp"

namespace arner::cli {
namespace {

struct Report {
  const Corpus& gold;
  const Prediction& prediction;
  const ReportSettings& settings;
  const Evaluation& scores;
};

/// A mistaken mention in brackets among its neighbours.
std::string in_context(const Sentence& sentence, const Mention& mention) {
  constexpr std::size_t kContext = 4;
  std::string text;
  for (std::size_t t = mention.first - std::min(mention.first, kContext);
       t < std::min(mention.last + kContext, sentence.tokens.size()); ++t) {
    text += concat(text.empty() ? "" : " ", t == mention.first ? "[" : "", sentence.tokens[t],
                   t + 1 == mention.last ? "]" : "");
  }
  return text;
}

/// What the other side has for a mistaken mention's tokens.
std::string other_labels(const Report& report, const Mistake& mistake) {
  const Strings& labels =
      mistake.missed ? report.prediction.labels[mistake.sentence]
                     : report.gold.sentences[mistake.sentence].column(report.settings.column);
  return join(std::span(labels).subspan(mistake.mention.first,
                                        mistake.mention.last - mistake.mention.first),
              " ");
}

void write_tally(JsonWriter& json, const Tally& tally) {
  json.key("precision").Double(tally.precision());
  json.key("recall").Double(tally.recall());
  json.key("f1").Double(tally.f1());
  json.key("gold").Uint64(tally.gold);
  json.key("predicted").Uint64(tally.predicted);
  json.key("correct").Uint64(tally.correct);
}

void write_tallies(JsonWriter& json, const std::map<std::string, Tally>& tallies) {
  json.StartObject();
  for (const auto& [name, tally] : tallies) {
    json.key(name).StartObject();
    write_tally(json, tally);
    json.EndObject();
  }
  json.EndObject();
}

void write_span_scores(JsonWriter& json, const Report& report) {
  write_tally(json, report.scores.mentions());
  json.key("counting").text(counting_name(report.settings));
  write_tallies(json.key("types"), report.scores.by_type());
  if (const auto levels = report.scores.by_level(); !levels.empty())
    write_tallies(json.key("levels"), levels);
  json.key("tokens").StartObject();
  write_tally(json, report.scores.tokens());
  json.EndObject();
  if (!report.prediction.guesses.empty())
    json.key("calibration_error").Double(calibration_error(report.prediction.guesses));
}

void print_json(const Report& report) {
  JsonWriter json;
  json.StartObject();
  if (marks_spans(report.settings.column)) write_span_scores(json, report);
  json.key("accuracy").Double(report.scores.accuracy());
  if (report.settings.confusion) {
    json.key("confusion").StartArray();
    for (const auto& [types, count] : report.scores.confusion()) {
      json.StartObject();
      json.key("gold").text(types.first);
      json.key("predicted").text(types.second);
      json.key("tokens").Uint64(count);
      json.EndObject();
    }
    json.EndArray();
  }
  if (report.settings.errors) {
    json.key("errors").StartArray();
    for (const Mistake& mistake : report.scores.mistakes()) {
      const Sentence& sentence = report.gold.sentences[mistake.sentence];
      json.StartObject();
      json.key("line").Uint64(sentence.line);
      json.key("kind").text(mistake.missed ? "missed" : "wrong");
      json.key("type").text(mistake.mention.type);
      json.key(mistake.missed ? "predicted" : "gold").text(other_labels(report, mistake));
      json.key("context").text(in_context(sentence, mistake.mention));
      json.EndObject();
    }
    json.EndArray();
  }
  json.EndObject();
  json.print_line();
}

std::string span_table(const Report& report) {
  int width = 8;
  for (const auto& [type, tally] : report.scores.by_type())
    width = std::max(width, static_cast<int>(type.size()));
  const auto row = [&](std::string_view name, const Tally& tally) {
    return concat(padded(name, -width), padded(fixed(tally.precision(), 2), 10),
                  padded(fixed(tally.recall(), 2), 8), padded(fixed(tally.f1(), 2), 8),
                  padded(std::to_string(tally.gold), 8),
                  padded(std::to_string(tally.predicted), 10), "\n");
  };
  std::string table = padded("", width) + " precision  recall      F1    gold predicted\n";
  for (const auto& [type, tally] : report.scores.by_type()) table += row(type, tally);
  for (const auto& [level, tally] : report.scores.by_level()) table += row("all " + level, tally);
  table += row("overall", report.scores.mentions()) + row("by token", report.scores.tokens());
  table += concat("\ncounting: ", counting_name(report.settings), "\n");
  if (!report.prediction.guesses.empty())
    table += "calibration error: " + fixed(calibration_error(report.prediction.guesses), 3) + "\n";
  return table;
}

std::string confusion_table(const Evaluation& scores) {
  std::set<std::string> types;
  int width = 8;
  for (const auto& [pair, count] : scores.confusion()) types.insert({pair.first, pair.second});
  for (const std::string& type : types) width = std::max(width, static_cast<int>(type.size()) + 1);
  std::string table = "\ntokens by gold (rows) and predicted (columns) type\n" + padded("", width);
  for (const std::string& type : types) table += padded(type, width);
  for (const std::string& gold : types) {
    table += "\n" + padded(gold, -width);
    for (const std::string& predicted : types) {
      const auto cell = scores.confusion().find({gold, predicted});
      table += padded(cell == scores.confusion().end() ? "." : std::to_string(cell->second), width);
    }
  }
  return table + "\n";
}

std::string error_list(const Report& report) {
  std::string list = "\n";
  for (const Mistake& mistake : report.scores.mistakes()) {
    const Sentence& sentence = report.gold.sentences[mistake.sentence];
    append_printable(
        list, concat("line ", sentence.line, mistake.missed ? "\tmissed " : "\twrong ",
                     mistake.mention.type, mistake.missed ? "\tpredicted " : "\tgold ",
                     other_labels(report, mistake), "\t", in_context(sentence, mistake.mention)));
    list += '\n';
  }
  return list;
}

}  // namespace

void print_scores(const Corpus& gold, const Prediction& prediction, const Evaluation& scores,
                  const ReportSettings& settings) {
  const Report report{gold, prediction, settings, scores};
  if (settings.json) return print_json(report);
  if (marks_spans(settings.column)) print(span_table(report));
  print("label accuracy: " + fixed(report.scores.accuracy(), 2) + "\n");
  if (settings.confusion) print(confusion_table(report.scores));
  if (settings.errors) print(error_list(report));
}

}  // namespace arner::cli
