#!/usr/bin/env bash
# Rebuilds the shipped models, or those named, from the data folder that ARNER_DATA names.
source "$(dirname "$0")/common.sh"
build_arner
prepare_data
(($# > 0)) || set -- ar-default ar-ace ar-mentions
for model in "$@"; do
  if [[ $model == ar-mentions ]]; then
    scripts/build-mentions.sh
    continue
  fi
  "$build/bin/arner" train --recipe "models/$model.toml" -o "models/$model.arner"
  build_arner  # The library holds the default model, and the others borrow from it.
done
