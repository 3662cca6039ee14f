#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "features/gazetteer_matcher.hpp"
#include "tagger/pipeline.hpp"

namespace arner {

/// A name in a sentence, or another mention. An attached pronoun may share its word with one more.
struct Name {
  Span words;
  Token head;  ///< Its first and last tokens, less their clitics; the same if there is only one
  Token tail;
  float confidence;
};

/// Finds the names in one sentence at a time: the model's and the user's, without their clitics.
///
/// A listed name displaces any of the model's names that it overlaps, unless one of the same type
/// contains it. Among listed names the leftmost wins, and then the longest.
class NameFinder {
 public:
  NameFinder(const Model& model, const Gazetteer* gazetteer, Pipeline& pipeline);

  /// The model's types, and then those that only the gazetteer has.
  [[nodiscard]] const std::vector<std::string>& types() const { return types_; }
  /// Refuses a model that finds no names, or that cannot give the confidences asked for.
  void check(bool with_confidence) const;
  /// The scanner's next sentence, which does not end inside a listed name.
  std::span<const Token> next_sentence(Scanner& scanner) {
    return matcher_ ? matcher_->next_sentence(scanner) : scanner.next_sentence();
  }
  /// In order and disjoint; valid until the next call.
  std::span<const Name> find(std::span<const Token> words, std::span<const SuppliedColumn> supplied,
                             bool with_confidence);
  /// The model's probability that a word of that sentence is in no name.
  double probability_outside(std::size_t word) {
    return pipeline_.probability_outside(entities_, word);
  }
  /// The word's place in order of frequency, which is its row's, or kRare.
  [[nodiscard]] std::uint32_t rank(std::string_view word) const {
    return model_.stages[entities_.stage].words.find(Word(word, Folding::light).hash());
  }
  static constexpr std::uint32_t kRare = HashIndex::kMissing;

 private:
  Name from_span(const Span& span);
  std::uint8_t name_proclitics(const Token& word);
  Token host(const Token& word, Reading reading);
  [[nodiscard]] bool is_common_word(const Token& word) const;
  std::optional<Name> from_match(const GazetteerMatcher::Match& match);
  void add_listed_names();

  const Model& model_;
  Pipeline& pipeline_;
  Column entities_{};
  std::optional<Column> name_proclitics_;
  std::vector<std::size_t> plan_;
  std::vector<std::string> types_;
  std::vector<bool> is_name_;  ///< For each of the model's types
  std::optional<GazetteerMatcher> matcher_;
  std::vector<std::uint32_t> listed_types_;
  std::span<const Token> words_;
  Splitter splitter_;
  std::vector<Token> pieces_;
  std::vector<Name> names_;
  std::vector<Name> predicted_;
};

}  // namespace arner
