// Spans in a corpus, whose labels are text in any of the usual schemes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/corpus.hpp"

namespace arner {

struct Mention {
  std::size_t first;
  std::size_t last;
  std::string type;

  friend bool operator==(const Mention&, const Mention&) = default;
};

enum class Counting : std::uint8_t {
  conlleval,  ///< A span may open with I-, which also makes IOB1 and IOE readable
  strict,     ///< A span opens with B- or S-, or is none
};

/// A label as O, or as B-, I-, E- or S- and a type: BILOU's L and U become E and S, and letter case
/// is mended. Nothing if it is no label of spans.
std::optional<std::string> normalize_label(std::string_view label);

std::vector<Mention> find_mentions(const Strings& labels, Counting counting = Counting::conlleval);

/// Whether the mention is among others, which are in order.
bool holds(const std::vector<Mention>& mentions, const Mention& mention);

inline bool is_pronominal(std::string_view type) { return split_level(type).level == "PRO"; }

/// The type's new name, which may be "O". Renaming a class, such as PER, renames each of its
/// levels.
std::string renamed_type(std::string_view type, const std::map<std::string, std::string>& renames);
void rename_types(Strings& labels, const std::map<std::string, std::string>& renames);

/// Refuses two sets of types in which one name seems to be spelt two ways, as PER and PERS.
void refuse_mismatched_types(const Strings& ours, std::string_view our_origin,
                             const Strings& theirs, std::string_view their_origin);

/// IOB2 labels. A mention that overlaps an earlier one loses the tokens that they share.
Strings label_mentions(const std::vector<Mention>& mentions, std::size_t tokens);

}  // namespace arner
