#!/usr/bin/env bash
# Lints and tests the installed tree and the bindings: all of them, or those named among
# `tree sqlite c go rust python bleve tantivy`.
source "$(dirname "$0")/bindings-common.sh"
export ARNER=$PWD  # The manual's name for the checkout

test_tree() {
  tests/project/abi.sh "$prefix"
  tests/project/manual.sh "$prefix/bin/arner" "$prefix/share/man/man1/arner.1"
  echo 'يقيم في تونس' | env -u LD_LIBRARY_PATH "$prefix/bin/arner" tag \
    --model "$prefix/share/arner/ar-default.arner" | grep '"تونس"'
}

test_sqlite() {
  install_packages sqlite3
  tests/project/doc_example.sh docs/sqlite.md sql search.sql
}

test_c() {
  clang-format-22 --dry-run --Werror bindings/c/*/*.c bindings/c/*/*.cpp
  clang-tidy-22 --quiet bindings/c/*/*.c -- -I include
  clang-tidy-22 --quiet bindings/c/*/*.cpp -- -I include -std=c++20

  compile_c bindings/c/tests/answer.c "$work/answer"
  (cd bindings/testdata && diff expected.txt <("$work/answer" <expected.txt))
  tests/project/doc_example.sh docs/c.md c names.c

  local examples=$work/examples
  rm -rf "$examples"
  cp -r bindings/c/examples "$examples"
  cmake -S "$examples" -B "$examples" -G Ninja --log-level=WARNING >/dev/null
  cmake --build "$examples"
  printf 'قال\tO\nزغلول\tB-PER\n' >"$examples/tiny.conll"
  "$examples/train_tagger" "$examples/tiny.conll" "$examples/tiny.arner"
  echo 'قال زغلول' | "$examples/tag_lines" "$examples/tiny.arner" | grep -P '^PER\tزغلول\t'
}

test_go() {
  # The same settings throughout, so that the standard library is compiled only once.
  export GOFLAGS=-race
  if has_version 1.21 go version; then export GOEXPERIMENT=cgocheck2; else export GODEBUG=cgocheck=2; fi
  gofmt -d bindings/go | diff /dev/null -
  (cd bindings/go && go vet ./... && go test -count=1 -bench=. -benchtime=1x ./...)
  tests/project/doc_example.sh docs/go.md go main.go
}

test_rust() {
  tests/project/doc_example.sh docs/rust.md rust src/main.rs
  cd bindings/rust
  cargo fmt --check
  cargo clippy --quiet --all-targets -- -D warnings
  cargo test --quiet
}

test_python() {
  install_python_package
  unset LD_LIBRARY_PATH  # The package must find the copy that it carries.
  clang-format-22 --dry-run --Werror bindings/python/native/*
  clang-tidy-22 --quiet -p "$work/python" --header-filter=/native/ bindings/python/native/module.cpp
  mypy bindings/python
  python -m unittest discover --start-directory bindings/python/tests
  tests/project/doc_example.sh docs/python.md python names.py
  tests/project/doc_example.sh docs/servers.md python workers.py
}

test_bleve() {
  use_go_for_bleve
  gofmt -d bindings/bleve | diff /dev/null -
  tests/project/doc_example.sh docs/bleve.md go main.go
  cd bindings/bleve
  go test -count=1 -vet=all ./...
  go run ./examples/search '+لبنان -_PER' | diff - <(printf '%s\n' '+لبنان -_PER' \
    '  يكثر في <mark>لبنان</mark> شجر الأرز' '  1 LOC/لبنان')
}

test_tantivy() {
  # Clippy as our crate's compiler, since `cargo clippy` would go through all of Tantivy again.
  export RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings
  (cd bindings/tantivy && cargo fmt --check && cargo test --quiet)
  tests/project/doc_example.sh docs/tantivy.md rust main.rs
}

install_toolchains
install_packages abigail-tools clang-format-22 clang-tidy-22
install_arner
(($# > 0)) || set -- tree sqlite c go rust python bleve tantivy
for part in "$@"; do
  echo "== $part, at $SECONDS s"
  ("test_$part")
done
echo "== passed in $SECONDS s"
