"""Passage retrieval and indexing time on each engine, with arner and with stock analyses."""

import argparse
import json
import re
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import xquad
from common import BUILD, ROOT, TEXT, WORK, arner, publish, table

DEPTH = 10
TIMINGS = 5
# The analyses of each engine: the stock ones, with the one to time first, and then arner.
ANALYSES = {
    "FTS5": ["unicode61", "unicode61 categories 'L* N* Co Mn'", "trigram", "arner"],
    "Tantivy": ["arabic", "default", "arner"],
    "Bleve": ["ar", "standard", "arner"],
}

# From an analysis, a file of passages and the queries, to seconds of indexing and rankings.
Engine = Callable[[str, Path, list[str]], tuple[float, list[list[int]]]]


def write_lines(name: str, lines: list[str]) -> Path:
    """Writes a file in the work folder."""
    WORK.mkdir(parents=True, exist_ok=True)
    (WORK / name).write_text("".join(line + "\n" for line in lines), encoding="utf-8")
    return WORK / name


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


def quality(pairs: list[tuple[xquad.Question, list[int]]]) -> list[str]:
    """MRR and recall."""
    ranks = [found.index(asked.passage) + 1 for asked, found in pairs if asked.passage in found]
    return [f"{sum(1 / rank for rank in ranks) / len(pairs):.3f}", f"{len(ranks) / len(pairs):.3f}"]


def retrieval_table(engines: dict[str, Engine], development: bool) -> str:
    """Over all questions, and over those in which the default model finds a name."""
    passages, questions = xquad.read(development)
    path = write_lines("passages.txt", passages)
    queries = [question.text for question in questions]
    tagged = arner("tag", "--output", "jsonl", write_lines("queries.txt", queries)).splitlines()
    named = [bool(json.loads(line)["entities"]) for line in tagged]
    rows = []
    for name, engine in engines.items():
        for analysis in ANALYSES[name]:
            pairs = list(zip(questions, engine(analysis, path, queries)[1], strict=True))
            with_names = [pair for pair, has_name in zip(pairs, named, strict=True) if has_name]
            rows.append([name, f"`{analysis}`", *quality(pairs), *quality(with_names)])
    head = [f"MRR, all {len(queries)}", "Recall", f"MRR, {sum(named)} with names", "Recall"]
    return table(["Engine", "Analysis", *head], rows)


def indexing_table(engines: dict[str, Engine]) -> str:
    """The best of several alternating runs."""
    rows = []
    for name, engine in engines.items():
        pair = [ANALYSES[name][0], "arner"]
        runs = [[engine(analysis, TEXT, [])[0] for analysis in pair] for _ in range(TIMINGS)]
        stock, ours = (min(seconds) for seconds in zip(*runs, strict=True))
        rows.append([name, f"`{pair[0]}`", f"{stock:.2f}", f"{ours:.2f}", f"{ours / stock:.2f}"])
    return table(["Engine", "Stock analysis", "Its seconds", "arner's", "Ratio"], rows)


def main() -> None:
    """Fills the tables of docs/search.md, or only prints those of a part."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dev", action="store_true", help="ask the development questions")
    parser.add_argument("--engine", choices=ANALYSES)
    parser.add_argument("--only", choices=["retrieval", "indexing"])
    options = parser.parse_args()
    engines: dict[str, Engine] = {"FTS5": fts5}
    if options.engine != "FTS5":
        subprocess.run([ROOT / "scripts/build-retrievers.sh"], check=True)
        engines |= {name: program(BUILD / f"bin/retrieve-{name.lower()}") for name in ("Tantivy", "Bleve")}
    if options.engine:
        engines = {options.engine: engines[options.engine]}
    for name in [options.only] if options.only else ["retrieval", "indexing"]:
        text = indexing_table(engines) if name == "indexing" else retrieval_table(engines, options.dev)
        if options.dev or options.engine:
            print(text)
        else:
            publish("docs/search.md", name, text)


if __name__ == "__main__":
    main()
