#!/usr/bin/env bash
# No layer includes a header of a layer above it.
set -euo pipefail
cd "$1"
layers=(base simd text model features tagger capi corpus train projection cli)
diff <(printf '%s/\n' "${layers[@]}" | sort) <(printf '%s\n' */ | sort)
for i in "${!layers[@]}"; do
  for above in "${layers[@]:i+1}"; do
    if grep -rn "#include \"$above/" "${layers[i]}"; then exit 1; fi
  done
done
