#!/usr/bin/env bash
# The manual page has a section for each command, and names only options that the command has.
set -euo pipefail
program=$1 page=$2
commands=$("$program" --help | sed '1,/^Subcommands:/d' | awk 'NF { print $1 }')
diff <(sort <<<"$commands") <(sed -n 's/^\.SS //p' "$page" | sort)
for command in $commands; do
  help=$("$program" "$command" --help)
  section=$(sed -n "/^\.SS $command\$/,/^\.S[SH] /{s/\\\\-/-/g;p}" "$page")
  while read -r option; do
    grep -qE -- "$option\b" <<<"$help" || { echo "arner $command has no $option" >&2; exit 1; }
  done < <(grep -oE -- '--[a-z0-9-]+' <<<"$section")
done
