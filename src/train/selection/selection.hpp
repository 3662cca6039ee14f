// Finds each class's best learner and features, as chapters 6 and 7 of Benajiba's thesis do.
#pragma once

#include "arner/train.hpp"
#include "corpus/scoring.hpp"
#include "train/selection/borda.hpp"

namespace arner {

struct SelectionSettings {
  Strings always = {"word"};
  /// The 16 of the thesis's chapter 7.
  Strings candidates = {"lex1",   "lex2",         "lex3",   "lex4",  "lex5", "lex6",
                        "gaz",    "bpc",          "pos",    "nat",   "cap",  "aspect",
                        "person", "definiteness", "gender", "number"};
  std::vector<Algorithm> algorithms = {Algorithm::crf, Algorithm::svm};
  Voting voting = Voting::fuzzy;
  /// The voters are this many runs of sentences, each held out in turn.
  std::size_t folds = 3;
  /// Or they are the corpora, each with its last fifth held out.
  bool by_genre = false;
  /// Chapter 6: one ranking, and one classifier, for all classes.
  bool joint = false;
  bool four_way = true;
  std::string journal;
};

/// What one learner achieves on one class.
struct Curve {
  std::string type;  ///< Empty for all classes
  Algorithm algorithm;
  std::vector<Tally> alone;          ///< For each candidate, over all voters
  std::vector<double> votes;         ///< For each candidate
  std::vector<std::size_t> ranking;  ///< Of the candidates
  std::vector<Tally> growth;         ///< With the best 0, 1, 2 and so on
  std::size_t best = 0;              ///< The count of candidates with the highest F1
  bool chosen = false;               ///< Whether no other learner does better on the class
};

struct Selection {
  std::vector<Curve> curves;
  Recipe recipe;  ///< The classifiers are in order of precision
};

/// The recipe's only stage gives the corpora, the unit and the window.
Selection select_features(Recipe recipe, const SelectionSettings& settings,
                          const TrainingOptions& options);

}  // namespace arner
