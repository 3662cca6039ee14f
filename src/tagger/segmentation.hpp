#pragma once

#include <span>
#include <vector>

#include "text/clitics.hpp"

namespace arner {

/// A sentence's segments, and which word each came from.
struct Segmentation {
  std::vector<Token> segments;
  std::vector<std::uint32_t> words;  ///< For each segment
  std::vector<std::uint32_t> hosts;  ///< For each word, the segment that is no clitic
  std::vector<Reading> readings;     ///< For each word

  void clear() {
    segments.clear();
    words.clear();
    hosts.clear();
    readings.clear();
  }

  void add(const Token& word, Reading reading, Splitter& splitter) {
    const auto index = static_cast<std::uint32_t>(hosts.size());
    hosts.push_back(static_cast<std::uint32_t>(splitter.split(word, reading, segments)));
    readings.push_back(reading);
    while (words.size() < segments.size()) words.push_back(index);
  }
};

}  // namespace arner
