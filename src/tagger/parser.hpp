#pragma once

#include <span>

#include "features/parse_state.hpp"
#include "tagger/scorer.hpp"

namespace arner {

/// A greedy dependency parser: it makes the best move at each step, in time linear in the tokens.
class Parser {
 public:
  Parser(const Stage& stage, const simd::Kernels& kernels);

  /// The scorer must have started the sentence, and have its columns filled.
  void parse(Scorer& scorer);
  /// For each token, counted from 1; 0 for the root.
  [[nodiscard]] std::span<const std::uint32_t> heads() const { return state_.heads(); }

 private:
  WeightAdder adder_;
  ScoreBuffer scores_;
  ParseState state_;
};

}  // namespace arner
