// arner's trainers, in libarner_train.a. A Recipe is what a TOML recipe file holds; the manual's
// page on training explains each field. Failures are std::exceptions that name their cause.
//
//     arner::Recipe recipe;
//     recipe.stages.emplace_back().train.push_back({.path = "news.conll"});
//     arner::train(recipe, "news.arner");
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace arner {

/// A labelled file: CoNLL-U if it ends in .conllu, JSON Lines if in .jsonl, and otherwise columns.
struct CorpusSource {
  std::string path;
  std::string encoding;          ///< Of a file without a BOM; UTF-8 if empty
  std::size_t token_column = 1;  ///< Counted from 1
  std::size_t label_column = 0;  ///< 0 for the last
  bool segmented = false;        ///< Whether a column file's clitics are tokens of their own
  std::map<std::string, std::string> rename;  ///< From one type to another, or to "O"
  std::vector<std::string> types;             ///< If given, the only types allowed
  bool skip_bad_rows = false;
  /// Keeps sentences `from` up to `to`, counted from 0, or from the end if negative.
  std::ptrdiff_t from = 0;
  std::optional<std::ptrdiff_t> to;
  double weight = 1;

  friend bool operator==(const CorpusSource&, const CorpusSource&) = default;
};

enum class Algorithm : std::uint8_t { crf, maxent, memm, svm };
enum class Optimizer : std::uint8_t { lbfgs, gis, adagrad };
enum class Multiclass : std::uint8_t { crammer_singer, one_against_all, pairwise };

/// A number left unset takes the default of the algorithm.
struct Learner {
  Algorithm algorithm = Algorithm::crf;
  Optimizer optimizer = Optimizer::lbfgs;
  std::optional<double> l1;
  std::optional<double> l2;
  std::optional<double> cost;  ///< The SVM's C
  Multiclass multiclass = Multiclass::crammer_singer;
  int degree = 1;  ///< Of the SVM's polynomial kernel
  std::optional<int> iterations;
  double tolerance = 1e-3;
  int patience = 4;  ///< Checks on development data without a gain before stopping; 0 never stops
  double miss_cost = 0;  ///< Trades precision for recall, in a CRF or maximum entropy
  double rate = 0.1;
  double dropout = 0;
  std::uint64_t seed = 1;
};

struct ClassifierRecipe {
  std::string column = "entity";  ///< What it learns from the corpora, and writes
  std::string type;               ///< If set, it finds this type of entity only
  bool four_way = true;           ///< Whether it then also labels other entities, as NE
  std::vector<std::string> features = {"basic"};
  Learner learner;
};

struct StageRecipe {
  std::string name;  ///< The first classifier's column if empty
  bool on_segments = false;
  int window = 1;
  std::vector<ClassifierRecipe> classifiers = std::vector<ClassifierRecipe>(1);
  std::vector<CorpusSource> train;
  std::vector<CorpusSource> dev;
  bool two_step = false;
  bool proper_nouns = true;    ///< Whether the first of two steps adds the tagger's proper nouns
  bool continue_base = false;  ///< Learn a correction to the base model's stage for this column
  bool calibrate = false;      ///< Fit confidences to the development data
  std::size_t min_count = 1;
  double prune = 0;
  std::string vectors;     ///< Word vectors in the text format of word2vec or GloVe
  std::string vocabulary;  ///< Words to give rows, the most frequent first
  std::size_t rows = 150000;
  /// Corpora with labels projected from another language, which the `projected` features draw on.
  std::vector<CorpusSource> projected;
};

struct LexiconSource {
  enum class Format : std::uint8_t { names, classes, numbers };

  std::string lexicon;
  std::string path;
  Format format = Format::names;
  std::string word_class;     ///< Of a list of names
  bool single_words = false;  ///< Also enter each word of a name
};

struct Recipe {
  std::string name = "custom";
  std::string description;
  /// The model that lends any stage or lexicon that this one lacks: a path, "default" or "none".
  std::string base = "default";
  std::vector<LexiconSource> lexicons;
  std::vector<StageRecipe> stages;
};

struct TrainingOptions {
  /// Classifiers are trained side by side; the model's bytes do not depend on this. 0 is all cores.
  unsigned threads = 0;
  /// Gets a line of news at a time, from one thread at a time.
  std::function<void(const std::string&)> progress;
};

/// Paths are relative to the file, and `${NAME}` in them is an environment variable.
Recipe load_recipe(const std::string& path);

/// Writes the model atomically. A path that cannot be written is refused before any work.
void train(const Recipe& recipe, const std::string& model_path,
           const TrainingOptions& options = {});

}  // namespace arner
