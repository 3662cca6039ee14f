#include "base/strings.hpp"

#include <iomanip>

namespace arner {

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  while (true) {
    const std::size_t end = text.find_first_of(separators);
    pieces.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> split_blanks(std::string_view text) {
  std::vector<std::string_view> pieces = split(text, " \t");
  std::erase(pieces, std::string_view());
  return pieces;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) + 1 - first);
}

std::string ascii_lower(std::string_view text) {
  std::string lowered(text);
  for (char& c : lowered) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lowered;
}

std::string ascii_upper(std::string_view text) {
  std::string raised(text);
  std::ranges::transform(raised, raised.begin(), ascii_capital);
  return raised;
}

std::string fixed(double value, int decimals) {
  return concat(std::fixed, std::setprecision(decimals), value);
}

}  // namespace arner
