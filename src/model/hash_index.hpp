#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#include "base/array.hpp"
#include "simd/kernels.hpp"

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

  void prefetch_filter(std::uint64_t hash) const {
    __builtin_prefetch(&filter_[place(hash, filter_.size())]);
  }

  /// A view of the Bloom filter, which a loop can keep in registers.
  class Filter {
   public:
    explicit Filter(std::span<const std::uint64_t> words) : words_(words) {}

    /// 1, or else 0 where find() would fail.
    [[nodiscard]] std::size_t passes(std::uint64_t hash) const {
      const std::uint64_t word = words_[place(hash, words_.size())];
      return (word >> bit(hash, 0)) & (word >> bit(hash, 1)) & (word >> bit(hash, 2)) & 1U;
    }

   private:
    std::span<const std::uint64_t> words_;
  };

  [[nodiscard]] bool may_hold(std::uint64_t hash) const {
    return Filter(filter_).passes(hash) != 0;
  }

  [[nodiscard]] std::uint32_t find(std::uint64_t hash) const {
    for (const std::uint64_t* slot = home(hash);; ++slot) {
      if ((*slot ^ hash) <= kValueMask) return *slot & kValueMask;
      if (*slot == 0) return kMissing;
    }
  }

  // find() in three steps, for many hashes at once. Their cache misses overlap, and no branch
  // depends on where an entry stands, or on whether there is one.
  template <class Item>
  void start(std::span<const Item> items, std::uint64_t Item::* hash, simd::Probe* probes) const {
    const std::span<const std::uint64_t> slots = slots_;
    const std::size_t buckets = buckets_;
    for (const Item& item : items) {
      const std::size_t first = place(item.*hash, buckets);
      // The slots that advance() reads mostly lie across two cache lines.
      __builtin_prefetch(&slots[first]);
      __builtin_prefetch(&slots[std::min(first + simd::kProbedSlots, slots.size()) - 1]);
      *probes++ = {.slot = &slots[first], .hash = item.*hash};
    }
  }
  void advance(std::span<simd::Probe> probes, const simd::Kernels& kernels) const {
    kernels.skip_slots(probes.data(), probes.size(), slots_.data() + slots_.size());
  }
  /// The entry's slot, with the value under kValueMask, or 0.
  static std::uint64_t finish(simd::Probe probe) {
    while (std::min(*probe.slot, (*probe.slot ^ probe.hash) >> 24U) != 0) [[unlikely]]
      ++probe.slot;
    return *probe.slot;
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
  /// Which of a filter word's bits stands for the hash; there are three.
  static unsigned bit(std::uint64_t hash, unsigned which) {
    return (hash >> (24 + (6 * which))) % 64;
  }
  [[nodiscard]] const std::uint64_t* home(std::uint64_t hash) const {
    return slots_.data() + place(hash, buckets_);
  }

  std::uint32_t buckets_;
  Array<std::uint64_t> slots_;
  Array<std::uint64_t> filter_;
};

}  // namespace arner
