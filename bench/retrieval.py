"""Passage retrieval and indexing time on each engine, with arner and with stock analyses."""

import json
import sys

import xquad
from common import TEXT, arner, publish, table, write_lines
from engines import Engine, build_engines

TIMINGS = 5
# The analyses of each engine: the stock ones, with the one to time first, and then arner.
ANALYSES = {
    "FTS5": ["unicode61", "unicode61 categories 'L* N* Co Mn'", "trigram", "arner"],
    "Tantivy": ["arabic", "default", "arner"],
    "Bleve": ["ar", "standard", "arner"],
}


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
    """Fills two tables of docs/search.md; with --dev, prints that of the development questions."""
    engines = build_engines()
    if "--dev" in sys.argv:
        print(retrieval_table(engines, development=True))
    else:
        publish("docs/search.md", "retrieval", retrieval_table(engines, development=False))
        publish("docs/search.md", "indexing", indexing_table(engines))


if __name__ == "__main__":
    main()
