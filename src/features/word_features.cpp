#include "features/word_features.hpp"

#include "base/strings.hpp"

namespace arner {

WordFeatures::WordFeatures(const std::vector<Template>& templates, const Model& model) {
  std::vector<Attribute> attributes = carried_attributes(templates);
  carried_.resize(attributes.size());
  std::size_t most_features = 0;
  for (std::uint32_t index = 0; index < templates.size(); ++index) {
    if (!templates[index].folds()) continue;
    const std::span atoms(templates[index].atoms);
    Conjunction conjunction{.pattern = index, .first = intern(attributes, atoms[0].attribute)};
    for (const Atom& atom : atoms.subspan(1)) {
      conjunction.others.push_back(intern(attributes, atom.attribute));
    }
    conjunctions_.push_back(conjunction);
    most_features += atoms[0].attribute.traits().many ? WordAttributes::kMaxValues : 1;
  }
  for (const Attribute& attribute : attributes) {
    const bool listed = attribute.traits().takes == KindTraits::Takes::lexicon;
    readers_.push_back(
        {.attribute = attribute,
         .lexicon = listed ? &model.find_lexicon(attribute.source)->index : nullptr});
  }
  values_.resize(most_features + attributes.size());
  features_.resize(most_features);
}

std::span<const Feature> WordFeatures::extract() {
  for (const Reader& reader : readers_) {
    if (reader.lexicon != nullptr) word_.prefetch(reader.attribute.kind, *reader.lexicon);
  }
  std::uint64_t* next = values_.data();
  for (Reader& reader : readers_) {
    std::uint64_t* end = word_.write(reader.attribute, reader.lexicon, next);
    reader.values = {std::exchange(next, end), end};
  }
  for (std::size_t i = 0; i < carried_.size(); ++i) {
    const std::span values = readers_[i].values;
    carried_[i] = values.empty() ? kAbsent : static_cast<std::uint32_t>(values[0]);
  }

  Feature* end = features_.data();
  for (const auto& [pattern, first, others] : conjunctions_) {
    for (const std::uint64_t value : readers_[first].values) {
      std::uint64_t key = combine(key_seed(pattern), value);
      bool present = true;
      for (const std::size_t other : others) {
        present = present && !readers_[other].values.empty();
        if (present) key = combine(key, readers_[other].values[0]);
      }
      if (present) *end++ = {.key = key, .pattern = pattern};
    }
  }
  return {features_.data(), end};
}

}  // namespace arner
