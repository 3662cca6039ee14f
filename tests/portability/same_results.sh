#!/usr/bin/env bash
# same_results.sh PROGRAM TARGET COMMAND...
# The command, which runs a print_transcripts, uses that SIMD target ("any" will do for any) and
# prints what PROGRAM prints.
set -euo pipefail
program=$1 target=$2
root=$(dirname "$0")/../..
models=("$root"/tests/fixtures/*.arner "$root"/bindings/testdata/columns.arner "$root"/models/*.arner)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset ARNER_SIMD

"$program" "${models[@]}" >"$work/expected" 2>/dev/null
grep -q '^entity LOC' "$work/expected"
"${@:3}" "${models[@]}" >"$work/found" 2>"$work/notes" || { cat "$work/notes" >&2; exit 1; }
used=$(tail -n 1 "$work/notes")
[[ $target == any || $target == "$used" ]] || { echo "ran $used, not $target" >&2; exit 1; }
diff "$work/expected" "$work/found" | head -n 20
echo "${*:3}: $(wc -l <"$work/found") identical lines with $used"
