# Sourced by the other scripts. Each installs what it needs, with apt and into build/.
set -euo pipefail
caller_dir=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/.."
build=$PWD/build
ARNER_DATA=$(cd "$caller_dir" && realpath -m "${ARNER_DATA:-$build/../../shared/data}")
export ARNER_DATA

# Installs those of the Debian packages that are missing.
install_packages() {
  local package missing=() sudo=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || sudo=(sudo)
  echo "Installing ${missing[*]}" >&2
  "${sudo[@]}" apt-get update -qq >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

install_dependencies() {
  install_packages g++ cmake ninja-build pkg-config libicu-dev libxsimd-dev libxxhash-dev \
    libflatbuffers-dev flatbuffers-compiler libcli11-dev liblbfgs-dev libtomlplusplus-dev \
    nlohmann-json3-dev rapidjson-dev libsqlite3-dev
}

install_test_dependencies() {
  install_packages make libgtest-dev libgmock-dev libbenchmark-dev qemu-user
}

# Builds the libraries and the program; the arguments go to CMake.
build_arner() {
  install_dependencies
  cmake -S . -B "$build" -G Ninja --log-level=WARNING "$@" >&2
  cmake --build "$build" --parallel "$(nproc)" >&2
}

# Also builds the tests and the benchmarks.
build_all() {
  install_test_dependencies
  build_arner -DARNER_BUILD_TESTS=ON
}

# Puts a Python with the packages of a requirements file first on the path.
use_python() {
  install_packages python3 python3-venv
  [[ -x $build/venv/bin/pip ]] || /usr/bin/python3 -m venv "$build/venv"
  "$build/venv/bin/pip" install --quiet --disable-pip-version-check -r "$1"
  export PATH=$build/venv/bin:$PATH PYTHONDONTWRITEBYTECODE=1
}

# Turns the data folder into the plain files that recipes read.
prepare_data() {
  use_python models/prepare/requirements.txt
  export ARNER_PREPARED=${ARNER_PREPARED:-$build/prepared}
  (cd models && python -m prepare "$ARNER_DATA" "$ARNER_PREPARED")
}
