#pragma once

#include <span>
#include <vector>

#include "features/context_features.hpp"
#include "features/row_finder.hpp"
#include "tagger/score_buffer.hpp"

namespace arner {

/// Sums one stage's weights for each token of a sentence.
class Scorer {
 public:
  Scorer(const Stage& stage, const Model& model, const simd::Kernels& kernels);

  /// Finds the tokens' rows. The caller then fills context()'s columns, and calls finish().
  void start(std::span<const Token> tokens);
  ContextFeatures& context() { return context_; }
  /// In place of finish(), the scores of only the features that fold.
  const ScoreBuffer& sum_rows();
  /// `base` holds the scores of the stage that this one extends, if any.
  ScoreBuffer& finish(const ScoreBuffer* base = nullptr);
  [[nodiscard]] const ScoreBuffer& scores() const { return scores_; }

 private:
  const Stage& stage_;
  const simd::Kernels& kernels_;
  RowFinder finder_;
  ContextFeatures context_;
  WeightAdder adder_;
  std::vector<const Score*> rows_;
  std::vector<simd::Addition> inherited_;
  ScoreBuffer scores_;
};

}  // namespace arner
