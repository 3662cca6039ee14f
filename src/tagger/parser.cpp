#include "tagger/parser.hpp"

#include <algorithm>

namespace arner {

Parser::Parser(const Stage& stage, const simd::Kernels& kernels)
    : adder_(stage, kernels), scores_(Layout(stage).width) {
  scores_.resize(1);
}

void Parser::parse(Scorer& scorer) {
  Score* scores = scores_.at(0);
  const ScoreBuffer& spellings = scorer.sum_rows();
  for (state_.start(spellings.tokens()); !state_.finished();) {
    // The features of the top's own spelling are summed in its row.
    std::copy_n(spellings.at(state_.top()), scores_.width(), scores);
    adder_.fetch(scorer.context().extract_at(state_.places()));
    adder_.add_fetched(scores);
    auto best = ParseState::kShift;
    Score best_score = 0;
    for (const auto move : {ParseState::kLeft, ParseState::kRight}) {
      if (!state_.allows(move) || scores[move - 1] <= best_score) continue;
      best = move;
      best_score = scores[move - 1];
    }
    state_.apply(best);
  }
}

}  // namespace arner
