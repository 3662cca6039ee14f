"""XQuAD's Arabic questions, and its paragraphs among distractors from Wikipedia."""

import json
import lzma
import sqlite3
from dataclasses import dataclass
from pathlib import Path

from common import BUILD, DATA

DISTRACTORS = 20_000
SHORTEST_DISTRACTOR = 40  # Words


@dataclass(frozen=True)
class Question:
    """A question, the index of its passage, and its answer."""

    text: str
    passage: int
    answer: str


def one_line(text: str) -> str:
    """The text with single spaces."""
    return " ".join(text.split())


def read(development: bool) -> tuple[list[str], list[Question]]:
    """All passages, and the questions of the first half of the articles, or of the second."""
    articles = json.loads((DATA / "qa/xquad.ar.json").read_text(encoding="utf-8"))["data"]
    with lzma.open(DATA / "text/wikipedia.txt.xz", "rt", encoding="utf-8") as lines:
        long = [one_line(line) for line in lines if len(line.split()) >= SHORTEST_DISTRACTOR]
    passages = long[:: len(long) // DISTRACTORS][:DISTRACTORS]
    questions = []
    for number, article in enumerate(articles):
        for paragraph in article["paragraphs"]:
            if (number < len(articles) // 2) == development:
                questions += [
                    Question(one_line(qa["question"]), len(passages), qa["answers"][0]["text"])
                    for qa in paragraph["qas"]
                ]
            passages.append(one_line(paragraph["context"]))
    return passages, questions


def create_index(path: Path, tokenizer: str) -> sqlite3.Connection:
    """A new database with the empty FTS5 table `passages`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    database = sqlite3.connect(path)
    database.enable_load_extension(True)
    database.load_extension(str(BUILD / "lib/libarner_fts5"))
    database.execute(f'CREATE VIRTUAL TABLE passages USING fts5(text, tokenize="{tokenizer}")')
    return database


def fill_index(database: sqlite3.Connection, passages: list[str]) -> None:
    """Indexes the passages under their indices, in one transaction."""
    with database:
        database.executemany("INSERT INTO passages(rowid, text) VALUES (?, ?)", enumerate(passages))
