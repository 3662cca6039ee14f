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

# libFuzzer's own limit is by the clock, which on a busy machine promises nothing.
run_for_cpu_seconds() {
  local seconds=$1 used
  "${@:2}" &
  while used=$(ps -o cputimes= -p $!) && ((used < seconds)); do sleep 2; done
  kill -USR1 $! 2>/dev/null || true
  wait $!
}

# Works in slices, so that an interrupt loses little of the account.
fuzz() {
  local target=$1 folder=$build/fuzz/$1 longest=4096 seconds runs status=0 TIMEFORMAT='%U %S'
  [[ $target != model ]] || longest=65536
  mkdir -p "$folder/inputs"
  touch "$folder/account"
  while read -r seconds runs < <(account "$folder/account") && ((seconds < goal && status == 0)); do
    { time ARNER_FUZZ_TARGET=$target run_for_cpu_seconds $((goal - seconds < 200 ? goal - seconds : 200)) \
      "$build/address/bin/arner_fuzz" -max_len=$longest -timeout=600 -report_slow_units=600 \
      -entropic_scale_per_exec_time=1 -print_final_stats=1 -artifact_prefix="$folder/" \
      "$folder/inputs" &>"$folder/log"; } 2>"$folder/time" || status=$?
    echo "$(<"$folder/time") $(sed -n 's/^stat::number_of_executed_units: *//p' "$folder/log")" \
      >>"$folder/account"
  done
  echo "$target: $seconds CPU seconds, $runs executions"
  ((status == 0)) || echo "$target failed; see $folder/log. Once it is mended, keep the input in" \
    "tests/fuzz/findings/$target/." >&2
  return $status
}

install_packages procps
build_sanitized address arner_fuzz
TMPDIR=$(mktemp -d)
export TMPDIR
trap 'rm -rf "$TMPDIR"' EXIT
jobs=()
for target in "${targets[@]}"; do
  fuzz "$target" &
  jobs+=($!)
done
failed=0
for job in "${jobs[@]}"; do wait "$job" || failed=1; done
exit $failed
