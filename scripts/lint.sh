#!/usr/bin/env bash
# Formatters, linters and the type checker, with warnings as errors. Needs build_all's output.
source "$(dirname "$0")/common.sh"
install_packages clang-format-22 clang-tidy-22 shellcheck
use_python scripts/lint-requirements.txt

find include src tests bench bindings/sqlite \( -name '*.[ch]pp' -o -name '*.[ch]' \) -print0 |
  xargs -0 clang-format-22 --dry-run --Werror
shellcheck --shell=bash --external-sources --source-path=SCRIPTDIR .ci/run scripts/*.sh tests/*/*.sh
ruff format --quiet --check .
ruff check --quiet .
mypy
run-clang-tidy-22 -p "$build" -quiet -hide-progress -j "$(nproc)" '/(src|tests|bench|examples)/.*\.cpp$'
