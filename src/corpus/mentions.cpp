#include "corpus/mentions.hpp"

#include "base/error.hpp"
#include "model/validate.hpp"

namespace arner {

std::optional<std::string> normalize_label(std::string_view label) {
  if (label == "O" || label == "o") return "O";
  if (label.size() < 3 || label[1] != '-' || !is_valid_name(label)) return std::nullopt;
  constexpr std::string_view kWritten = "BIESLUM";
  constexpr std::string_view kMeant = "BIESESI";
  const std::string upper = ascii_upper(label);
  const std::size_t prefix = kWritten.find(upper[0]);
  if (prefix == std::string_view::npos) return std::nullopt;
  // A label that is all in small letters was typed so; a type such as Nation keeps its own case.
  return kMeant[prefix] + std::string((upper[0] == label[0] ? label : upper).substr(1));
}

std::vector<Mention> find_mentions(const Strings& labels, Counting counting) {
  std::vector<Mention> mentions;
  bool open = false;
  for (std::size_t t = 0; t < labels.size(); ++t) {
    const char prefix = labels[t].size() < 3 || labels[t][1] != '-' ? 'O' : labels[t][0];
    if (prefix == 'O') {
      open = false;
      continue;
    }
    const std::string_view type = std::string_view(labels[t]).substr(2);
    const bool begins = prefix == 'B' || prefix == 'S';
    if (open && !begins && mentions.back().type == type) {
      mentions.back().last = t + 1;
    } else if (begins || counting == Counting::conlleval) {
      mentions.push_back({.first = t, .last = t + 1, .type = std::string(type)});
    } else {
      open = false;
      continue;
    }
    open = prefix == 'B' || prefix == 'I';
  }
  return mentions;
}

bool holds(const std::vector<Mention>& mentions, const Mention& mention) {
  const auto at = std::ranges::lower_bound(mentions, mention.first, {}, &Mention::first);
  return at != mentions.end() && *at == mention;
}

std::string renamed_type(std::string_view type, const std::map<std::string, std::string>& renames) {
  if (const auto whole = renames.find(std::string(type)); whole != renames.end())
    return whole->second;
  const auto [name, level] = split_level(type);
  const auto found = renames.find(name);
  if (found == renames.end()) return std::string(type);
  return found->second == "O" ? "O" : found->second + '-' + level;
}

void rename_types(Strings& labels, const std::map<std::string, std::string>& renames) {
  for (std::string& label : labels) {
    if (label == "O" || renames.empty()) continue;
    const std::string type = renamed_type(std::string_view(label).substr(2), renames);
    label.replace(type == "O" ? 0 : 2, std::string::npos, type);
  }
}

void refuse_mismatched_types(const Strings& ours, std::string_view our_origin,
                             const Strings& theirs, std::string_view their_origin) {
  for (const std::string& own : ours) {
    for (const std::string& other : theirs) {
      const bool alike = ascii_upper(own).starts_with(ascii_upper(other)) ||
                         ascii_upper(other).starts_with(ascii_upper(own));
      if (alike && !contains(theirs, own) && !contains(ours, other)) {
        fail(Fault::argument, our_origin, " has the type ", own, " where ", their_origin, " has ",
             other, "; use --rename ", own, "=", other,
             ", or if they differ list both with --types");
      }
    }
  }
}

Strings label_mentions(const std::vector<Mention>& mentions, std::size_t tokens) {
  Strings labels(tokens, "O");
  for (const auto& [first, last, type] : mentions) {
    const char* prefix = "B-";
    for (std::size_t t = first; t < last; ++t) {
      if (labels[t] == "O") labels[t] = std::exchange(prefix, "I-") + type;
    }
  }
  return labels;
}

}  // namespace arner
