"""Reruns the comparisons of Benajiba's thesis on ANERcorp, with the bootstrap test."""

import json
import time
from pathlib import Path

from common import TEST, TRAIN, WORK, arner, publish, table, train, train_per_class

FEATURES = "basic,gaz,bpc,pos,nat,cap,aspect,person,definiteness,gender,number"
FIRST_SYSTEM = "word,mfc,triggers,gaz,nat"  # Section 5.1.2
PAGE = "docs/thesis.md"


def select(name: str, *options: str) -> tuple[Path, str]:
    """Runs `arner select` from scratch. Returns its model, and a report of its choices."""
    folder = WORK / name
    (folder / "journal.txt").unlink(missing_ok=True)
    start = time.perf_counter()
    summary = arner("select", "--quiet", "-o", folder, *options, TRAIN)
    minutes = (time.perf_counter() - start) / 60
    command = " ".join(["arner select", *options])
    return folder / "model.arner", f"`{command}` took {minutes:.1f} minutes:\n\n```\n{summary}```\n"


def main() -> None:
    """Each row tests a second system against a first."""
    baseline = WORK / "baseline.conll"
    baseline.write_text(arner("eval", "--baseline", TRAIN, "--labels", TEST), encoding="utf-8")
    one_step = train("one-step", "--algorithm", "maxent", "--features", FIRST_SYSTEM, TRAIN)
    two_steps = train(
        "two-steps", "--algorithm", "maxent", "--features", FIRST_SYSTEM, "--two-step", TRAIN
    )
    learners = {
        a: train(f"all-{a}", "--algorithm", a, "--features", FEATURES, TRAIN)
        for a in ("maxent", "svm", "crf")
    }
    settings = f'algorithm = "svm"\nfeatures = {json.dumps(FEATURES.split(","))}\n'
    three_way = train_per_class("three-way", settings + "four-way = false")
    four_way = train_per_class("four-way", settings)
    joint, joint_report = select("joint", "--joint")
    per_class, per_class_report = select("per-class")

    comparisons = [
        ("Most frequent label", baseline, "Maximum entropy, one step", one_step),
        ("One step", one_step, "Two steps", two_steps),
        ("Maximum entropy, all features", learners["maxent"], "SVM", learners["svm"]),
        ("Maximum entropy, all features", learners["maxent"], "CRF", learners["crf"]),
        ("SVM, all features", learners["svm"], "CRF", learners["crf"]),
        ("SVMs by class, 3-way", three_way, "4-way", four_way),
        ("CRF, all features", learners["crf"], "One classifier, selected features", joint),
        ("SVMs by class, all features", four_way, "By class, selected", per_class),
        ("One classifier, selected features", joint, "By class, selected", per_class),
    ]
    rows = []
    for first, first_system, second, second_system in comparisons:
        test = json.loads(arner("compare", "--json", first_system, second_system, TEST))
        interval = f"{test['difference']:+.1f} ({test['low']:+.1f} to {test['high']:+.1f})"
        rows.append(
            [
                first,
                f"{test['first_f1']:.1f}",
                second,
                f"{test['second_f1']:.1f}",
                interval,
                f"{test['p_value']:.4f}",
            ]
        )
    publish(
        PAGE, "comparisons", table(["First", "F1", "Second", "F1", "Difference (95%)", "p"], rows)
    )
    publish(PAGE, "selections", per_class_report + "\n" + joint_report)


if __name__ == "__main__":
    WORK.mkdir(exist_ok=True)
    main()
