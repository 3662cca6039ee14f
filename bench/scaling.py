"""Time and memory at a usual size and at ten times that, which should cost at most ten times."""

import json
import random
from collections.abc import Callable
from pathlib import Path

from common import PROGRAM, TEXT, TRAIN, WORK, publish, read_sentences, resources_of, table

TAG = ["tag"]
LISTED = ["tag", "/dev/null", "--gazetteer"]
LETTERS = "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"


def words(count: int) -> list[str]:
    """The first words of the benchmark's text, repeated if need be."""
    known = TEXT.read_text(encoding="utf-8").split()
    return (known * (count // len(known) + 1))[:count]


def unpunctuated(count: int) -> str:
    """One sentence."""
    return " ".join(word if word.isalpha() else "ثم" for word in words(count))


def names(count: int) -> str:
    """A list of made-up names of two words."""
    generator = random.Random(1)
    rows = ("".join(generator.choices(LETTERS, k=10)) for _ in range(count))
    return "".join(f"{row[:5]} {row[5:]}\n" for row in rows)


def corpus(tokens: int, types: int = 0) -> str:
    """ANERcorp, repeated or cut short. Its labels may be spread over so many types."""
    rows: list[str] = []
    while len(rows) < tokens:
        for number, sentence in enumerate(read_sentences(TRAIN)):
            for token, label in sentence:
                spread = f"{label[:2]}T{number % types}" if types and label != "O" else label
                rows.append(f"{token}\t{spread}\n")
            rows.append("\n")
    return "".join(rows[:tokens])


def export(lines: int) -> str:
    """JSON Lines, with a span in each line of twenty words."""
    text = words(20 * lines)
    rows = (
        {"text": " ".join(text[20 * i : 20 * i + 20]), "label": [[0, 2, "X"]]} for i in range(lines)
    )
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def cost(arguments: list[str], path: Path) -> tuple[float, float]:
    """The least CPU seconds and megabytes of three runs on a file."""
    last = f"X={path}" if arguments == LISTED else path
    quietly = ["sh", "-c", 'exec "$@" >/dev/null', "sh"]
    runs = [resources_of(*quietly, PROGRAM, *arguments, last) for _ in range(3)]
    return min(seconds for seconds, _ in runs), min(megabytes for _, megabytes in runs)


def main() -> None:
    """Fills the table in docs/reliability.md."""
    WORK.mkdir(parents=True, exist_ok=True)
    train = ["train", "--quiet", "--features", "basic", "-o", str(WORK / "scaling.arner")]
    train += ["--optimizer", "adagrad", "--iterations", "1"]
    cases: list[tuple[str, int, list[str], str, Callable[[int], str]]] = [
        ("Tagging one line: words", 1_000_000, TAG, "txt", lambda n: " ".join(words(n))),
        ("The same without punctuation", 1_000_000, TAG, "txt", unpunctuated),
        ("One word: letters", 10_000_000, TAG, "txt", lambda n: "ب" * n),
        (
            "One sentence of given tokens",
            200_000,
            [*TAG, "--input", "conll"],
            "txt",
            lambda n: "\n".join(words(n)),
        ),
        ("Analysing one line: words", 100_000, ["analyze"], "txt", lambda n: " ".join(words(n))),
        ("Loading a gazetteer: names", 300_000, LISTED, "txt", names),
        ("Reading JSON Lines: lines", 10_000, ["stats"], "jsonl", export),
        ("Training for one pass: tokens", 125_000, train, "conll", corpus),
        ("The same on 20,000 tokens: types", 5, train, "conll", lambda n: corpus(20_000, n)),
    ]
    rows = []
    for name, size, arguments, suffix, make in cases:
        path = WORK / f"scaling.{suffix}"
        row = [name, f"{size:,}"]
        for times in (1, 10):
            path.write_text(make(times * size), encoding="utf-8")
            seconds, megabytes = cost(arguments, path)
            row.append(f"{seconds:.2f} s, {megabytes:,.0f} MB")
        path.unlink()
        rows.append(row)
    head = ["Work", "Size", "At that size", "At ten times"]
    publish("docs/reliability.md", "scaling", table(head, rows))


if __name__ == "__main__":
    main()
