#include "corpus/corpus.hpp"

#include "base/error.hpp"
#include "text/trees.hpp"

namespace arner {

const Strings& Sentence::column(std::string_view name) const {
  const auto found = columns.find(name);
  if (found == columns.end()) {
    fail(Fault::argument, "the sentence at line ", line, " has no column '", name, "'");
  }
  return found->second;
}

std::vector<std::uint32_t> Sentence::heads() const {
  const Strings& written = column(column::kHead);
  std::vector<std::uint32_t> numbers;
  try {
    for (const std::string& head : written) numbers.push_back(parse_head(head, tokens.size()));
  } catch (const Error& error) {
    fail(Fault::argument, "the sentence at line ", line, " has the head '", written[numbers.size()],
         "'; ", error.what());
  }
  return numbers;
}

std::size_t Corpus::token_count() const {
  std::size_t count = 0;
  for (const Sentence& sentence : sentences) count += sentence.tokens.size();
  return count;
}

bool marks_spans(std::string_view column) {
  return column == column::kEntity || column == column::kChunk || column == kBoundaryColumn ||
         column == kProjectedColumn;
}

Strings head_labels(std::span<const std::uint32_t> heads) {
  Strings labels;
  for (const std::uint32_t head : heads) labels.push_back(std::to_string(head));
  return labels;
}

}  // namespace arner
