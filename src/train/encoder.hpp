#pragma once

#include <optional>
#include <unordered_map>

#include "corpus/corpus.hpp"
#include "features/context_features.hpp"
#include "features/word_features.hpp"
#include "train/learners/dataset.hpp"
#include "train/word_vectors.hpp"

namespace arner {

/// Builds a Dataset with the tagger's own feature code.
class Encoder {
 public:
  Encoder(std::vector<Template> templates, const WordVectors& vectors);

  /// Sets the lexicons for the sentences that follow. The model must outlive their encoding.
  void use_lexicons(const Model& model);
  /// A sentence of weight 0 is only for evaluation, and does not count towards `min_count`.
  void add(const Sentence& sentence, float weight);
  /// The same for a parser: each state on the way to the sentence's tree stands as a token.
  void add_moves(const Sentence& sentence, float weight);
  /// Drops each feature seen less often than its template's least count.
  Dataset finish(const std::vector<std::size_t>& least_counts);

 private:
  Active active(std::uint64_t key, std::uint16_t pattern, float value = 1);
  std::uint32_t type_of(const std::string& token);
  /// Fills the context with a sentence, and returns its tokens' types.
  std::vector<std::uint32_t> start_sentence(const Sentence& sentence);
  void add_token(std::uint32_t type, std::span<const Feature> features, float weight);
  void end_sentence(float weight);

  const WordVectors& vectors_;
  Dataset data_;
  std::optional<WordFeatures> word_features_;
  std::optional<ContextFeatures> context_features_;
  std::unordered_map<std::uint64_t, std::uint32_t> type_ids_;
  std::unordered_map<std::uint64_t, std::uint32_t> feature_ids_;
  Lists<std::uint32_t> carried_;  ///< For each type
  std::vector<std::size_t> type_counts_;
  std::vector<std::size_t> feature_counts_;
};

}  // namespace arner
