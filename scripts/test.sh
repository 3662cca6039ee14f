#!/usr/bin/env bash
# Installs what is missing, builds, lints and runs every test.
source "$(dirname "$0")/common.sh"
build_all
scripts/lint.sh
ctest --test-dir "$build" --parallel "$(nproc)" --output-on-failure --no-tests=error
scripts/test-bindings.sh
