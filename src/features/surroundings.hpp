// The contexts of section 3.3 of Benajiba and Zitouni (2010), as keys of a lexicon. Drawing such a
// lexicon from a corpus and tagging with it both use this.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "base/hash.hpp"
#include "model/templates.hpp"

namespace arner {

/// The most tokens that a left and a right context are looked for around.
inline constexpr std::size_t kMaxEnclosedTokens = 4;

struct Surroundings {
  std::size_t tokens;
  const std::uint32_t* words;  ///< Each token's key, or for Kind::relations its relation
  const std::uint32_t* heads;  ///< Counted from 1, with 0 for the root; only for contexts in trees

  /// `key` and then the tokens from `first` on. All places outside the sentence are alike.
  [[nodiscard]] std::uint64_t with_words(std::uint64_t key, std::size_t first,
                                         std::size_t count) const {
    for (std::size_t t = first; t != first + count; ++t)
      key = combine(key, t < tokens ? words[t] : 0);
    return key;
  }

  /// `key` and then a token, counted from 1, and those above it in the tree.
  [[nodiscard]] std::uint64_t with_ancestors(std::uint64_t key, std::size_t token,
                                             std::size_t count) const {
    for (std::size_t i = 0; i < count; ++i) {
      key = combine(key, token == 0 ? 0 : words[token - 1]);
      if (token != 0) token = heads[token - 1];
    }
    return key;
  }
};

/// Calls `visit(key, first, last)` for each context of the attribute's kind and size, with the run
/// of tokens that stands in it. Of runs that start together, the shorter comes first.
template <class Visit>
void for_each_context(const Attribute& attribute, const Surroundings& sentence, Visit visit) {
  const std::size_t size = attribute.size;
  const std::uint64_t seed = combine(hash_text(attribute.traits().name), size);
  for (std::size_t t = 0; t < sentence.tokens; ++t) {
    switch (attribute.kind) {
      case Kind::left:
        visit(sentence.with_words(seed, t - size, size), t, t + 1);
        break;
      case Kind::right:
        visit(sentence.with_words(seed, t + 1, size), t, t + 1);
        break;
      case Kind::heads:
        visit(sentence.with_ancestors(seed, sentence.heads[t], size), t, t + 1);
        break;
      case Kind::relations:
        visit(sentence.with_ancestors(seed, t + 1, size), t, t + 1);
        break;
      default:
        const std::uint64_t before = sentence.with_words(seed, t - size, size);
        for (std::size_t end = t + 1; end <= std::min(t + kMaxEnclosedTokens, sentence.tokens);
             ++end) {
          visit(sentence.with_words(before, end, size), t, end);
        }
    }
  }
}

}  // namespace arner
