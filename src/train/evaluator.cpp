#include "train/evaluator.hpp"

#include <list>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "corpus/attachment.hpp"
#include "simd/dispatch.hpp"
#include "tagger/session.hpp"
#include "train/annotator.hpp"
#include "train/trainer.hpp"

namespace arner {
namespace {

Prediction predict_entities(const Model& model, const Corpus& corpus) {
  const std::optional<Column> column = model.find_column(column::kEntity);
  const bool confident = column && std::ranges::all_of(model.stages[column->stage].classifiers,
                                                       &Classifier::gives_probabilities);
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
      const auto at = std::ranges::lower_bound(gold, found[i].first, {}, &Mention::first);
      prediction.guesses.push_back({.confidence = session.entities()[i].confidence,
                                    .correct = at != gold.end() && *at == found[i],
                                    .type = found[i].type});
    }
  }
  return prediction;
}

/// Reads each file once, whichever ranges of it are asked for, from any thread.
class CorpusCache {
 public:
  Corpus operator()(const CorpusSource& source, std::string_view target, const Progress& progress) {
    Corpus corpus = whole(source, target, progress);
    keep_range(corpus.sentences, source);
    return corpus;
  }

 private:
  struct Entry {
    CorpusSource source;
    std::string target;
    Corpus corpus;
  };

  const Corpus& whole(CorpusSource source, std::string_view target, const Progress& progress) {
    source.from = 0;
    source.to.reset();
    const std::scoped_lock lock(mutex_);
    for (const Entry& entry : entries_) {
      if (entry.source == source && entry.target == target) return entry.corpus;
    }
    entries_.push_back({.source = source,
                        .target = std::string(target),
                        .corpus = read_corpus(source, target, progress)});
    return entries_.back().corpus;
  }

  std::mutex mutex_;
  std::list<Entry> entries_;
};

/// The sources with one fold left out, and that fold.
std::pair<std::vector<CorpusSource>, std::vector<CorpusSource>> cut(
    const std::vector<CorpusSource>& sources, std::string_view column, std::size_t fold,
    std::size_t folds, const CorpusReader& read) {
  std::vector<CorpusSource> kept;
  std::vector<CorpusSource> held_out;
  for (const CorpusSource& source : sources) {
    const std::size_t size = read(source, column, {}).sentences.size();
    if (size < folds)
      fail(Fault::argument, source.path, " has ", size, " sentences, too few for ", folds,
           " folds");
    const auto range = [&](std::size_t from, std::size_t to) {
      CorpusSource part = source;
      part.from += static_cast<std::ptrdiff_t>(size * from / folds);
      if (to < folds) part.to = source.from + static_cast<std::ptrdiff_t>(size * to / folds);
      return part;
    };
    if (fold > 0) kept.push_back(range(0, fold));
    held_out.push_back(range(fold, fold + 1));
    if (fold + 1 < folds) kept.push_back(range(fold + 1, folds));
  }
  return {kept, held_out};
}

template <class T>
void append(std::vector<T>& items, std::vector<T> more) {
  std::ranges::move(more, std::back_inserter(items));
}

}  // namespace

Corpus read_gold(const CorpusSource& source, std::string_view column, const Progress& progress,
                 const CorpusReader& read) {
  const bool clitics = column::cuts_words(column);
  Corpus corpus = read(source, clitics ? "" : column, progress);
  if (corpus.unit == Unit::segment &&
      (clitics || (column == column::kEntity && !has_attached_mentions(corpus)))) {
    for (Sentence& sentence : corpus.sentences) sentence = join_segments(sentence);
    corpus.unit = Unit::word;
  }
  if (!corpus.has(column)) fail(Fault::argument, source.path, " has no column '", column, "'");
  return corpus;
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

std::pair<Corpus, Prediction> cross_validate(const Recipe& recipe, std::size_t folds,
                                             const TrainingOptions& options) {
  if (folds < 2 || recipe.stages.empty())
    fail(Fault::argument, "cross-validation needs a stage, and 2 folds or more");
  const std::string& column = recipe.stages.back().classifiers.at(0).column;
  std::vector<std::pair<Corpus, Prediction>> results(folds);
  CorpusCache cache;
  const CorpusReader read = std::ref(cache);
  std::mutex mutex;
  parallel_for(folds, options.threads, [&](std::size_t fold) {
    Recipe partial = recipe;
    auto [kept, held_out] = cut(recipe.stages.back().train, column, fold, folds, read);
    partial.stages.back().train = std::move(kept);
    const Model model = train_model(partial, {.threads = 1}, read);
    for (const CorpusSource& source : held_out) {
      Corpus gold = read_gold(source, column, {}, read);
      Prediction prediction = predict(model, gold, column);
      append(results[fold].first.sentences, std::move(gold.sentences));
      append(results[fold].second.labels, std::move(prediction.labels));
      append(results[fold].second.guesses, std::move(prediction.guesses));
    }
    const Evaluation scores = evaluate(results[fold].first, column, results[fold].second);
    const std::scoped_lock lock(mutex);
    if (options.progress) {
      options.progress(
          concat("fold ", fold + 1, " of ", folds, ": ",
                 fixed(marks_spans(column) ? scores.mentions().f1() : scores.accuracy(), 2)));
    }
  });
  for (auto& [corpus, prediction] : std::span(results).subspan(1)) {
    append(results[0].first.sentences, std::move(corpus.sentences));
    append(results[0].second.labels, std::move(prediction.labels));
    append(results[0].second.guesses, std::move(prediction.guesses));
  }
  return std::move(results[0]);
}

}  // namespace arner
