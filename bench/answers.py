"""How often the question-answering example is right, with and without its type filter."""

import subprocess
import sys
import unicodedata

import xquad
from common import BUILD, WORK, publish, table


def words_of(text: str) -> list[str]:
    """The words, without marks, hamza or punctuation."""
    letters = (c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    return "".join(c if c.isalnum() else " " for c in letters).split()


def is_right(answer: str, gold: str) -> bool:
    """Whether the answer is within the gold one and has half its words, or the reverse."""
    short, long = sorted([words_of(answer), words_of(gold)], key=lambda words: len("".join(words)))
    return " ".join(short) in " ".join(long) and 2 * len(short) >= len(long)


def main() -> None:
    """Fills a table of docs/search.md; with --dev, prints that of the development questions."""
    development = "--dev" in sys.argv
    passages, questions = xquad.read(development)
    database = xquad.create_index(WORK / "answers.db", "arner")
    xquad.fill_index(database, passages)
    database.close()
    rows = []
    for name, options in [("With", []), ("Without", ["--any-type"])]:
        lines = subprocess.check_output(
            [str(BUILD / "bin/arner_answer"), str(WORK / "answers.db"), *options],
            input="".join(question.text + "\n" for question in questions),
            encoding="utf-8",
        ).splitlines()
        marks = [
            [is_right(answer, question.answer) for answer in line.split("\t")[1:]]
            for question, line in zip(questions, lines, strict=True)
            if line != "-"
        ]
        shares = [sum(any(row[:depth]) for row in marks) / len(marks) for depth in (1, 5)]
        rows.append([name, f"{len(marks)} of {len(questions)}", *(f"{s:.1%}" for s in shares)])
    text = table(["Type filter", "Questions covered", "First answer right", "One of five"], rows)
    if development:
        print(text)
    else:
        publish("docs/search.md", "answers", text)


if __name__ == "__main__":
    main()
