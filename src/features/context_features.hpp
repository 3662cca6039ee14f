#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "features/feature.hpp"
#include "model/model.hpp"

namespace arner {

/// The features of a sentence under the templates that do not fold. Training and tagging both use
/// this: they start() a sentence, fill in what its words carry and its columns, and extract().
class ContextFeatures {
 public:
  /// `model` supplies the lexicons, and must outlive this.
  ContextFeatures(const std::vector<Template>& templates, const Model& model);

  [[nodiscard]] bool empty() const { return conjunctions_.empty(); }
  /// The carried attributes, in their order, and then the contextual ones.
  [[nodiscard]] const std::vector<Attribute>& attributes() const { return attributes_; }

  void start(std::size_t tokens);
  /// Where an attribute's value for each token goes.
  std::uint32_t* values(std::size_t attribute) {
    return &values_[(attribute * stride_) + kMaxReach];
  }
  std::span<const Feature> extract();

 private:
  struct Phrases {
    const HashIndex* lexicon;
    std::size_t starts;  ///< Attributes, as indices
    std::size_t keys;
    std::size_t marks;
  };
  struct Conjunction {
    std::uint32_t pattern;
    std::vector<std::pair<std::size_t, int>> atoms;  ///< Attribute and offset
  };

  void mark(const Phrases& phrases);

  std::vector<Attribute> attributes_;
  std::vector<Phrases> phrases_;
  std::vector<Conjunction> conjunctions_;
  std::size_t tokens_ = 0;
  std::size_t stride_ = 0;
  std::vector<std::uint32_t> values_;
  std::vector<Feature> features_;
  std::vector<std::uint32_t> anchors_;
};

/// The value of a column attribute at a token with this label.
std::uint32_t column_value(const Attribute& attribute, std::string_view label);

}  // namespace arner
