#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arner/arner.h"
#include "tagger/name_finder.hpp"

namespace arner {

/// Decides the search term that a word has wherever it stands. A query's words come without
/// context, so this is what a query and a document can agree on.
///
/// The model reads the word alone, and takes off its proclitics. What is left stays whole if the
/// model, again without context, takes it for a name, and is stemmed if not.
class WordTerms {
 public:
  struct Term {
    std::string_view text;  ///< Empty for a word that has none
    arner_term_kind kind = ARNER_TERM_STEM;
  };

  WordTerms(const Model& model, Pipeline& pipeline, NameFinder& finder,
            std::span<const MentionType> types);

  /// Worth calling well ahead of remembered().
  void prefetch(std::span<const Token> words) const {
    for (const Token& word : words) __builtin_prefetch(&memo_[word.hash % kMemoSize]);
  }
  /// The term of a word that of() was lately asked about, valid until that is called again.
  [[nodiscard]] std::optional<Term> remembered(const Token& word) const {
    const Memo& memo = memo_[word.hash % kMemoSize];
    if (memo.spelling != word.hash) return std::nullopt;
    return Term{.text = {memo.text.data(), memo.size},
                .kind = static_cast<arner_term_kind>(memo.kind)};
  }
  /// Valid until the next call. It runs the finder, whose last names are then lost.
  Term of(const Token& word);

 private:
  static constexpr std::size_t kMemoSize = 1U << 16U;

  struct Memo {
    std::uint64_t spelling;
    std::array<char, 22> text;
    std::uint8_t size;
    std::uint8_t kind;
  };

  Term decide(const Token& word);
  bool take_off_proclitics();
  Token usual_spelling();
  const Name* as_name(const Token& word);
  std::uint32_t rank_with_article(std::string_view word);
  bool shuns_article(std::string_view word);
  Token ordinary_host(const Token& word);

  Pipeline& pipeline_;
  NameFinder& finder_;
  std::span<const MentionType> types_;
  std::optional<Column> proclitics_;
  std::vector<std::size_t> proclitics_plan_;
  std::vector<Memo> memo_;
  Word word_;
  std::string spelling_;
  std::string definite_;  ///< The last word that rank_with_article() made
  Splitter splitter_;
  std::vector<Token> segments_;
};

}  // namespace arner
