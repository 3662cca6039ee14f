// The fuzzers' checks as seeded property tests.
#include "fuzz/targets.hpp"

#include <filesystem>

namespace arner::testing {
namespace {

void change_bytes(std::string& input, Random& random) {
  const std::size_t at = random.below(input.size());
  if (random.chance(0.5)) {
    input[at] = static_cast<char>(random.below(random.chance(0.5) ? 8 : 256));
  } else {
    input.replace(at, random.below(8), input.substr(random.below(input.size()), random.below(8)));
  }
}

class Fuzzing : public ::testing::TestWithParam<std::size_t> {
 protected:
  const FuzzTarget& target = *kFuzzTargets.at(GetParam());
};

TEST_P(Fuzzing, SeedsAreAcceptedAndTheirMutantsDoNoHarm) {
  const Strings seeds = target.seeds();
  for (const std::string& seed : seeds) EXPECT_TRUE(target.run(seed)) << seed;
  Random random(1);
  for (int trial = 0; trial < 150; ++trial) {
    std::string input = pick(seeds, random);
    (target.mutate != nullptr && random.chance(0.5) ? target.mutate : change_bytes)(input, random);
    ASSERT_NO_THROW(target.run(input)) << "trial " << trial;
  }
}

TEST(Findings, StayMended) {
  std::size_t count = 0;
  for (const FuzzTarget* target : kFuzzTargets) {
    const std::string folder = concat(ARNER_SOURCE_DIR "/tests/fuzz/findings/", target->name);
    std::error_code none_yet;
    for (const auto& file : std::filesystem::directory_iterator(folder, none_yet)) {
      EXPECT_NO_THROW(target->run(read_file(file.path()))) << file.path();
      ++count;
    }
  }
  EXPECT_GT(count, 0);
}

INSTANTIATE_TEST_SUITE_P(, Fuzzing, ::testing::Range<std::size_t>(0, kFuzzTargets.size()),
                         [](const auto& test) {
                           return std::string(kFuzzTargets[test.param]->name);
                         });

}  // namespace
}  // namespace arner::testing
