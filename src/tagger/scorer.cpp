#include "tagger/scorer.hpp"

#include <algorithm>
#include <cstring>

namespace arner {

Scorer::Scorer(const Stage& stage, const Model& model, const simd::Kernels& kernels)
    : stage_(stage),
      kernels_(kernels),
      finder_(stage, model, kernels),
      context_(stage.templates, model, &stage.features),
      adder_(stage, kernels),
      scores_(finder_.layout().width) {}

void Scorer::start(std::span<const Token> tokens) {
  const Layout& layout = finder_.layout();
  const Score** rows = at_least(rows_, tokens.size() + (2 * layout.reach)) + layout.reach;
  std::fill_n(rows - layout.reach, layout.reach, stage_.rows.data());
  std::fill_n(rows + tokens.size(), layout.reach, stage_.rows.data());
  finder_.find(tokens, rows);
  scores_.resize(tokens.size());
  if (context_.empty()) return;

  context_.start(tokens.size());
  for (std::size_t attribute = 0; attribute < layout.carried.size(); ++attribute) {
    std::uint32_t* values = context_.values(attribute);
    const std::size_t offset = (layout.slots * layout.width) + (2 * attribute);
    for (std::size_t t = 0; t < tokens.size(); ++t) {
      std::memcpy(&values[t], rows[t] + offset, sizeof *values);
    }
  }
}

const ScoreBuffer& Scorer::sum_rows() {
  const Layout& layout = finder_.layout();
  kernels_.sum_rows(rows_.data(), scores_.tokens(), layout.slots, layout.width, scores_.at(0));
  return scores_;
}

ScoreBuffer& Scorer::finish(const ScoreBuffer* base) {
  if (!context_.empty()) adder_.fetch(context_.extract());
  sum_rows();
  if (!context_.empty()) adder_.add_fetched(scores_.at(0));
  if (base != nullptr) {
    simd::Addition* additions = at_least(inherited_, scores_.tokens());
    for (std::size_t t = 0; t < scores_.tokens(); ++t) {
      additions[t] = {.target = scores_.at(t), .source = base->at(t), .lanes = base->width()};
    }
    kernels_.add(additions, scores_.tokens(), base->width());
  }
  return scores_;
}

}  // namespace arner
