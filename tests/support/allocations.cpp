#include "support/allocations.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

// NOLINTBEGIN(*-inconsistent-declaration-parameter-name)
[[gnu::noinline]] void* operator new(std::size_t size) {
  using arner::testing::Allocations;
  ++Allocations::count;
  void* memory =
      Allocations::fail_after-- == 0 ? nullptr : std::malloc(std::max<std::size_t>(size, 1));
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}
// NOLINTEND(*-inconsistent-declaration-parameter-name)
