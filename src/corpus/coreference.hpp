#pragma once

#include <map>
#include <string_view>

#include "corpus/chunks.hpp"
#include "corpus/mentions.hpp"

namespace arner {

/// Gathers a sentence's nested mentions from `Entity=` in CoNLL-U, as GUM and CorefUD write them:
/// `(12-person-...` opens one and `12)` closes it. Only people, places and organisations are kept.
class EntityBrackets {
 public:
  void add(std::string_view brackets, std::size_t token);

  /// The mentions' heads, as in ACE: a whole name, or else one word, whose part of speech gives the
  /// level. They are in order and disjoint; a name hides those inside it.
  [[nodiscard]] std::vector<Mention> heads(const Strings& tokens, const Strings& tags,
                                           const std::vector<Dependency>& tree) const;

 private:
  void close(std::string_view id, std::size_t token);

  std::map<std::string, std::vector<Mention>, std::less<>> open_;
  std::vector<Mention> closed_;  ///< Inner ones come before those around them
};

}  // namespace arner
