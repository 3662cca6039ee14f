#include "features/word_features.hpp"

#include "base/strings.hpp"

namespace arner {

WordFeatures::WordFeatures(const std::vector<Template>& templates, const Model& model) {
  std::vector<Attribute> attributes = carried_attributes(templates);
  carried_.resize(attributes.size());
  const auto index = [&](const Atom& atom) {
    return static_cast<std::uint32_t>(intern(attributes, atom.attribute));
  };
  const auto source = [&](std::uint32_t i) {
    const Attribute& attribute = attributes[i];
    const bool listed = attribute.traits().takes == KindTraits::Takes::lexicon;
    return Source{.kind = attribute.kind,
                  .size = attribute.size,
                  .index = i,
                  .lexicon = listed ? &model.find_lexicon(attribute.source)->index : nullptr};
  };

  for (std::uint32_t pattern = 0; pattern < templates.size(); ++pattern) {
    if (!templates[pattern].folds()) continue;
    const std::span atoms(templates[pattern].atoms);
    Conjunction conjunction{.pattern = pattern, .first = index(atoms[0])};
    for (const Atom& atom : atoms.subspan(1)) conjunction.others.push_back(index(atom));
    if (atoms[0].attribute.traits().many) conjunction.many = source(conjunction.first);
    conjunction.is_simple = !conjunction.many && conjunction.others.empty();
    features_.resize(features_.size() + (conjunction.many ? WordAttributes::kMaxValues : 1));
    conjunctions_.push_back(conjunction);
  }
  for (std::uint32_t i = 0; i < attributes.size(); ++i) {
    auto& single = source(i).lexicon != nullptr ? listed_ : spelled_;
    (attributes[i].traits().many ? many_ : single).push_back(source(i));
  }
  values_.resize(attributes.size());
  word_.reserve(listed_.size());
}

void WordFeatures::screen() {
  word_.screen(listed_);
  for (const Source& source : many_) word_.prefetch(source);
}

std::span<const Feature> WordFeatures::finish() {
  std::uint64_t* const values = values_.data();
  word_.write_single(spelled_, listed_, values);
  for (std::size_t i = 0; i < carried_.size(); ++i)
    carried_[i] = static_cast<std::uint32_t>(values[i]);

  Feature* end = features_.data();
  const auto write = [&](std::uint64_t key, std::uint32_t pattern, bool present) {
    end->key = key;
    end->pattern = pattern;
    end += present ? 1 : 0;
  };
  for (const auto& [pattern, first, others, many, is_simple] : conjunctions_) {
    std::uint64_t key = combine(key_seed(pattern), values[first]);
    if (is_simple) [[likely]] {
      write(key, pattern, values[first] != kAbsent);
    } else if (many) {
      std::array<std::uint64_t, WordAttributes::kMaxValues> several;
      for (const std::uint64_t value :
           std::span(several.data(), word_.write_many(*many, several.data()))) {
        write(combine(key_seed(pattern), value), pattern, true);
      }
    } else {
      std::uint64_t least = values[first];
      for (const std::uint32_t other : others) {
        key = combine(key, values[other]);
        least = std::min(least, values[other]);
      }
      write(key, pattern, least != kAbsent);
    }
  }
  return {features_.data(), end};
}

}  // namespace arner
