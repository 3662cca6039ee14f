#!/usr/bin/env bash
# Input past each limit, endless where it can be, is refused under a cap on memory and CPU time.
set -eu
arner=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# refuses MEGABYTES MESSAGE ARGUMENT...
refuses() {
  local status=0
  (ulimit -t 60 -v $(($1 * 1000)) && exec "$arner" "${@:3}") >/dev/null 2>message || status=$?
  ((status == 1)) && grep -qF "$2" message && return
  echo "arner ${*:3} ended with $status, and not with '$2': $(head -c 500 message)" >&2
  exit 1
}
repeat() { yes "$1" | head -n "$2" | tr -d '\n'; }
train=(train --quiet --threads 1 --features basic -o never.arner)

yes كلمة | tr '\n' ' ' | refuses 1200 'limit of 256 MiB' tag
yes ب | tr -d '\n' | refuses 1200 'limit of 256 MiB' analyze
yes "$(repeat ب 100)" | refuses 1200 'no blank line ends this sentence within 256 MiB' tag --input conll

refuses 400 'may have 20000000 names' tag --gazetteer X=<(yes ب) /dev/null
refuses 400 'a name may have 32 words' tag --gazetteer X=<(repeat 'b ' 10000000) /dev/null
echo ب >name
# shellcheck disable=SC2046 # An argument for each type
refuses 200 'may have 1024 types' tag $(seq -f '--gazetteer=T%g=name' 1025) /dev/null

seq -f 'a B-T%g' 200000 | refuses 400 'over the limit of 511' "${train[@]}" -
seq -f 'a B-%g' 100 | sed 'p;p;p;p;p' |
  refuses 200 'pairwise voting is limited' "${train[@]}" --algorithm svm --multiclass pairwise -
seq -f 'a tag%g' 200000 >tags.conll
echo "stage = {train = 'tags.conll', column = 'pos'}" >tags.toml
refuses 400 'has over 1024 labels' train --quiet --recipe tags.toml -o never.arner

refuses 200 'limit of 1 MiB' train -o never.arner --recipe <(yes '# a comment')
for deep in "$(repeat a. 400000)a = 1" "[$(repeat '"=".' 200000)a]" "a = $(repeat '[' 400000)"; do
  refuses 200 'may nest 32 levels' train -o never.arner --recipe <(echo "$deep")
done
refuses 200 'needs 1 to 64 stages' train -o never.arner --recipe <(yes '[[stage]]' | head -n 50000)

truncate -s 3G huge.arner
refuses 200 'limit of 2 GiB' tag --model huge.arner /dev/null
mkfifo pipe.arner
refuses 200 'not a regular file' tag --model pipe.arner /dev/null
repeat '[' 1000000 >deep.jsonl
refuses 400 'not JSON' stats deep.jsonl
