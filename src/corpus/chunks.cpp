#include "corpus/chunks.hpp"

#include "base/strings.hpp"
#include "corpus/mentions.hpp"

namespace arner {
namespace {

std::string phrase_type(std::string_view tag) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 11> kTypes = {
      {{"NOUN", "NP"},
       {"PROPN", "NP"},
       {"PRON", "NP"},
       {"NUM", "NP"},
       {"DET", "NP"},
       {"VERB", "VP"},
       {"AUX", "VP"},
       {"ADP", "PP"},
       {"ADJ", "ADJP"},
       {"ADV", "ADVP"},
       {"SCONJ", "SBAR"}}};
  for (const auto& [from, type] : kTypes) {
    if (from == tag) return std::string(type);
  }
  return "";
}

bool stays_inside(std::string_view relation, std::string_view head_type) {
  using Relations = std::initializer_list<std::string_view>;
  if (contains(Relations{"flat", "fixed", "compound"}, relation)) return !head_type.empty();
  if (head_type == "NP") return contains(Relations{"amod", "det", "nummod", "nmod"}, relation);
  return head_type == "VP" && relation == "aux";
}

}  // namespace

Strings derive_chunks(const Strings& tags, const std::vector<Dependency>& tree) {
  std::vector<Mention> phrases;
  for (std::size_t t = 0; t < tags.size(); ++t) {
    const std::string type = phrase_type(tags[t]);
    if (!phrases.empty() && phrases.back().last == t) {
      Mention& phrase = phrases.back();
      const std::size_t head = tree[t].head;
      if (head > phrase.first && head <= t && stays_inside(tree[t].relation, phrase.type)) {
        phrase.last = t + 1;
        continue;
      }
      if (tree[t - 1].head == t + 1 && stays_inside(tree[t - 1].relation, type)) {
        phrase = {.first = phrase.first, .last = t + 1, .type = type};
        continue;
      }
    }
    if (!type.empty()) phrases.push_back({.first = t, .last = t + 1, .type = type});
  }
  return label_mentions(phrases, tags.size());
}

}  // namespace arner
