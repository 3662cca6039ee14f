#include "base/strings.hpp"
#include "cli/output.hpp"
#include "cli/score_report.hpp"
#include "cli/systems.hpp"
#include "corpus/bootstrap.hpp"
#include "train/open_model.hpp"

namespace arner::cli {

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
