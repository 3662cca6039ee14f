#!/usr/bin/env bash
# scripts/sanitize.sh [address|thread]...
# Runs the suite under ASan with UBSan, and under ThreadSanitizer.
source "$(dirname "$0")/sanitizers-common.sh"
(($# > 0)) || set -- address thread
for sanitizer in "$@"; do
  build_sanitized "$sanitizer" arner_tests
  # The project's checks are of a release build: its symbols, and its run under qemu or a memory cap.
  ctest --test-dir "$build/$sanitizer" --parallel "$(nproc)" --output-on-failure --no-tests=error \
    --exclude-regex '^project\.'
done
