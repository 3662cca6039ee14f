// The names of features in recipes: families such as LEX1 or GAZ, or templates spelt out as
//
//     attribute[offset]+attribute[offset]@from..to
//
// where an attribute is a kind with its argument, such as prefix:2 or lookup:cities.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/templates.hpp"

namespace arner {

/// The lexicons that are drawn from the training corpus itself.
inline constexpr std::string_view kFrequentClassLexicon = "mfc";
inline constexpr std::string_view kTriggerLexicon = "triggers";
/// Those that are drawn from a stage's projected corpora.
inline constexpr std::string_view kProjectedNames = "projected-names";
inline constexpr std::string_view kProjectedContexts = "projected";

struct FeatureSet {
  std::vector<Template> templates;  ///< A bias always comes first
  bool earlier_labels = true;
};

/// A feature without a window of its own looks `window` tokens each way.
FeatureSet parse_features(const std::vector<std::string>& names, int window);

/// Whether a template stands for the stage's word vectors.
bool is_vector_template(const Template& pattern);

/// Adds the terms of a polynomial kernel of degree 2, within a bound: products of two attributes of
/// one word, and of neighbouring words where one of them is the word being labelled.
void add_feature_pairs(std::vector<Template>& templates);

}  // namespace arner
