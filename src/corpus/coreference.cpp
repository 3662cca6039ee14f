#include "corpus/coreference.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace arner {
namespace {

using Words = std::initializer_list<std::string_view>;

/// Longer mentions are lists and quotations. Leaving them out keeps the reading linear.
constexpr std::size_t kLongestMention = 200;

std::string class_of(std::string_view type) {
  if (type == "person") return "PER";
  if (type == "place") return "LOC";
  return type == "organization" ? "ORG" : "";
}

std::string_view level_of(std::string_view tag) {
  if (tag == "PROPN") return "-NAM";
  return contains(Words{"PRON", "DET", "ADV"}, tag) ? "-PRO" : "-NOM";
}

struct Syntax {
  const Strings& tokens;
  const Strings& tags;
  const std::vector<Dependency>& tree;

  [[nodiscard]] std::size_t head_of(const Mention& mention) const {
    for (std::size_t t = mention.first; t < mention.last; ++t) {
      if (tags[t] != "PUNCT" && (tree[t].head <= mention.first || tree[t].head > mention.last))
        return t;
    }
    return mention.first;
  }

  /// A person's name is its flat parts, without titles. Others have capitalised modifiers too.
  [[nodiscard]] bool is_in_name(std::size_t t, bool person) const {
    if (person) return tree[t].relation == "flat";
    const bool capital = tokens[t][0] >= 'A' && tokens[t][0] <= 'Z';
    return tags[t] == "PROPN" || (capital && contains(Words{"ADJ", "NOUN", "VERB"}, tags[t]));
  }

  [[nodiscard]] bool is_link(std::size_t t) const {
    return contains(Words{"of", "for", "the", "&", "-"}, tokens[t]);
  }

  [[nodiscard]] Mention name_around(std::size_t head, const Mention& mention) const {
    const bool person = mention.type == "PER";
    Mention name{.first = head, .last = head + 1};
    for (std::size_t end = head;
         !person && end > mention.first && (is_in_name(end - 1, person) || is_link(end - 1));
         --end) {
      if (!is_link(end - 1)) name.first = end - 1;
    }
    for (std::size_t t = head + 1; t < mention.last && (is_in_name(t, person) || is_link(t)); ++t) {
      if (!is_link(t)) name.last = t + 1;
    }
    return name;
  }
};

}  // namespace

void EntityBrackets::close(std::string_view id, std::size_t token) {
  const auto found = open_.find(id);
  if (found == open_.end() || found->second.empty()) return;  // It opened in another sentence.
  Mention mention = std::move(found->second.back());
  found->second.pop_back();
  mention.last = token + 1;
  if (!mention.type.empty() && mention.last - mention.first <= kLongestMention)
    closed_.push_back(std::move(mention));
}

void EntityBrackets::add(std::string_view brackets, std::size_t token) {
  while (!brackets.empty()) {
    const bool opens = brackets.starts_with('(');
    if (opens) brackets.remove_prefix(1);
    const std::string_view body = brackets.substr(0, brackets.find_first_of("()"));
    const auto fields = split(body, "-");
    brackets.remove_prefix(body.size());
    if (opens) {
      open_[std::string(fields[0])].push_back(
          {.first = token, .type = fields.size() > 1 ? class_of(fields[1]) : ""});
    }
    if (brackets.starts_with(')')) {
      brackets.remove_prefix(1);
      close(fields[0], token);
    }
  }
}

std::vector<Mention> EntityBrackets::heads(const Strings& tokens, const Strings& tags,
                                           const std::vector<Dependency>& tree) const {
  const Syntax syntax{.tokens = tokens, .tags = tags, .tree = tree};
  std::vector<Mention> all;
  std::vector<bool> taken(tokens.size());
  for (const Mention& mention : closed_) {
    // "Ann and Bob" has the head of "Ann", which closed first.
    const std::size_t head = syntax.head_of(mention);
    if (taken[head]) continue;
    taken[head] = true;
    all.push_back(tags[head] == "PROPN" ? syntax.name_around(head, mention)
                                        : Mention{.first = head, .last = head + 1});
    all.back().type = mention.type + std::string(level_of(tags[head]));
  }
  std::ranges::stable_sort(
      all, {}, [](const Mention& mention) { return std::pair(mention.first, ~mention.last); });
  std::vector<Mention> outermost;
  for (Mention& mention : all) {
    if (outermost.empty() || outermost.back().last <= mention.first)
      outermost.push_back(std::move(mention));
  }
  return outermost;
}

}  // namespace arner
