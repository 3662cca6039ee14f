#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "features/feature.hpp"
#include "features/parse_state.hpp"
#include "model/model.hpp"

namespace arner {

/// The features of a sentence under the templates that do not fold. Training and tagging both use
/// this: they start() a sentence, fill in what its words carry and its columns, and extract().
class ContextFeatures {
 public:
  /// `model` supplies the lexicons, and must outlive this. Features that `known` rules out are left
  /// out, since most pairs of words have no weights.
  ContextFeatures(const std::vector<Template>& templates, const Model& model,
                  const HashIndex* known = nullptr);

  [[nodiscard]] bool empty() const { return conjunctions_.empty(); }
  /// The carried attributes, in their order, and then the contextual ones.
  [[nodiscard]] const std::vector<Attribute>& attributes() const { return attributes_; }

  void start(std::size_t tokens);
  /// Where an attribute's value for each token goes.
  std::uint32_t* values(std::size_t attribute) {
    return &values_[(attribute * stride_) + kMaxReach];
  }
  /// Where each token's head goes, counted from 1 and at most the count of tokens. Null if no
  /// feature reads the tree.
  std::uint32_t* heads() { return reads_tree_ ? at_least(heads_, tokens_) : nullptr; }
  std::span<const Feature> extract();
  /// For a parser, whose features are those of a state and all at position 0.
  std::span<const Feature> extract_at(const ParseState::Places& places);

 private:
  struct Phrases {
    const HashIndex* lexicon;
    std::size_t starts;  ///< Attributes, as indices
    std::size_t keys;
    std::size_t marks;
  };
  /// An attribute that is computed from another's values, or from the tree.
  struct Derived {
    std::size_t attribute;
    std::size_t input;
    const HashIndex* lexicon;
  };
  struct Conjunction {
    std::uint32_t pattern;
    std::vector<std::pair<std::size_t, int>> atoms;  ///< Attribute and offset
  };

  void mark(const Phrases& phrases);
  void mark_contexts(const Derived& derived);
  void mark_arcs(const Derived& derived);
  /// Computes the contextual attributes that the caller does not fill.
  void derive();

  const HashIndex* known_;
  std::vector<Attribute> attributes_;
  std::vector<Phrases> phrases_;
  std::vector<Derived> derived_;
  std::vector<Conjunction> conjunctions_;
  bool reads_tree_ = false;
  bool is_derived_ = false;
  std::size_t tokens_ = 0;
  std::size_t stride_ = 0;
  std::vector<std::uint32_t> values_;
  std::vector<Feature> features_;
  std::vector<std::uint32_t> anchors_;
  std::vector<std::uint32_t> heads_;
};

/// The value of a column attribute at a token with this label.
std::uint32_t column_value(const Attribute& attribute, std::string_view label);

}  // namespace arner
