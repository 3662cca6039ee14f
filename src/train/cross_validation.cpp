#include "train/cross_validation.hpp"

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "corpus/corpus_cache.hpp"
#include "train/trainer.hpp"

namespace arner {
namespace {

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
