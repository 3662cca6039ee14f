"""Variants of labelled sentences, which teach what the text itself shows too seldom."""

import random
import re
from collections.abc import Iterable, Iterator

from .corpora import Span

SENTENCE_END = re.compile(r"(?<=\w\w[.!؟]) ")
EMOJI = "😀😂😍🙏🔥🌹👍💔✅⭐📌❤ﷺ"
Labelled = tuple[str, list[Span]]


def sentences(lines: Iterable[Labelled]) -> Iterator[Labelled]:
    """The sentences that hold a name, with spans counted from their own starts."""
    for line, spans in lines:
        starts = [0, *(gap.end() for gap in SENTENCE_END.finditer(line))]
        for start, end in zip(starts, [*starts[1:], len(line)], strict=True):
            inside = [(a - start, b - start, kind) for a, b, kind in spans if a < end and b > start]
            if inside and inside[0][0] >= 0 and inside[-1][1] <= end - start:
                yield line[start:end], inside


def rebuild(pieces: Iterable[tuple[str, str | None]]) -> Labelled:
    """A sentence from pieces of text, each with its type or None."""
    text, spans = "", []
    for piece, kind in pieces:
        if kind:
            spans.append((len(text), len(text) + len(piece), kind))
        text += piece
    return text, spans


def pieces_of(sentence: Labelled) -> Iterator[tuple[str, str | None]]:
    """The reverse of rebuild()."""
    text, spans = sentence
    position = 0
    for start, end, kind in spans:
        yield from ((text[position:start], None), (text[start:end], kind))
        position = end
    yield text[position:], None


def clutter(chance: random.Random) -> str:
    """An emoji, a link or a handle."""
    word = "".join(
        chance.choices("abcdefghijklmnopqrstuvwxyzABCDE0123456789", k=chance.randint(4, 9))
    )
    return chance.choice(
        [
            chance.choice(EMOJI),
            chance.choice(EMOJI),
            f"https://{word}.example/{word[::-1]}",
            f"@{word}",
        ]
    )


def as_post(sentence: Labelled, chance: random.Random) -> Labelled:
    """The sentence as social media might have it: a fragment, with hashtags and clutter."""
    pieces: list[tuple[str, str | None]] = []
    for text, kind in pieces_of(sentence):
        if kind:
            pieces += [("#" if chance.random() < 0.2 else "", None), (text, kind)]
        else:
            words = [
                f"{w} {clutter(chance)} " if chance.random() < 0.06 else w for w in text.split(" ")
            ]
            pieces.append((" ".join(words), None))
    names = len(sentence[1])
    first = chance.randrange(names)
    kept = pieces[3 * first : 3 * chance.randint(first + 1, names) + 1]
    kept[0] = (" ".join(kept[0][0].split(" ")[-chance.randint(1, 5) :]), None)
    kept[-1] = (" ".join(kept[-1][0].split(" ")[: chance.randint(1, 5)]), None)
    return rebuild(kept)


def with_objects(named: list[Labelled], count: int, chance: random.Random) -> Iterator[Labelled]:
    """Sentences with a place put straight after a person.

    Arabic puts a verb's object after its subject, so news has this often and encyclopaedias seldom.
    """
    places = [
        text[start:end]
        for text, spans in named
        for start, end, kind in spans
        if kind == "LOC" and text[:start].endswith(" في ")
    ]
    people = [(text, a, b) for text, spans in named for a, b, kind in spans if kind == "PER"]
    for text, start, end in chance.choices(people, k=count):
        before = text[:start].split(" ")[-2:]
        name = text[start:end].split(" ")[: chance.randint(1, 2)]
        yield rebuild(
            [
                (" ".join(before), None),
                (" ".join(name), "PER"),
                (" ", None),
                (chance.choice(places), "LOC"),
            ]
        )
