#pragma once

#include <cstddef>

namespace arner::testing {

/// How often operator new has been called. If `fail_after` is not negative, that many calls succeed
/// and then one fails.
struct Allocations {
  static inline thread_local std::size_t count = 0;
  static inline thread_local std::ptrdiff_t fail_after = -1;
};

}  // namespace arner::testing
