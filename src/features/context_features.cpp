#include "features/context_features.hpp"

#include <algorithm>
#include <bit>

#include "base/strings.hpp"
#include "features/lexicon.hpp"
#include "features/surroundings.hpp"

namespace arner {
namespace {

constexpr std::uint32_t kBeyondSentence = UINT32_MAX;

using Inputs = std::array<const std::uint32_t*, kMaxAtoms>;

/// Writes a template's feature at each token where it is kept, and returns their count. Training
/// keeps those that have all their atoms; so a filter of its features needs no such test.
template <std::size_t kAtoms, class Keep>
std::size_t write_kept(std::uint32_t pattern, Inputs inputs, std::uint32_t tokens, Keep keep,
                       Feature* features) {
  Feature* end = features;
  for (Feature feature{.pattern = pattern}; feature.position < tokens; ++feature.position) {
    // A lone atom is a column, which is always there, or a phrase, which seldom is.
    if (kAtoms == 1 && inputs[0][feature.position] == kAbsent) continue;
    feature.key = key_seed(pattern);
    std::uint32_t least = UINT32_MAX;
    for (std::size_t i = 0; i < kAtoms; ++i) {
      least = std::min(least, inputs[i][feature.position]);
      feature.key = combine(feature.key, inputs[i][feature.position]);
    }
    const std::size_t kept = keep(feature.key, least != kAbsent);
    *end = feature;
    end += kept;
  }
  return end - features;
}

template <std::size_t kAtoms>
std::size_t write_features(std::uint32_t pattern, Inputs inputs, std::size_t tokens,
                           const HashIndex* known, Feature* features) {
  const auto write = [&](auto keep) {
    return write_kept<kAtoms>(pattern, inputs, static_cast<std::uint32_t>(tokens), keep, features);
  };
  if (known == nullptr) return write([](std::uint64_t, bool complete) { return complete ? 1 : 0; });
  return write([filter = HashIndex::Filter(known->filter())](std::uint64_t key, bool) {
    return filter.passes(key);
  });
}

constexpr std::array kWriters = {write_features<1>, write_features<2>, write_features<3>,
                                 write_features<kMaxAtoms>};

/// A span's class, with each token's place in it: first, inside or last.
void mark_run(std::uint32_t* marks, std::size_t tokens, std::uint32_t word_class) {
  std::fill_n(marks, tokens, (4 * word_class) + 1);
  marks[tokens - 1] = (4 * word_class) + 2;
  marks[0] = 4 * word_class;
}

}  // namespace

ContextFeatures::ContextFeatures(const std::vector<Template>& templates, const Model& model,
                                 const HashIndex* known)
    : known_(known), attributes_(carried_attributes(templates)) {
  for (std::uint32_t index = 0; index < templates.size(); ++index) {
    if (templates[index].folds()) continue;
    Conjunction conjunction{.pattern = index};
    for (const auto& [attribute, offset] : templates[index].atoms) {
      conjunction.atoms.emplace_back(intern(attributes_, attribute), offset);
    }
    conjunctions_.push_back(conjunction);
  }
  for (std::size_t index = 0; index < attributes_.size(); ++index) {
    if (attributes_[index].kind != Kind::phrase) continue;
    const std::string& source = attributes_[index].source;
    phrases_.push_back(
        {.lexicon = &model.find_lexicon(source)->index,
         .starts = index_of(attributes_, Attribute{.kind = Kind::phrase_start, .source = source}),
         .keys = index_of(attributes_, Attribute{.kind = Kind::key}),
         .marks = index});
  }
  for (std::size_t index = 0, count = attributes_.size(); index < count; ++index) {
    const Attribute attribute = attributes_[index];
    const KindTraits& traits = attribute.traits();
    if (!traits.is_context && !traits.reads_tree) continue;
    reads_tree_ = reads_tree_ || traits.reads_tree;
    Derived derived{.attribute = index, .input = index};
    if (const std::string_view column = labels_read(attribute); !column.empty()) {
      derived.input = intern(
          attributes_,
          Attribute{.kind = Kind::column, .source = std::string(column), .part = attribute.part});
    } else if (traits.is_context) {
      derived.input = index_of(attributes_, Attribute{.kind = Kind::key});
    }
    if (traits.is_context) derived.lexicon = &model.find_lexicon(attribute.source)->index;
    derived_.push_back(derived);
  }
}

void ContextFeatures::start(std::size_t tokens) {
  tokens_ = tokens;
  is_derived_ = false;
  stride_ = tokens + (std::size_t{2} * kMaxReach);
  at_least(values_, stride_ * attributes_.size());
  for (std::size_t attribute = 0; attribute < attributes_.size(); ++attribute) {
    std::fill_n(values(attribute) - kMaxReach, kMaxReach, kBeyondSentence);
    std::fill_n(values(attribute) + tokens, kMaxReach, kBeyondSentence);
  }
}

void ContextFeatures::mark(const Phrases& phrases) {
  const std::uint32_t* starts = values(phrases.starts);
  const std::span<const std::uint32_t> keys(values(phrases.keys), tokens_);
  std::uint32_t* marks = values(phrases.marks);
  std::fill_n(marks, tokens_, kAbsent);

  // Listing the starts first spares a branch that no predictor could learn.
  std::uint32_t* anchors = at_least(anchors_, tokens_);
  std::size_t count = 0;
  for (std::uint32_t t = 0; t + 1 < keys.size(); ++t) {
    anchors[count] = t;
    count += starts[t] != kAbsent ? 1 : 0;
  }
  const HashIndex::Filter pairs(phrases.lexicon->filter());
  for (const std::uint32_t t : std::span(anchors, std::exchange(count, 0))) {
    anchors[count] = t;
    count += pairs.passes(extend_phrase(starts[t], keys[t + 1]));
  }
  for (const std::uint32_t t : std::span(anchors, count)) {
    if (marks[t] != kAbsent) continue;
    const auto [words, word_class] =
        longest_phrase(*phrases.lexicon, starts[t], keys.subspan(t + 1));
    if (words != 0) mark_run(marks + t, words, word_class);
  }
}

void ContextFeatures::mark_contexts(const Derived& derived) {
  std::uint32_t* marks = values(derived.attribute);
  std::fill_n(marks, tokens_, kAbsent);
  const Surroundings sentence{.tokens = tokens_, .words = values(derived.input), .heads = heads()};
  for_each_context(attributes_[derived.attribute], sentence,
                   [&](std::uint64_t key, std::size_t first, std::size_t last) {
                     const std::uint32_t word_class =
                         look_up_unlikely(*derived.lexicon, key).word_class();
                     // The leftmost run wins, and then the shortest.
                     if (word_class != 0 && marks[first] == kAbsent)
                       mark_run(marks + first, last - first, word_class);
                   });
}

void ContextFeatures::mark_arcs(const Derived& derived) {
  constexpr std::uint32_t kFar = 8;
  const bool distances = attributes_[derived.attribute].kind == Kind::arc;
  std::uint32_t* marks = values(derived.attribute);
  for (std::uint32_t own = 1; own <= tokens_; ++own) {
    const std::uint32_t head = heads_[own - 1];
    if (head == 0) {
      marks[own - 1] = kBeyondSentence;
    } else if (distances) {
      const std::uint32_t distance = std::min(head > own ? head - own : own - head, kFar);
      marks[own - 1] = (2 * std::bit_width(distance)) + (head > own ? 2 : 1);
    } else {
      marks[own - 1] = values(derived.input)[head - 1];
    }
  }
}

void ContextFeatures::derive() {
  if (std::exchange(is_derived_, true)) return;
  for (const Phrases& phrases : phrases_) mark(phrases);
  for (const Derived& derived : derived_) {
    if (derived.lexicon != nullptr) {
      mark_contexts(derived);
    } else {
      mark_arcs(derived);
    }
  }
}

std::span<const Feature> ContextFeatures::extract() {
  derive();
  Feature* const features = at_least(features_, conjunctions_.size() * tokens_);
  std::size_t count = 0;
  for (const auto& [pattern, atoms] : conjunctions_) {
    Inputs inputs{};
    for (std::size_t i = 0; i < atoms.size(); ++i)
      inputs[i] = values(atoms[i].first) + atoms[i].second;
    count += kWriters[atoms.size() - 1](pattern, inputs, tokens_, known_, features + count);
  }
  return {features, count};
}

std::span<const Feature> ContextFeatures::extract_at(const ParseState::Places& places) {
  derive();
  Feature* const features = at_least(features_, conjunctions_.size());
  std::size_t count = 0;
  for (const auto& [pattern, atoms] : conjunctions_) {
    Inputs inputs{};
    for (std::size_t i = 0; i < atoms.size(); ++i)
      inputs[i] = values(atoms[i].first) + places[atoms[i].second + kMaxReach];
    count += kWriters[atoms.size() - 1](pattern, inputs, 1, known_, features + count);
  }
  return {features, count};
}

std::uint32_t column_value(const Attribute& attribute, std::string_view label) {
  if (!attribute.part.empty()) return label.find(attribute.part) == std::string_view::npos ? 1 : 2;
  return static_cast<std::uint32_t>(hash_text(label)) | 1U;
}

}  // namespace arner
