# Compiles the kernels for one SIMD target and adds them to `kernel_objects`. They are always
# optimised and never link-time optimised; src/simd/kernels.cpp says why.
function(arner_add_kernels name arch)
  set(target arner_kernels_${name})
  add_library(${target} OBJECT simd/kernels.cpp)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(${target} SYSTEM PRIVATE ${XSIMD_INCLUDE_DIR})
  # g++ 12 warns of the vectors that its own AVX-512 header leaves undefined on purpose.
  target_compile_options(${target} PRIVATE -O2 -fno-lto $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized> ${ARGN})
  target_compile_definitions(${target} PRIVATE
    ARNER_TARGET="${name}" ARNER_ARCH=${arch} ARNER_KERNELS=kKernels_${name})
  set(kernel_objects ${kernel_objects} $<TARGET_OBJECTS:${target}> PARENT_SCOPE)
endfunction()
