"""Scores the segmenter on PADT and WikiNews, and the starts of entities on PADT.

Only Arabic words count. A word is right if it is cut at exactly the gold places.
"""

import argparse
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from common import DATA, arner

MARKS = re.compile("[\u064b-\u0652\u0640\u0670]")
ARABIC_WORD = re.compile("[\u0621-\u064a]+")
PRONOUNS = {"ه", "ها", "هم", "هما", "هن", "ك", "كم", "كما", "كن", "ي", "ني", "نا"}
FOLDING = str.maketrans("أإآىة", "ااايه")


@dataclass
class Word:
    """A written word, and its segments with their spelling restored."""

    written: str
    segments: list[str]

    def cuts(self) -> tuple[int, ...]:
        """The length of each segment but the host, which is 0."""
        host = 0
        while host + 1 < len(self.segments) and self.segments[host] in set("وفبلكس"):
            host += 1
        return tuple(0 if i == host else len(part) for i, part in enumerate(self.segments))

    def forms(self) -> list[str]:
        """The segments, with the spellings that writers confuse folded."""
        return [segment.translate(FOLDING) for segment in self.segments]


Sentence = tuple[str, list[Word]]


def skeleton(text: str) -> str:
    """What is left of a word however clitics respell it."""
    return re.sub(r"(.)\1+", r"\1", re.sub("[اأإآىيةتنءئؤو]", "", text))


def align(words: list[str], segments: list[str]) -> list[Word] | None:
    """Deals the segments out to the words, or gives None if they do not add up."""
    aligned = []
    for written in words:
        joins = {n: "".join(segments[:n]) for n in range(1, min(4, len(segments)) + 1)}
        fits = [n for n, joined in joins.items() if skeleton(joined) == skeleton(written)]
        if not fits:
            return None
        count = min(fits, key=lambda n: (abs(len(joins[n]) - len(written)), -n))
        aligned.append(Word(written, segments[:count]))
        segments = segments[count:]
    return None if segments else aligned


def padt(part: str) -> Iterator[Sentence]:
    """The sentences whose segments can be aligned with their raw text."""
    path = DATA / f"not-for-shipping/padt/ar_padt-um-{part}.conllu"
    for block in MARKS.sub("", path.read_text(encoding="utf-8")).strip().split("\n\n"):
        text = re.findall("^# text = (.*)", block, re.MULTILINE)[0]
        forms = " ".join(re.findall(r"^\d+\t([^\t]*)", block, re.MULTILINE))
        words = align(ARABIC_WORD.findall(text), ARABIC_WORD.findall(forms))
        if words:
            yield text, words


def wikinews_word(parts: list[str], tags: list[str]) -> Word:
    """Joins what Farasa's scheme splits and ours does not: the article, and inflections."""
    segments = []
    while len(parts) > 1 and len(parts[0]) == 1 and tags[0] in ("CONJ", "PREP", "FUT_PART"):
        segments.append(parts.pop(0))
        tags = tags[1:] or tags
    pronoun = (
        [parts.pop()] if len(parts) > 1 and tags[-1] == "PRON" and parts[-1] in PRONOUNS else []
    )
    host = "".join(parts)
    written = re.sub("^الل|^ال", "ل", host) if segments[-1:] == ["ل"] else host
    if pronoun and len(parts) > 1 and parts[-1] == "ت" and "NSUFF" in tags:
        host = host[:-1] + "ة"
    return Word("".join([*segments, written, *pronoun]), [*segments, host, *pronoun])


def wikinews() -> Iterator[Sentence]:
    """The text rebuilt from its segments, cut at full stops."""
    path = DATA / "not-for-shipping/farasa-wikinews/WikiNews.pos.ref"
    words: list[Word] = []
    for row in MARKS.sub("", path.read_text(encoding="utf-8")).splitlines()[1:]:
        form, _, tags = row.partition("\t")
        words.append(wikinews_word(form.split("+"), tags.split("+")))
        if form == ".":
            arabic = [word for word in words if ARABIC_WORD.fullmatch(word.written)]
            mixed = [w for w in words if w not in arabic and ARABIC_WORD.search(w.written)]
            yield " ".join(word.written for word in words if word not in mixed), arabic
            words = []


def analyze(model: str, lines: list[str]) -> list[Word]:
    """arner's Arabic words, in order."""
    words: list[Word] = []
    last = 0
    for row in arner("analyze", "--model", model, stdin="\n".join(lines)).splitlines():
        number, form = [*row.split("\t"), ""][:2]
        if "-" in number and form:
            words.append(Word(form, []))
            last = int(number.split("-")[1])
        elif form and int(number) <= last:
            words[-1].segments.append(form)
        elif form:
            words.append(Word(form, [form]))
        else:
            last = 0
    return [word for word in words if ARABIC_WORD.fullmatch(word.written)]


def score_segments(name: str, model: str, sentences: list[Sentence], show: bool) -> None:
    """Prints the share of words that are cut right, and that are also respelt right."""
    gold = [word for _, words in sentences for word in words]
    pairs = list(zip(gold, analyze(model, [text for text, _ in sentences]), strict=True))
    wrong = [(a, b) for a, b in pairs if a.cuts() != b.cuts()]
    respelt = sum(a.forms() == b.forms() for a, b in pairs)
    print(
        f"{name}: {len(pairs)} words, {100 - 100 * len(wrong) / len(pairs):.2f}% cut right, "
        f"{100 * respelt / len(pairs):.2f}% with the spelling restored too"
    )
    for a, b in wrong if show else []:
        print(f"  {'+'.join(a.segments)} not {'+'.join(b.segments)}")


def score_starts(name: str, model: str, sentences: list[Sentence], show: bool) -> None:
    """Prints the share of found entities that start at the gold host of their first word."""
    output = arner("tag", "--model", model, stdin="\n".join(text for text, _ in sentences))
    results = []
    for (text, words), row in zip(sentences, output.splitlines(), strict=True):
        for entity in json.loads(row)["entities"]:
            start = len(text.encode()[: entity["start"]].decode())
            for word, found in zip(words, ARABIC_WORD.finditer(text), strict=True):
                if found.start() <= start < found.end() and word.written[0] in "وفبلك":
                    results.append(start - found.start() == word.cuts().index(0))
                    if show and not results[-1]:
                        print(f"  {'+'.join(word.segments)} not {entity['text']}")
    print(f"{name}: {len(results)} entities, {100 * sum(results) / len(results):.2f}% start right")


def main() -> None:
    """Scores the test sets, or with --dev the development set, whose errors it lists."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="default")
    parser.add_argument("--dev", action="store_true")
    arguments = parser.parse_args()
    treebank = list(padt("dev" if arguments.dev else "test"))
    score_segments("PADT", arguments.model, treebank, arguments.dev)
    if not arguments.dev:
        score_segments("WikiNews", arguments.model, list(wikinews()), show=False)
    score_starts("PADT", arguments.model, treebank, arguments.dev)


if __name__ == "__main__":
    main()
