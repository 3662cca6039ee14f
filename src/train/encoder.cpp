#include "train/encoder.hpp"

#include <algorithm>
#include <numeric>

#include "base/error.hpp"
#include "train/feature_names.hpp"
#include "train/oracle.hpp"

namespace arner {

Encoder::Encoder(std::vector<Template> templates, const WordVectors& vectors) : vectors_(vectors) {
  data_.reach = folded_reach(templates);
  data_.templates = std::move(templates);
  data_.type_features.push(active(kBoundaryKey, Dataset::kBoundaryPattern));
  data_.type_features.close_list();
  carried_.close_list();
  type_counts_.push_back(0);
}

void Encoder::use_lexicons(const Model& model) {
  word_features_.emplace(data_.templates, model);
  context_features_.emplace(data_.templates, model);
  type_ids_.clear();
}

// Until finish(), a feature's slot is its index.
Active Encoder::active(std::uint64_t key, std::uint16_t pattern, float value) {
  const auto [id, is_new] =
      feature_ids_.try_emplace(key + pattern * kBoundaryKey, data_.features.size());
  if (is_new) {
    data_.features.push_back({.key = key, .pattern = pattern});
    feature_counts_.push_back(0);
  }
  const bool boundary = pattern == Dataset::kBoundaryPattern;
  return {
      .slot = id->second,
      .first = static_cast<std::int8_t>(boundary ? -data_.reach : data_.templates[pattern].first),
      .slots = static_cast<std::uint8_t>(boundary ? (2 * data_.reach) + 1
                                                  : data_.templates[pattern].slots()),
      .pattern = pattern,
      .value = value};
}

std::uint32_t Encoder::type_of(const std::string& token) {
  WordFeatures& features = word_features_.value();
  const std::uint64_t word = features.read(token);
  const auto [id, is_new] = type_ids_.try_emplace(word, type_counts_.size());
  if (!is_new) return id->second;
  for (const auto& [key, pattern, position] : features.extract()) {
    if (!is_vector_template(data_.templates[pattern])) {
      data_.type_features.push(active(key, pattern));
      continue;
    }
    const std::span<const float> vector = vectors_.find(word);
    for (std::size_t i = 0; i < vector.size(); ++i)
      data_.type_features.push(active(i, pattern, vector[i]));
  }
  data_.type_features.close_list();
  for (const std::uint32_t value : features.carried()) carried_.push(value);
  carried_.close_list();
  type_counts_.push_back(0);
  return id->second;
}

std::vector<std::uint32_t> Encoder::start_sentence(const Sentence& sentence) {
  ContextFeatures& context = context_features_.value();
  std::vector<std::uint32_t> types(sentence.tokens.size());
  context.start(types.size());
  for (std::size_t t = 0; t < types.size(); ++t) {
    types[t] = type_of(sentence.tokens[t]);
    const std::span<const std::uint32_t> carried = carried_[types[t]];
    for (std::size_t i = 0; i < carried.size(); ++i) context.values(i)[t] = carried[i];
  }
  for (std::size_t i = 0; i < context.attributes().size(); ++i) {
    const Attribute& attribute = context.attributes()[i];
    if (attribute.kind != Kind::column) continue;
    std::ranges::transform(
        sentence.column(attribute.source), context.values(i),
        [&](const std::string& label) { return column_value(attribute, label); });
  }
  if (std::uint32_t* heads = context.heads()) std::ranges::copy(sentence.heads(), heads);
  return types;
}

void Encoder::add_token(std::uint32_t type, std::span<const Feature> features, float weight) {
  const std::size_t count = weight > 0 ? 1 : 0;
  data_.types.push_back(type);
  type_counts_[type] += count;
  for (const Feature& feature : features) {
    const Active numbered = active(feature.key, feature.pattern);
    feature_counts_[numbered.slot] += count;
    data_.token_features.push(numbered);
  }
  data_.token_features.close_list();
}

void Encoder::end_sentence(float weight) {
  data_.starts.push_back(data_.types.size());
  data_.sentence_weights.push_back(weight);
}

void Encoder::add(const Sentence& sentence, float weight) {
  const std::vector<std::uint32_t> types = start_sentence(sentence);
  const std::span<const Feature> extracted = context_features_->extract();
  std::vector<Feature> features(extracted.begin(), extracted.end());
  std::ranges::stable_sort(features, {}, &Feature::position);
  auto next = features.begin();
  for (std::size_t t = 0; t < types.size(); ++t) {
    const auto first = next;
    while (next != features.end() && next->position == t) ++next;
    add_token(types[t], {first, next}, weight);
  }
  end_sentence(weight);
}

void Encoder::add_moves(const Sentence& sentence, float weight) {
  const std::vector<std::uint32_t> types = start_sentence(sentence);
  for_each_move(sentence, [&](const ParseState& state, ParseState::Move /*move*/) {
    add_token(types[state.top()], context_features_->extract_at(state.places()), weight);
  });
  end_sentence(weight);
}

Dataset Encoder::finish(const std::vector<std::size_t>& least_counts) {
  for (std::size_t type = 0; type < type_counts_.size(); ++type) {
    for (const Active& feature : data_.type_features[type])
      feature_counts_[feature.slot] += type_counts_[type];
  }
  feature_counts_[0] = SIZE_MAX;  // The boundary's, which so gets slot 0
  std::vector<std::uint32_t> order(data_.features.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::uint32_t id) { return feature_counts_[id]; });

  constexpr std::uint32_t kDropped = UINT32_MAX;
  std::vector<std::uint32_t> slots(order.size(), kDropped);
  std::vector<Dataset::Known> kept;
  for (const std::uint32_t id : order) {
    Dataset::Known feature = data_.features[id];
    if (id != 0 && feature_counts_[id] < least_counts[feature.pattern]) continue;
    slots[id] = feature.slot = static_cast<std::uint32_t>(data_.slots);
    data_.slots += id == 0 ? (2 * data_.reach) + 1 : data_.templates[feature.pattern].slots();
    kept.push_back(feature);
  }
  if (data_.slots >= INT32_MAX) fail(Fault::limit, "there are too many features; raise min-count");
  data_.features = std::move(kept);
  const auto renumber = [&](Active& feature) {
    return (feature.slot = slots[feature.slot]) != kDropped;
  };
  data_.type_features.filter(renumber);
  data_.token_features.filter(renumber);
  return std::move(data_);
}

}  // namespace arner
