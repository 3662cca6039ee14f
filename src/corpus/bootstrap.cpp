#include "corpus/bootstrap.hpp"

#include <algorithm>
#include <cmath>

#include "base/random.hpp"

namespace arner {

Comparison bootstrap(const std::vector<Tally>& first, const std::vector<Tally>& second,
                     std::size_t samples, std::uint64_t seed) {
  std::array<std::vector<std::size_t>, 4> strata;
  for (std::size_t s = 0; s < first.size(); ++s)
    strata[std::min(first[s].gold, strata.size() - 1)].push_back(s);
  const auto difference = [&](auto choose) {
    Tally a;
    Tally b;
    for (const auto& stratum : strata) {
      for (std::size_t i = 0; i < stratum.size(); ++i) {
        const std::size_t sentence = stratum[choose(i, stratum.size())];
        a += first[sentence];
        b += second[sentence];
      }
    }
    return b.f1() - a.f1();
  };

  const double observed = difference([](std::size_t i, std::size_t) { return i; });
  Random random(seed);
  std::vector<double> sampled(samples);
  for (double& sample : sampled)
    sample = difference([&](std::size_t, std::size_t size) { return random.below(size); });
  std::ranges::sort(sampled);

  // Shifted to a mean of 0, the samples show what chance alone would give.
  const auto as_extreme = std::ranges::count_if(
      sampled, [&](double sample) { return std::abs(sample - observed) >= std::abs(observed); });
  return {.difference = observed,
          .low = sampled[samples / 40],
          .high = sampled[samples - 1 - (samples / 40)],
          .p_value = static_cast<double>(as_extreme + 1) / static_cast<double>(samples + 1)};
}

}  // namespace arner
