#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/model.hpp"

namespace arner {

using Strings = std::vector<std::string>;

/// The column of the two-step system's first step, where every entity has the type kAnyEntity.
inline constexpr std::string_view kBoundaryColumn = "boundary";
inline constexpr std::string_view kAnyEntity = "NE";
/// The column of a stage that learned entities from projected labels.
inline constexpr std::string_view kProjectedColumn = "projected";

struct Sentence {
  Strings tokens;
  /// A column file's labels are named for what they are, and its other columns by their numbers.
  std::map<std::string, Strings, std::less<>> columns;
  /// Among segments, whether each is written onto the one before.
  std::vector<bool> attached;
  std::size_t line = 0;

  /// Fails if there is none.
  [[nodiscard]] const Strings& column(std::string_view name) const;
  /// The column of heads, as numbers. Fails if one is not among the tokens.
  [[nodiscard]] std::vector<std::uint32_t> heads() const;
  Strings& operator[](std::string_view name) { return columns[std::string(name)]; }
};

struct Corpus {
  std::string path;
  Unit unit = Unit::word;
  std::vector<Sentence> sentences;

  [[nodiscard]] bool has(std::string_view column) const {
    return !sentences.empty() && sentences.front().columns.contains(column);
  }
  [[nodiscard]] std::size_t token_count() const;
};

/// Whether a column's labels mark spans.
bool marks_spans(std::string_view column);

/// A column of heads.
Strings head_labels(std::span<const std::uint32_t> heads);

}  // namespace arner
