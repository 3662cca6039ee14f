#pragma once

#include <optional>
#include <span>
#include <vector>

#include "tagger/lattice.hpp"
#include "tagger/local_normalizer.hpp"
#include "tagger/search.hpp"

namespace arner {

/// Turns a stage's scores into its columns of labels, and on request into confidences.
class Decoder {
 public:
  Decoder(const Stage& stage, const simd::Kernels& kernels);

  /// May change the scores, and uses them until the next call.
  void decode(ScoreBuffer& scores);
  /// Adds a span to the first classifier's for each run of `proper` among the tags that it left
  /// out.
  void add_proper_nouns(std::span<const Label> tags, Label proper);
  /// Fills the merged column, if the stage has one.
  void merge();

  /// An output is a classifier's index, or their count for the merged column.
  [[nodiscard]] std::span<const Label> labels(std::size_t output) const {
    return {paths_[output].data(), scores_->tokens()};
  }
  /// For a span of an output whose classifiers give probabilities.
  double probability(std::size_t output, Span span);
  /// That the token is in no span of such an output, taking classifiers to be independent.
  double probability_outside(std::size_t output, std::size_t token);

 private:
  /// What a classifier needs for confidences, made when they are first asked for.
  struct Posterior {
    Lattice lattice;
    std::uint64_t sentence = 0;
  };

  Lattice& lattice_of(std::size_t classifier);

  const Stage& stage_;
  const simd::Kernels& kernels_;
  std::optional<ChainSearch> chain_;
  std::vector<BundleSearch> bundles_;
  std::vector<VoteSearch> elections_;
  std::vector<std::optional<LocalNormalizer>> normalizers_;
  std::vector<std::optional<Posterior>> posteriors_;
  std::vector<std::vector<Label>> paths_;
  std::vector<float> weights_;
  ScoreBuffer* scores_ = nullptr;
  std::uint64_t sentence_ = 0;
};

}  // namespace arner
