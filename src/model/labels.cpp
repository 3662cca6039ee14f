#include "model/labels.hpp"

#include <algorithm>

namespace arner {

std::vector<std::string> span_labels(std::span<const std::string> types) {
  std::vector<std::string> labels = {"O"};
  for (const std::string& type : types) {
    labels.push_back("B-" + type);
    labels.push_back("I-" + type);
  }
  return labels;
}

std::vector<std::string> span_types(std::span<const std::string> labels) {
  std::vector<std::string> types;
  for (std::size_t i = 1; i < labels.size() && labels[i].starts_with("B-"); i += 2) {
    types.push_back(labels[i].substr(2));
  }
  if (!std::ranges::equal(labels, span_labels(types))) types.clear();
  return types;
}

MentionType split_level(std::string_view type) {
  for (const std::string_view ending : {"-NAM", "-NOM", "-PRO"}) {
    if (type.size() > ending.size() && type.ends_with(ending)) {
      type.remove_suffix(ending.size());
      return {.name = std::string(type), .level = std::string(ending.substr(1))};
    }
  }
  return {.name = std::string(type)};
}

}  // namespace arner
