"""Runs the chain from English to Arabic, and reruns Benajiba and Zitouni's Table 1 on ANERcorp."""

import argparse
import json
import math
import shlex
import subprocess
import tempfile
from pathlib import Path

from common import (
    DATA,
    PREPARED,
    PROGRAM,
    ROOT,
    TEST,
    TRAIN,
    WORK,
    arner,
    evaluate,
    parse_sentences,
    publish,
    resources_of,
    table,
    time_library,
    train,
)

PAGE = "docs/projection.md"
STEPS = PREPARED / "projection"
MODEL = WORK / "ar-mentions.arner"
TREEBANK = DATA / "treebank/ud-arabic-pud/ar_pud-ud-test.conllu"
FILES = {
    "--source": "english.conll",
    "--target": "arabic.txt",
    "--alignments": "forward.links",
    "--reverse": "reverse.links",
}
BASELINES = {
    "Lexical": "basic",
    "Stem": "basic,stem,stem-ngrams",
    "Syntactic": "basic,stem,stem-ngrams,pos,bpc",
}
RESOURCES = ("ngrams", "heads", "relations", "gaz", "model")
FAMILIES = (*(f"projected-{name}" for name in RESOURCES), "projected")
STREAMED_WORDS = 20_000_000


def figures(tally: dict[str, float]) -> list[str]:
    """Precision, recall and F1."""
    return [f"{tally[measure]:.1f}" for measure in ("precision", "recall", "f1")]


def projecting(folder: Path, *options: str) -> list[str]:
    """The arguments that project a folder's files."""
    files = (part for option, name in FILES.items() for part in (option, str(folder / name)))
    return ["project", *files, "--bridge", "1", "--complete", *options]


def chain() -> None:
    """Builds the model that the other parts use."""
    subprocess.run([ROOT / "scripts/build-mentions.sh", MODEL], check=True)


def donor() -> None:
    """Scores the English tagger on GUM's held-out documents."""
    scores = evaluate("--model", STEPS / "en-donor.arner", STEPS / "gum-test.conllu")
    tallies = {**scores["levels"], "All": scores}
    rows = [[name, str(tally["gold"]), *figures(tally)] for name, tally in tallies.items()]
    publish(PAGE, "donor", table(["Level", "Mentions", "Precision", "Recall", "F1"], rows))


def parser() -> None:
    """Scores the parser on PUD's held-out sentences."""
    held_out = ("--model", MODEL, "--sentences=-100:", TREEBANK)
    heads, relations = (
        [
            label
            for s in parse_sentences(arner("eval", "--labels", "--column", c, *held_out))
            for _, label in s
        ]
        for c in ("head", "relation")
    )
    sentences = TREEBANK.read_text(encoding="utf-8").strip().split("\n\n")[-100:]
    gold = [row.split("\t") for s in sentences for row in s.split("\n") if row[0] != "#"]
    attached = [
        relation == row[7].split(":")[0]
        for row, head, relation in zip(gold, heads, relations, strict=True)
        if head == row[6]
    ]
    row = [
        str(len(gold)),
        f"{100 * len(attached) / len(gold):.1f}",
        f"{100 * sum(attached) / len(gold):.1f}",
    ]
    publish(PAGE, "parser", table(["Segments", "Unlabelled attachment", "Labelled"], [row]))


def without(name: str, corpora: tuple[str, ...], projected: Path) -> Path:
    """Trains the recipe of ar-mentions without some corpora, and with another projected one."""
    lines = (ROOT / "models/ar-mentions.toml").read_text(encoding="utf-8").split("\n")
    text = "\n".join(line for line in lines if not any(f"/{c}.conll" in line for c in corpora))
    recipe = WORK / f"{name}.toml"
    ours = "${ARNER_PREPARED}/projection/projected.conll"
    recipe.write_text(text.replace(f'"{ours}"', json.dumps(str(projected))), encoding="utf-8")
    return train(name, "--recipe", recipe)


def no_labels() -> None:
    """Scores the names that each step of the chain finds."""
    confident = WORK / "confident.conll"
    confident.write_text(arner(*projecting(STEPS)), encoding="utf-8")
    extras = ("swapped", "self-labelled")
    models = {
        "Projected, at the paper's threshold": without("confident", extras, confident),
        "Projected, with no threshold": without("projected", extras, STEPS / "projected.conll"),
        "And with listed names swapped in": STEPS / "first.arner",
        "And with its own labels: **ar-mentions**": MODEL,
    }
    rows = []
    for name, model in models.items():
        scores = evaluate("--model", model, "--rename", "MISC=O", TEST)
        by_type = (f"{scores['types'][kind]['f1']:.1f}" for kind in ("PER", "LOC", "ORG"))
        rows.append([name, *figures(scores), *by_type])
    head = ["Training text", "Precision", "Recall", "F1", "PER", "LOC", "ORG"]
    publish(PAGE, "no-labels", table(head, rows))


def with_resources(name: str, features: str) -> Path:
    """A CRF on ANERcorp that may draw on the projected corpus."""
    projected = ("--projected", STEPS / "projected.conll", "--projected-segmented")
    vocabulary = ("--vocabulary", PREPARED / "vocabulary.txt")
    return train(name, "--base", MODEL, "--features", features, *projected, *vocabulary, TRAIN)


def resources() -> None:
    """Tests each resource, and all together, against each baseline."""
    rows = [["None"], *([f"`{family}`"] for family in FAMILIES)]
    for name, features in BASELINES.items():
        baseline = with_resources(name, features)
        rows[0].append(f"{evaluate('--model', baseline, TEST)['f1']:.1f}")
        for row, family in zip(rows[1:], FAMILIES, strict=True):
            model = with_resources(f"{name}-{family}", f"{features},{family}")
            test = json.loads(arner("compare", "--json", baseline, model, TEST))
            p = "< 0.001" if test["p_value"] < 0.0005 else f"{test['p_value']:.3f}"
            row.append(f"{test['second_f1']:.1f} ({test['difference']:+.1f}, p {p})")
    publish(PAGE, "resources", table(["Resource", *BASELINES], rows))


def streaming() -> None:
    """Projects the corpus once, and repeated."""
    words = len((STEPS / "arabic-words.txt").read_text(encoding="utf-8").split())
    rows = []
    for times in (1, math.ceil(STREAMED_WORDS / words)):
        with tempfile.TemporaryDirectory(dir=WORK) as folder:
            for name in FILES.values():
                (Path(folder) / name).write_bytes((STEPS / name).read_bytes() * times)
            command = shlex.join([str(PROGRAM), *projecting(Path(folder), "--threshold", "0")])
            seconds, megabytes = resources_of("sh", "-c", f"exec {command} >/dev/null")
        rows.append([f"{words * times:,}", f"{seconds:.1f}", f"{megabytes:.0f}"])
    publish(PAGE, "streaming", table(["Arabic words", "Seconds", "Peak megabytes"], rows))


def tagging() -> None:
    """Times the lexical models that resources() left, and ar-mentions."""
    models = {"`basic`": WORK / "Lexical.arner"}
    models |= {f"`basic,{family}`": WORK / f"Lexical-{family}.arner" for family in FAMILIES}
    rows = []
    for name, model in (models | {"ar-mentions": MODEL}).items():
        speed = time_library("throughput/0", model)["throughput/0"]["words"]
        rows.append([name, f"{1e9 / speed:.0f}"])
    publish(PAGE, "tagging", table(["Model", "Nanoseconds a word"], rows))


def main() -> None:
    """Runs every part, or those named."""
    parts = (chain, donor, parser, no_labels, resources, streaming, tagging)
    by_name = {part.__name__: part for part in parts}
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--only", nargs="+", choices=by_name, default=by_name)
    WORK.mkdir(parents=True, exist_ok=True)
    for name in options.parse_args().only:
        by_name[name]()


if __name__ == "__main__":
    main()
