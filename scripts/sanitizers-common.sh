# Sourced by the scripts that need an instrumented build.
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
export UBSAN_OPTIONS=print_stacktrace=1 TSAN_OPTIONS=halt_on_error=1

# Builds the targets with clang in build/address, which also has UBSan and the coverage that
# libFuzzer needs, or in build/thread.
build_sanitized() {
  local sanitizer=$1 linking="" flags="-O1 -gline-tables-only -fno-omit-frame-pointer"
  shift
  if [[ $sanitizer == address ]]; then
    flags+=" -fsanitize=address,undefined,float-cast-overflow,fuzzer-no-link"
    flags+=" -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
  else
    flags+=" -fsanitize=thread"
    linking=-fno-sanitize-link-c++-runtime  # The tests have an operator new of their own.
  fi
  install_dependencies
  install_test_dependencies
  install_packages clang-22 libclang-rt-22-dev llvm-22
  CC=clang-22 CXX=clang++-22 cmake -S . -B "$build/$sanitizer" -G Ninja --log-level=WARNING \
    -DCMAKE_BUILD_TYPE=Debug -DCMAKE_{C,CXX}_FLAGS_DEBUG="$flags" -DARNER_BUILD_TESTS=ON \
    -DCMAKE_EXE_LINKER_FLAGS="$linking" >&2
  cmake --build "$build/$sanitizer" --parallel "$(nproc)" --target "$@" >&2
}
