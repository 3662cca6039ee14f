#!/usr/bin/env bash
# Learns ar-mentions from the parallel text, with no Arabic entity labels. Writes the model file
# named, or the shipped one, and leaves each step's files in $ARNER_PREPARED/projection.
source "$(dirname "$0")/common.sh"
model=$(cd "$caller_dir" && realpath -m "${1:-$build/../models/ar-mentions.arner}")
build_arner
[[ -s ${ARNER_PREPARED:-}/clusters.tsv ]] || prepare_data
install_packages gcc make python3-dev  # The aligner is built from its source.
use_python models/prepare/alignment-requirements.txt
export PATH=$build/bin:$PATH PYTHONPATH=$PWD/models
recipes=$PWD/models
mkdir -p "$ARNER_PREPARED/projection"
ARNER_PREPARED=$(realpath "$ARNER_PREPARED")
cd "$ARNER_PREPARED/projection"

python -m prepare.parallel "$ARNER_DATA" .
arner train --recipe "$recipes/en-donor.toml" -o en-donor.arner
arner tag --model en-donor.arner --input conll --output conll --confidence english.tokens >english.conll

eflomal-align --overwrite --n-samplers 2 -s english.stems -t arabic.stems -f forward.links -r reverse.links
# Pairs of names follow the sentences, only to teach the aligner.
sed -i "1,$(wc -l <arabic.txt)!d" forward.links reverse.links
# With so little text, every threshold that was tried cost more than the errors that it kept out.
arner project --source english.conll --target arabic.txt --alignments forward.links \
  --reverse reverse.links --threshold 0 --bridge 1 --complete >projected.conll

python -m prepare.enrich .. >swapped.conll
grep -v self-labelled "$recipes/ar-mentions.toml" >first.toml
arner train --recipe first.toml -o first.arner
python -m prepare.enrich .. --model first.arner >self-labelled.conll
arner train --recipe "$recipes/ar-mentions.toml" -o "$model"
