#include "train/evaluator.hpp"

#include "base/error.hpp"
#include "corpus/attachment.hpp"
#include "simd/dispatch.hpp"
#include "tagger/session.hpp"
#include "train/annotator.hpp"

namespace arner {
namespace {

Prediction predict_entities(const Model& model, const Corpus& corpus) {
  const std::optional<Column> column = model.find_column(column::kEntity);
  const bool confident = column && model.stages[column->stage].gives_probabilities();
  Session session(model, nullptr, simd::select_kernels());
  Prediction prediction;
  for (const Sentence& sentence : corpus.sentences) {
    const SentenceView view(sentence);
    session.tag_tokens(view.tokens, view.columns, confident ? ARNER_WITH_CONFIDENCE : 0);
    Strings& labels = prediction.labels.emplace_back();
    for (const arner_token& token : session.tokens()) labels.emplace_back(token.label);
    const std::vector<Mention> found = find_mentions(labels);
    if (!confident || found.size() != session.entities().size()) continue;
    const std::vector<Mention> gold = find_mentions(sentence.column(column::kEntity));
    for (std::size_t i = 0; i < found.size(); ++i) {
      prediction.guesses.push_back({.confidence = session.entities()[i].confidence,
                                    .correct = holds(gold, found[i]),
                                    .type = found[i].type});
    }
  }
  return prediction;
}

/// A column file's labels are not what the segmenter's columns are drawn from.
std::string_view labels_for(std::string_view column) {
  return column::cuts_words(column) ? "" : column;
}

Corpus for_scoring(Corpus corpus, std::string_view column, bool on_words) {
  if (on_words && std::exchange(corpus.unit, Unit::word) == Unit::segment) {
    for (Sentence& sentence : corpus.sentences) sentence = join_segments(sentence);
  }
  if (!corpus.has(column)) fail(Fault::argument, corpus.path, " has no column '", column, "'");
  return corpus;
}

}  // namespace

Corpus read_gold(const CorpusSource& source, std::string_view column, const Progress& progress,
                 const CorpusReader& read) {
  Corpus corpus = read(source, labels_for(column), progress);
  const bool on_words =
      column::cuts_words(column) || (column == column::kEntity && !has_attached_mentions(corpus));
  return for_scoring(std::move(corpus), column, on_words);
}

Corpus read_like(const Corpus& gold, const CorpusSource& source, std::string_view column,
                 const Progress& progress) {
  return for_scoring(read_corpus(source, labels_for(column), progress), column,
                     gold.unit == Unit::word);
}

Prediction predict(const Model& model, const Corpus& corpus, std::string_view column) {
  if (column == column::kEntity && corpus.unit == Unit::word)
    return predict_entities(model, corpus);
  Annotator annotator(model, {std::string(column)});
  Prediction prediction;
  for (const Sentence& sentence : corpus.sentences) {
    annotator.run(sentence, corpus.unit);
    prediction.labels.push_back(annotator.labels(0));
  }
  return prediction;
}

Evaluation evaluate(const Corpus& gold, std::string_view column, const Prediction& prediction,
                    Counting counting) {
  Evaluation evaluation(counting);
  for (std::size_t s = 0; s < gold.sentences.size(); ++s)
    evaluation.add(gold.sentences[s].column(column), prediction.labels[s]);
  return evaluation;
}

}  // namespace arner
