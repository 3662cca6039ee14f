#!/usr/bin/env bash
# scripts/fuzz.sh [SECONDS [TARGET...]]
# Fuzzes each target under ASan and UBSan until it has had SECONDS of CPU time, counting earlier
# runs. Inputs, logs and the account are kept in build/fuzz/TARGET; delete that to start again.
source "$(dirname "$0")/sanitizers-common.sh"
goal=${1:-900}
targets=("${@:2}")
((${#targets[@]} > 0)) || mapfile -t targets < <(basename -s _target.cpp tests/fuzz/*_target.cpp)

# Prints the CPU seconds and the executions that a target has had.
account() { awk '{ seconds += $1 + $2; runs += $3 } END { printf "%d %d\n", seconds, runs }' "$1"; }

# Runs for a slice of time by the clock, which on a busy machine is less CPU time.
fuzz_slice() {
  local target=$1 seconds=$2 folder=$build/fuzz/$1 status=0 longest=4096 TIMEFORMAT='%U %S'
  [[ $target != model ]] || longest=65536
  { time ARNER_FUZZ_TARGET=$target "$fuzzer" -max_total_time="$seconds" -max_len=$longest \
    -timeout=600 -entropic_scale_per_exec_time=1 -print_final_stats=1 \
    -artifact_prefix="$folder/" "$folder/inputs" &>"$folder/log"; } 2>"$folder/time" || status=$?
  echo "$(<"$folder/time") $(sed -n 's/^stat::number_of_executed_units: *//p' "$folder/log")" \
    >>"$folder/account"
  return $status
}

build_sanitized address arner_fuzz
fuzzer=$build/address/bin/arner_fuzz
failed=0
for target in "${targets[@]}"; do
  folder=$build/fuzz/$target
  mkdir -p "$folder/inputs"
  touch "$folder/account"
  while read -r seconds runs < <(account "$folder/account") && ((seconds < goal)); do
    fuzz_slice "$target" $((goal - seconds < 300 ? goal - seconds + 1 : 300)) && continue
    echo "$target failed; see $folder/log. Once mended, keep the input in" \
      "tests/fuzz/findings/$target/." >&2
    failed=1
    break
  done
  echo "$target: $seconds CPU seconds, $runs executions"
done
exit $failed
