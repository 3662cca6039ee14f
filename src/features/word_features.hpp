#pragma once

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

  /// Normalises a word, ahead of extract().
  const Word& read(std::string_view source) {
    word_.read(source);
    return word_.light();
  }
  /// The features of the word just read. Also fills carried().
  std::span<const Feature> extract();
  /// The values of carried_attributes(), in their order.
  [[nodiscard]] std::span<const std::uint32_t> carried() const { return carried_; }

 private:
  struct Reader {
    Attribute attribute;
    const HashIndex* lexicon;
    std::span<const std::uint64_t> values;
  };
  struct Conjunction {
    std::uint32_t pattern;
    std::size_t first;  ///< Readers, as indices
    std::vector<std::size_t> others;
  };

  WordAttributes word_;
  std::vector<Reader> readers_;  ///< Those of the carried attributes come first
  std::vector<Conjunction> conjunctions_;
  std::vector<std::uint64_t> values_;
  std::vector<Feature> features_;
  std::vector<std::uint32_t> carried_;
};

}  // namespace arner
