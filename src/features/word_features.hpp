#pragma once

#include <optional>
#include <span>
#include <vector>

#include "features/feature.hpp"
#include "features/word_attributes.hpp"
#include "model/model.hpp"

namespace arner {

/// The features of one word under the templates that fold. Training and tagging both use this.
class WordFeatures {
 public:
  /// `model` supplies the lexicons, and must outlive this.
  WordFeatures(const std::vector<Template>& templates, const Model& model);

  /// Normalises a word, ahead of extract(), and returns the hash of its light normal form.
  std::uint64_t read(std::string_view source) { return word_.read(source); }
  /// The features of the word just read. Also fills carried().
  std::span<const Feature> extract() {
    start();
    screen();
    return finish();
  }

  // extract() in three steps, each of which prefetches what the next reads.
  void start() { word_.start(listed_); }
  void screen();
  std::span<const Feature> finish();

  [[nodiscard]] std::size_t most_features() const { return features_.size(); }
  /// The values of carried_attributes(), in their order.
  [[nodiscard]] std::span<const std::uint32_t> carried() const { return carried_; }

 private:
  using Source = WordAttributes::Source;

  struct Conjunction {
    std::uint32_t pattern;
    std::uint32_t first;  ///< Attributes, as indices
    std::vector<std::uint32_t> others;
    std::optional<Source> many;  ///< The first attribute, if it has several values
    bool is_simple;              ///< Neither of those two
  };

  WordAttributes word_;
  std::vector<Source> spelled_;
  std::vector<Source> listed_;
  std::vector<Source> many_;
  std::vector<Conjunction> conjunctions_;
  std::vector<std::uint64_t> values_;  ///< Those of the carried attributes come first
  std::vector<Feature> features_;
  std::vector<std::uint32_t> carried_;
};

}  // namespace arner
