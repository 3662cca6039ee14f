#include "simd/dispatch.hpp"

#include <cstdlib>

#include "base/error.hpp"

namespace arner::simd {

extern const Kernels kKernels_sse2, kKernels_avx2, kKernels_avx512, kKernels_neon;

std::vector<const Kernels*> supported_kernels() {
#ifdef __x86_64__
  // Unlike xsimd's own detection, the compiler's asks whether the system saves wide registers.
  std::vector<const Kernels*> targets;
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512cd") &&
      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw")) {
    targets.push_back(&kKernels_avx512);
  }
  if (__builtin_cpu_supports("avx2")) targets.push_back(&kKernels_avx2);
  targets.push_back(&kKernels_sse2);
  return targets;
#else
  return {&kKernels_neon};
#endif
}

const Kernels& select_kernels() {
  const std::vector<const Kernels*> targets = supported_kernels();
  const char* forced = std::getenv("ARNER_SIMD");
  if (forced == nullptr || *forced == '\0') return *targets.front();
  std::vector<std::string_view> names;
  for (const Kernels* target : targets) {
    if (ascii_lower(forced) == target->name) return *target;
    names.emplace_back(target->name);
  }
  fail(Fault::unsupported, "ARNER_SIMD is '", forced, "', but this CPU runs only ",
       join(names, ", "));
}

}  // namespace arner::simd
