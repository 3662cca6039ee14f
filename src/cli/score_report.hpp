#pragma once

#include "cli/commands.hpp"
#include "train/evaluator.hpp"

namespace arner::cli {

inline Counting counting_of(const ReportSettings& settings) {
  return settings.strict ? Counting::strict : Counting::conlleval;
}
inline const char* counting_name(const ReportSettings& settings) {
  return settings.strict ? "strict" : "conlleval";
}

void print_scores(const Corpus& gold, const Prediction& prediction, const Evaluation& scores,
                  const ReportSettings& settings);

}  // namespace arner::cli
