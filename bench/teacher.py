"""Scores and times the teacher on one thread, and plots F1 against speed for the README.

Run it after `speed` and `training`, whose figures it plots, with the packages of
models/teacher/requirements.txt installed.
"""

import argparse
import json
import sys
import time
from pathlib import Path

import matplotlib.pyplot as plt
from common import (
    ROOT,
    TEST,
    TEXT,
    WORK,
    arner,
    evaluate,
    parse_sentences,
    publish,
    read_sentences,
    time_library,
)
from seqeval.metrics import f1_score

sys.path.extend([str(ROOT / "models"), str(ROOT / "models/teacher")])
from label import Teacher
from words import MAX_WORDS

TIMED_SENTENCES = 400


def pieces(sentences: list[list[tuple[str, str]]], column: int) -> list[list[str]]:
    """One column of the sentences, cut to the length that the teacher can hold."""
    return [
        [row[column] for row in s[i : i + MAX_WORDS]]
        for s in sentences
        for i in range(0, len(s), MAX_WORDS)
    ]


def plot(points: dict[str, tuple[float, float]]) -> None:
    """Draws each system at its words a second and F1."""
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "arner"})
    figure, axes = plt.subplots(figsize=(7, 3.4), layout="constrained")
    for name, (rate, f1) in points.items():
        axes.plot(rate, f1, "o", color="#1f66b3" if name.startswith("arner") else "#777777")
        below = name.endswith("basic CRF")
        axes.annotate(
            name,
            (rate, f1),
            xytext=(0, -15 if below else 7),
            textcoords="offset points",
            ha="center",
        )
    axes.set(
        xscale="log",
        xlim=(50, 2e8),
        ylim=(55, 83),
        xlabel="Words a second, one thread",
        ylabel="F1 on ANERcorp",
    )
    axes.grid(color="#eeeeee")
    figure.savefig(ROOT / "docs/f1-against-speed.svg", metadata={"Date": None, "Creator": None})


def main() -> None:
    """The teacher is timed on a sample of the text, and arner on all of it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("teacher", type=Path, help="the folder that finetune.py wrote")
    teacher = Teacher(parser.parse_args().teacher, threads=1)
    test = read_sentences(TEST)
    f1 = 100 * f1_score(pieces(test, 1), teacher.label(pieces(test, 0)))

    text = parse_sentences(arner("tag", "--output", "conll", TEXT))
    sample = pieces(text[:: len(text) // TIMED_SENTENCES], 0)
    start = time.perf_counter()
    teacher.label(sample)
    rate = sum(map(len, sample)) / (time.perf_counter() - start)
    ours = time_library("throughput/0")["throughput/0"]["words"]
    publish(
        "docs/performance.md",
        "teacher",
        f"The teacher scores {f1:.2f} F1 on ANERcorp's test file and labels "
        f"{rate:.0f} words a second.\n"
        f"In the same run the default model is {round(ours / rate, -2):,.0f} times as fast.\n",
    )

    rates, scores = (
        json.loads((WORK / name).read_text()) for name in ("rates.json", "scores.json")
    )
    best_basic = next(value for name, value in rates.items() if name.startswith("Basic CRF,"))
    best_default = next(value for name, value in rates.items() if name.startswith("Default,"))
    plot(
        {
            "XLM-RoBERTa (the teacher)": (rate, f1),
            "CRFsuite": (rates["CRFsuite"], scores["CRFsuite, c1=c2=0.1"]),
            "arner, default": (best_default, evaluate(TEST)["f1"]),
            "arner, basic CRF": (best_basic, scores["arner: CRF"]),
            "arner, basic SVM": (rates["Basic SVM"], scores["arner: SVM, Crammer-Singer"]),
        }
    )


if __name__ == "__main__":
    main()
