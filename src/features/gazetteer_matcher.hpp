#pragma once

#include <span>
#include <vector>

#include "features/gazetteer.hpp"

namespace arner {

/// Finds a gazetteer's names in sentences, through proclitics and spelling variants.
class GazetteerMatcher {
 public:
  struct Match {
    std::uint32_t first;
    std::uint32_t words;
    std::uint32_t type;
    std::uint8_t proclitics;  ///< An index into kProclitics
  };

  explicit GazetteerMatcher(const Gazetteer& gazetteer)
      : names_(gazetteer.names),
        first_words_(gazetteer.first_words),
        has_stops_(gazetteer.has_stops),
        memo_(kMemoSize) {}

  /// The scanner's next sentence, and as many more as a name such as "ياهو! مكتوب" joins to it.
  std::span<const Token> next_sentence(Scanner& scanner);

  /// Worth calling well ahead of find().
  void prefetch(std::span<const Token> words) const {
    for (const Token& word : words) __builtin_prefetch(&memo_[word.hash % kMemoSize]);
  }

  /// For each word that starts a name, the longest one; among those, the one with the least cut
  /// off.
  std::span<const Match> find(std::span<const Token> words);

 private:
  static constexpr std::size_t kMemoSize = 1U << 16U;

  /// What a spelling can start. Most start nothing, and that is worth remembering.
  struct Memo {
    std::uint64_t spelling : 61 = 0;
    bool starts_phrase : 1 = false;
    bool is_name : 1 = false;
    bool ambiguous : 1 = false;  ///< Two readings of proclitics start phrases
    std::uint32_t key = 0;
    std::uint32_t host_key = 0;  ///< Under the reading of proclitics that starts a phrase, if any
  };

  Memo recall(const Token& word);
  Match search(const Token& word, std::span<const std::uint32_t> following);
  bool may_end_inside_name(std::span<const Token> words);
  bool has_name_across(std::span<const Token> words, std::size_t cut);

  const HashIndex& names_;
  const HashIndex& first_words_;
  bool has_stops_;
  std::vector<Memo> memo_;
  Word word_;
  std::vector<std::uint32_t> keys_;
  std::vector<Memo> recalled_;
  std::vector<std::uint32_t> starts_;
  std::vector<Match> matches_;
};

}  // namespace arner
