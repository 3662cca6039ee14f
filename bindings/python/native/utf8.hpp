// Python's code points as UTF-8. Its own encoder mispredicts a branch at each end of an Arabic
// word, which costs a tenth as much as tagging that word.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

namespace arner::python {

/// The room that `encode` needs for each code point.
template <class CodePoint>
inline constexpr std::size_t kMaxUtf8Bytes = sizeof(CodePoint) == 4 ? 4 : sizeof(CodePoint) + 1;

inline char trail_byte(std::uint32_t bits) { return static_cast<char>(0x80U | (bits & 0x3FU)); }

/// A lone surrogate takes three bytes, for the library to refuse or to skip.
inline char* encode_one(std::uint32_t c, char* out) {
  const unsigned trail = (c >= 0x80 ? 1 : 0) + (c >= 0x800 ? 1 : 0) + (c >= 0x10000 ? 1 : 0);
  constexpr std::array<std::uint32_t, 4> kLeads = {0, 0xC0, 0xE0, 0xF0};
  *out++ = static_cast<char>(kLeads[trail] | (c >> (6 * trail)));
  for (unsigned i = trail; i-- > 0;) *out++ = trail_byte(c >> (6 * i));
  return out;
}

/// Returns the end of what it wrote.
template <class CodePoint>
char* encode(std::span<const CodePoint> text, char* out) {
  constexpr std::size_t kBlock = 64;
  while (!text.empty()) {
    const auto block = text.first(std::min(kBlock, text.size()));
    text = text.subspan(block.size());
    // Hoping that none needs more than two bytes, in a loop that the compiler vectorises
    std::array<std::array<char, 2>, kBlock> pairs;
    std::array<std::uint8_t, kBlock> sizes;
    CodePoint bits = 0;
    for (std::size_t i = 0; i < block.size(); ++i) {
      const CodePoint c = block[i];
      pairs[i][0] = static_cast<char>(c < 0x80 ? c : 0xC0U | (c >> 6U));
      pairs[i][1] = trail_byte(c);
      sizes[i] = c < 0x80 ? 1 : 2;
      bits |= c;
    }
    if (bits >= 0x800) {
      for (const CodePoint c : block) out = encode_one(c, out);
      continue;
    }
#pragma GCC unroll 8
    for (std::size_t i = 0; i < block.size(); out += sizes[i++]) std::memcpy(out, &pairs[i], 2);
  }
  return out;
}

/// The count is narrow because that vectorises better, and the library takes no longer text.
inline std::uint32_t count_code_points(std::string_view utf8) {
  std::uint32_t count = 0;
  for (const unsigned char byte : utf8) count += (byte & 0xC0U) != 0x80U ? 1 : 0;
  return count;
}

}  // namespace arner::python
