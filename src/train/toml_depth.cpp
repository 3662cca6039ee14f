#include "train/toml_depth.hpp"

#include <algorithm>
#include <string>

namespace arner {
namespace {

/// Where the string that opens at `at` has its last character.
std::size_t end_of_string(std::string_view toml, std::size_t at) {
  const char quote = toml[at];
  std::string delimiter(3, quote);
  if (!toml.substr(at).starts_with(delimiter)) delimiter.resize(1);
  for (at += delimiter.size(); at < toml.size(); ++at) {
    // Quotes just before the closing three belong to the string.
    if (toml.substr(at).starts_with(delimiter))
      return std::min(toml.find_first_not_of(quote, at), toml.size()) - 1;
    if (toml[at] == '\\' && quote == '"') ++at;
  }
  return toml.size();
}

}  // namespace

std::size_t find_deep_line(std::string_view toml, std::size_t limit) {
  std::size_t brackets = 0;
  std::size_t dots = 0;
  for (std::size_t at = 0; at < toml.size(); ++at) {
    const char c = toml[at];
    if (c == '"' || c == '\'') at = end_of_string(toml, at);
    if (c == '#') at = std::min(toml.find('\n', at), toml.size()) - 1;
    if (c == '[' || c == '{') ++brackets;
    if ((c == ']' || c == '}') && brackets > 0) --brackets;
    if (c == '.') ++dots;
    if (c == ',' || c == '\n') dots = 0;
    if (brackets + dots > limit) return 1 + std::ranges::count(toml.substr(0, at), '\n');
  }
  return 0;
}

}  // namespace arner
