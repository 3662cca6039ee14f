// What eval and compare share: a system's labels for a gold file, and their scores.
#pragma once

#include "cli/commands.hpp"
#include "train/evaluator.hpp"

namespace arner::cli {

/// The file must have the gold tokens in their order, but may break sentences elsewhere.
Prediction read_prediction(const std::string& path, const CorpusSettings& settings,
                           const Corpus& gold, std::string_view column);

/// A model's types are renamed as the files' are.
Prediction predict_renamed(const std::string& model, const CorpusSettings& settings,
                           const Corpus& gold, std::string_view column);

/// If the gold file has no mention levels, first cuts the prediction down to its names.
Evaluation judge(Prediction& prediction, const Corpus& gold, const CorpusSettings& corpus,
                 const ReportSettings& settings);

}  // namespace arner::cli
