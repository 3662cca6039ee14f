#!/usr/bin/env bash
# The library exports the header's functions and nothing else, and runs no code when it is loaded.
set -euo pipefail
library=$1 header=$2
diff <(tr '\n' ' ' <"$header" | grep -oP 'ARNER_API [\w *]+ \Karner_\w+(?=\()' | sort) \
  <(nm -D --defined-only "$library" | awk '$2 != "A" { sub(/@.*/, "", $3); print $3 }' | sort)
if nm "$library" | grep _GLOBAL__sub_I; then exit 1; fi
