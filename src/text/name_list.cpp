#include "text/name_list.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "base/error.hpp"
#include "text/text_reader.hpp"
#include "text/word.hpp"

namespace arner {
namespace {

constexpr std::string_view kSeparators = "\t,;";

std::string first_cell(std::string_view row) {
  if (!row.starts_with('"')) return std::string(row.substr(0, row.find_first_of(kSeparators)));
  std::string cell;
  for (std::size_t i = 1; i < row.size(); ++i) {
    const bool quote = row[i] == '"';
    if (quote) ++i;
    if (quote && !row.substr(i).starts_with('"')) {
      // Quotes that close before the cell does are part of the name.
      const bool ends_cell = trim(row.substr(i, row.find_first_of(kSeparators, i) - i)).empty();
      return ends_cell ? cell : std::string(row.substr(0, row.find_first_of(kSeparators, i)));
    }
    cell += row[i];
  }
  return cell;
}

bool is_heading(const Word& cell) {
  constexpr std::array<std::string_view, 6> kHeadings = {"name",  "names", "اسم",
                                                         "الاسم", "اسماء", "الاسماء"};
  return contains(kHeadings, cell.text());
}

}  // namespace

void for_each_name(const std::string& path, const std::string& encoding,
                   const std::function<void(std::string_view, std::size_t)>& visit) {
  Word word;
  std::size_t names = 0;
  for_each_line(open_for_reading(path), encoding, [&](std::string_view row, std::size_t line) {
    row.remove_prefix(std::min(row.find_first_not_of(' '), row.size()));
    if (row.find_first_not_of("\t,; \"") == std::string_view::npos || row.starts_with("# ") ||
        row.starts_with("sep=")) {
      return;
    }
    const std::string cell = first_cell(row);
    word.assign(cell, Folding::key);
    if (is_heading(word) || (word.size() == 0 && cell == row)) return;
    if (std::ranges::none_of(word.letters(),
                             [](char32_t c) { return u_isalpha(static_cast<UChar32>(c)) != 0; })) {
      fail(Fault::argument, path, ":", line, ": the first column holds '", cell,
           "', which is no name; put the names in the first column");
    }
    ++names;
    visit(cell, line);
  });
  if (names == 0) fail(Fault::argument, path, " holds no names");
}

}  // namespace arner
