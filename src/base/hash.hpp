// The hashes of words and features. Model files store them, so they are part of the format.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace arner {

static_assert(std::endian::native == std::endian::little, "model files are used in place");

/// How many readable bytes hash_padded() needs, counted from the start of its text.
inline constexpr std::size_t kHashPadding = 32;

namespace hash_detail {

// Each starts with 0xFF, which no UTF-8 text holds, so no word can cancel one to zero.
inline constexpr std::array<std::uint64_t, 4> kSalts = {0xFF6A09E667F3BCC9, 0xFFBB67AE8584CAA7,
                                                        0xFF3C6EF372FE94F9, 0xFFA54FF53A5F1D37};
inline constexpr std::array<std::uint64_t, 8> kOnesThenZeros = {~0ULL, ~0ULL, ~0ULL, ~0ULL};

inline std::uint64_t folded_product(std::uint64_t a, std::uint64_t b) {
  // With one 128-bit product for both halves, g++ 12 passes it through the stack.
  return (a * b) ^ static_cast<std::uint64_t>((static_cast<__uint128_t>(a) * b) >> 64U);
}

}  // namespace hash_detail

inline std::uint64_t load_u64(const void* bytes) {
  std::uint64_t value = 0;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

/// One hash from two, in order.
inline std::uint64_t combine(std::uint64_t a, std::uint64_t b) {
  using namespace hash_detail;
  return folded_product(a ^ kSalts[0], b ^ kSalts[3]);
}

/// XXH3 of any number of bytes.
std::uint64_t checksum(const void* bytes, std::size_t size);

std::uint64_t hash_text(std::string_view text);

/// hash_padded() of a text of at most `kMostBytes`. Masking the padding, rather than branching on
/// the length as general hashes do, saves a mispredicted branch on most words.
template <std::size_t kMostBytes>
[[gnu::always_inline]] inline std::uint64_t hash_short(const char* text, std::size_t size) {
  using namespace hash_detail;
  const char* mask = reinterpret_cast<const char*>(kOnesThenZeros.data()) + kHashPadding - size;
  const auto part = [&](std::size_t i) {
    if (8 * i >= kMostBytes) return kSalts[i];
    return (load_u64(text + (8 * i)) & load_u64(mask + (8 * i))) ^ kSalts[i];
  };
  return combine(folded_product(part(0), part(1)), folded_product(part(2), part(3)) + size);
}

/// Equals hash_text().
[[gnu::always_inline]] inline std::uint64_t hash_padded(const char* text, std::size_t size) {
  if (size > kHashPadding) [[unlikely]]
    return checksum(text, size);
  return hash_short<kHashPadding>(text, size);
}

}  // namespace arner
