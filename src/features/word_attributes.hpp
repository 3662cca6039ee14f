#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "model/hash_index.hpp"
#include "model/templates.hpp"
#include "text/clitics.hpp"
#include "text/stemmer.hpp"
#include "text/word.hpp"

namespace arner {

/// Computes the attributes that one word's spelling decides. Each depends on the light normal form
/// alone, so spellings that share it can share a row. What several attributes need is found once.
class WordAttributes {
 public:
  /// The most values that one attribute gives.
  static constexpr std::size_t kMaxValues = Word::kMaxLetters;

  void read(std::string_view source) {
    light_.assign(source, Folding::light);
    has_key_ = has_stem_ = false;
    host_count_ = 0;
  }
  [[nodiscard]] const Word& light() const { return light_; }

  /// Starts fetching the lexicon entries that write() will want, so that their cache misses
  /// overlap.
  void prefetch(Kind kind, const HashIndex& lexicon);
  /// Writes the attribute's values, none if it is absent, and returns their end.
  std::uint64_t* write(const Attribute& attribute, const HashIndex* lexicon, std::uint64_t* values);

 private:
  /// The word less some clitics, or with a prefix added.
  struct Variant {
    std::uint64_t hash;
    std::uint64_t change;  ///< Stands for what was cut or added
  };
  /// A word that takes the article or a proclitic itself is unlikely to start with one.
  static constexpr std::array<std::string_view, 4> kPrefixes = {"ال", "و", "ب", "ل"};

  const Word& key();
  const Stem& stem();
  /// The word under each reading of its clitics that a name can have; the whole word comes first.
  std::span<const Variant> name_hosts();
  /// Those, the other readings, and last the word after each of kPrefixes.
  std::span<const Variant> variants();
  std::span<const Variant> hosts() {
    const auto all = variants();
    return all.first(all.size() - kPrefixes.size());
  }
  void add_host(Reading reading, std::size_t pronoun);
  std::uint64_t single(const Attribute& attribute, const HashIndex* lexicon);
  std::uint64_t* write_odds(const HashIndex& numbers, std::uint64_t* values);

  Word light_;
  Word key_;
  Stem stem_{};
  bool has_key_ = false;
  bool has_stem_ = false;
  std::size_t host_count_ = 0;
  std::size_t variant_count_ = 0;
  std::array<Variant, (kProclitics.size() * kEnclitics.size()) + kPrefixes.size()> variants_{};
};

}  // namespace arner
