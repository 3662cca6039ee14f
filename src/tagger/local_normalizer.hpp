#pragma once

#include <vector>

#include "tagger/score_buffer.hpp"
#include "tagger/steps.hpp"

namespace arner {

/// Turns a maximum-entropy classifier's scores into a chain's (McCallum, Freitag and Pereira 2000).
///
/// The normaliser at a token depends only on the label before it, so subtracting its logarithm
/// from that label's score one token back leaves a chain that the CRF's decoders can search.
class LocalNormalizer {
 public:
  LocalNormalizer(const Stage& stage, std::size_t classifier);

  void apply(ScoreBuffer& scores);

 private:
  std::size_t labels_;
  std::size_t lane_;
  std::size_t spacing_;
  float bits_per_score_;
  std::vector<float> step_odds_;
  std::vector<float> odds_;  ///< [label][token], so that lanes are tokens
};

}  // namespace arner
