#pragma once

#include "corpus/corpus.hpp"
#include "corpus/readers.hpp"
#include "train/model_builder.hpp"

namespace arner {

/// Reads a corpus that is to teach the column `target`.
Corpus read_stage_corpus(const CorpusSource& source, std::string_view target,
                         const CorpusReader& read, const Progress& progress);

/// Adds a segmenter to the model. Returns false if there is none to be had.
bool provide_segmenter(ModelBuilder& builder);

/// Gives a corpus the unit and the columns that a stage needs. A column that the corpus holds is
/// used as it is; the others are predicted by earlier stages.
void fit_to_stage(Corpus& corpus, std::string_view target, Unit unit, const Strings& inputs,
                  ModelBuilder& builder);

}  // namespace arner
