#!/usr/bin/env bash
# Runs one of the scripts in bench/, such as `speed`, on the data folder that ARNER_DATA names.
source "$(dirname "$0")/common.sh"
script=bench/${1:?name a script: speed, training, features, thesis, bindings and so on}.py
build_all
install_packages liblinear-tools time
prepare_data
use_python bench/requirements.txt
python "$script" "${@:2}"
