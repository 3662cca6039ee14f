#!/usr/bin/env bash
# Programs built against the baseline still work with the library installed under a prefix.
# With --update, which is for a release that adds to the API, the library becomes the baseline.
set -euo pipefail
prefix=$1
baseline=$(dirname "$0")/libarner.abi

describe() {
  abidw --headers-dir "$prefix/include/arner" --drop-private-types --exported-interfaces-only \
    --drop-undefined-syms --no-architecture --no-corpus-path --no-comp-dir-path --no-elf-needed \
    --no-show-locs --short-locs --type-id-style hash "$(find "$prefix" -name libarner.so)"
}

current=$(mktemp)
trap 'rm "$current"' EXIT
describe >"$current"
# Without debug information, abidiff would compare only the names of the functions, and pass.
grep -q "name='arner_entity'" "$current"
[[ ${2:-} != --update ]] || cp "$current" "$baseline"
abidiff --no-added-syms "$baseline" "$current"
