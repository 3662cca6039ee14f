#include "projection/links.hpp"

#include <charconv>
#include <cstdint>
#include <optional>

#include "base/error.hpp"

namespace arner {
namespace {

/// A number too large to hold is beyond any sentence.
std::optional<std::size_t> parse_index(std::string_view text) {
  std::size_t index = SIZE_MAX;
  const char* end = std::from_chars(text.begin(), text.end(), index).ptr;
  return text.empty() || end != text.end() ? std::nullopt : std::optional(index);
}

}  // namespace

void read_links(std::string_view line, std::size_t source_tokens, std::size_t target_tokens,
                std::vector<Link>& links) {
  links.clear();
  for (const std::string_view written : split_blanks(line)) {
    const std::size_t dash = written.find('-');
    const auto source = parse_index(written.substr(0, dash));
    const auto target = parse_index(dash == std::string_view::npos ? "" : written.substr(dash + 1));
    if (!source || !target) fail(Fault::argument, "'", written, "' is not a link such as 0-1");
    if (*source >= source_tokens || *target >= target_tokens) {
      fail(Fault::argument, "the link ", written, " is out of range: the source has ",
           source_tokens, " tokens and the target ", target_tokens,
           "; links count from 0, and name the source first");
    }
    links.push_back({.source = *source, .target = *target});
  }
}

}  // namespace arner
