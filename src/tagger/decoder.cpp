#include "tagger/decoder.hpp"

#include <limits>

namespace arner {

Decoder::Decoder(const Stage& stage, const simd::Kernels& kernels)
    : stage_(stage),
      kernels_(kernels),
      normalizers_(stage.classifiers.size()),
      posteriors_(stage.classifiers.size()),
      paths_(stage.classifiers.size() + 1) {
  const std::size_t count = stage.classifiers.size();
  for (std::size_t k = 0; k < count; ++k) {
    const Decoding decoding = stage.classifiers[k].decoding;
    if (decoding == Decoding::vote) elections_.emplace_back(stage, k);
    if (decoding == Decoding::memm || decoding == Decoding::maxent)
      normalizers_[k].emplace(stage, k);
  }
  if (elections_.size() == count) return;
  if (count == 1) {
    chain_.emplace(stage.classifiers[0], kernels);
  } else {
    for (std::size_t k = 0; k < count; k += simd::kLaneStep)
      bundles_.emplace_back(stage, k, kernels);
  }
}

void Decoder::decode(ScoreBuffer& scores) {
  scores_ = &scores;
  ++sentence_;
  const auto paths = std::span(paths_).first(stage_.classifiers.size());
  for (std::size_t k = 0; k < paths.size(); ++k) {
    at_least(paths[k], scores.tokens());
    auto& normalizer = normalizers_[k];
    if (normalizer && stage_.classifiers[k].decoding == Decoding::memm) normalizer->apply(scores);
  }
  if (chain_) chain_->run(scores, paths[0].data());
  for (BundleSearch& bundle : bundles_) bundle.run(scores, paths);
  for (VoteSearch& election : elections_) election.run(scores, paths);
}

void Decoder::add_proper_nouns(std::span<const Label> tags, Label proper) {
  bool in_run = false;
  for (std::size_t t = 0; t < tags.size(); ++t) {
    const bool added = tags[t] == proper && paths_[0][t] == 0;
    if (added) paths_[0][t] = in_run ? inside_label(0) : begin_label(0);
    in_run = added;
  }
}

void Decoder::merge() {
  if (stage_.merged_column.empty()) return;
  const std::span merged(at_least(paths_.back(), scores_->tokens()), scores_->tokens());
  std::ranges::fill(merged, 0);
  for (std::uint32_t k = 0; k < stage_.classifiers.size(); ++k) {
    for_each_span(labels(k), [&](const Span& span) {
      const auto tokens = merged.subspan(span.first, span.last - span.first);
      if (span.type == 0 && std::ranges::all_of(tokens, std::logical_not())) {
        mark_span(merged, {.first = span.first, .last = span.last, .type = k});
      }
    });
  }
}

Lattice& Decoder::lattice_of(std::size_t classifier) {
  const std::size_t labels = stage_.classifiers[classifier].labels.size();
  const std::size_t stride = Lattice::stride_for(labels);
  const float unit = 1 / stage_.scale;
  auto& posterior = posteriors_[classifier];
  if (!posterior) {
    const Steps steps(stage_.classifiers[classifier]);
    std::vector<float> transitions;
    for (std::size_t step = 0; step < labels * stride; ++step) {
      const Score score = steps.score(step / stride, step % stride);
      transitions.push_back(score == simd::kForbidden ? -std::numeric_limits<float>::infinity()
                                                      : static_cast<float>(score) * unit);
    }
    posterior = Posterior{.lattice = Lattice(labels, kernels_)};
    posterior->lattice.set_transitions(transitions);
  }
  if (posterior->sentence == sentence_) return posterior->lattice;

  auto& normalizer = normalizers_[classifier];
  if (normalizer && stage_.classifiers[classifier].decoding == Decoding::maxent)
    normalizer->apply(*scores_);
  const std::span weights(at_least(weights_, scores_->tokens() * stride),
                          scores_->tokens() * stride);
  for (std::size_t t = 0; t < scores_->tokens(); ++t) {
    const Score* scores = scores_->at(t) + classifier;
    weights[t * stride] = 0;
    for (std::size_t label = 1; label < labels; ++label, scores += stage_.classifiers.size()) {
      weights[(t * stride) + label] = static_cast<float>(clamp_emission(*scores)) * unit;
    }
  }
  posterior->lattice.run(weights);
  posterior->sentence = sentence_;
  return posterior->lattice;
}

double Decoder::probability_outside(std::size_t output, std::size_t token) {
  const std::size_t count = stage_.classifiers.size();
  if (output < count) return lattice_of(output).probability_outside(token);
  double product = 1;
  for (std::size_t k = 0; k < count; ++k) product *= lattice_of(k).probability_outside(token);
  return product;
}

double Decoder::probability(std::size_t output, Span span) {
  if (output == stage_.classifiers.size()) output = std::exchange(span.type, 0);
  return lattice_of(output).probability(span);
}

}  // namespace arner
