#include "projection/streams.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "corpus/mentions.hpp"
#include "corpus/readers.hpp"
#include "text/unicode.hpp"

namespace arner {
namespace {

/// A file that lacks the blank lines between its sentences would otherwise fill the memory.
constexpr std::size_t kMaxSentenceRows = 1'000'000;
constexpr std::ptrdiff_t kConlluTabs = 9;

/// Spreadsheets in many locales write a decimal comma.
std::optional<double> parse_number(std::string_view cell) {
  if (cell.empty() || std::string_view("0123456789.,-").find(cell[0]) == std::string_view::npos)
    return std::nullopt;
  std::string text(cell);
  std::ranges::replace(text, ',', '.');
  const char* end = text.data() + text.size();
  double number = 0;
  return std::from_chars(text.data(), end, number).ptr == end ? std::optional(number)
                                                              : std::nullopt;
}

/// What tools write for no value.
bool is_placeholder(std::string_view cell) {
  constexpr std::array<std::string_view, 7> kBlanks = {"", "_", "-", "None", "null", "NA", "N/A"};
  return contains(kBlanks, cell);
}

bool looks_numeric(std::string_view cell) {
  return cell == "nan" || cell == "NaN" ||
         (cell.find_first_of("0123456789") != std::string_view::npos &&
          cell.find_first_not_of("0123456789.,+-%eE") == std::string_view::npos);
}

/// Aligners disagree on whether other white space separates tokens, which would shift their links.
void check_spaces(std::string_view line, const LineStream& lines) {
  for (std::size_t position = 0; position < line.size();) {
    const char32_t c = next_character(line, position);
    if (c != U' ' && c != U'\t' && u_isspace(static_cast<UChar32>(c)) != 0) {
      lines.refuse("a no-break or other unusual space stands before byte ", position,
                   "; make it a plain space, and align the text again");
    }
  }
}

void check_length(std::size_t rows, const LineStream& lines) {
  if (rows > kMaxSentenceRows) {
    fail(Fault::limit, lines.place(), ": a sentence may have ", kMaxSentenceRows,
         " rows; are there blank lines between sentences?");
  }
}

/// Comments, multiword tokens and empty nodes have other IDs than plain numbers.
bool holds_token(std::string_view row) {
  return row[0] != '\t' && row[row.find_first_not_of("0123456789")] == '\t';
}

}  // namespace

LineStream::LineStream(const std::string& path, const std::string& encoding)
    : LineReader(open_input(path), encoding) {}

/// The first cell that is no placeholder tells whether the column holds confidences. If it does,
/// one that cannot be read must not pass the threshold.
void SourceStream::add_confidence(std::string_view cell) {
  if (is_placeholder(cell)) return;
  if (!has_confidences_) has_confidences_ = looks_numeric(cell);
  if (!*has_confidences_) return;
  const std::optional<double> confidence = parse_number(cell);
  if (!confidence || !is_probability(*confidence))
    lines_.refuse("the confidence ", cell, " is not a number from 0 to 1");
  confidence_ = std::min(*confidence, confidence_.value_or(1));
}

void SourceStream::add(std::span<const std::string_view> cells) {
  if (cells.size() < 2) lines_.refuse("expected a token and its label");
  std::string_view label = cells.back();
  if (cells.size() > 2) {
    std::string_view beside = cells[cells.size() - 2];
    if (!normalize_label(label)) std::swap(label, beside);
    add_confidence(beside);
  }
  std::optional<std::string> normal = normalize_label(label);
  if (!normal) lines_.refuse("'", cells.back(), "' is not a label such as O, B-PER or I-PER");
  if (parse_number(label.substr(label.rfind('/') + 1)))
    lines_.refuse("the confidence in ", label, " needs a column of its own");
  labels_.push_back(std::move(*normal));
}

bool SourceStream::next() {
  labels_.clear();
  confidence_.reset();
  while (const auto row = lines_.next()) {
    if (is_comment(*row)) continue;
    const std::vector<std::string_view> cells = split_row(*row);
    if (cells.empty() && !labels_.empty()) break;
    if (cells.empty()) continue;
    if (labels_.empty()) place_ = lines_.place();
    add(cells);
    check_length(labels_.size(), lines_);
  }
  return !labels_.empty();
}

TargetStream::TargetStream(const std::string& path, const std::string& encoding)
    : lines_(path, encoding), has_trees_(ascii_lower(path).ends_with(".conllu")) {}

bool TargetStream::next_tree() {
  rows_.clear();
  while (const auto line = lines_.next()) {
    const std::string_view row = trim(*line);
    if (row.empty() && !rows_.empty()) break;
    if (row.empty()) continue;
    if (!row.starts_with('#') && std::ranges::count(row, '\t') != kConlluTabs)
      lines_.refuse("expected ", kConlluTabs + 1, " fields between tabs");
    rows_.emplace_back(row);
    check_length(rows_.size(), lines_);
  }
  for (const std::string& row : rows_) {
    if (holds_token(row)) tokens_.emplace_back(row);
  }
  return !rows_.empty();
}

bool TargetStream::next() {
  tokens_.clear();
  if (has_trees_) return next_tree();
  const auto line = lines_.next();
  if (!line) return false;
  if (line->starts_with("1\t") && std::ranges::count(*line, '\t') == kConlluTabs)
    lines_.refuse("this looks like CoNLL-U, which must be in a file whose name ends in .conllu");
  check_spaces(*line, lines_);
  tokens_ = split_blanks(*line);
  return true;
}

void TargetStream::write(const Strings& labels, std::string& out) const {
  if (!has_trees_) {
    for (std::size_t t = 0; t < tokens_.size(); ++t)
      out.append(tokens_[t]).append("\t").append(labels[t]).push_back('\n');
  }
  auto label = labels.begin();
  for (const std::string_view row : rows_) {
    if (!holds_token(row)) {
      out.append(row).push_back('\n');
      continue;
    }
    const std::size_t misc = row.rfind('\t') + 1;
    out += row.substr(0, misc);
    for (const std::string_view pair : split(row.substr(misc), "|")) {
      if (pair != "_" && !pair.starts_with("NER=")) out.append(pair).push_back('|');
    }
    out.append("NER=").append(*label++).push_back('\n');
  }
  out += '\n';
}

}  // namespace arner
