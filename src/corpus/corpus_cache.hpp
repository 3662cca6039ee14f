#pragma once

#include <list>
#include <mutex>

#include "corpus/readers.hpp"

namespace arner {

/// A CorpusReader that reads each file once, whichever ranges are asked for, from any thread.
class CorpusCache {
 public:
  Corpus operator()(const CorpusSource& source, std::string_view target, const Progress& progress);

 private:
  struct Entry {
    CorpusSource source;
    std::string target;
    Corpus corpus;
  };

  const Corpus& whole(CorpusSource source, std::string_view target, const Progress& progress);

  std::mutex mutex_;
  std::list<Entry> entries_;
};

}  // namespace arner
