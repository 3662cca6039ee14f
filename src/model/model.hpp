// A model in memory. Its large arrays point into the file that it came from.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/array.hpp"
#include "model/hash_index.hpp"
#include "model/labels.hpp"
#include "model/templates.hpp"

namespace arner {

inline constexpr std::size_t kMaxLabels = 1024;
inline constexpr std::size_t kMaxClassifiers = 256;
inline constexpr std::size_t kMaxStages = 64;
inline constexpr std::size_t kMaxTemplates = 512;
/// Scores for one token in one stage. Pairwise voting reaches it at 128 labels.
inline constexpr std::size_t kMaxWidth = 8192;

/// The columns that the tagger gives a meaning to.
namespace column {
inline constexpr std::string_view kEntity = "entity";
inline constexpr std::string_view kProclitics = "proclitics";
inline constexpr std::string_view kEnclitic = "enclitic";
/// The proclitics of a word that is known to start a name.
inline constexpr std::string_view kNameProclitics = "name-proclitics";
inline constexpr std::string_view kPartOfSpeech = "pos";
inline constexpr std::string_view kChunk = "chunk";
/// A dependency tree: each token's head, counted from 1 with 0 for the root, and its relation to
/// it.
inline constexpr std::string_view kHead = "head";
inline constexpr std::string_view kRelation = "relation";

/// Whether it is one of the segmenter's two.
constexpr bool cuts_words(std::string_view name) {
  return name == kProclitics || name == kEnclitic;
}
/// Whether its labels are readings of clitics.
constexpr bool holds_clitics(std::string_view name) {
  return cuts_words(name) || name == kNameProclitics;
}
}  // namespace column

enum class Unit : std::uint8_t { word, segment };

/// How scores become labels.
enum class Decoding : std::uint8_t {
  crf,     ///< The best path
  memm,    ///< The best path, with scores normalised at each token
  maxent,  ///< The best label given the one before
  margin,  ///< The same, but scores are no log-probabilities
  vote,    ///< The label that wins most pairwise contests, given the one before
  parse,   ///< Labels are a parser's moves, and the column gets the tree. Format 2 adds this.
};
inline constexpr std::array<std::string_view, 6> kDecodingNames = {"crf",    "memm", "maxent",
                                                                   "margin", "vote", "parse"};
inline constexpr std::array<std::string_view, 3> kMoveNames = {"shift", "left", "right"};

/// Words and phrases with a class each. features/lexicon.hpp has the encoding.
struct Lexicon {
  std::string name;
  HashIndex index;
};

struct Classifier {
  std::string column;
  std::vector<std::string> labels;
  Decoding decoding = Decoding::crf;
  /// [previous label][label], or for voting [previous label][pair].
  Array<Score> transitions;

  /// Scores for each token: one for each label but the first, which scores 0, or for each pair.
  [[nodiscard]] std::size_t outputs() const;
};

/// Feature templates, their weights, and classifiers that each write a column of labels.
struct Stage {
  std::string name;
  Unit unit = Unit::word;
  std::vector<Template> templates;
  /// Output i of classifier k is score i * classifiers.size() + k.
  std::vector<Classifier> classifiers;
  /// If named, gets each classifier's spans of its first type; earlier classifiers win conflicts.
  std::string merged_column;
  /// If named, its runs of PROPN become spans wherever the first classifier found none.
  std::string proper_noun_column;
  /// If named, an earlier stage whose scores are added to this one's.
  std::string extends;
  float scale = 1;  ///< Integer scores to one unit of the learner's weights

  HashIndex features;  ///< From a feature to its first slot in `weights`
  Array<Score> weights;
  HashIndex words;    ///< From a frequent word's bytes to its row
  Array<Score> rows;  ///< Row 0 stands for the places beyond a sentence's ends

  [[nodiscard]] bool gives_probabilities() const;
  [[nodiscard]] bool parses() const { return classifiers.at(0).decoding == Decoding::parse; }
};

/// The shape of a stage's tables. A row is `slots` runs of `width` scores, for the tokens from
/// `reach` before the word to `reach` after it, and then the 32-bit values of `carried`.
struct Layout {
  explicit Layout(const Stage& stage);

  std::size_t width;
  std::size_t reach;
  std::size_t slots;
  std::vector<Attribute> carried;
  std::size_t row_size;
};

/// A column that a stage writes.
struct Column {
  std::string name;
  std::vector<std::string> labels;
  std::size_t stage;
  std::size_t output;  ///< The classifier, or their count for the merged column
};

struct Model {
  std::string name;
  std::string description;
  std::vector<Lexicon> lexicons;
  std::vector<Stage> stages;

  [[nodiscard]] const Lexicon* find_lexicon(std::string_view wanted) const;
  /// The index of a stage, or the count of stages.
  [[nodiscard]] std::size_t find_stage(std::string_view wanted) const;
  [[nodiscard]] std::optional<Column> find_column(std::string_view wanted) const;
  /// The stages that must run, in order, to fill those of the columns that any stage writes.
  [[nodiscard]] std::vector<std::size_t> plan(std::vector<std::string> columns) const;
};

/// The column whose labels an attribute needs, or nothing.
std::string_view labels_read(const Attribute& attribute);
std::vector<std::string> columns_written(const Stage& stage);
/// The columns that a stage needs, the segmenter's among them if it works on segments.
std::vector<std::string> columns_read(const Stage& stage);

}  // namespace arner
