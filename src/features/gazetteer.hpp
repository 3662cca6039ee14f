// Users' own lists of names, recognised without training.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "features/lexicon.hpp"

namespace arner {

/// An entry's class is 1 + the index of its type.
struct Gazetteer {
  std::vector<std::string> types;
  HashIndex names;
  HashIndex first_words;
  bool has_stops;  ///< Whether any name holds a mark that can end a sentence

  /// Changes with the types and the names. It reads them all.
  [[nodiscard]] std::uint64_t fingerprint() const;
};

/// A name in several lists takes the type that was given first.
class GazetteerBuilder {
 public:
  void add_names(std::string_view type, std::span<const std::string_view> names);
  /// Reads the first column of a text, TSV or CSV file.
  void add_file(std::string_view type, const std::string& path, const std::string& encoding);
  Gazetteer build() {
    return {.types = types_,
            .names = names_.build(),
            .first_words = names_.build_first_words(),
            .has_stops = has_stops_};
  }

 private:
  std::uint32_t class_of(std::string_view type);
  void count(std::size_t names, std::string_view origin);
  void add(std::string_view name, std::uint32_t word_class, std::string_view origin,
           std::size_t number);

  std::vector<std::string> types_;
  LexiconBuilder names_{LexiconBuilder::Clash::lowest};
  std::size_t count_ = 0;
  bool has_stops_ = false;
};

}  // namespace arner
