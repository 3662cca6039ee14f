#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "base/array.hpp"

namespace arner {

/// A read-only map from a 64-bit hash to a 24-bit value, with linear probing.
///
/// A slot holds the hash's high 40 bits and the value; the low 24 bits choose the bucket. Probes
/// never wrap: they run on into a tail that ends with an empty slot.
///
/// Beside the slots stands a Bloom filter of a byte for each entry. It fits a nearer cache and
/// needs no branch, so it pays wherever most look-ups fail.
class HashIndex {
 public:
  static constexpr std::uint32_t kValueMask = (1U << 24U) - 1;
  static constexpr std::uint32_t kMissing = UINT32_MAX;

  struct Entry {
    std::uint64_t hash;
    std::uint32_t value;
  };

  /// Earlier entries are found faster, and win over later ones with the same hash.
  explicit HashIndex(std::span<const Entry> entries);
  HashIndex() : HashIndex(std::span<const Entry>()) {}
  /// Adopts stored slots, and refuses any from which a probe could escape.
  HashIndex(std::uint32_t buckets, Array<std::uint64_t> slots, Array<std::uint64_t> filter);

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(home(hash)); }

  /// False only if find() would fail.
  [[nodiscard]] bool may_hold(std::uint64_t hash) const {
    return (~filter_[place(hash, filter_.size())] & filter_bits(hash)) == 0;
  }

  [[nodiscard]] std::uint32_t find(std::uint64_t hash) const {
    for (const std::uint64_t* slot = home(hash);; ++slot) {
      if ((*slot ^ hash) <= kValueMask) return *slot & kValueMask;
      if (*slot == 0) return kMissing;
    }
  }

  /// 0 if the index is empty.
  [[nodiscard]] std::uint32_t largest_value() const;
  [[nodiscard]] std::uint32_t buckets() const { return buckets_; }
  [[nodiscard]] const Array<std::uint64_t>& slots() const { return slots_; }
  [[nodiscard]] const Array<std::uint64_t>& filter() const { return filter_; }
  [[nodiscard]] std::size_t size_bytes() const {
    return slots_.size_bytes() + filter_.size_bytes();
  }

 private:
  static std::size_t place(std::uint64_t hash, std::size_t places) {
    return (static_cast<__uint128_t>(std::rotr(hash, 24)) * places) >> 64U;
  }
  static std::uint64_t filter_bits(std::uint64_t hash) {
    return (1ULL << ((hash >> 24U) % 64)) | (1ULL << ((hash >> 30U) % 64)) |
           (1ULL << ((hash >> 36U) % 64));
  }
  [[nodiscard]] const std::uint64_t* home(std::uint64_t hash) const {
    return slots_.data() + place(hash, buckets_);
  }

  std::uint32_t buckets_;
  Array<std::uint64_t> slots_;
  Array<std::uint64_t> filter_;
};

}  // namespace arner
