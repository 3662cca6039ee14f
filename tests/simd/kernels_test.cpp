// The decoding kernels are tested through the decoder, and classify() through the scanner.
#include <algorithm>

#include "base/hash.hpp"
#include "base/random.hpp"
#include "model/hash_index.hpp"
#include "simd/dispatch.hpp"
#include "support/fixtures.hpp"

namespace arner::testing {
namespace {

using simd::Score;

std::vector<Score> random_scores(Random& random, std::size_t size) {
  std::vector<Score> scores(size);
  for (Score& score : scores) score = static_cast<Score>(random.below(1U << 16U));
  return scores;
}

Score saturated_sum(int a, int b) {
  return static_cast<Score>(std::clamp(a + b, INT16_MIN, INT16_MAX));
}

TEST(Kernels, SumsSaturateAlikeAtEveryWidth) {
  Random random(1);
  for (std::size_t width = 8; width <= 128; width += 8) {
    const std::vector<Score> table = random_scores(random, 3 * width * 4);
    const std::array rows = {table.data(), &table[3 * width], &table[6 * width], &table[9 * width]};
    const std::vector<Score> extra = random_scores(random, 2 * width);
    std::vector<Score> expected;
    for (std::size_t i = 0; i < 2 * width; ++i) {
      const auto slot = [&](std::size_t k) {
        return rows.at((i / width) + 2 - k)[(k * width) + (i % width)];
      };
      expected.push_back(
          saturated_sum(saturated_sum(saturated_sum(slot(0), slot(1)), slot(2)), extra[i]));
    }
    for (const simd::Kernels* kernels : simd::supported_kernels()) {
      std::vector<Score> scores(2 * width);
      kernels->sum_rows(rows.data(), 2, 3, width, scores.data());
      const simd::Addition addition{
          .target = scores.data(), .source = extra.data(), .lanes = 2 * width};
      kernels->add(&addition, 1, width);
      EXPECT_EQ(scores, expected) << kernels->name << " width " << width;
    }
  }
}

TEST(Kernels, SumsOfManySourcesEqualAdditionsInTurn) {
  Random random(2);
  for (std::size_t lanes = 8; lanes <= 320; lanes += 8) {
    const std::vector<Score> table = random_scores(random, 4 * lanes);
    const std::array sources = {&table[lanes], &table[2 * lanes], &table[3 * lanes]};
    std::vector<Score> expected(table.data(), sources[0]);
    for (const Score* source : sources) {
      for (std::size_t i = 0; i < lanes; ++i) expected[i] = saturated_sum(expected[i], source[i]);
    }
    for (const simd::Kernels* kernels : simd::supported_kernels()) {
      std::vector<Score> scores(table.data(), sources[0]);
      const simd::Sum sum{
          .target = scores.data(), .sources = sources.data(), .count = 3, .lanes = lanes};
      kernels->sum(&sum, 1, lanes);
      EXPECT_EQ(scores, expected) << kernels->name << " lanes " << lanes;
    }
  }
}

TEST(Kernels, ScaledRowsSumToTheSameBitsAtEveryStride) {
  constexpr std::size_t kRows = 7;
  Random random(3);
  for (std::size_t stride = 4; stride <= 200; stride += 4) {
    std::vector<float> rows(kRows * stride);
    for (float& value : rows) value = static_cast<float>(random.below(1000)) / 7;
    std::vector<float> expected(stride);
    for (std::size_t i = 0; i < rows.size(); ++i)
      expected[i % stride] += rows[i] * rows[3 * (i / stride)];
    const simd::ScaledRows terms{.rows = rows.data(),
                                 .count = kRows,
                                 .stride = stride,
                                 .factors = rows.data(),
                                 .spacing = 3};
    for (const simd::Kernels* kernels : simd::supported_kernels()) {
      std::vector<float> total(stride, -1);
      kernels->sum_scaled(terms, total.data());
      EXPECT_EQ(total, expected) << kernels->name << " stride " << stride;
    }
  }
}

TEST(Kernels, ProbesEndWhereASearchSlotBySlotDoes) {
  Random random(3);
  for (const std::size_t size : {0, 1, 5, 3000}) {
    std::vector<HashIndex::Entry> wanted;
    for (std::uint32_t i = 0; i <= 2 * size; ++i)
      wanted.push_back({.hash = combine(i, random.below(99)), .value = i});
    const HashIndex index{std::span(wanted).first(size)};
    for (const simd::Kernels* kernels : simd::supported_kernels()) {
      std::vector<simd::Probe> probes(wanted.size());
      index.start<HashIndex::Entry>(wanted, &HashIndex::Entry::hash, probes.data());
      index.advance(probes, *kernels);
      for (std::size_t i = 0; i < probes.size(); ++i) {
        const std::uint64_t slot = HashIndex::finish(probes[i]);
        ASSERT_EQ(slot == 0 ? HashIndex::kMissing : slot & HashIndex::kValueMask,
                  i < size ? i : HashIndex::kMissing)
            << kernels->name;
      }
    }
  }
}

TEST(Dispatch, TheEnvironmentForcesATarget) {
  for (const simd::Kernels* kernels : simd::supported_kernels()) {
    ::setenv("ARNER_SIMD", kernels->name, 1);
    EXPECT_EQ(&simd::select_kernels(), kernels);
  }
  ::setenv("ARNER_SIMD", "mmx", 1);
  EXPECT_THAT(failure_of(simd::select_kernels),
              AllOf(HasSubstr("'mmx'"), HasSubstr(simd::supported_kernels()[0]->name)));
  ::unsetenv("ARNER_SIMD");
}

}  // namespace
}  // namespace arner::testing
