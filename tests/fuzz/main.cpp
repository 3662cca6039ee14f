// libFuzzer's entry points. ARNER_FUZZ_TARGET names the target, and the last argument is the
// folder of its inputs, which gets the seeds.
#include <ctime>
#include <filesystem>
#include <fstream>

#include "fuzz/targets.hpp"

namespace {

using namespace arner;
using namespace arner::testing;

const FuzzTarget& target() {
  static const FuzzTarget* const kChosen = [] {
    const char* name = std::getenv("ARNER_FUZZ_TARGET");
    for (const FuzzTarget* candidate : kFuzzTargets) {
      if (name != nullptr && candidate->name == name) return candidate;
    }
    throw std::invalid_argument("ARNER_FUZZ_TARGET names no target");
  }();
  return *kChosen;
}

}  // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t capacity);

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer's signature
int LLVMFuzzerInitialize(int* count, char*** arguments) {
  const std::filesystem::path folder = (*arguments)[*count - 1];
  if (!is_directory(folder)) return 0;
  std::size_t number = 0;
  for (const std::string& seed : target().seeds())
    std::ofstream(folder / concat("seed-", ++number), std::ios::binary) << seed;
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t capacity,
                                    unsigned seed) {
  Random random(seed);
  if (target().mutate == nullptr || random.chance(0.7))
    return LLVMFuzzerMutate(data, size, capacity);
  std::string input(data, size);
  target().mutate(input, random);
  return input.copy(data, capacity);
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  constexpr std::clock_t kMostSeconds = 5;  // Unlike -timeout, this ignores a busy machine.
  const std::clock_t start = std::clock();
  target().run({data, size});
  expect(std::clock() - start < kMostSeconds * CLOCKS_PER_SEC, "a small input to be quick");
  return 0;
}
}
