"""A made-up corpus of names with and without proclitics, since no open corpus marks enough."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator

from .names import ARABIC_NAME
from .text import fold

PROCLITIC_LETTERS = "وفبلكس"
# Roughly how often each comes before a name, per thousand.
PREFIXES = {"": 780, "و": 115, "ل": 48, "ب": 38, "ك": 4, "ف": 3, "وب": 7, "ول": 5}
UNSEEN_NAME_WEIGHT = 0.5
EXAMPLES = 120_000


def surely_whole(word: str, frequency: dict[str, int]) -> bool:
    """Whether a name's first letter is no clitic: it cannot be one, or the rest is rarer."""
    if word[0] not in PROCLITIC_LETTERS:
        return True
    if word[0] == "و" or word[1:3] == "ال" or word[:2] == "لل":
        return False
    return frequency.get(fold(word[1:]), 0) <= frequency.get(fold(word), 0)


def examples(
    listed: Iterable[str], found: Iterable[str], frequency: dict[str, int]
) -> Iterator[str]:
    """The rows of a segmented corpus, with a name's first word in each sentence.

    `found` are names as they occur in text, clitics and all. They say how common each word is, and
    add the words that are not hiding a clitic.
    """
    counts = Counter(name.split()[0] for name in found)
    known = {name.split()[0] for name in listed}
    folded = {fold(word) for word in known}
    words = sorted(known | {word for word in counts if surely_whole(word, frequency)})
    words = [word for word in words if len(word) > 2 and ARABIC_NAME.fullmatch(word)]

    generator = random.Random(1)
    weights = [counts[word] ** 0.8 or UNSEEN_NAME_WEIGHT for word in words]
    prefixes = generator.choices(list(PREFIXES), list(PREFIXES.values()), k=EXAMPLES)
    for prefix, word in zip(prefixes, generator.choices(words, weights, k=EXAMPLES), strict=True):
        is_another_name = prefix and fold(prefix + word) in folded and counts[word] < 2
        if (prefix + word)[0] in PROCLITIC_LETTERS and not is_another_name:
            yield from (f"{letter}\tO" for letter in prefix)
            yield from (f"{word}\tB-NE", "")
