#pragma once

#include <vector>

#include "simd/kernels.hpp"

namespace arner::simd {

/// The targets that this CPU and its operating system can run, fastest first.
std::vector<const Kernels*> supported_kernels();

/// The fastest supported target, or the one that the environment variable ARNER_SIMD names.
const Kernels& select_kernels();

}  // namespace arner::simd
