#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace arner {

/// Immutable items that keep their storage alive, be it a vector or part of a mapped file.
template <class T>
class Array : public std::span<const T> {
 public:
  Array() = default;
  Array(std::span<const T> items, std::shared_ptr<const void> owner)
      : std::span<const T>(items), owner_(std::move(owner)) {}
  explicit Array(std::vector<T> items)
      : Array(std::make_shared<const std::vector<T>>(std::move(items))) {}

  [[nodiscard]] const std::shared_ptr<const void>& owner() const { return owner_; }

 private:
  explicit Array(const std::shared_ptr<const std::vector<T>>& items) : Array(*items, items) {}

  std::shared_ptr<const void> owner_;
};

constexpr std::size_t round_up(std::size_t value, std::size_t step) {
  return (value + step - 1) / step * step;
}

/// Scratch space only ever grows, so that a warm session neither allocates nor clears.
template <class T>
T* at_least(std::vector<T>& scratch, std::size_t size) {
  if (scratch.size() < size) [[unlikely]] {
    scratch.resize(size);
  }
  return scratch.data();
}

}  // namespace arner
