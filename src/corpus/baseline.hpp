#pragma once

#include <map>
#include <string>
#include <unordered_map>

#include "corpus/corpus.hpp"

namespace arner {

/// Gives each word the label that it had most often, as the CoNLL shared tasks' baseline does.
class FrequentLabels {
 public:
  void add(const Strings& tokens, const Strings& labels);
  /// An unseen word gets the most frequent label of all.
  [[nodiscard]] Strings label(const Strings& tokens) const;

 private:
  using Counts = std::map<std::string, std::size_t>;

  std::unordered_map<std::string, Counts> by_word_;
  Counts overall_;
};

/// The key with the highest count; the first among equals.
const std::string& most_frequent(const std::map<std::string, std::size_t>& counts);

}  // namespace arner
