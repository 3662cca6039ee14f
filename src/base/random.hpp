#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace arner {

/// The standard fixes its engines' output but not its distributions', and a seed must give the
/// same model with any standard library.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::size_t below(std::size_t bound) {
    return (static_cast<__uint128_t>(engine_()) * bound) >> 64U;
  }
  bool chance(double probability) {
    return static_cast<double>(engine_() >> 11U) * 0x1p-53 < probability;
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace arner
