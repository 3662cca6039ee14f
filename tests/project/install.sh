#!/usr/bin/env bash
# An installed tree still works after it is moved, for its program, pkg-config and CMake alike.
set -euo pipefail
build=$1
here=$(dirname "$(realpath "$0")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake --install "$build" --prefix "$work/first" >/dev/null
mv "$work/first" "$work/moved"
cd "$work"

echo 'يقيم في تونس' | moved/bin/arner tag --model moved/share/arner/ar-default.arner | grep -q '"تونس"'

PKG_CONFIG_PATH=$(dirname "$(find "$work/moved" -name arner.pc)")
export PKG_CONFIG_PATH
read -ra flags <<<"$(pkg-config --cflags --libs arner)"
cc "$build/tests/header_example.c" "${flags[@]}" -o example
LD_LIBRARY_PATH=$(pkg-config --variable=libdir arner) ./example | grep 'LOC باريس'

cmake -S "$here/consumer" -B consumer -DCMAKE_PREFIX_PATH="$work/moved" >/dev/null
cmake --build consumer >/dev/null
printf 'قال\tO\nزغلول\tB-PER\n' >tiny.conll
consumer/train_tiny tiny.conll tiny.arner
echo 'قال زغلول' | moved/bin/arner tag --model tiny.arner | grep '"type":"PER"'
