#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace arner {

/// Dense vectors, each scaled to length 1, for words' light normal forms.
class WordVectors {
 public:
  WordVectors() = default;
  /// Reads the text format of word2vec, fastText or GloVe. The first spelling of a word wins.
  explicit WordVectors(const std::string& path);

  [[nodiscard]] std::size_t dimensions() const { return dimensions_; }
  /// The hashes of the words, in the file's order.
  [[nodiscard]] const std::vector<std::uint64_t>& words() const { return words_; }
  /// Empty for an unknown word.
  [[nodiscard]] std::span<const float> find(std::uint64_t word) const;

 private:
  std::size_t dimensions_ = 0;
  std::vector<std::uint64_t> words_;
  std::unordered_map<std::uint64_t, std::size_t> offsets_;
  std::vector<float> values_;
};

}  // namespace arner
