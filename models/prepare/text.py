"""The unlabelled text, and the vocabulary drawn from it."""

import lzma
import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

PARALLEL = ("ntrex", "pud", "flores200", "mt-geneval", "xc-translate", "tico19")
SHORTEST_PARAGRAPH = 8
# Words and sentences as arner cuts them, near enough.
WORD = re.compile(r"[0-9]+(?:[.,:/][0-9]+)+|[\u0621-\u0652]+|[^\W_\u0621-\u0652]+|[^\w\s]")
SENTENCE_END = re.compile(r"(?<=[.!?؟])(?<!\b[^\W\d]\.)\s+")
LIGHT_FOLDING = str.maketrans(
    "أإآٱ", "اااا", "".join(map(chr, [*range(0x64B, 0x653), 0x640, 0x670]))
)
KEY_FOLDING = LIGHT_FOLDING | str.maketrans("ىة", "يه")


def fold_lightly(text: str) -> str:
    """Folds Arabic spelling as arner's features do."""
    return text.translate(LIGHT_FOLDING)


def fold(text: str) -> str:
    """Folds Arabic spelling as arner's keys do."""
    return text.translate(KEY_FOLDING)


def rows(path: Path) -> list[list[str]]:
    """The cells of a tab-separated file."""
    return [line.split("\t") for line in path.read_text(encoding="utf-8").split("\n") if line]


def write_lines(path: Path, lines: Iterable[str]) -> None:
    """Writes a file of lines."""
    path.write_text("".join(line + "\n" for line in lines), encoding="utf-8")


def write_table(path: Path, table: Mapping[str, object]) -> None:
    """Writes a word and its value on each line."""
    write_lines(path, (f"{word}\t{value}" for word, value in table.items()))


def read_xz(path: Path) -> str:
    """The text of a compressed file."""
    return lzma.decompress(path.read_bytes()).decode()


def unlabelled_lines(data: Path) -> list[str]:
    """Translations, then each article's first paragraph, then its second, and so on.

    The teacher labels a prefix of these, so the most varied text comes first.
    """
    lines = [row[0] for name in PARALLEL for row in rows(data / f"parallel/{name}.tsv")]
    ranked: list[tuple[int, str]] = []
    for article in read_xz(data / "text/wikipedia.txt.xz").split("\n\n"):
        paragraphs = [p for p in article.split("\n") if len(p.split()) >= SHORTEST_PARAGRAPH]
        ranked += enumerate(paragraphs)
    lines += [paragraph for _, paragraph in sorted(ranked, key=lambda pair: pair[0])]
    return list(dict.fromkeys(lines))


def frequencies(data: Path, lines: list[str]) -> Counter[str]:
    """Each spelling's count in the lines, plus its expected count in as much general text."""
    counts = Counter(word for line in lines for word in WORD.findall(line))
    total = counts.total()
    for row in read_xz(data / "text/word-frequencies.tsv.xz").splitlines():
        word, zipf = row.split("\t")
        counts[word] += round(10 ** (float(zipf) - 9) * total)
    return +counts


def frequency_classes(counts: Counter[str]) -> dict[str, int]:
    """Each folded Arabic word's count on a scale of doublings, for words seen at least twice."""
    folded: Counter[str] = Counter()
    for word, count in counts.items():
        folded[fold(word)] += count
    return {
        word: int(math.log2(count))
        for word, count in folded.most_common()
        if count > 1 and re.fullmatch("[\u0621-\u064a]+", word)
    }
