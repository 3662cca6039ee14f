"""Training corpora: the teacher's labels on their text, and WikiFANE in ANERcorp's types."""

import json
from collections.abc import Iterator
from pathlib import Path

from .text import read_xz

Span = tuple[int, int, str]

# FANE's class Group (Arabs, Muslims) is under PER, but such words are no names to ANERcorp.
FANE_TYPES = {"PER": "PER", "ORG": "ORG", "GPE": "LOC", "LOC": "LOC", "FAC": "LOC"}


def teacher_spans(lines: list[str], labels: Path) -> Iterator[tuple[str, list[Span]]]:
    """The lines that the teacher labelled, with their spans in characters."""
    for line, row in zip(lines, read_xz(labels).split("\n")[:-1], strict=False):
        encoded = line.encode()
        spans = []
        for start, length, kind in (span.split(":") for span in row.split()):
            ends = (int(start), int(start) + int(length))
            first, last = (len(encoded[:end].decode()) for end in ends)
            spans.append((first, last, kind))
        yield line, spans


def as_json(line: str, spans: list[Span]) -> str:
    """A row of a JSON Lines corpus."""
    return json.dumps({"text": line, "spans": spans}, ensure_ascii=False)


def wikifane(data: Path, part: str) -> Iterator[str]:
    """The rows of one part. Products, vehicles and weapons are MISC."""
    for row in (data / f"ner/wikifane/{part}.conll").read_text(encoding="utf-8").split("\n"):
        if row:
            token, fine, coarse = row.split("\t")
            named = coarse != "O" and fine[2:] != "Group"
            label = coarse[:2] + FANE_TYPES.get(coarse[2:], "MISC") if named else "O"
            yield f"{token}\t{label}"
        else:
            yield ""


def after_conjunctions(data: Path, held_out: int) -> Iterator[str]:
    """CoNLL-U rows of PUD's words that start with a particle, each put after و.

    The treebank has too few words with two proclitics to teach that they combine freely.
    """
    text = (data / "treebank/ud-arabic-pud/ar_pud-ud-test.conllu").read_text(encoding="utf-8")
    conjunction = ["1", "و", "و", "CCONJ", "_", "_", "0", "cc", "_", "SpaceAfter=No"]
    for sentence in text.strip().split("\n\n")[:-held_out]:
        word = [conjunction]
        for row in (line.split("\t") for line in sentence.split("\n") if line[0] != "#"):
            word.append(row)
            if "SpaceAfter=No" in row[-1]:
                continue
            if len(word) > 2 and word[1][1] in ("ب", "ل", "س"):
                yield from ("\t".join([str(i), *cells[1:]]) for i, cells in enumerate(word, 1))
                yield ""
            word = [conjunction]
