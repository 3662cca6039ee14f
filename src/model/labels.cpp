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

}  // namespace arner
