#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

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

  /// Makes room for so many attributes with lexicons, ahead of the first word.
  void reserve(std::size_t listed) { candidates_.resize(listed * kProclitics.size()); }

  /// Returns the hash of the light normal form.
  std::uint64_t read(std::string_view source) {
    light_.assign(source, Folding::light);
    has_stem_ = false;
    host_count_ = 0;
    return light_hash_ = light_.hash();
  }

  /// An attribute with its lexicon, if it has one, and the place of its value.
  struct Source {
    Kind kind;
    std::uint8_t size;
    std::uint32_t index;
    const HashIndex* lexicon;
  };

  /// Finds the key and its hosts, and starts fetching the `listed` attributes' filters. It must
  /// follow read(), ahead of the rest.
  void start(std::span<const Source> listed);
  /// Starts fetching the entries that pass those filters. It must come next.
  void screen(std::span<const Source> listed);
  /// Starts fetching the lexicon entries that write_many() will want.
  void prefetch(const Source& source);
  /// Writes each one's value, or kAbsent, at its index.
  void write_single(std::span<const Source> spelled, std::span<const Source> listed,
                    std::uint64_t* values);
  /// Writes the values of an attribute that has several, and returns their end.
  std::uint64_t* write_many(const Source& source, std::uint64_t* values);

 private:
  /// The word less some clitics, or with a prefix added.
  struct Variant {
    std::uint64_t hash;
    std::uint64_t change;  ///< Stands for what was cut or added; only variants() sets it
    Reading reading;
  };
  /// A host that a lexicon's filter does not rule out.
  struct Candidate {
    std::uint32_t source;
    std::uint32_t host;
  };
  /// A word that takes the article or a proclitic itself is unlikely to start with one.
  static constexpr std::array<std::string_view, 4> kPrefixes = {"ال", "و", "ب", "ل"};

  const Stem& stem();
  /// The word under each reading of its clitics that a name can have; the whole word comes first.
  std::span<const Variant> name_hosts();
  /// Those, the other readings, and last the word after each of kPrefixes.
  std::span<const Variant> variants();
  std::span<const Variant> hosts() {
    const auto all = variants();
    return all.first(all.size() - kPrefixes.size());
  }
  void add_host(Reading reading);
  std::uint64_t spelled_value(const Source& source);
  std::uint64_t* write_odds(const HashIndex& numbers, std::uint64_t* values);

  Word light_;
  std::uint64_t light_hash_ = 0;
  Word folded_;
  const Word* key_ = nullptr;          ///< Whichever of the two is the key's form
  std::vector<Candidate> candidates_;  ///< Those of later hosts come first
  std::size_t candidate_count_ = 0;
  Stem stem_{};

  bool has_stem_ = false;
  std::size_t host_count_ = 0;
  std::size_t variant_count_ = 0;
  std::array<Variant, (kProclitics.size() * kEnclitics.size()) + kPrefixes.size()> variants_{};
};

}  // namespace arner
