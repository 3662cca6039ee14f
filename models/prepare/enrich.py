"""Makes more of a projected corpus: listed names in its sentences, and a first model's labels."""

import argparse
import random
from collections.abc import Iterator
from itertools import accumulate, groupby, islice
from pathlib import Path

from . import program
from .text import SENTENCE_END, rows

Piece = tuple[list[str], str]  # A mention's tokens and type, or another token and "O"

CLUB = "نادي"
LINES_TO_LABEL = 60_000
SENTENCE_WORDS = range(6, 50)
LEAST_CONFIDENCE = 0.5


def read(path: Path) -> Iterator[list[Piece]]:
    """The sentences that `arner project` wrote."""
    for block in path.read_text(encoding="utf-8").split("\n\n")[:-1]:
        pieces: list[Piece] = []
        for token, label in (row.split("\t") for row in block.split("\n")):
            if label.startswith("I-"):
                pieces[-1][0].append(token)
            else:
                pieces.append(([token], label.removeprefix("B-")))
        yield pieces


def write(sentence: list[Piece]) -> None:
    """Prints a sentence as read() takes it."""
    for tokens, kind in sentence:
        for place, token in enumerate(tokens):
            print(token, kind if kind == "O" else f"{'I' if place else 'B'}-{kind}", sep="\t")
    print()


class Names:
    """Draws names from the gazetteers."""

    def __init__(self, prepared: Path) -> None:
        self.chance = random.Random(1)
        self.listed = {
            f"{kind}-NAM": [name.split() for (name,) in rows(prepared / f"{kind}.txt")]
            for kind in ("PER", "LOC", "ORG")
        }
        people = rows(prepared / "person-words.tsv")
        self.words = [word for word, _ in people]
        self.weights = list(accumulate(3 ** int(bearers) for _, bearers in people))

    def instead_of(self, tokens: list[str], kind: str) -> list[str]:
        """Another name of the type, or the same tokens if they are no name."""
        if kind == "PER-NAM" and self.chance.random() < 0.6:
            return self.chance.choices(self.words, cum_weights=self.weights, k=min(len(tokens), 3))
        name = self.chance.choice(self.listed.get(kind, [tokens]))
        # The list says "club" before most clubs, which text seldom does.
        bare = kind == "ORG-NAM" and name[0] == CLUB and name[1:] and self.chance.random() < 0.5
        return name[1:] if bare else name


def swapped(prepared: Path) -> Iterator[list[Piece]]:
    """Each sentence with other names. One with an organisation, the rarest, comes three times."""
    names = Names(prepared)
    for sentence in read(prepared / "projection/projected.conll"):
        kinds = {kind for _, kind in sentence} & names.listed.keys()
        for _ in range(3 if "ORG-NAM" in kinds else min(len(kinds), 1)):
            yield [(names.instead_of(tokens, kind), kind) for tokens, kind in sentence]


def self_labelled(prepared: Path, model: Path) -> Iterator[list[Piece]]:
    """The unlabelled sentences that have names, if the model is confident of them all."""
    with (prepared / "unlabelled.txt").open(encoding="utf-8") as text:
        cut = (part for line in islice(text, LINES_TO_LABEL) for part in SENTENCE_END.split(line))
        lines = [part.strip() for part in cut if len(part.split()) in SENTENCE_WORDS]
    for segments, found in zip(
        program.segments(lines), program.mentions(lines, model), strict=True
    ):
        confidences = [mention["confidence"] for mention in found if mention["level"] == "NAM"]
        if min(confidences, default=0) < LEAST_CONFIDENCE:
            continue
        owners = (
            next((m for m in found if m["start"] < s.end and s.start < m["end"]), None)
            for s in segments
        )
        runs = groupby(zip(segments, owners, strict=True), key=lambda pair: pair[1])
        yield [
            ([segment.form for segment, _ in run], f"{m['type']}-{m['level']}" if m else "O")
            for m, run in runs
        ]


def main() -> None:
    """Prints a corpus of segments."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prepared", type=Path, help="the folder of prepared files")
    parser.add_argument("--model", type=Path, help="label text with this, and swap no names")
    arguments = parser.parse_args()
    prepared, model = arguments.prepared, arguments.model
    for sentence in self_labelled(prepared, model) if model else swapped(prepared):
        write(sentence)


if __name__ == "__main__":
    main()
