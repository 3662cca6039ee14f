// What libFuzzer drives, and what the suite runs on the seeds, on past findings and on a few
// mutants of both.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/random.hpp"
#include "support/expect.hpp"
#include "support/fixtures.hpp"

namespace arner::testing {

struct FuzzTarget {
  std::string_view name;
  /// Whether the input was accepted. A broken promise throws.
  bool (*run)(std::string_view input);
  /// Inputs that are accepted.
  Strings (*seeds)();
  /// If set, changes an input in a way that knows its structure.
  void (*mutate)(std::string& input, Random& random) = nullptr;
};

extern const FuzzTarget kTextTarget, kModelTarget, kCorpusTarget, kGazetteerTarget, kRecipeTarget,
    kAlignmentTarget, kIndexTarget;

inline constexpr std::array kFuzzTargets = {&kTextTarget,      &kModelTarget,  &kCorpusTarget,
                                            &kGazetteerTarget, &kRecipeTarget, &kAlignmentTarget,
                                            &kIndexTarget};

/// Whether `work` ends without an Error, the one kind of exception that bad input may cause.
template <class Work>
bool accepts(Work work) {
  try {
    work();
    return true;
  } catch (const Error&) {
    return false;
  }
}

template <class Range>
auto& pick(Range& items, Random& random) {
  return items[random.below(std::size(items))];
}

}  // namespace arner::testing
