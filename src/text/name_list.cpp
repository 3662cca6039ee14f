#include "text/name_list.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "base/error.hpp"
#include "text/text_reader.hpp"
#include "text/word.hpp"

namespace arner {
namespace {

constexpr std::size_t kMaxListBytes = std::size_t{2} << 30U;
constexpr std::size_t kMostTitles = 4;
constexpr std::size_t kLongestHeading = 256;  // In bytes, with its quotes, spaces and marks

std::string_view without_indent(std::string_view row) {
  return row.substr(std::min(row.find_first_not_of(' '), row.size()));
}

/// Whether the row ends inside a quoted cell, given whether it starts in one.
bool ends_in_quotes(std::string_view row, bool quoted) {
  bool may_open = true;  // At a cell's start, or just after a quote that may be half of a pair
  for (const char c : row) {
    const bool toggles = c == '"' && (quoted || may_open);
    quoted = quoted != toggles;
    may_open = toggles || c == '\t' || c == ',' || c == ';';
  }
  return quoted;
}

bool holds_a_name(std::string_view row) {
  return row.find_first_not_of("\t,; \"") != std::string_view::npos && !row.starts_with("# ") &&
         !row.starts_with("sep=");
}

/// A row on each line. One with line breaks in its cells stands on the last of its lines.
std::string read_rows(const std::string& path, const std::string& encoding) {
  std::string rows;
  std::string unfinished;
  std::size_t opened = 0;
  std::size_t filled = 0;
  for_each_line(open_for_reading(path), encoding, [&](std::string_view row, std::size_t line) {
    unfinished += without_indent(row);
    if (ends_in_quotes(without_indent(row), opened != 0)) {
      if (opened == 0) opened = line;
      unfinished += ' ';
    } else {
      filled += holds_a_name(unfinished) ? 1 : 0;
      rows += unfinished;
      unfinished.clear();
      opened = 0;
    }
    rows += '\n';
    if (filled > kMaxListedNames + kMostTitles + 1 ||
        rows.size() + unfinished.size() > kMaxListBytes) {
      fail(Fault::limit, path, ":", line, ": a list may have ", kMaxListedNames, " names, in ",
           kMaxListBytes >> 30U, " GiB");
    }
  });
  if (opened != 0)
    fail(Fault::argument, path, ":", opened, ": a quotation mark opens a cell, and none closes it");
  return rows;
}

/// A table has its separator in most rows; in a plain list, a comma is part of a name.
std::string separators_of(std::string_view rows) {
  std::string separators = "\t";
  for (const char candidate : {',', ';'}) {
    std::ptrdiff_t lead = 0;
    for (std::string_view rest = rows; !rest.empty();) {
      const std::string_view row = take_line(rest);
      if (holds_a_name(row)) lead += row.find(candidate) == std::string_view::npos ? -1 : 1;
    }
    if (lead >= 0) separators += candidate;
  }
  return separators;
}

std::string first_cell(std::string_view row, std::string_view separators) {
  const auto up_to_separator = [&](std::size_t from) {
    return row.substr(0, row.find_first_of(separators, from));
  };
  if (!row.starts_with('"')) return std::string(up_to_separator(0));
  std::string cell;
  for (std::size_t i = 1; i < row.size(); ++i) {
    const bool quote = row[i] == '"';
    if (quote) ++i;
    if (quote && !row.substr(i).starts_with('"')) {
      // Quotes that close before the cell does are part of the name.
      return trim(up_to_separator(i).substr(i)).empty() ? cell : std::string(up_to_separator(i));
    }
    cell += row[i];
  }
  return cell;
}

bool is_heading(const Word& cell) {
  constexpr std::array<std::string_view, 5> kHeadings = {"name", "names", "اسم", "الاسم",
                                                         "الاسماء"};
  return contains(kHeadings, cell.text());
}

bool has_letter(const Word& cell) {
  return std::ranges::any_of(cell.letters(),
                             [](char32_t c) { return u_isalpha(static_cast<UChar32>(c)) != 0; });
}

/// The line of a table's heading if only titles stand above it, or 0. A title fills one cell.
/// A table that heads only another column as its names is refused: either column may be meant.
std::size_t find_heading(std::string_view rows, const std::string& path) {
  constexpr std::string_view kSeparators = "\t,;";
  for (std::size_t line = 1, titles = 0; !rows.empty() && titles <= kMostTitles; ++line) {
    const std::string_view row = take_line(rows);
    if (!holds_a_name(row)) continue;
    std::size_t end = row.find_first_of(kSeparators);
    if (end == std::string_view::npos || !holds_a_name(row.substr(end))) {
      ++titles;
      continue;
    }
    const auto heads_names = [&](std::size_t start) {
      const std::string_view rest = row.substr(start, kLongestHeading);
      return is_heading(Word(trim(first_cell(without_indent(rest), kSeparators)), Folding::key));
    };
    if (heads_names(0)) return line;
    for (; end != std::string_view::npos; end = row.find_first_of(kSeparators, end + 1)) {
      if (!heads_names(end + 1)) continue;
      fail(Fault::argument, path, ":", line, ": the names' heading is not in the first column; ",
           "move them there, or if they are there, head that column 'name'");
    }
    break;
  }
  return 0;
}

}  // namespace

void for_each_name(const std::string& path, const std::string& encoding,
                   const std::function<void(std::string_view, std::size_t)>& visit) {
  const std::string rows = read_rows(path, encoding);
  std::string_view rest = rows;
  std::size_t line = 1;
  for (const std::size_t heading = find_heading(rows, path); line < heading; ++line)
    take_line(rest);
  const std::string separators = separators_of(rest);

  Word word;
  std::size_t names = 0;
  for (; !rest.empty(); ++line) {
    const std::string_view row = take_line(rest);
    if (!holds_a_name(row)) continue;
    const std::string cell = first_cell(row, separators);
    word.assign(cell, Folding::key);
    if (is_heading(word)) continue;
    if (row.find_first_of(separators) != std::string_view::npos && !has_letter(word)) {
      fail(Fault::argument, path, ":", line, ": the first column holds '", cell,
           "', which is no name; put the names in the first column");
    }
    ++names;
    visit(cell, line);
  }
  if (names == 0) fail(Fault::argument, path, " holds no names");
}

}  // namespace arner
