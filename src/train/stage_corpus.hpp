#pragma once

#include "corpus/corpus.hpp"
#include "corpus/readers.hpp"
#include "train/model_builder.hpp"

namespace arner {

/// Reads a corpus that is to teach the column `target`.
Corpus read_stage_corpus(const CorpusSource& source, std::string_view target,
                         const CorpusReader& read, const Progress& progress);

/// Gives a corpus the unit and the columns that a stage needs. A column that the corpus holds is
/// used as it is; the others are predicted by earlier stages.
void fit_to_stage(Corpus& corpus, std::string_view target, Unit unit, const Strings& inputs,
                  ModelBuilder& builder);

/// All of a stage's sentences: the training ones first, and the development ones after them.
struct StageCorpus {
  Unit unit = Unit::word;  ///< Segments if the recipe says so, or if attached pronouns are mentions
  std::vector<CorpusSource> sources;  ///< The training corpora
  std::vector<std::size_t> ends;      ///< Where each of those ends among the sentences
  std::vector<Sentence> sentences;
  std::vector<float> weights;  ///< For each sentence; 0 for development

  [[nodiscard]] std::size_t training_size() const { return ends.back(); }
};

StageCorpus load_stage_corpus(const StageRecipe& recipe, const Strings& inputs,
                              ModelBuilder& builder, const CorpusReader& read,
                              const Progress& progress);

}  // namespace arner
