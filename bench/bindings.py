"""Each binding's speed against the C API's, on texts of several lengths.

A small program in each language tags a file on request. They take turns on one core, and each
keeps its best round, in the CPU time of all its threads, so that collecting garbage counts.
"""

import os
import subprocess
from contextlib import ExitStack
from pathlib import Path

from common import BUILD, ROOT, TEXT, WORK, publish, table
from texts import queries, tweets

ROUNDS = 15
PARAGRAPH_WORDS = 30

BUILD_DRIVERS = """
source scripts/bindings-common.sh
install_toolchains
install_arner
install_python_package
compile_c bindings/c/bench/tag_file.c "$work/tag_file_c"
(cd bindings/go && go build -o "$work/tag_file_go" ./internal/tagfile)
(cd bindings/rust && cargo build --quiet --release --example tag_file)
"""
GO_DRIVER = BUILD / "bindings/tag_file_go"
PYTHON_DRIVER = [BUILD / "venv/bin/python", ROOT / "bindings/python/bench/tag_file.py"]
DRIVERS: dict[str, list[str | Path]] = {
    "C": [BUILD / "bindings/tag_file_c"],
    "Go, `Tag`": [GO_DRIVER, "Tag"],
    "Go, `TagInto`": [GO_DRIVER, "TagInto"],
    "Go, `TagBatch`": [GO_DRIVER, "TagBatch"],
    "Rust": [BUILD / "bindings/cargo/release/examples/tag_file"],
    "Python, `tag`": [*PYTHON_DRIVER, "1"],
    "Python, `tag_batch`": [*PYTHON_DRIVER, "100"],
}


def cpu_seconds(process: subprocess.Popen[bytes]) -> float:
    """The time that the kernel has given to the process's threads."""
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def run_round(process: subprocess.Popen[bytes]) -> tuple[float, int]:
    """The time of one pass over the file, and how many people it found."""
    assert process.stdin and process.stdout
    before = cpu_seconds(process)
    process.stdin.write(b"\n")
    people = int(process.stdout.readline())
    return cpu_seconds(process) - before, people


def best_seconds(lines: list[str], *options: str) -> dict[str, float]:
    """Each driver's best time for tagging the lines."""
    path = WORK / "binding-lines.txt"
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    environment = os.environ | {"LD_LIBRARY_PATH": str(BUILD / "lib")}
    with ExitStack() as stack:
        processes = {
            name: stack.enter_context(
                subprocess.Popen(
                    [*command, path, *options],
                    bufsize=0,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env=environment,
                )
            )
            for name, command in DRIVERS.items()
        }
        rounds = [
            {name: run_round(process) for name, process in processes.items()} for _ in range(ROUNDS)
        ]
    if len({people for results in rounds for _, people in results.values()}) != 1:
        raise SystemExit(f"the bindings disagree: {rounds[0]}")
    return {name: min(results[name][0] for results in rounds) for name in DRIVERS}


def report() -> str:
    """Times the drivers, which must have been built."""
    WORK.mkdir(parents=True, exist_ok=True)
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    lines = TEXT.read_text(encoding="utf-8").split("\n")
    paragraphs = [line for line in lines if len(line.split()) >= PARAGRAPH_WORDS]
    cases: dict[str, tuple[list[str], list[str]]] = {
        "Paragraphs": (paragraphs, []),
        "With keys and confidence": (paragraphs[::3], ["detail"]),
        "Tweets": (tweets(), []),
        "Three words": (queries(), []),
    }
    columns = []
    for texts, options in cases.values():
        seconds = best_seconds(texts, *options)
        words = sum(len(text.split()) for text in texts)
        shares = [f"{seconds['C'] / seconds[name]:.0%}" for name in DRIVERS if name != "C"]
        columns.append([f"{words / seconds['C'] / 1e6:.1f}M words a second", *shares])
    return table(["Language", *cases], [list(row) for row in zip(DRIVERS, *columns, strict=True)])


if __name__ == "__main__":
    subprocess.run(["bash", "-c", BUILD_DRIVERS], cwd=ROOT, check=True)
    publish("docs/servers.md", "bindings", report())
