// Words and phrases in a HashIndex. Each prefix of a phrase has an entry, found by chaining the
// hashes of its words' keys, so matching walks a trie without storing one.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/hash.hpp"
#include "model/hash_index.hpp"
#include "text/scanner.hpp"
#include "text/word.hpp"

namespace arner {

inline constexpr std::size_t kMaxPhraseWords = 32;
inline constexpr std::uint32_t kMaxLexiconClass = HashIndex::kValueMask >> 1U;

struct LexiconEntry {
  std::uint32_t value = 0;

  /// 0 if no word or phrase ends here.
  [[nodiscard]] std::uint32_t word_class() const { return value >> 1U; }
  [[nodiscard]] bool continues() const { return (value & 1U) != 0; }
};

inline LexiconEntry look_up(const HashIndex& lexicon, std::uint64_t hash) {
  const std::uint32_t value = lexicon.find(hash);
  return {value == HashIndex::kMissing ? 0 : value};
}

/// The same, for a hash that is probably absent and has not been prefetched.
inline LexiconEntry look_up_unlikely(const HashIndex& lexicon, std::uint64_t hash) {
  return lexicon.may_hold(hash) ? look_up(lexicon, hash) : LexiconEntry();
}

/// The hash of a phrase with one more word. Rows carry 32 bits of each word's hash.
inline std::uint64_t extend_phrase(std::uint64_t phrase, std::uint64_t word) {
  return combine(static_cast<std::uint32_t>(phrase), static_cast<std::uint32_t>(word));
}

struct PhraseMatch {
  std::size_t words = 0;
  std::uint32_t word_class = 0;
};

/// The longest entry of two or more words that starts with the word hashed as `first`.
inline PhraseMatch longest_phrase(const HashIndex& lexicon, std::uint64_t first,
                                  std::span<const std::uint32_t> following) {
  PhraseMatch match;
  std::uint64_t phrase = first;
  for (std::size_t i = 0; i < following.size() && i + 1 < kMaxPhraseWords; ++i) {
    phrase = extend_phrase(phrase, following[i]);
    const LexiconEntry entry = look_up_unlikely(lexicon, phrase);
    if (entry.word_class() != 0) match = {.words = i + 2, .word_class = entry.word_class()};
    if (!entry.continues()) break;
  }
  return match;
}

/// The class that stands for a name of any spelling.
std::uint32_t class_named(std::string_view name);

class LexiconBuilder {
 public:
  /// What an entry with several classes gets.
  enum class Clash : std::uint8_t { lowest, highest, mixture };

  explicit LexiconBuilder(Clash clash);

  /// Returns the entry's count of words. It is left out if that is 0 or over kMaxPhraseWords.
  std::size_t add(std::string_view text, std::uint32_t word_class);
  HashIndex build() { return index(entries_); }
  /// Only the entries of first words, which may fit a cache where the whole lexicon does not.
  HashIndex build_first_words() { return index(first_words_); }

 private:
  void add_spellings(std::uint32_t word_class);
  void add_phrase(std::span<const std::uint64_t> words, std::uint32_t word_class);

  [[nodiscard]] HashIndex index(std::vector<HashIndex::Entry>& entries) const;

  Clash clash_;
  Scanner scanner_;
  Word word_;
  std::vector<Token> tokens_;
  std::vector<std::uint64_t> apart_;
  std::vector<std::pair<std::size_t, std::uint64_t>>
      compounds_;  ///< A pair's place, and its hash joined
  std::vector<std::uint64_t> spelling_;
  std::vector<HashIndex::Entry> entries_;
  std::vector<HashIndex::Entry> first_words_;
};

}  // namespace arner
