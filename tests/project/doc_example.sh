#!/usr/bin/env bash
# Follows a page of the manual in an empty folder: saves its block of LANGUAGE as FILE, runs the
# commands of its last `sh` block, and expects the output in its `text` block.
set -euo pipefail
page=$(realpath "$1") language=$2 file=$3

last_block() {
  awk -v fence="\`\`\`$1" '/^```$/ { inside = 0 }
    inside { block = block $0 "\n" }
    $0 == fence { inside = 1; block = "" }
    END { printf "%s", block; exit block == "" }' "$page"
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$(dirname "$work/names/$file")"
cd "$work/names"
last_block "$language" >"$file"
last_block sh | bash -e >../output
last_block text | diff - ../output
