#pragma once

#include <compare>
#include <cstddef>
#include <string_view>
#include <vector>

namespace arner {

/// Two tokens that translate each other, counted from 0.
struct Link {
  std::size_t source;
  std::size_t target;

  friend auto operator<=>(const Link&, const Link&) = default;  // NOLINT(*-use-nullptr)
};

/// Replaces `links` with those of a line in the Pharaoh format, such as "0-0 1-2". Refuses anything
/// else, and a link to a token that the sentences lack.
void read_links(std::string_view line, std::size_t source_tokens, std::size_t target_tokens,
                std::vector<Link>& links);

}  // namespace arner
