#include "train/selection/selection.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "train/learners/held_out.hpp"
#include "train/learners/learn.hpp"
#include "train/recipe_names.hpp"
#include "train/selection/journal.hpp"
#include "train/stage_data.hpp"
#include "train/stage_trainer.hpp"

namespace arner {
namespace {

/// A voter learns from sentences `first` up to `last`, but for those that it holds out.
struct Voter {
  std::size_t first;
  std::size_t held_first;
  std::size_t held_last;
  std::size_t last;
};

std::vector<Voter> voters_of(const StageData& data, const SelectionSettings& settings) {
  std::vector<Voter> voters;
  const std::size_t size = data.training_size();
  if (settings.by_genre) {
    std::size_t first = 0;
    for (const std::size_t last : data.corpus().ends) {
      voters.push_back({first, last - ((last - first) / 5), last, last});
      first = last;
    }
  } else {
    for (std::size_t i = 0; i < settings.folds; ++i)
      voters.push_back({0, size * i / settings.folds, size * (i + 1) / settings.folds, size});
  }
  if (std::ranges::any_of(voters,
                          [](const Voter& voter) { return voter.held_first == voter.held_last; })) {
    fail(Fault::argument, "there are too few sentences to hold some out");
  }
  return voters;
}

/// Changes with any feature or label of the data, so that a journal of other data is not believed.
std::uint64_t fingerprint(const StageData& data) {
  const Dataset& dataset = data.dataset();
  std::uint64_t hash = 0;
  for (std::size_t s = 0; s < data.training_size(); ++s) {
    dataset.for_each_active(s, [&](std::ptrdiff_t anchor, const Active& feature) {
      hash = combine(combine(hash + anchor, feature.slot),
                     std::bit_cast<std::uint32_t>(feature.value * dataset.sentence_weights[s]));
    });
    for (const std::string& label : data.sentences()[s].column(column::kEntity))
      hash = combine(hash, hash_text(label));
  }
  return hash;
}

class Search {
 public:
  Search(const StageData& data, const SelectionSettings& settings, const TrainingOptions& options)
      : data_(data),
        settings_(settings),
        options_(options),
        voters_(voters_of(data, settings)),
        fingerprint_(fingerprint(data)),
        journal_(settings.journal) {}

  [[nodiscard]] ClassifierRecipe classifier(const Curve& curve,
                                            std::span<const std::size_t> candidates) const {
    ClassifierRecipe recipe{.type = curve.type,
                            .four_way = settings_.four_way,
                            .features = settings_.always,
                            .learner = {.algorithm = curve.algorithm}};
    for (const std::size_t candidate : candidates)
      recipe.features.push_back(settings_.candidates[candidate]);
    return recipe;
  }

  void rank(std::vector<Curve>& curves) {
    const std::size_t count = settings_.candidates.size();
    const auto tallies = run("alone", curves, count, [&](const Curve& curve, std::size_t i) {
      return classifier(curve, {&i, 1});
    });
    for (std::size_t c = 0; c < curves.size(); ++c) {
      std::vector<std::vector<double>> ballots(voters_.size());
      for (const std::vector<Tally>& by_voter : std::span(tallies).subspan(c * count, count)) {
        curves[c].alone.push_back(sum(by_voter));
        for (std::size_t v = 0; v < voters_.size(); ++v) ballots[v].push_back(by_voter[v].f1());
      }
      curves[c].votes = borda_totals(ballots, settings_.voting);
      curves[c].ranking = rank_by(curves[c].votes);
    }
  }

  void grow(std::vector<Curve>& curves) {
    const std::size_t count = settings_.candidates.size() + 1;
    const auto tallies =
        run("in rank order", curves, count, [&](const Curve& curve, std::size_t i) {
          return classifier(curve, std::span(curve.ranking).first(i));
        });
    for (std::size_t c = 0; c < curves.size(); ++c) {
      std::vector<Tally>& growth = curves[c].growth;
      std::ranges::transform(std::span(tallies).subspan(c * count, count),
                             std::back_inserter(growth), sum);
      curves[c].best = std::ranges::max_element(growth, {}, &Tally::f1) - growth.begin();
    }
  }

 private:
  static Tally sum(const std::vector<Tally>& tallies) {
    Tally total;
    for (const Tally& tally : tallies) total += tally;
    return total;
  }

  Tally trial(ClassifierRecipe recipe, const Voter& voter) {
    const std::uint64_t key = hash_text(
        concat(fingerprint_, recipe.type, " ", recipe.four_way, name_of(recipe.learner.algorithm),
               join(recipe.features, ","), " ", voter.first, " ", voter.held_first, " ",
               voter.held_last, " ", voter.last));
    if (const std::optional<Tally> known = journal_.find(key)) return *known;

    const Dataset dataset = data_.restricted_to(recipe);
    Task task = data_.task_for(recipe, dataset);
    task.train.clear();
    task.dev.clear();
    for (auto s = static_cast<std::uint32_t>(voter.first); s < voter.last; ++s) {
      (s >= voter.held_first && s < voter.held_last ? task.dev : task.train).push_back(s);
    }
    // Ranking needs no finished optimum, and must not stop on the sentences that judge it.
    recipe.learner.iterations =
        recipe.learner.algorithm == Algorithm::svm ? kSvmIterations : kIterations;
    recipe.learner.patience = 0;
    const Tally tally =
        score_held_out(task, learn(task, recipe.learner, false, {}), !recipe.type.empty());
    journal_.record(key, tally);
    return tally;
  }

  /// For each curve and each of its `count` classifiers, every voter's result.
  template <class Make>
  std::vector<std::vector<Tally>> run(std::string_view phase, const std::vector<Curve>& curves,
                                      std::size_t count, Make make) {
    std::vector tallies(curves.size() * count, std::vector<Tally>(voters_.size()));
    std::mutex mutex;
    std::size_t done = 0;
    parallel_for(tallies.size(), options_.threads, [&](std::size_t i) {
      const ClassifierRecipe recipe = make(curves[i / count], i % count);
      for (std::size_t v = 0; v < voters_.size(); ++v) tallies[i][v] = trial(recipe, voters_[v]);
      const std::scoped_lock lock(mutex);
      if (!options_.progress) return;
      options_.progress(concat("features ", phase, ", ", ++done, " of ", tallies.size(), ": ",
                               recipe.type.empty() ? "all" : recipe.type, " ",
                               name_of(recipe.learner.algorithm), " +", recipe.features.back(), " ",
                               fixed(sum(tallies[i]).f1(), 2)));
    });
    return tallies;
  }

  static constexpr int kIterations = 60;
  static constexpr int kSvmIterations = 4;

  const StageData& data_;
  const SelectionSettings& settings_;
  const TrainingOptions& options_;
  std::vector<Voter> voters_;
  std::uint64_t fingerprint_;
  Journal journal_;
};

}  // namespace

Selection select_features(Recipe recipe, const SelectionSettings& settings,
                          const TrainingOptions& options) {
  if (recipe.stages.size() != 1 || settings.always.empty() || settings.candidates.empty() ||
      settings.algorithms.empty() || settings.folds < 2) {
    fail(Fault::argument, "selection needs one stage, features, a learner, and 2 folds or more");
  }
  StageRecipe& stage = recipe.stages[0];
  stage.classifiers = {{.features = settings.always}};
  std::ranges::copy(settings.candidates, std::back_inserter(stage.classifiers[0].features));
  ModelBuilder builder(recipe);
  provide_projected_model(stage, builder, read_corpus, options);
  const StageData data(stage, builder, read_corpus, options.progress, settings.folds);

  std::vector<Curve> curves;
  for (const std::string& type :
       settings.joint ? Strings{""} : types_of(data.corpus(), column::kEntity)) {
    for (const Algorithm algorithm : settings.algorithms)
      curves.push_back({.type = type, .algorithm = algorithm});
  }
  if (curves.empty())
    fail(Fault::argument, "the corpus has no entities, so there is nothing to select for");
  Search search(data, settings, options);
  search.rank(curves);
  search.grow(curves);

  std::vector<const Curve*> winners;
  const auto result = [](const Curve& curve) { return curve.growth[curve.best]; };
  for (std::size_t first = 0; first < curves.size(); first += settings.algorithms.size()) {
    const auto rivals = std::span(curves).subspan(first, settings.algorithms.size());
    Curve& winner = *std::ranges::max_element(
        rivals, {}, [&](const Curve& curve) { return result(curve).f1(); });
    winner.chosen = true;
    winners.push_back(&winner);
  }
  std::ranges::stable_sort(winners, std::greater(),
                           [&](const Curve* curve) { return result(*curve).precision(); });
  stage.classifiers.clear();
  for (const Curve* curve : winners)
    stage.classifiers.push_back(
        search.classifier(*curve, std::span(curve->ranking).first(curve->best)));
  return {.curves = std::move(curves), .recipe = std::move(recipe)};
}

}  // namespace arner
