#pragma once

#include <algorithm>
#include <iterator>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace arner {

/// The parts, written one after another.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::ostringstream out;
  out.exceptions(std::ios::badbit);  // Or a failed allocation would only cut the text short
  out.imbue(std::locale::classic());
  (out << ... << parts);
  return std::move(out).str();
}

template <class Range>
std::string join(const Range& items, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& item : items) {
    text.append(before).append(item);
    before = separator;
  }
  return text;
}

/// The position of the first item equal to `value`, or the range's size.
template <class Range, class Value>
std::size_t index_of(const Range& items, const Value& value) {
  return std::find(std::begin(items), std::end(items), value) - std::begin(items);
}

template <class Range, class Value>
bool contains(const Range& items, const Value& value) {
  return index_of(items, value) < std::size(items);
}

/// The position of `value`, which is appended if it is new.
template <class Item, class Value>
std::size_t intern(std::vector<Item>& items, const Value& value) {
  const std::size_t index = index_of(items, value);
  if (index == items.size()) items.emplace_back(value);
  return index;
}

/// The pieces between any of the separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// The pieces between runs of spaces and tabs.
std::vector<std::string_view> split_blanks(std::string_view text);
std::string_view trim(std::string_view text);
constexpr char ascii_capital(char c) {
  return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}
std::string ascii_lower(std::string_view text);
std::string ascii_upper(std::string_view text);
std::string fixed(double value, int decimals);

}  // namespace arner
