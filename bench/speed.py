"""Times arner beside the reference peer, in alternating rounds, and reports the best of each."""

import json
from collections import defaultdict
from pathlib import Path

from common import (
    TRAIN,
    VOCABULARY,
    WORK,
    publish,
    table,
    time_library,
    time_program,
    train,
    train_per_class,
)
from peer import Reference
from texts import million_names

ROUNDS = 5


class Figures:
    """The best figures of the rounds so far."""

    def __init__(self, words: int) -> None:
        self.words = words
        self.rates: dict[str, float] = defaultdict(float)
        self.costs: dict[str, dict[str, float]] = defaultdict(dict)

    def rate(self, name: str, words_per_second: float) -> None:
        """Keeps the highest."""
        self.rates[name] = max(self.rates[name], words_per_second)

    def cost(self, name: str, measure: str, value: float) -> None:
        """Keeps the lowest."""
        self.costs[name][measure] = min(self.costs[name].get(measure, value), value)

    def measure_fully(self, name: str, model: Path | None) -> None:
        """Every SIMD target, option and interface."""
        results = time_library("/[1-4]|throughput_with", model)
        for key, result in results.items():
            if key.startswith("throughput/"):
                target, row = key.split("/")[1], f"{name}, {result['label']}"
                self.rate(row, result["words"])
                self.cost(row, "p50", results[f"latency/{target}"]["p50"])
                self.cost(row, "p99", results[f"latency/{target}"]["p99"])
                self.cost(row, "open", results[f"open_to_first_result/{target}"]["real_time"] / 1e9)
                self.cost(row, "bytes", results[f"session_memory/{target}/iterations:1"]["bytes"])
        for option in ("keys", "confidence"):
            self.rate(f"{name}, with {option}", results[f"throughput_with/{option}"]["words"])
        both = results["throughput_with/threads/threads:2"]
        self.rate(f"{name}, two threads", self.words * 1e9 / both["real_time"])
        for threads in ("1", "2"):
            seconds = time_program("tag", "--model", model or "default", "--threads", threads)
            self.rate(f"{name}, `arner tag --threads {threads}`", self.words / seconds)

    def measure(self, name: str, model: Path | None, **variables: str) -> None:
        """The library's own choice of target."""
        self.rate(name, time_library("throughput/0", model, **variables)["throughput/0"]["words"])


def report(figures: Figures) -> None:
    """Writes the tables, and the rates that the plot needs."""
    peer = figures.rates["CRFsuite"]
    rows = [
        [name, f"{rate / 1e6:.2f}", f"{rate / peer:.1f}"] for name, rate in figures.rates.items()
    ]
    publish(
        "docs/performance.md",
        "throughput",
        table(["Run", "Million words a second", "Times the peer"], rows),
    )

    median = figures.costs.pop("CRFsuite")["p50"]
    rows = [["CRFsuite", f"{median * 1e6:.1f}", "1", "", "", ""]] + [
        [
            name,
            f"{c['p50'] * 1e6:.2f}",
            f"1/{median / c['p50']:.0f}",
            f"{c['p99'] * 1e6:.1f}",
            f"{c['open'] * 1e3:.1f}",
            f"{c['bytes'] / 1e6:.1f}",
        ]
        for name, c in figures.costs.items()
    ]
    head = [
        "Run",
        "Median sentence, µs",
        "Of the peer's",
        "p99, µs",
        "Open to first result, ms",
        "Session, MB",
    ]
    publish("docs/performance.md", "latency", table(head, rows))
    (WORK / "rates.json").write_text(json.dumps(figures.rates))


def main() -> None:
    """Trains the models that are compared, and then times them."""
    common = ("--vocabulary", VOCABULARY, TRAIN)
    basic = train("basic", *common)
    others = {
        "Basic CRF, no vocabulary": train("small", TRAIN),
        "Basic MEMM": train("memm", "--algorithm", "memm", *common),
        "Basic SVM": train("svm", "--algorithm", "svm", *common),
        "Basic SVM of degree 2": train("kernel", "--algorithm", "svm", "--degree", "2", *common),
        "Basic CRF for each of four classes": train_per_class(
            "four", f"vocabulary = {json.dumps(str(VOCABULARY))}"
        ),
    }
    names = million_names()
    peer = Reference()
    figures = Figures(peer.words)
    for _ in range(ROUNDS):
        timing = peer.run()
        figures.rate("CRFsuite", timing.words_per_second)
        figures.cost("CRFsuite", "p50", timing.median_latency)
        figures.measure_fully("Default", None)
        figures.measure("Default, with a million listed names", None, ARNER_GAZETTEER=str(names))
        figures.rate("Default, `arner_analyze`", time_library("analysis")["analysis"]["words"])
        figures.rate("Default, `arner analyze`", peer.words / time_program("analyze"))
        figures.measure_fully("Basic CRF", basic)
        for name, model in others.items():
            figures.measure(name, model)
    report(figures)


if __name__ == "__main__":
    main()
