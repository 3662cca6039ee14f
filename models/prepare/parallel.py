"""Writes what projection needs: the donor's inputs, and both sides of the parallel text."""

import argparse
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from . import english, vectors
from .program import segments
from .text import SENTENCE_END, fold, rows, write_lines, write_table

LONGEST_SENTENCE = 100  # In words. Longer ones align badly.
STEM_LETTERS = 5

Pair = tuple[str, str]


def sentence_pairs(data: Path) -> Iterator[Pair]:
    """English and Arabic. A paragraph is cut where both sides have as many sentences."""
    for path in sorted(data.glob("parallel/*.tsv")):
        for arabic, source in rows(path):
            sides = SENTENCE_END.split(source.strip()), SENTENCE_END.split(arabic.strip())
            even = len(sides[0]) == len(sides[1])
            for pair in zip(*sides, strict=True) if even else [(source, arabic)]:
                if all(0 < len(side.split()) <= LONGEST_SENTENCE for side in pair):
                    yield pair


def stems(words: list[str]) -> str:
    """What the aligner sees. So little text needs words of one family to look alike."""
    bare = (re.sub("^ال(?=...)", "", fold(word.lower())) or "_" for word in words)
    return " ".join(word[:STEM_LETTERS] for word in bare)


def attested(names: list[Pair], source: list[list[str]], target: list[list[str]]) -> list[Pair]:
    """Pairs of names that share a sentence. The aligner has seen most names once or twice."""
    translations = defaultdict(set)
    for name, arabic in names:
        if len(name.split()) == len(arabic.split()):
            for word, translation in zip(name.lower().split(), fold(arabic).split(), strict=True):
                translations[word].add(translation)
    return [
        (word, translation)
        for words, others in zip(source, target, strict=True)
        for word in words
        if word[0].isupper()
        for translation in sorted(translations[word.lower()] & set(map(fold, others)))
    ]


def write_donor_inputs(data: Path, output: Path, source: list[list[str]]) -> None:
    """Writes the files that en-donor.toml reads."""
    parts = english.gum_parts(data)
    for part, text in parts.items():
        (output / f"gum-{part}.conllu").write_text(text, encoding="utf-8")
    names = english.translated_names(data)
    bearers = Counter[str]()
    for _, word, count in rows(data / "gazetteer/wikidata-person-tokens.tsv"):
        bearers[word] += int(count)
    write_table(output / "person-words.tsv", {w: int(math.log(n, 4)) for w, n in bearers.items()})
    for kind in ("PER", "LOC", "ORG"):
        plain = {re.sub(r" *[(,].*", "", name) for name, _ in names[kind]}
        write_lines(output / f"{kind}.txt", sorted(n for n in plain if n[:1].isalpha()))
    write_lines(output / "jobs.txt", english.jobs(data))
    sentences = english.unlabelled(data, parts["train"]) + source
    write_table(output / "capitals.tsv", english.capitalisation(sentences))
    write_table(
        output / "clusters.tsv", vectors.write_vectors(sentences, output / "vectors.txt", passes=12)
    )


def main() -> None:
    """`arner` must be on the path."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("output", type=Path, help="the folder to fill")
    arguments = parser.parse_args()
    data, output = arguments.data, arguments.output
    output.mkdir(parents=True, exist_ok=True)

    pairs = list(dict.fromkeys(sentence_pairs(data)))
    source = [english.tokens(text) for text, _ in pairs]
    target = [[part.form for part in line] for line in segments([text for _, text in pairs])]
    write_lines(output / "english.tokens", ("\n".join(words) + "\n" for words in source))
    write_lines(output / "arabic.txt", map(" ".join, target))
    write_lines(output / "arabic-words.txt", (text for _, text in pairs))

    # The names follow the sentences, and their links are thrown away.
    names = [pair for listed in english.translated_names(data).values() for pair in listed]
    hints = attested(names, source, target)
    write_lines(output / "english.stems", map(stems, source + [[word] for word, _ in hints]))
    write_lines(output / "arabic.stems", map(stems, target + [[word] for _, word in hints]))
    write_donor_inputs(data, output, source)


if __name__ == "__main__":
    main()
