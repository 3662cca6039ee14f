"""Runs arner, which must be on the path, over lines of text."""

import json
import subprocess
from pathlib import Path
from typing import Any, NamedTuple


class Segment(NamedTuple):
    """A word or a clitic, with its byte range in the line."""

    form: str
    start: int
    end: int


def run(lines: list[str], *arguments: str | Path) -> str:
    """The program's output."""
    return subprocess.check_output(["arner", *arguments], input="\n".join(lines), encoding="utf-8")


def segments(lines: list[str]) -> list[list[Segment]]:
    """Each line with its clitics cut off, so that a pronoun is a token."""
    cut: list[list[Segment]] = [[] for _ in lines]
    for sentence in run(lines, "analyze").split("\n\n")[:-1]:
        heading, _, *rows = sentence.split("\n")
        line = int(heading.split()[-1].split(".")[0])
        for cells in (row.split("\t") for row in rows):
            if cells[0].isdigit():
                start, end = cells[9].split("|")[0].removeprefix("Bytes=").split(":")
                cut[line - 1].append(Segment(cells[1], int(start), int(end)))
    return cut


def mentions(lines: list[str], model: Path) -> list[list[Any]]:
    """Each line's entities, with their confidences."""
    output = run(lines, "tag", "--confidence", "--model", model)
    return [json.loads(row)["entities"] for row in output.split("\n")[:-1]]
