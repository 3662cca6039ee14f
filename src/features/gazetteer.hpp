// Users' own lists of names, recognised without training.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "features/lexicon.hpp"

namespace arner {

inline constexpr std::size_t kMaxGazetteerNames = 20'000'000;

/// An entry's class is 1 + the index of its type.
struct Gazetteer {
  std::vector<std::string> types;
  HashIndex names;
};

/// A name in several lists takes the type that was given first.
class GazetteerBuilder {
 public:
  void add_names(std::string_view type, std::span<const std::string_view> names);
  /// Reads the first column of a text, TSV or CSV file.
  void add_file(std::string_view type, const std::string& path, const std::string& encoding);
  Gazetteer build() { return {.types = types_, .names = names_.build()}; }

 private:
  std::uint32_t class_of(std::string_view type);
  void add(std::string_view name, std::uint32_t word_class, std::string_view origin,
           std::size_t number);

  std::vector<std::string> types_;
  LexiconBuilder names_{LexiconBuilder::Clash::lowest};
  std::size_t count_ = 0;
};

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
      : names_(gazetteer.names), memo_(kMemoSize) {}

  /// For each word that starts a name, the longest one; among those, the one with the least cut
  /// off.
  std::span<const Match> find(std::span<const Token> words);

 private:
  static constexpr std::size_t kMemoSize = 1U << 15U;

  /// What a spelling can start: as it stands, and under the first reading of proclitics that works.
  struct Memo {
    std::uint64_t spelling = 0;
    std::uint32_t key = 0;
    LexiconEntry whole;
    std::uint32_t host_key = 0;
    LexiconEntry host;
    std::uint8_t proclitics = 0;
    bool more_hosts = false;  ///< Rare, so other readings are tried afresh each time
  };

  Memo recall(const Token& word);
  void offer(Match& best, std::uint32_t key, LexiconEntry entry, std::uint8_t proclitics) const;

  const HashIndex& names_;
  std::vector<Memo> memo_;
  Word word_;
  std::vector<std::uint32_t> keys_;
  std::span<const std::uint32_t> sentence_keys_;
  std::vector<std::pair<std::uint32_t, Memo>> starts_;
  std::vector<Match> matches_;
};

}  // namespace arner
