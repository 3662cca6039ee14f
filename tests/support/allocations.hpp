// The suite replaces operator new and ICU's allocator, to count allocations and to fail them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace arner::testing {

/// This thread's.
struct Allocations {
  static inline thread_local std::size_t count = 0;
  static inline thread_local std::ptrdiff_t live = 0;
};

/// A shortage of memory that begins after some allocations, and lasts for one or for good.
class Shortage {
 public:
  Shortage(std::size_t successes, bool lasting);

  /// Only allocations within such calls count and fail, and only until one call has been struck.
  template <class Work>
  auto during(Work work) {
    struct Scope {
      explicit Scope(Shortage* shortage) { current = shortage->struck_ ? nullptr : shortage; }
      ~Scope() { current = nullptr; }
    } const scope(this);
    return work();
  }
  [[nodiscard]] bool struck() const { return struck_; }

  static bool refuses_next();

 private:
  static inline thread_local Shortage* current = nullptr;

  std::size_t successes_;
  bool lasting_;
  bool struck_ = false;
};

/// Runs `attempt` with each shortage that can strike it, and expects it to free all that it
/// allocates. Returns its count of allocations.
std::size_t fail_each_allocation(const std::function<void(Shortage&)>& attempt);

}  // namespace arner::testing
