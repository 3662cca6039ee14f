// Sentences as numbers. Features that fold are listed once for each word type, not for each token.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "model/templates.hpp"

namespace arner {

/// Many short lists in one array.
template <class T>
class Lists {
 public:
  void push(const T& item) { items_.push_back(item); }
  void close_list() { starts_.push_back(items_.size()); }
  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
  std::span<const T> operator[](std::size_t list) const {
    return {items_.data() + starts_[list], items_.data() + starts_[list + 1]};
  }

  /// Drops each item for which `keep`, which may change it, returns false.
  template <class Keep>
  void filter(Keep keep) {
    std::size_t kept = 0;
    std::size_t next = 0;
    for (std::size_t& end : std::span(starts_).subspan(1)) {
      for (; next < end; ++next) {
        if (keep(items_[next])) items_[kept++] = items_[next];
      }
      end = kept;
    }
    items_.resize(kept);
  }

 private:
  std::vector<T> items_;
  std::vector<std::size_t> starts_ = {0};
};

/// A feature at an anchor. Its weights are `slots` slots from `slot` on, for the tokens from
/// `first` away. A slot is a weight for each label.
struct Active {
  std::uint32_t slot;
  std::int8_t first;
  std::uint8_t slots;
  std::uint16_t pattern;
  float value;
};

struct Dataset {
  /// The type that stands beyond a sentence's ends, and the template of its one feature.
  static constexpr std::uint32_t kBoundary = 0;
  static constexpr std::uint16_t kBoundaryPattern = UINT16_MAX;

  struct Known {
    std::uint64_t key;  ///< For the template of word vectors, the dimension
    std::uint32_t slot;
    std::uint16_t pattern;
  };

  std::vector<Template> templates;
  int reach = 0;                ///< Of the templates that fold
  std::vector<Known> features;  ///< The most frequent first
  std::size_t slots = 0;

  Lists<Active> type_features;
  Lists<Active> token_features;
  std::vector<std::uint32_t> types;  ///< For each token
  std::vector<std::size_t> starts = {0};
  std::vector<float> sentence_weights;

  [[nodiscard]] std::size_t length(std::size_t sentence) const {
    return starts[sentence + 1] - starts[sentence];
  }

  [[nodiscard]] std::uint32_t type_at(std::size_t sentence, std::ptrdiff_t t) const {
    return t < 0 || std::cmp_greater_equal(t, length(sentence)) ? kBoundary
                                                                : types[starts[sentence] + t];
  }

  /// Calls `visit(anchor, feature)` for each feature of a sentence.
  template <class Visit>
  void for_each_active(std::size_t sentence, Visit visit) const {
    const auto size = static_cast<std::ptrdiff_t>(length(sentence));
    for (std::ptrdiff_t anchor = -reach; anchor < size + reach; ++anchor) {
      for (const Active& feature : type_features[type_at(sentence, anchor)]) visit(anchor, feature);
      if (anchor < 0 || anchor >= size) continue;
      for (const Active& feature : token_features[starts[sentence] + anchor])
        visit(anchor, feature);
    }
  }

  /// Calls `visit(token, slot, value)` for each slot that scores one of a sentence's tokens.
  template <class Visit>
  void for_each_slot(std::size_t sentence, Visit visit) const {
    for_each_active(sentence, [&](std::ptrdiff_t anchor, const Active& feature) {
      for (std::uint32_t k = 0; k < feature.slots; ++k) {
        const std::size_t token = anchor + feature.first + k;  // Wraps if negative
        if (token < length(sentence)) visit(token, feature.slot + k, feature.value);
      }
    });
  }

  /// A copy with only some templates' features. Slots keep their numbers.
  [[nodiscard]] Dataset restricted_to(const std::vector<bool>& patterns) const {
    Dataset subset = *this;
    const auto keep = [&](const Active& feature) {
      return feature.pattern == kBoundaryPattern || patterns[feature.pattern];
    };
    subset.type_features.filter(keep);
    subset.token_features.filter(keep);
    return subset;
  }
};

}  // namespace arner
