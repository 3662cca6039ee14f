#include "model/hash_index.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace arner {

HashIndex::HashIndex(std::span<const Entry> entries)
    : buckets_(static_cast<std::uint32_t>((entries.size() * 8 / 5) + 1)) {
  std::vector<std::uint64_t> slots(buckets_ + 1);
  std::vector<std::uint64_t> filter((entries.size() / sizeof(std::uint64_t)) + 1);
  for (const auto [hash, value] : entries) {
    if (value > kValueMask)
      fail(Fault::limit, "a table outgrew its limit of ", kValueMask, " items");
    for (const unsigned which : {0, 1, 2})
      filter[place(hash, filter.size())] |= 1ULL << bit(hash, which);
    std::size_t at = place(hash, buckets_);
    while (slots[at] != 0 && (slots[at] ^ hash) > kValueMask) ++at;
    if (slots[at] == 0) slots[at] = (hash & ~std::uint64_t{kValueMask}) | value;
    if (slots.back() != 0) slots.push_back(0);
  }
  slots_ = Array(std::move(slots));
  filter_ = Array(std::move(filter));
}

HashIndex::HashIndex(std::uint32_t buckets, Array<std::uint64_t> slots, Array<std::uint64_t> filter)
    : buckets_(buckets), slots_(std::move(slots)), filter_(std::move(filter)) {
  if (buckets_ == 0 || buckets_ >= slots_.size() || slots_.back() != 0 || filter_.empty()) {
    fail(Fault::model, "a hash index lacks its buckets, its filter, or the empty slot at its end");
  }
}

std::uint32_t HashIndex::largest_value() const {
  std::int32_t largest = 0;  // Signed, which every vector unit can compare
  for (const std::uint64_t slot : slots_) {
    largest = std::max(largest, static_cast<std::int32_t>(slot & kValueMask));
  }
  return largest;
}

}  // namespace arner
