"""Each feature's speed on kinds of text that nothing was tuned to, and on many labels."""

import shlex
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path

from common import (
    DATA,
    PROGRAM,
    TEXT,
    TRAIN,
    VOCABULARY,
    WORK,
    publish,
    resources_of,
    table,
    time_library,
    time_program,
    train,
)
from engines import Engine, build_engines
from texts import million_names, write_texts

PAGE = "docs/performance.md"
ROUNDS = 3
STREAM_BYTES = 10**9
FANE: list[str | Path] = ["--segmented", DATA / "ner/wikifane/train.conll"]
FINE = ["--label-column", "2"]
LEARNERS = {
    "CRF": [],
    "CRF, `--optimizer adagrad`": ["--optimizer", "adagrad"],
    "Maximum entropy": ["--algorithm", "maxent"],
    "MEMM": ["--algorithm", "memm"],
    "SVM": ["--algorithm", "svm"],
}


def library_rate(name: str, model: Path | None, variables: dict[str, str], text: Path) -> float:
    """Bytes a second in one of the C API's benchmarks."""
    results = time_library(name, model, ARNER_TEXT=str(text), **variables)
    return float(results[name]["bytes_per_second"])


def program_rate(text: Path) -> float:
    """Bytes a second of the whole process."""
    return text.stat().st_size / time_program("tag", "--threads", "1", text=text)


def indexing_rate(engine: Engine, text: Path) -> float:
    """Bytes a second into an index."""
    return text.stat().st_size / engine("arner", text, [])[0]


def texts_table() -> str:
    """Megabytes a second, the best of the rounds."""
    basic = train("basic", "--vocabulary", VOCABULARY, TRAIN)
    quickly = ["--optimizer", "adagrad", "--iterations", "2"]
    fine = train("fine", "--vocabulary", VOCABULARY, *quickly, *FINE, *FANE)
    listed = {"ARNER_GAZETTEER": str(million_names())}
    calls: dict[str, tuple[str, Path | None, dict[str, str]]] = {
        "Default model": ("throughput/0", None, {}),
        "With keys": ("throughput_with/keys", None, {}),
        "With confidence": ("throughput_with/confidence", None, {}),
        "With a million listed names": ("throughput/0", None, listed),
        "`arner_document_terms`": ("terms", None, {}),
        "`arner_analyze`": ("analysis", None, {}),
        "Basic CRF": ("throughput/0", basic, {}),
        "Basic CRF, fine classes": ("throughput/0", fine, {}),
        "The same, with confidence": ("throughput_with/confidence", fine, {}),
    }
    measures: dict[str, Callable[[Path], float]] = {
        row: partial(library_rate, *call) for row, call in calls.items()
    }
    measures["`arner tag --threads 1`"] = program_rate
    for name, engine in build_engines().items():
        measures[f"Indexing in {name}"] = partial(indexing_rate, engine)
    texts = write_texts()
    best: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    # A row's cells are timed close together, since the machine's speed drifts.
    for (row, measure), _, (kind, text) in product(measures.items(), range(ROUNDS), texts.items()):
        best[row][kind] = max(best[row][kind], measure(text) / 1e6)
    rows = [[row, *(f"{rate:.1f}" for rate in by_kind.values())] for row, by_kind in best.items()]
    return table(["MB a second", *texts], rows)


def stream_table() -> str:
    """The text once, and repeated through a pipe."""
    rows = []
    size = TEXT.stat().st_size
    for times in (1, STREAM_BYTES // size + 1):
        feed = shlex.join(["cat", *[str(TEXT)] * times])
        tag = shlex.join([str(PROGRAM), "tag", "--threads", "1"])
        seconds, peak = resources_of("sh", "-c", f"{feed} | {tag} >/dev/null")
        rows.append(
            [f"{size * times / 1e6:.0f}", f"{size * times / 1e6 / seconds:.1f}", f"{peak:.0f}"]
        )
    return table(["MB piped", "MB a CPU second", "Peak MB"], rows)


def learners_table() -> str:
    """Ten iterations over WikiFANE's first 2,000 sentences."""
    command: list[str | Path] = [
        PROGRAM,
        "train",
        "--quiet",
        "--iterations",
        "10",
        "--sentences",
        ":2000",
    ]
    rows = []
    for name, options in LEARNERS.items():
        costs = [
            resources_of(*command, *options, *classes, *FANE, "-o", WORK / "trained.arner")
            for classes in ([], FINE)
        ]
        rows.append([name, *(f"{seconds:.1f} s, {peak:.0f} MB" for seconds, peak in costs)])
    return table(["Learner", "Coarse classes", "Fine classes"], rows)


if __name__ == "__main__":
    publish(PAGE, "texts", texts_table())
    publish(PAGE, "stream", stream_table())
    publish(PAGE, "learners", learners_table())
