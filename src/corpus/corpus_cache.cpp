#include "corpus/corpus_cache.hpp"

namespace arner {

Corpus CorpusCache::operator()(const CorpusSource& source, std::string_view target,
                               const Progress& progress) {
  Corpus corpus = whole(source, target, progress);
  keep_range(corpus.sentences, source);
  return corpus;
}

const Corpus& CorpusCache::whole(CorpusSource source, std::string_view target,
                                 const Progress& progress) {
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

}  // namespace arner
