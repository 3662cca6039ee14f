#pragma once

#include <map>
#include <string>

#include "corpus/corpus.hpp"

namespace arner {

/// Counts, and the measures of section 2.1.4 of Benajiba's thesis. Logarithms are to base 10, but
/// the divergence is in bits.
struct Statistics {
  std::size_t sentences = 0;
  std::size_t tokens = 0;
  std::size_t distinct_tokens = 0;
  std::map<std::string, std::size_t> mentions;
  double complexity = 0;  ///< Letters per token, times the logarithm of tokens per sentence
  double variety = 0;     ///< Distinct tokens over the logarithm of tokens
  double zipf_distance =
      0;  ///< KL divergence of the frequencies by rank from 1 / rank, both normalised
};

Statistics measure(const Corpus& corpus);

}  // namespace arner
