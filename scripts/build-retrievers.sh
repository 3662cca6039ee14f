#!/usr/bin/env bash
# Builds build/bin/retrieve-{tantivy,bleve} for bench/retrieval.py. They load build/lib/libarner.so.
source "$(dirname "$0")/bindings-common.sh"
install_toolchains
use_go_for_bleve
install_arner
cargo rustc --quiet --manifest-path bindings/tantivy/Cargo.toml --release --example retrieve -- \
  -C "link-arg=-Wl,-rpath,$build/lib"
cp "$CARGO_TARGET_DIR/release/examples/retrieve" "$build/bin/retrieve-tantivy"
go build -C bindings/bleve -ldflags "-r '$build/lib'" -o "$build/bin/retrieve-bleve" ./internal/retrieve
