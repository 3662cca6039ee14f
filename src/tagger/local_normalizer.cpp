#include "tagger/local_normalizer.hpp"

#include <bit>
#include <numbers>

#include <xsimd/xsimd.hpp>

namespace arner {
namespace {

// Libraries' exp and log round differently from one CPU to the next. These use only additions and
// multiplications, unfused, which IEEE 754 fixes to the bit, and are good to a few parts in 10^4.
using Floats = xsimd::batch<float>;
using Integers = xsimd::batch<std::int32_t>;
constexpr int kMantissaBits = 23;
constexpr int kExponentBias = 127;
/// Two factors and a sum of a thousand then stay finite and normal.
constexpr float kMostBits = 56;

Floats power_of_two(Floats x) {
  const Floats biased =
      xsimd::min(xsimd::max(x, Floats(-kMostBits)), Floats(kMostBits)) + kExponentBias;
  const Integers whole = xsimd::to_int(biased);
  const Floats f = biased - xsimd::to_float(whole);
  return std::bit_cast<Floats>(whole << kMantissaBits) *
         (1.0F + f * (0.695502F + f * (0.226270F + f * 0.078024F)));
}

Floats logarithm(Floats x) {
  const auto bits = std::bit_cast<Integers>(x);
  const Floats f =
      xsimd::to_float(bits & Integers((1 << kMantissaBits) - 1)) * (1.0F / (1 << kMantissaBits));
  return xsimd::to_float(bits >> kMantissaBits) +
         f * (1.438638F + f * (-0.677741F + f * (0.321879F + f * -0.082859F)));
}

}  // namespace

LocalNormalizer::LocalNormalizer(const Stage& stage, std::size_t classifier)
    : labels_(stage.classifiers[classifier].labels.size()),
      lane_(classifier),
      spacing_(stage.classifiers.size()),
      bits_per_score_(std::numbers::log2e_v<float> / stage.scale) {
  const Steps steps(stage.classifiers[classifier]);
  for (std::size_t from = 0; from < labels_; ++from) {
    for (std::size_t to = 0; to < labels_; ++to) {
      std::array<float, Floats::size> odds{};
      if (steps.allowed(from, to)) {
        power_of_two(Floats(static_cast<float>(steps.score(from, to)) * bits_per_score_))
            .store_unaligned(odds.data());
      }
      step_odds_.insert(step_odds_.end(), odds.begin(), odds.end());
    }
  }
  odds_.resize(labels_ * Floats::size);
}

void LocalNormalizer::apply(ScoreBuffer& scores) {
  static_assert(Floats::size <= kMaxReach, "the last group of tokens runs into the margin");
  const std::size_t width = scores.width();
  const float scores_per_bit = 1 / bits_per_score_;
  for (std::size_t t = 1; t < scores.tokens(); t += Floats::size) {
    for (std::size_t label = 1; label < labels_; ++label) {
      const Score* column = scores.at(t) + ((label - 1) * spacing_) + lane_;
      const Integers gathered{column[0], column[width], column[2 * width], column[3 * width]};
      power_of_two(xsimd::to_float(gathered) * bits_per_score_)
          .store_unaligned(&odds_[label * Floats::size]);
    }
    Floats first_sum(0.0F);
    for (std::size_t from = 0; from < labels_; ++from) {
      const float* steps = &step_odds_[from * labels_ * Floats::size];
      Floats sum = Floats::load_unaligned(steps);
      for (std::size_t i = Floats::size; i < labels_ * Floats::size; i += Floats::size) {
        sum += Floats::load_unaligned(steps + i) * Floats::load_unaligned(&odds_[i]);
      }
      if (from == 0) {
        first_sum = logarithm(sum);
        continue;
      }
      std::array<std::int32_t, Floats::size> costs{};
      const Floats limit(simd::kEmissionLimit);
      const Floats cost = (logarithm(sum) - first_sum) * scores_per_bit;
      xsimd::to_int(xsimd::min(xsimd::max(cost, -limit), limit)).store_unaligned(costs.data());
      Score* column = scores.at(t - 1) + ((from - 1) * spacing_) + lane_;
      for (std::size_t i = 0; i < Floats::size && t + i < scores.tokens(); ++i) {
        column[i * width] = clamp_emission(column[i * width] - costs[i]);
      }
    }
  }
}

}  // namespace arner
