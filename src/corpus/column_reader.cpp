// A token a line, with its labels after it, and a blank line between sentences.
#include <algorithm>

#include "base/error.hpp"
#include "corpus/attachment.hpp"
#include "corpus/readers.hpp"
#include "model/validate.hpp"
#include "text/text_reader.hpp"

namespace arner {
namespace {

struct Row {
  std::size_t line;
  Strings cells;
};

/// A row's cells, with the quotation marks that a spreadsheet doubled made single again.
Strings read_cells(std::string_view row) {
  Strings cells;
  for (const std::string_view written : split_row(row)) {
    const bool was_quoted = std::string_view(row.begin(), written.begin()).ends_with('"');
    std::string& cell = cells.emplace_back();
    for (std::size_t at = 0; at < written.size(); ++at) {
      cell += written[at];
      if (was_quoted && written.substr(at).starts_with(R"("")")) ++at;
    }
  }
  return cells;
}

bool is_json(std::string_view row) {
  return (row.starts_with(R"({")") || row.starts_with(R"([{")")) &&
         row.find(R"(":)") != std::string_view::npos;
}

std::size_t usual_width(const std::vector<Row>& rows) {
  std::map<std::size_t, std::size_t> counts;
  for (const Row& row : rows) {
    if (!row.cells.empty()) ++counts[row.cells.size()];
  }
  // The wider wins a tie, since rows lose cells more often than they gain them.
  const auto usual = std::ranges::max_element(counts.rbegin(), counts.rend(), {},
                                              [](const auto& count) { return count.second; });
  return usual == counts.rend() ? 0 : usual->first;
}

void add_row(Row& row, std::size_t token_column, std::size_t label_column, std::string_view target,
             ReadLog& log, Sentence& sentence) {
  for (std::size_t column = 1; column <= row.cells.size(); ++column) {
    std::string& cell = row.cells[column - 1];
    if (column == token_column) {
      sentence.tokens.push_back(std::move(cell));
    } else if (column != label_column) {
      sentence[std::to_string(column)].push_back(std::move(cell));
    } else if (marks_spans(target)) {
      sentence[target].push_back(read_span_label(cell, row.line, log));
    } else {
      if (!is_valid_name(cell)) log.reject(row.line, "'", cell, "' is not one word");
      sentence[target].push_back(std::move(cell));
    }
  }
}

}  // namespace

std::vector<std::string_view> split_row(std::string_view row) {
  const bool has_tabs = trim(row).find('\t') != std::string_view::npos;
  std::vector<std::string_view> cells = has_tabs ? split(row, "\t") : split_blanks(row);
  std::ranges::transform(cells, cells.begin(), trim);
  std::erase(cells, std::string_view());
  for (std::string_view& cell : cells) {
    // Spreadsheets write a lone quotation mark as four, and may quote any cell.
    if (cell.size() > 2 && cell.front() == '"' && cell.back() == '"' && has_tabs) {
      cell = cell == R"("""")" ? cell.substr(0, 1) : cell.substr(1, cell.size() - 2);
    }
  }
  if (!cells.empty() && cells[0] == "-DOCSTART-") cells.clear();
  return cells;
}

bool is_comment(std::string_view row) {
  return row.starts_with("# ") &&
         (row.find(" = ") != std::string_view::npos || row.starts_with("# new"));
}

void read_columns(const CorpusSource& source, std::string_view target, ReadLog& log,
                  Corpus& corpus) {
  std::vector<Row> rows;
  for_each_line(
      open_input(source.path), source.encoding, [&](std::string_view text, std::size_t line) {
        if (is_comment(text)) return;
        if (line == 1 && is_json(text)) {
          fail(Fault::argument, source.path,
               " seems to be JSON; give it an object on each line, and a name that ends in .jsonl");
        }
        rows.push_back({.line = line, .cells = read_cells(text)});
      });

  const std::size_t width = usual_width(rows);
  const std::size_t label_column = source.label_column == 0 ? width : source.label_column;
  const bool labelled = !target.empty();
  if (width == 0) return;
  if (source.token_column == 0 || std::max(source.token_column, label_column) > width ||
      (labelled && label_column == source.token_column)) {
    fail(Fault::argument, source.path, ":",
         std::ranges::find(rows, width, [](const Row& row) { return row.cells.size(); })->line,
         ": rows have ", width, width == 1 ? " column" : " columns",
         ", so there are no labels where they were looked for; columns are separated by tabs or "
         "spaces");
  }

  bool in_sentence = false;
  for (Row& row : rows) {
    if (row.cells.size() != width) {
      if (row.cells.empty()) {
        in_sentence = false;
      } else {
        log.reject(row.line, "expected ", width, " columns, found ", row.cells.size());
      }
      continue;
    }
    if (!std::exchange(in_sentence, true)) corpus.sentences.push_back({.line = row.line});
    add_row(row, source.token_column, labelled ? label_column : 0, target, log,
            corpus.sentences.back());
  }
  if (!source.segmented) return;
  corpus.unit = Unit::segment;
  for (Sentence& sentence : corpus.sentences) sentence.attached = guess_attachment(sentence.tokens);
}

}  // namespace arner
