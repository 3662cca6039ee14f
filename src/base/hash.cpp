#include "base/hash.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace arner {

std::uint64_t hash_text(std::string_view text) {
  if (text.size() >= kHashPadding) return hash_padded(text.data(), text.size());
  std::array<char, kHashPadding> padded{};
  text.copy(padded.data(), text.size());
  return hash_padded(padded.data(), text.size());
}

std::uint64_t checksum(const void* bytes, std::size_t size) { return XXH3_64bits(bytes, size); }

}  // namespace arner
