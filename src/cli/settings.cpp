#include <charconv>

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"

namespace arner::cli {
namespace {

std::optional<std::ptrdiff_t> parse_bound(std::string_view text) {
  if (text.empty()) return std::nullopt;
  std::ptrdiff_t bound = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), bound);
  if (error != std::errc() || end != text.end())
    fail(Fault::argument, "--sentences takes whole numbers, not '", text, "'");
  return bound;
}

}  // namespace

CorpusSource CorpusSettings::source(const std::string& path) const {
  CorpusSource source = format;
  source.path = path;
  for (const std::string& rename : renames) {
    const auto names = split(rename, "=");
    if (names.size() != 2 || names[0].empty() || names[1].empty())
      fail(Fault::argument, "--rename takes OLD=NEW, not '", rename, "'");
    source.rename[std::string(names[0])] = names[1];
  }
  return source;
}

std::vector<CorpusSource> CorpusSettings::sources() const {
  const auto bounds = split(sentences.empty() ? ":" : std::string_view(sentences), ":");
  if (bounds.size() != 2) fail(Fault::argument, "--sentences takes FROM:TO, such as :-100 or 500:");
  std::vector<CorpusSource> all;
  for (const std::string& path : files.empty() ? Strings{"-"} : files) {
    all.push_back(source(path));
    all.back().from = parse_bound(bounds[0]).value_or(0);
    all.back().to = parse_bound(bounds[1]);
  }
  return all;
}

Recipe TrainSettings::make_recipe() const {
  if (!recipe_file.empty()) return load_recipe(recipe_file);
  Recipe made = recipe;
  StageRecipe& only = made.stages.emplace_back(stage);
  only.train = corpora.sources();
  for (const std::string& path : dev) only.dev.push_back(corpora.source(path));
  for (const std::string& path : projected)
    only.projected.push_back({.path = path, .segmented = projected_segmented});
  return made;
}

TrainingOptions TrainSettings::options() const {
  TrainingOptions made{.threads = threads};
  if (!quiet) made.progress = print_note;
  return made;
}

}  // namespace arner::cli
