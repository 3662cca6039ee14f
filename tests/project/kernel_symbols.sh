#!/usr/bin/env bash
# No kernel object may offer the linker a function, which code for another CPU could end up calling.
set -euo pipefail
for object in "$@"; do
  symbols=$(nm -C --defined-only --extern-only "$object")
  grep -q kKernels_ <<<"$symbols"
  if grep -E '^\w+ [TW] ' <<<"$symbols"; then exit 1; fi
done
