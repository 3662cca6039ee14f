"""Trains each learner beside its peer on the `basic` features, and scores ANERcorp's test file."""

import json
import math
from itertools import accumulate
from pathlib import Path

import peer
from common import (
    PREPARED,
    PROGRAM,
    TEST,
    TRAIN,
    WORK,
    arner,
    evaluate,
    parse_sentences,
    publish,
    read_sentences,
    resources_of,
    table,
)
from liblinear import Liblinear
from seqeval.metrics import classification_report, f1_score

LEARNERS = {
    "CRF": [],
    "CRF, `--optimizer adagrad`": ["--optimizer", "adagrad"],
    "Maximum entropy": ["--algorithm", "maxent"],
    "MEMM": ["--algorithm", "memm"],
    "SVM, Crammer-Singer": ["--algorithm", "svm"],
    "SVM, one against all": ["--algorithm", "svm", "--multiclass", "one-against-all"],
    "SVM, pairwise": ["--algorithm", "svm", "--multiclass", "pairwise"],
    "SVM, degree 2": ["--algorithm", "svm", "--degree", "2"],
}
MODEL = WORK / "trained.arner"


def check_against_seqeval(gold: list[list[str]]) -> None:
    """Fails unless `arner eval` gives seqeval's figures, overall and by type."""
    tagged = parse_sentences(arner("tag", "--input", "conll", "--output", "conll", TEST))
    theirs = classification_report(gold, [[y for _, y in s] for s in tagged], output_dict=True)
    ours = evaluate(TEST)
    for kind, scores in {**ours["types"], "micro avg": ours}.items():
        for mine, other in (("precision", "precision"), ("recall", "recall"), ("f1", "f1-score")):
            if not math.isclose(scores[mine], 100 * theirs[kind][other]):
                raise ValueError(
                    f"{kind} {mine}: {scores[mine]}, but seqeval has {theirs[kind][other]}"
                )


def compare_learners() -> None:
    """F1 and CPU time."""
    test = read_sentences(TEST)
    gold = [[label for _, label in sentence] for sentence in test]
    check_against_seqeval(gold)
    results: dict[str, tuple[float, float]] = {}
    for name, options in LEARNERS.items():
        seconds, _ = resources_of(PROGRAM, "train", "--quiet", *options, "-o", MODEL, TRAIN)
        results[f"arner: {name}"] = (evaluate("--model", MODEL, TEST)["f1"], seconds)

    plain = WORK / "plain.crfsuite"
    times = {
        "c2=1": (plain, peer.train({"c2": 1}, plain)),
        "c1=c2=0.1": (peer.reference_model(), math.nan),
    }
    for name, (path, seconds) in times.items():
        tagger = peer.open_tagger(path)
        results[f"CRFsuite, {name}"] = (
            100 * f1_score(gold, [tagger.tag(peer.features(s)) for s in test]),
            seconds,
        )
    for name, options in {
        "Crammer-Singer, C=0.1": ["-s", "4", "-c", "0.1"],
        "logistic": ["-s", "0"],
    }.items():
        linear = Liblinear(*options)
        results[f"LIBLINEAR, {name}"] = (
            100 * f1_score(gold, [linear.tag(s) for s in test]),
            linear.seconds,
        )

    rows = [
        [name, f"{f1:.2f}", "" if math.isnan(s) else f"{s:.1f}"]
        for name, (f1, s) in results.items()
    ]
    publish("docs/performance.md", "training", table(["Learner", "F1", "CPU seconds"], rows))
    (WORK / "scores.json").write_text(json.dumps({name: f1 for name, (f1, _) in results.items()}))


def measure_scaling() -> None:
    """A CRF on ten times the text, whose vocabulary grows as real text's does."""
    lines = (PREPARED / "model-labelled.jsonl").read_text(encoding="utf-8").split("\n")[:-1]
    totals = list(accumulate(len(json.loads(line)["text"].split()) for line in lines))
    rows = []
    for words in (125_000, 1_250_000):
        corpus = WORK / "scaling.jsonl"
        corpus.write_text(
            "\n".join(lines[: sum(total <= words for total in totals)]), encoding="utf-8"
        )
        command: list[str | Path] = [
            PROGRAM,
            "train",
            "--quiet",
            "--base",
            "none",
            "-o",
            MODEL,
            corpus,
            "--iterations",
        ]
        (short, _), (long, megabytes) = (resources_of(*command, n) for n in ("10", "50"))
        rows.append([f"{words:,}", f"{1000 * (long - short) / 40:.0f}", f"{megabytes:.0f}"])
    publish(
        "docs/performance.md",
        "scaling",
        table(["Words", "Milliseconds an iteration", "Peak MB"], rows),
    )


if __name__ == "__main__":
    WORK.mkdir(exist_ok=True)
    compare_learners()
    measure_scaling()
