"""The English donor's inputs: GUM cut by document, lists of names, and word vectors."""

import re
from collections import Counter
from pathlib import Path

from .names import ORGANISATION_FILES, PLACE_FILES, load
from .text import rows

WORD = re.compile(
    r"(?:[A-Za-z]\.){2,}|\b(?:Mrs?|Ms|Dr|St|Jr|[A-Z])\.(?= )|\d+(?:[.,:]\d+)+"
    r"|\w+(?=n't\b)|n't\b|'(?:s|re|ve|ll|d|m)\b|\w+|\S"
)
JOB_FILES = ("Jobs_22", "jobs_3", "jobs_Men_Womens_PP")
NAMED_CORPORA = {  # With the column of their tokens
    "uner/en_ewt-ud-dev.iob2": 1,
    "uner/en_ewt-ud-test.iob2": 1,
    "wikigold/wikigold.conll.txt": 0,
    "wnut17/wnut17train.conll": 0,
}


def tokens(text: str) -> list[str]:
    """Cuts English as GUM does, near enough."""
    return WORD.findall(text.replace("\u2019", "'"))


def gum_parts(data: Path) -> dict[str, str]:
    """Of every ten documents, one is for development and one for testing."""
    parts = {"train": "", "dev": "", "test": ""}
    text = "".join(p.read_text("utf-8") for p in sorted(data.glob("english/gum/*.conllu")))
    for number, document in enumerate(text.split("# newdoc")[1:]):
        parts[{4: "dev", 9: "test"}.get(number % 10, "train")] += "# newdoc" + document
    return parts


def sentences_of(text: str, column: int) -> list[list[str]]:
    """The tokens of a file with a token a line."""
    blocks = (block.split("\n") for block in re.split(r"\n\s*\n", text.strip()))
    cells = ([row.split() for row in block if not row.startswith("# ")] for block in blocks)
    return [[row[column] for row in block if len(row) > 1] for block in cells]


def unlabelled(data: Path, gum: str) -> list[list[str]]:
    """The sentences of the corpora that the donor learns from."""
    sentences = sentences_of(gum, 1)
    for name, column in NAMED_CORPORA.items():
        sentences += sentences_of((data / "english" / name).read_text("utf-8"), column)
    return sentences


def capitalisation(sentences: list[list[str]]) -> dict[str, int]:
    """How often each word has a capital inside a sentence, from 0 to 4."""
    inner = [word for sentence in sentences for word in sentence[1:] if word.isalpha()]
    capitals = Counter(word.lower() for word in inner if word[0].isupper())
    counts = Counter(word.lower() for word in inner)
    return {word: round(4 * capitals[word] / count) for word, count in counts.items() if count > 1}


def translated_names(data: Path) -> dict[str, list[tuple[str, str]]]:
    """Names in English and in Arabic, by type. WORD is for single words of people's names."""

    def listed(*names: str) -> list[tuple[str, str]]:
        return [(row[1], row[0]) for name in names for row in rows(data / f"gazetteer/{name}.tsv")]

    def tables(*names: str) -> list[tuple[str, str]]:
        pairs = (pair for name in names for pair in load(data, name).items())
        return [(english, arabic) for english, arabic in pairs if isinstance(arabic, str)]

    return {
        "PER": tables("peoples"),
        "LOC": listed("geonames-places", "cldr-places") + tables(*PLACE_FILES),
        "ORG": listed("ror-organisations") + tables(*ORGANISATION_FILES),
        "WORD": listed("wikidata-person-tokens"),
    }


def jobs(data: Path) -> list[str]:
    """Nouns for people, in the plural and the singular."""
    plurals = {job.split()[-1] for name in JOB_FILES for job in load(data, name)}
    return sorted(plurals | {job.removesuffix("s") for job in plurals})
