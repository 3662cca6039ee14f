#!/usr/bin/env bash
# Builds with g++ and clang, with Debian's xsimd 8.1 and with 14, and for AArch64. Each build must
# give the results of the usual one. The suite does the same for older x86-64 CPUs.
source "$(dirname "$0")/common.sh"
work=$build/portability
arm=$work/arm64
xsimd_14=${XSIMD_14:-$work/xsimd/include}

fetch_xsimd() {
  [[ ! -e $xsimd_14/xsimd/xsimd.hpp ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "Install micromamba, or set XSIMD_14 to the include folder of xsimd 14." >&2
    return 1
  fi
  micromamba create --quiet --yes --no-deps --prefix "$work/xsimd" --channel conda-forge xsimd=14
}

# With package lists of its own, so that the system gains no architecture.
fetch_arm_icu() {
  [[ ! -d $arm/usr ]] || return 0
  mkdir -p "$arm/lists/partial"
  local apt=(apt-get -qq -o APT::Architectures=arm64 -o APT::Architecture=arm64 -o Dir::Cache="$arm"
    -o Dir::State::Lists="$arm/lists" -o Dir::State::Status=/dev/null -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update
  (cd "$arm" && "${apt[@]}" download libicu-dev 'libicu[0-9][0-9]')
  for package in "$arm"/*.deb; do dpkg-deb --extract "$package" "$arm"; done
}

# build_in FOLDER CMAKE_ARGUMENT...
build_in() {
  cmake -S . -B "$1" -G Ninja --log-level=ERROR "${@:2}" >&2
  cmake --build "$1" --parallel "$(nproc)" --target print_transcripts >&2
}

# compare NAME SIMD_TARGET RUNNER CMAKE_ARGUMENT...
compare() {
  local folder=$work/$1 target=$2 runner
  read -ra runner <<<"$3"
  build_in "$folder" "${@:4}"
  tests/portability/same_results.sh "$build/bin/print_transcripts" "$target" \
    "${runner[@]}" "$folder/bin/print_transcripts"
}

install_dependencies
install_packages clang-22 g++-aarch64-linux-gnu qemu-user
fetch_xsimd
fetch_arm_icu
build_in "$build"

library=(-DARNER_BUILD_TOOLS=OFF -DCMAKE_DISABLE_FIND_PACKAGE_SQLite3=ON)
newer=(-DXSIMD_INCLUDE_DIR="$xsimd_14")
clang=(-DCMAKE_C_COMPILER=clang-22 -DCMAKE_CXX_COMPILER=clang++-22)
arm_libraries=$arm/usr/lib/aarch64-linux-gnu
cross=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DICU_ROOT="$arm/usr"
  -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++
  -DCMAKE_LIBRARY_PATH="$arm_libraries" -DCMAKE_EXE_LINKER_FLAGS="-Wl,-rpath-link,$arm_libraries")
qemu="qemu-aarch64 -L /usr/aarch64-linux-gnu -E LD_LIBRARY_PATH=$arm_libraries"

compare gcc-xsimd-14 any env "${newer[@]}"
cmake --build "$work/gcc-xsimd-14" --target arner_train >&2  # The learners use xsimd too.
compare clang any env "${library[@]}" "${clang[@]}"
compare clang-xsimd-14 any env "${library[@]}" "${clang[@]}" "${newer[@]}"
compare aarch64 neon "$qemu" "${library[@]}" "${cross[@]}"
compare aarch64-xsimd-14 neon "$qemu" "${library[@]}" "${cross[@]}" "${newer[@]}"
