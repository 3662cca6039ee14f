"""Kinds of text that no model or vocabulary was drawn from, as files with a document a line."""

import lzma
import random
import re
from pathlib import Path

from common import DATA, PREPARED, TEXT, write_lines

LISTED_NAMES = 1_000_000
RARE_WORDS = 300_000


def parallel_pairs() -> list[list[str]]:
    """Arabic and English sentences."""
    files = sorted((DATA / "parallel").glob("*.tsv"))
    return [line.split("\t") for f in files for line in f.read_text(encoding="utf-8").splitlines()]


def queries() -> list[str]:
    """The Arabic sentences, three words at a time."""
    words = [word for arabic, *_ in parallel_pairs() for word in arabic.split()]
    return [" ".join(words[i : i + 3]) for i in range(0, len(words), 3)]


def tweets() -> list[str]:
    """Made-up posts: a sentence with a handle, a hashtag, a long vowel, emoji and a link."""
    chance = random.Random(1)

    def post(words: list[str]) -> str:
        words[-1] = words[-1].replace("ا", "ا" * chance.randint(1, 5), 1)
        emoji = "".join(chance.choices("😂❤🔥👍🙏😍🌹💔✨", k=chance.randint(0, 3)))
        handle, link = chance.getrandbits(20), chance.getrandbits(40)
        tag = "_".join(words[:2])
        return f"@user{handle} {' '.join(words[2:])} {emoji} #{tag} https://example.com/{link:x}"

    return [post(arabic.split()[:25]) for arabic, *_ in parallel_pairs() if arabic.strip()]


def vowelled() -> list[str]:
    """The Prague treebank's vocalised news, with its one-letter proclitics joined on again."""
    lines = []
    for file in sorted((DATA / "not-for-shipping/padt").glob("ar-ud-*.conllu")):
        for block in file.read_text(encoding="utf-8").strip().split("\n\n"):
            forms = [row.split("\t")[1] for row in block.split("\n") if re.match(r"\d+\t", row)]
            lines.append(re.sub(r"(?<!\S)([وفبلكس][\u064e\u0650]) ", r"\1", " ".join(forms)))
    return lines


def mixed() -> list[str]:
    """Each Arabic sentence followed by its English."""
    return [" ".join(pair) for pair in parallel_pairs()]


def unseen() -> list[str]:
    """The rarest words of the frequency list, each once, in no order."""
    with lzma.open(DATA / "text/word-frequencies.tsv.xz", "rt", encoding="utf-8") as rows:
        words = [row.split("\t")[0] for row in rows][-RARE_WORDS:]
    random.Random(1).shuffle(words)
    return [" ".join(words[i : i + 25]) for i in range(0, len(words), 25)]


def mostly_unseen() -> list[str]:
    """The Arabic sentences, with two words in three replaced by those."""
    rare = (word for line in unseen() for word in line.split())
    return [
        " ".join(next(rare) if i % 3 else word for i, word in enumerate(arabic.split()))
        for arabic, *_ in parallel_pairs()
    ]


def million_names() -> Path:
    """Names of two to four words of real names, which so often start to match the text."""
    words = [row.split("\t")[0] for row in (PREPARED / "person-words.tsv").read_text().splitlines()]
    chance = random.Random(1)
    names = (" ".join(chance.choices(words, k=chance.randint(2, 4))) for _ in range(LISTED_NAMES))
    return write_lines("million-names.txt", list(names))


def write_texts() -> dict[str, Path]:
    """The files by name, bench.txt first."""
    paths = {"bench.txt": TEXT}
    for make in (queries, tweets, vowelled, mixed, mostly_unseen, unseen):
        paths[make.__name__.replace("_", " ")] = write_lines(f"text-{make.__name__}.txt", make())
    return paths
