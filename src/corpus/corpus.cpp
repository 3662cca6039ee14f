#include "corpus/corpus.hpp"

#include "base/error.hpp"

namespace arner {

const Strings& Sentence::column(std::string_view name) const {
  const auto found = columns.find(name);
  if (found == columns.end()) {
    fail(Fault::argument, "the sentence at line ", line, " has no column '", name, "'");
  }
  return found->second;
}

std::size_t Corpus::token_count() const {
  std::size_t count = 0;
  for (const Sentence& sentence : sentences) count += sentence.tokens.size();
  return count;
}

bool marks_spans(std::string_view column) {
  return column == column::kEntity || column == column::kChunk || column == kBoundaryColumn;
}

}  // namespace arner
