#include "corpus/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "corpus/mentions.hpp"
#include "text/word.hpp"

namespace arner {
namespace {

double zipf_distance(std::vector<double> counts, double total) {
  std::ranges::sort(counts, std::greater());
  double harmonic = 0;
  for (std::size_t rank = 1; rank <= counts.size(); ++rank)
    harmonic += 1 / static_cast<double>(rank);
  double divergence = 0;
  for (std::size_t rank = 1; rank <= counts.size(); ++rank) {
    const double share = counts[rank - 1] / total;
    divergence += share * std::log2(share * static_cast<double>(rank) * harmonic);
  }
  return divergence;
}

}  // namespace

Statistics measure(const Corpus& corpus) {
  Statistics result{.sentences = corpus.sentences.size(), .tokens = corpus.token_count()};
  std::unordered_map<std::uint64_t, double> counts;
  std::size_t letters = 0;
  Word word;
  for (const Sentence& sentence : corpus.sentences) {
    for (const std::string& token : sentence.tokens) {
      word.assign(token, Folding::light);
      ++counts[word.hash()];
      letters += word.size();
    }
    if (!corpus.has(column::kEntity)) continue;
    for (const Mention& mention : find_mentions(sentence.column(column::kEntity)))
      ++result.mentions[mention.type];
  }
  result.distinct_tokens = counts.size();
  if (result.tokens < 2) return result;

  const auto tokens = static_cast<double>(result.tokens);
  std::vector<double> frequencies;
  frequencies.reserve(counts.size());
  for (const auto& [hash, count] : counts) frequencies.push_back(count);
  result.complexity = static_cast<double>(letters) / tokens *
                      std::log10(tokens / static_cast<double>(result.sentences));
  result.variety = static_cast<double>(counts.size()) / std::log10(tokens);
  result.zipf_distance = zipf_distance(std::move(frequencies), tokens);
  return result;
}

}  // namespace arner
