#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/string_arena.hpp"
#include "tagger/word_terms.hpp"
#include "text/scanner.hpp"

namespace arner {

/// Collects the search terms of a document or of a query. arner.h says what they are.
class TermStream {
 public:
  /// Part of the fingerprint that indexes keep. Raise it whenever any text's terms change.
  static constexpr std::uint64_t kRulesVersion = 1;

  TermStream(const Model& model, Pipeline& pipeline, NameFinder& finder,
             std::span<const MentionType> types);

  void clear();
  /// `names` are the finder's, and do not survive the call.
  void add_sentence(std::span<const Token> words, std::span<const Name> names);
  /// The scanner stands at the start of the text.
  void add_query(std::string_view text, Scanner& scanner);
  /// Gives a query's last word every term that a word which starts like it may start with.
  void add_prefixes(std::string_view text);

  [[nodiscard]] std::span<const arner_term> terms() const { return terms_; }

 private:
  /// What the tagger said of a word.
  struct Naming {
    std::string_view marker;  ///< Empty outside names
    std::string_view key;
  };

  void note(const Name& name, std::span<const Token> words);
  void add_word(const Token& word, const Naming& naming);
  void add_part(const Token& part, WordTerms::Term term, const Naming& naming);
  void stack(std::string_view text, arner_term_kind kind);
  [[nodiscard]] std::string_view marker_before(std::string_view text, const Token& word) const;

  WordTerms word_terms_;
  std::vector<std::string> markers_;  ///< For each type; empty if its mentions are no names
  std::vector<Naming> namings_;
  std::vector<Token> parts_;
  Token last_word_{};  ///< Of a query
  Word word_;
  StringArena texts_;
  std::vector<arner_term> terms_;
  std::size_t positions_ = 0;
};

}  // namespace arner
