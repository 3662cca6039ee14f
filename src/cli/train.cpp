#include <filesystem>

#include "base/error.hpp"
#include "base/file.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/score_report.hpp"
#include "cli/selection_report.hpp"
#include "train/cross_validation.hpp"
#include "train/open_model.hpp"
#include "train/recipe_file.hpp"

namespace arner::cli {
namespace {

/// `-o train.conll test.conll` is an easy slip, and would destroy a corpus.
void refuse_to_replace_other_files(const std::string& path) {
  std::error_code ignored;
  if (std::filesystem::is_regular_file(path, ignored) &&
      !std::filesystem::is_empty(path, ignored) && !is_model_file(path)) {
    fail(Fault::argument, path, " exists and is not a model; remove it or choose another output");
  }
}

}  // namespace

void run(const TrainSettings& settings) {
  const Recipe recipe = settings.make_recipe();
  if (settings.folds > 0) {
    const auto [gold, prediction] = cross_validate(recipe, settings.folds, settings.options());
    const std::string& column = recipe.stages.back().classifiers[0].column;
    return print_scores(gold, prediction, evaluate(gold, column, prediction), {.column = column});
  }
  if (settings.output.empty())
    fail(Fault::argument, "name the model to write with -o, or cross-validate with --folds");
  refuse_to_replace_other_files(settings.output);
  train(recipe, settings.output, settings.options());
  if (!settings.quiet) print_note("wrote " + settings.output);
}

void run(const SelectSettings& settings) {
  const std::filesystem::path folder = settings.output;
  std::filesystem::create_directories(folder);
  require_writable(folder / "model.arner");
  SelectionSettings search = settings.selection;
  search.journal = folder / "journal.txt";
  const Selection selection = select_features(settings.make_recipe(), search, settings.options());
  write_atomically(folder / "recipe.toml", format_recipe(selection.recipe));
  write_atomically(folder / "report.html", selection_page(selection, search));
  train(selection.recipe, folder / "model.arner", settings.options());
  print(selection_summary(selection, search));
  if (!settings.quiet)
    print_note("wrote recipe.toml, model.arner and report.html in " + settings.output);
}

}  // namespace arner::cli
