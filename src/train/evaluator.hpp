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

Prediction predict(const Model& model, const Corpus& corpus, std::string_view column);

Evaluation evaluate(const Corpus& gold, std::string_view column, const Prediction& prediction,
                    Counting counting = Counting::conlleval);

/// Cuts the last stage's corpora into runs of sentences, and labels each run with a model trained
/// on the others. Returns the sentences, and their labels.
std::pair<Corpus, Prediction> cross_validate(const Recipe& recipe, std::size_t folds,
                                             const TrainingOptions& options);

}  // namespace arner
