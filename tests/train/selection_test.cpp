#include "train/selection/selection.hpp"

#include "support/fixtures.hpp"

namespace arner::testing {
namespace {

using ::testing::DoubleNear;

TEST(Borda, ReproducesSection72OfTheThesis) {
  const std::vector<std::vector<double>> ballots = {
      {9, 8.5, 8}, {9.5, 8.5, 9}, {2, 9, 4}, {8.5, 7.5, 8}, {1, 9.5, 3}};
  EXPECT_THAT(borda_totals(ballots, Voting::classic), ElementsAre(6, 5, 4));
  const std::vector<double> fuzzy = borda_totals(ballots, Voting::fuzzy);
  EXPECT_THAT(fuzzy, ElementsAre(DoubleNear(3.13, 0.005), DoubleNear(3.69, 0.005),
                                 DoubleNear(2.45, 0.005)));
  EXPECT_THAT(rank_by(fuzzy), ElementsAre(1, 0, 2));
}

SelectionSettings toy_settings(std::string_view journal) {
  return {.always = {"bias@0"},
          .candidates = {"shape@0", "column:2", "length@0"},
          .journal = scratch_path(journal)};
}

TEST(Selection, KeepsTheFeatureThatHelpsEachClass) {
  const Selection selection = select_features(toy_recipe(), toy_settings("per-class.txt"), {});
  ASSERT_EQ(selection.curves.size(), 6);
  for (const Curve& curve : selection.curves) EXPECT_EQ(curve.ranking[0], 1) << curve.type;
  const auto& classifiers = selection.recipe.stages[0].classifiers;
  ASSERT_EQ(classifiers.size(), 3);
  for (const ClassifierRecipe& classifier : classifiers)
    EXPECT_THAT(classifier.features, ElementsAre("bias@0", "column:2"));
}

TEST(Selection, RanksForAllClassesAtOnceOverGenres) {
  Recipe recipe = toy_recipe();
  recipe.stages[0].train.push_back({.path = write_file("genre.conll", toy_corpus(50, 3))});
  SelectionSettings settings = toy_settings("joint.txt");
  settings.joint = settings.by_genre = true;
  settings.voting = Voting::classic;
  const Selection selection = select_features(recipe, settings, {});
  EXPECT_EQ(selection.curves.at(0).votes[1], 4);  // Each of two genres prefers it to both rivals.
  ASSERT_EQ(selection.recipe.stages[0].classifiers.size(), 1);
  EXPECT_EQ(selection.recipe.stages[0].classifiers[0].type, "");
}

TEST(Selection, ResumesAfterAnInterruptButNotOnOtherData) {
  const SelectionSettings settings = toy_settings("resumed.txt");
  const auto trials = [&] { return std::ranges::count(read_file(settings.journal), '.'); };
  int reports = 0;
  const auto interrupt = [&](const std::string&) {
    if (++reports > 8) throw std::runtime_error("interrupted");
  };
  ASSERT_EQ(failure_of([&] {
              select_features(toy_recipe(), settings, {.threads = 1, .progress = interrupt});
            }),
            "interrupted");
  write_file("resumed.txt", read_file(settings.journal) + "\n123 4");
  EXPECT_GT(trials(), 0);

  select_features(toy_recipe(), settings, {.threads = 1});
  const auto all = trials();
  EXPECT_EQ(all, 6 * 6 * 3);  // Curves, distinct sets of features, folds
  select_features(toy_recipe(), settings, {});
  EXPECT_EQ(trials(), all);

  Recipe other = toy_recipe();
  other.stages[0].train[0].path = write_file("other.conll", toy_corpus(120, 5));
  select_features(other, settings, {});
  EXPECT_EQ(trials(), 2 * all);
}

}  // namespace
}  // namespace arner::testing
