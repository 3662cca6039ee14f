// What the kernels need and xsimd 8.1 lacks. Only kernels.cpp includes this.
#pragma once

#include <cstdint>
#include <type_traits>

#include <xsimd/xsimd.hpp>

namespace arner::simd {

/// The architecture with vectors half as wide, or void at 128 bits.
template <class Arch>
using Narrower =
    std::conditional_t<std::is_same_v<Arch, xsimd::avx512bw>, xsimd::avx2,
                       std::conditional_t<std::is_same_v<Arch, xsimd::avx2>, xsimd::sse4_1, void>>;

/// The architecture with vectors of 128 bits.
template <class Arch>
using Narrowest = std::conditional_t<std::is_void_v<Narrower<Arch>>, Arch, xsimd::sse4_1>;

/// Moves each even lane into the odd one after it, and leaves 0.
template <class Arch>
[[gnu::always_inline]] inline auto shift_pairs(xsimd::batch<std::int16_t, Arch> lanes) {
  using Pairs = xsimd::batch<std::uint32_t, Arch>;
  return __builtin_bit_cast(decltype(lanes), __builtin_bit_cast(Pairs, lanes) << 16);
}

/// Bit i is set where byte lane i is true.
template <class Arch>
[[gnu::always_inline]] inline std::uint64_t to_bits(xsimd::batch_bool<std::int8_t, Arch> lanes) {
#ifdef __AVX512BW__
  return lanes.data;
#elif defined(__AVX2__)
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(lanes));
#elif defined(__SSE2__)
  return static_cast<std::uint32_t>(_mm_movemask_epi8(lanes));
#else
  const uint8x16_t bits = vandq_u8(lanes, vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201)));
  return vaddv_u8(vget_low_u8(bits)) | (std::uint64_t{vaddv_u8(vget_high_u8(bits))} << 8U);
#endif
}

}  // namespace arner::simd
