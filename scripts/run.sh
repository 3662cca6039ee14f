#!/usr/bin/env bash
# Installs what is missing, builds arner, and prints the names in the text given, or in a sample.
source "$(dirname "$0")/common.sh"
build_arner
printf '%s\n' "${*:-سافر نجيب محفوظ إلى باريس وبالقاهرة أقام}" | "$build/bin/arner" tag
