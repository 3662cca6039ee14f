"""The search engines that arner has adapters for, behind one interface."""

import re
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import xquad
from common import BUILD, ROOT, WORK, write_lines

DEPTH = 10

# From an analysis, a file of passages and the queries, to seconds of indexing and rankings.
Engine = Callable[[str, Path, list[str]], tuple[float, list[list[int]]]]


def fts5(analysis: str, passages: Path, queries: list[str]) -> tuple[float, list[list[int]]]:
    """SQLite, ranking the OR of a query's words by BM25."""
    lines = passages.read_text(encoding="utf-8").split("\n")[:-1]
    start = time.perf_counter()
    database = xquad.create_index(WORK / "retrieval.db", analysis)
    xquad.fill_index(database, lines)
    seconds = time.perf_counter() - start
    search = f"SELECT rowid FROM passages(?) ORDER BY rank LIMIT {DEPTH}"
    rankings = []
    for query in queries:
        words = " OR ".join(f'"{word}"' for word in re.findall(r"[\w\u064b-\u0652]+", query))
        rankings.append([row for (row,) in database.execute(search, [words])])
    database.close()
    return seconds, rankings


def program(path: Path) -> Engine:
    """An engine behind one of the bindings' `retrieve` programs."""

    def run(analysis: str, passages: Path, queries: list[str]) -> tuple[float, list[list[int]]]:
        command: list[str | Path] = [path, analysis, passages, write_lines("queries.txt", queries)]
        seconds, *lines = subprocess.check_output(command, text=True).splitlines()
        return float(seconds), [[int(number) for number in line.split()] for line in lines]

    return run


def build_engines() -> dict[str, Engine]:
    """Builds the programs that two of them need."""
    subprocess.run([ROOT / "scripts/build-retrievers.sh"], check=True)
    return {
        "FTS5": fts5,
        "Tantivy": program(BUILD / "bin/retrieve-tantivy"),
        "Bleve": program(BUILD / "bin/retrieve-bleve"),
    }
