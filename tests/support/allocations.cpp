#include "support/allocations.hpp"

#include <gtest/gtest.h>
#include <unicode/uclean.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace arner::testing {
namespace {

void* allocate(std::size_t size, std::size_t alignment = alignof(std::max_align_t)) {
  ++Allocations::count;
  void* memory = nullptr;
  if (Shortage::refuses_next() ||
      ::posix_memalign(&memory, std::max(alignment, sizeof memory), size) != 0) {
    return nullptr;
  }
  ++Allocations::live;
  return memory;
}

void release(void* memory) {
  Allocations::live -= memory != nullptr ? 1 : 0;
  std::free(memory);
}

void* or_throw(void* memory) { return memory != nullptr ? memory : throw std::bad_alloc(); }

void watch_icu() {
  UErrorCode status = U_ZERO_ERROR;
  u_setMemoryFunctions(
      nullptr, [](const void*, std::size_t size) { return allocate(size); },
      [](const void*, void* memory, std::size_t size) {
        return Shortage::refuses_next() ? nullptr : std::realloc(memory, size);
      },
      [](const void*, void* memory) { release(memory); }, &status);
  ASSERT_EQ(status, U_ZERO_ERROR);
}

}  // namespace

Shortage::Shortage(std::size_t successes, bool lasting) : successes_(successes), lasting_(lasting) {
  watch_icu();
}

bool Shortage::refuses_next() {
  if (current == nullptr) return false;
  if (current->struck_) return current->lasting_;
  return current->struck_ = current->successes_-- == 0;
}

std::size_t fail_each_allocation(const std::function<void(Shortage&)>& attempt) {
  Shortage none(SIZE_MAX, false);
  attempt(none);  // Fills the caches that last as long as the process.
  for (std::size_t successes = 0;; ++successes) {
    for (const bool lasting : {false, true}) {
      Shortage shortage(successes, lasting);
      const std::ptrdiff_t before = Allocations::live;
      attempt(shortage);
      const std::ptrdiff_t leaked = Allocations::live - before;
      if (leaked != 0 || ::testing::Test::HasFailure()) {
        ADD_FAILURE() << "after " << successes << " allocations, " << leaked << " of them leaked";
        return successes;
      }
      if (!shortage.struck()) return successes;
    }
  }
}

}  // namespace arner::testing

// NOLINTBEGIN(*-inconsistent-declaration-parameter-name)
using namespace arner::testing;
void* operator new(std::size_t size) { return or_throw(allocate(size)); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return or_throw(allocate(size, static_cast<std::size_t>(alignment)));
}
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return allocate(size); }
void operator delete(void* memory) noexcept { release(memory); }
void operator delete(void* memory, std::size_t) noexcept { release(memory); }
void operator delete(void* memory, std::align_val_t) noexcept { release(memory); }
void operator delete(void* memory, std::size_t, std::align_val_t) noexcept { release(memory); }
// NOLINTEND(*-inconsistent-declaration-parameter-name)
