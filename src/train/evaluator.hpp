#pragma once

#include "corpus/readers.hpp"
#include "corpus/scoring.hpp"

namespace arner {

/// A system's labels for each sentence of a corpus.
struct Prediction {
  std::vector<Strings> labels;
  std::vector<Guess> guesses;  ///< For each entity, if the model gives confidences
};

/// Entities are found in whole words, as users' text has them, so segments are joined first, unless
/// attached pronouns are among the mentions.
Corpus read_gold(const CorpusSource& source, std::string_view column, const Progress& progress = {},
                 const CorpusReader& read = read_corpus);

/// Another file, in the gold one's unit.
Corpus read_like(const Corpus& gold, const CorpusSource& source, std::string_view column,
                 const Progress& progress);

Prediction predict(const Model& model, const Corpus& corpus, std::string_view column);

Evaluation evaluate(const Corpus& gold, std::string_view column, const Prediction& prediction,
                    Counting counting = Counting::conlleval);

}  // namespace arner
