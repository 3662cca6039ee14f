// The ways from scores to labels. Each lays a stage's transitions out for its own inner loop.
#pragma once

#include <span>
#include <vector>

#include "tagger/score_buffer.hpp"
#include "tagger/steps.hpp"

namespace arner {

/// A stage's only classifier, with a lane for each label.
class ChainSearch {
 public:
  ChainSearch(const Classifier& classifier, const simd::Kernels& kernels);
  void run(const ScoreBuffer& scores, Label* path);

 private:
  const simd::Kernels& kernels_;
  bool greedy_;
  std::size_t labels_;
  std::size_t stride_ = 0;
  std::vector<Score> outgoing_;
  std::vector<Score> incoming_;
  std::vector<Score> limits_;
  std::vector<Score> staying_;  ///< These three are empty unless it is a simd::SpanChain.
  std::vector<Score> continuing_;
  std::vector<Score> harmless_;
  std::vector<Score> trellis_;
};

/// Up to simd::kLaneStep of a stage's classifiers, from `first` on, with a lane for each.
class BundleSearch {
 public:
  BundleSearch(const Stage& stage, std::size_t first, const simd::Kernels& kernels);
  /// `paths` has an item for each of the stage's classifiers.
  void run(const ScoreBuffer& scores, std::span<std::vector<Label>> paths);

 private:
  const simd::Kernels& kernels_;
  std::size_t first_;
  std::size_t labels_ = 1;
  std::vector<Score> transitions_;
  std::vector<Score> greedy_;
  std::vector<Score> scratch_;
  std::vector<Score> paths_;
};

/// Pairwise voting, from left to right. A positive score is a win for the pair's higher label.
class VoteSearch {
 public:
  VoteSearch(const Stage& stage, std::size_t classifier);
  void run(const ScoreBuffer& scores, std::span<std::vector<Label>> paths);

 private:
  Label elect(const Score* scores, std::size_t previous);

  const Classifier& classifier_;
  Steps steps_;
  std::size_t lane_;
  std::size_t spacing_;
  std::vector<int> votes_;
};

}  // namespace arner
