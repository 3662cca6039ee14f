#pragma once

#include "corpus/corpus.hpp"
#include "corpus/read_log.hpp"
#include "train/model_builder.hpp"

namespace arner {

/// Reads a corpus for the column `target`, and gives it the unit and the columns that a stage
/// needs. A column that the corpus holds is used as it is; the others are predicted by earlier
/// stages.
Corpus load_stage_corpus(const CorpusSource& source, std::string_view target, Unit unit,
                         const Strings& inputs, ModelBuilder& builder, const Progress& progress);

}  // namespace arner
