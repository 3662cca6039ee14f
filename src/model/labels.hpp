// Labels that mark spans are IOB2, always in the order O, B-x, I-x, B-y, I-y and so on, so that
// their meaning is arithmetic on their index.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "simd/kernels.hpp"

namespace arner {

using simd::Label;
using simd::Score;

constexpr Label begin_label(std::size_t type) { return static_cast<Label>((2 * type) + 1); }
constexpr Label inside_label(std::size_t type) { return static_cast<Label>((2 * type) + 2); }
constexpr std::uint32_t type_of(std::size_t label) {
  return static_cast<std::uint32_t>((label - 1) / 2);
}

/// Whether IOB2 lets `to` follow `from`.
constexpr bool may_follow(std::size_t from, std::size_t to) {
  return to == 0 || to % 2 == 1 || from == to || from + 1 == to;
}

std::vector<std::string> span_labels(std::span<const std::string> types);
/// The types of span labels; nothing for any other set of labels.
std::vector<std::string> span_types(std::span<const std::string> labels);

/// A type such as PER-NOM, taken apart. The level is empty unless it is NAM, NOM or PRO.
struct MentionType {
  std::string name;
  std::string level;

  [[nodiscard]] bool is_name() const { return level.empty() || level == "NAM"; }
};
MentionType split_level(std::string_view type);

/// A half-open range of tokens.
struct Span {
  std::uint32_t first;
  std::uint32_t last;
  std::uint32_t type;

  friend auto operator<=>(const Span&, const Span&) = default;  // NOLINT(*-use-nullptr)
};

template <class Visit>
void for_each_span(std::span<const Label> labels, Visit visit) {
  for (std::uint32_t t = 0; t < labels.size();) {
    const std::uint32_t first = t++;
    if (labels[first] == 0) continue;
    const std::uint32_t type = type_of(labels[first]);
    while (t < labels.size() && labels[t] == inside_label(type)) ++t;
    visit(Span{.first = first, .last = t, .type = type});
  }
}

inline void mark_span(std::span<Label> labels, const Span& span) {
  labels[span.first] = begin_label(span.type);
  for (std::size_t t = span.first + 1; t < span.last; ++t) labels[t] = inside_label(span.type);
}

}  // namespace arner
