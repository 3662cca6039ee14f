#include "corpus/baseline.hpp"

#include <algorithm>

namespace arner {

const std::string& most_frequent(const std::map<std::string, std::size_t>& counts) {
  return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })
      ->first;
}

void FrequentLabels::add(const Strings& tokens, const Strings& labels) {
  for (std::size_t t = 0; t < tokens.size(); ++t) {
    ++by_word_[tokens[t]][labels[t]];
    ++overall_[labels[t]];
  }
}

Strings FrequentLabels::label(const Strings& tokens) const {
  Strings labels;
  for (const std::string& token : tokens) {
    const auto found = by_word_.find(token);
    labels.push_back(most_frequent(found == by_word_.end() ? overall_ : found->second));
  }
  return labels;
}

}  // namespace arner
