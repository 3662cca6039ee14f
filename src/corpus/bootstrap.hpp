#pragma once

#include <cstdint>
#include <vector>

#include "corpus/scoring.hpp"

namespace arner {

/// F1 of the second system less that of the first.
struct Comparison {
  double difference;
  double low;  ///< The 95% interval
  double high;
  double p_value;  ///< Two-sided
};

/// The paired bootstrap (Noreen 1989): both systems are scored on the same samples of sentences.
/// It is stratified by a sentence's count of gold mentions (0, 1, 2, 3 or more), so that every
/// sample is as dense in names as the corpus.
Comparison bootstrap(const std::vector<Tally>& first, const std::vector<Tally>& second,
                     std::size_t samples, std::uint64_t seed);

}  // namespace arner
