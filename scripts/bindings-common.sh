# Sourced, in place of common.sh, by what builds against an installed arner in each language.
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
work=$build/bindings
prefix=$work/prefix

# Whether the first version number in a tool's output is at least the one given.
has_version() {
  local found
  found=$("${@:2}" 2>/dev/null | grep -m1 -oE '[0-9]+\.[0-9]+' | sed -n 1p) &&
    dpkg --compare-versions "$found" ge "$1"
}

# Debian's toolchains, unless those on the path will do.
install_toolchains() {
  local packages=(python3-dev)
  has_version 1.19 go version || packages+=(golang-go)
  if ! { has_version 1.88 rustc --version && cargo clippy --version && cargo fmt --version; } &>/dev/null; then
    packages+=(rustc-web cargo-web rust-web-clippy rustfmt-web)
  fi
  ((${#packages[@]} == 1)) || export PATH=/usr/bin:$PATH
  install_packages "${packages[@]}"
}

# Bleve needs a newer Go than Debian 12's. Unless the one on the path will do, this unpacks that of
# Debian's backports into the build folder, and leaves apt's sources as they are.
use_go_for_bleve() {
  local version=1.23 folder=$work/backports mirror
  has_version $version go version && return
  export GOROOT=$folder/usr/lib/go-$version
  export PATH=$GOROOT/bin:$PATH
  [[ -x $GOROOT/bin/go ]] && return
  mkdir -p "$folder/lists/partial"
  # shellcheck disable=SC2016 # The variable is apt's.
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Release: bookworm' | sed -n 1p)
  echo "deb $mirror bookworm-backports main" >"$folder/sources.list"
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$folder/lists" -o Dir::Cache="$folder" -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update >&2
  (cd "$folder" && "${apt[@]}" download golang-$version-{src,go} >&2)
  dpkg --extract "$folder"/golang-$version-src_*.deb "$folder"
  dpkg --extract "$folder"/golang-$version-go_*.deb "$folder"
}

# Installs into an empty prefix and then moves it, so that any path baked into the tree fails.
install_arner() {
  build_arner
  rm -rf "$prefix" "$prefix.first"
  cmake --install "$build" --prefix "$prefix.first" >/dev/null
  mv "$prefix.first" "$prefix"
  PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name arner.pc)")
  LD_LIBRARY_PATH=$(dirname "$PKG_CONFIG_PATH")
  export PKG_CONFIG_PATH LD_LIBRARY_PATH CMAKE_PREFIX_PATH=$prefix CARGO_TARGET_DIR=$work/cargo
  # Go's cache remembers where pkg-config last found the library, and does not watch the header.
  CGO_CFLAGS="-O2 -I$prefix/include -DARNER_HEADER=$(cksum <include/arner/arner.h | cut -d' ' -f1)"
  export CGO_CFLAGS
}

# Builds the package around the installed library, which saves compiling that a second time.
install_python_package() {
  use_python scripts/lint-requirements.txt
  python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["build-system"]["requires"], sep="\n")' >"$work/requirements.txt"
  use_python "$work/requirements.txt"  # Outside pip's isolation, the headers stay for clang-tidy.
  SKBUILD_BUILD_DIR=$work/python \
    SKBUILD_CMAKE_DEFINE='ARNER_USE_INSTALLED=ON;CMAKE_EXPORT_COMPILE_COMMANDS=ON' \
    pip install --quiet --disable-pip-version-check --no-build-isolation --force-reinstall .
}

# Compiles one C file against the installed library.
compile_c() {
  local flags
  read -ra flags <<<"$(pkg-config --cflags --libs arner)"
  cc -O2 -Wall -Wextra -Werror "$1" "${flags[@]}" -o "$2"
}
