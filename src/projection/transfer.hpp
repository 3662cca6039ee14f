// Carries one sentence's mentions along its links (Benajiba and Zitouni 2010, section 3.2).
#pragma once

#include <span>

#include "corpus/mentions.hpp"
#include "projection/links.hpp"

namespace arner {

enum class Fate : std::uint8_t {
  kept,
  unaligned,    ///< None of its tokens has a link
  split,        ///< Its tokens in the target are not one run
  overlapping,  ///< Another mention took one of them: a name before a noun before a pronoun, or
                ///< else the earlier
};

struct Transfer {
  std::vector<Mention> mentions;  ///< In the target
  std::vector<Fate> fates;        ///< For each of the source's
};

/// A mention goes to all the tokens that any of its own is linked to. Up to `bridge` tokens with no
/// link may stand among those, and join it. The mentions must be in order and disjoint.
Transfer transfer(const std::vector<Mention>& mentions, std::span<const Link> links,
                  std::size_t target_tokens, std::size_t bridge);

}  // namespace arner
