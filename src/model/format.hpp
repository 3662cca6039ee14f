// What the reader and the writer share. Generated code stays behind this header.
#pragma once

#include <cstdint>

#include "model/schema_generated.h"

namespace arner {

/// FlatBuffers' offsets are signed 32-bit numbers.
inline constexpr std::size_t kMaxModelBytes = (std::size_t{2} << 30U) - (1U << 20U);

}  // namespace arner
