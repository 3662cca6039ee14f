#pragma once

#include <span>

#include "corpus/corpus.hpp"
#include "tagger/pipeline.hpp"

namespace arner {

/// A sentence as the tagger takes it. The sentence must outlive this.
struct SentenceView {
  SentenceView() = default;
  explicit SentenceView(const Sentence& sentence);

  std::vector<std::string_view> tokens;
  std::vector<std::vector<std::string_view>> values;
  std::vector<SuppliedColumn> columns;
};

/// Runs a model over a corpus's sentences.
class Annotator {
 public:
  /// The model must write the columns, and outlive this.
  Annotator(const Model& model, const Strings& columns);

  /// Runs the columns' stages on a sentence, whose own columns are supplied to them.
  Pipeline& run(const Sentence& sentence, Unit unit);
  /// A column's labels for the tokens of the sentence just run. A word gets its host's.
  Strings labels(std::size_t column);
  /// The sentence of words just run, in segments. Spans go from host to host, but a word that is a
  /// pronominal mention gives its label to its last segment.
  Sentence segments(const Sentence& sentence);

 private:
  const Model& model_;
  Pipeline pipeline_;
  std::vector<Column> columns_;
  std::vector<std::size_t> plan_;
  std::vector<Token> tokens_;
  SentenceView view_;
};

}  // namespace arner
