"""What the measuring scripts share: where things are, and how to run arner."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("ARNER_BUILD", ROOT / "build")).resolve()
DATA = Path(os.environ.get("ARNER_DATA", ROOT / "../shared/data")).resolve()
PREPARED = Path(os.environ.get("ARNER_PREPARED", BUILD / "prepared")).resolve()
WORK = BUILD / "measurements"
PROGRAM = BUILD / "bin/arner"

TRAIN = DATA / "ner/anercorp/train.conll"
TEST = DATA / "ner/anercorp/test.conll"
TEXT = DATA / "text/bench.txt"
DEVELOPMENT_SENTENCES = 660

Sentence = list[tuple[str, str]]


def arner(*arguments: str | Path, stdin: str = "") -> str:
    """Runs the program, and returns its output."""
    return subprocess.run(
        [PROGRAM, *arguments], input=stdin, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout


def evaluate(*arguments: str | Path) -> Any:
    """The scores of `arner eval`."""
    return json.loads(arner("eval", "--json", *arguments))


def parse_sentences(text: str) -> list[Sentence]:
    """(token, label) rows, with blank lines between sentences."""
    blocks = [
        [row.split("\t") for row in block.split("\n")] for block in text.strip().split("\n\n")
    ]
    return [[(row[0], row[-1]) for row in block] for block in blocks]


def read_sentences(path: Path) -> list[Sentence]:
    """The sentences of a column file."""
    return parse_sentences(path.read_text(encoding="utf-8"))


def table(head: list[str], rows: list[list[str]]) -> str:
    """A Markdown table."""
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, ["---"] * len(head), *rows])
