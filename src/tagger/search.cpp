#include "tagger/search.hpp"

#include <bit>

namespace arner {
namespace {

using simd::kLaneStep;

bool is_greedy(const Classifier& classifier) { return classifier.decoding >= Decoding::maxent; }

/// A whole number of the narrowest vectors that hold the labels.
std::size_t label_stride(std::size_t labels) {
  return round_up(labels, std::clamp(std::bit_ceil(labels), kLaneStep, simd::kMaxLanes));
}

}  // namespace

ChainSearch::ChainSearch(const Classifier& classifier, const simd::Kernels& kernels)
    : kernels_(kernels), greedy_(is_greedy(classifier)), labels_(classifier.labels.size()) {
  const Steps steps(classifier);
  const bool spans = !greedy_ && steps.marks_spans();
  stride_ = spans ? round_up(labels_ - 1, kLaneStep) + 1 : label_stride(labels_);
  limits_.resize(stride_);
  std::fill_n(limits_.begin() + 1, labels_ - 1, simd::kEmissionLimit);
  for (std::size_t label = 0; label < stride_; ++label) {
    for (std::size_t lane = 0; lane < stride_; ++lane) {
      outgoing_.push_back(steps.score(label, lane));
      incoming_.push_back(steps.score(lane, label));
    }
  }
  if (!spans) return;
  for (std::size_t label = 1; label < stride_; ++label) {
    staying_.push_back(steps.score(label, label));
    continuing_.push_back(label % 2 == 0 ? steps.score(label - 1, label) : simd::kForbidden);
    int lead = INT16_MAX;
    for (std::size_t to = 0; to < labels_; ++to) {
      if (steps.allowed(0, to) && steps.allowed(label, to)) {
        lead = std::min(lead, steps.score(0, to) - steps.score(label, to));
      }
    }
    harmless_.push_back(static_cast<Score>(lead));
  }
}

void ChainSearch::run(const ScoreBuffer& scores, Label* path) {
  const simd::Chain chain{.labels = labels_,
                          .stride = stride_,
                          .outgoing = outgoing_.data(),
                          .incoming = incoming_.data(),
                          .limits = limits_.data()};
  const simd::Emissions emissions{
      .scores = scores.at(0), .width = scores.width(), .tokens = scores.tokens()};
  Score* trellis = at_least(trellis_, (scores.tokens() + 1) * stride_);
  if (harmless_.empty())
    return (greedy_ ? kernels_.greedy : kernels_.viterbi)(chain, emissions, trellis, path);
  kernels_.viterbi_spans({.chain = chain,
                          .staying = staying_.data(),
                          .continuing = continuing_.data(),
                          .harmless = harmless_.data()},
                         emissions, trellis, path);
}

BundleSearch::BundleSearch(const Stage& stage, std::size_t first, const simd::Kernels& kernels)
    : kernels_(kernels), first_(first), greedy_(kLaneStep) {
  const auto members = std::span(stage.classifiers).subspan(first);
  const std::size_t lanes = std::min(members.size(), kLaneStep);
  for (const Classifier& member : members.first(lanes))
    labels_ = std::max(labels_, member.labels.size());

  // Spare lanes, and those that vote, stay at label 0.
  transitions_.assign(labels_ * labels_ * kLaneStep, simd::kForbidden);
  std::fill_n(transitions_.begin(), kLaneStep, 0);
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    if (members[lane].decoding == Decoding::vote) continue;
    greedy_[lane] = is_greedy(members[lane]) ? 1 : 0;
    const Steps steps(members[lane]);
    for (std::size_t step = 0; step < labels_ * labels_; ++step) {
      transitions_[(step * kLaneStep) + lane] = steps.score(step % labels_, step / labels_);
    }
  }
}

void BundleSearch::run(const ScoreBuffer& scores, std::span<std::vector<Label>> paths) {
  const std::size_t tokens = scores.tokens();
  kernels_.decode_bundle(
      {.labels = labels_,
       .spacing = paths.size(),
       .transitions = transitions_.data(),
       .greedy = greedy_.data()},
      {.scores = scores.at(0) + first_, .width = scores.width(), .tokens = tokens},
      at_least(scratch_, (tokens + 2) * labels_ * kLaneStep), at_least(paths_, tokens * kLaneStep));
  for (std::size_t lane = 0; lane < kLaneStep && first_ + lane < paths.size(); ++lane) {
    Label* path = paths[first_ + lane].data();
    for (std::size_t t = 0; t < tokens; ++t) path[t] = paths_[(t * kLaneStep) + lane];
  }
}

VoteSearch::VoteSearch(const Stage& stage, std::size_t classifier)
    : classifier_(stage.classifiers[classifier]),
      steps_(classifier_),
      lane_(classifier),
      spacing_(stage.classifiers.size()),
      votes_(steps_.labels()) {}

Label VoteSearch::elect(const Score* scores, std::size_t previous) {
  const Score* after = &classifier_.transitions[previous * classifier_.outputs()];
  const auto higher_wins = [&](std::size_t pair) {
    return scores[pair * spacing_] + after[pair] > 0;
  };

  // Label 0's pairs come first, and it usually wins them all.
  bool contested = false;
  for (std::size_t label = 1; label < votes_.size(); ++label) {
    contested |= higher_wins(label - 1) && steps_.allowed(previous, label);
  }
  if (!contested) return 0;

  std::ranges::fill(votes_, 0);
  for (std::size_t low = 0, pair = 0; low < votes_.size(); ++low) {
    for (std::size_t high = low + 1; high < votes_.size(); ++high, ++pair) {
      if (steps_.allowed(previous, low) && steps_.allowed(previous, high)) {
        ++votes_[higher_wins(pair) ? high : low];
      }
    }
  }
  return static_cast<Label>(std::ranges::max_element(votes_) - votes_.begin());
}

void VoteSearch::run(const ScoreBuffer& scores, std::span<std::vector<Label>> paths) {
  Label previous = 0;
  for (std::size_t t = 0; t < scores.tokens(); ++t) {
    paths[lane_][t] = previous = elect(scores.at(t) + lane_, previous);
  }
}

}  // namespace arner
