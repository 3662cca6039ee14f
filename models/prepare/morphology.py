"""Parts of speech and capitalised glosses, from CAMeL Morph and Wiktionary."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from .text import fold, rows

FROM_BUCKWALTER = str.maketrans(
    "'|>&<}{AbptvjHxd*rzs$SDTZEgfqklmnhwYy", "ءآأؤإئاابةتثجحخدذرزسشصضطظعغفقكلمنهوىي", "FNKaui~o`_"
)
NOMINAL = (("", "ال"), ("", "ه", "ا", "ات", "ان", "ين", "ون", "تان", "تين"))
BARE = (("",), ("",))
# A file of stems, the class of its words or None for the row's own, and their prefixes and endings.
STEM_FILES = (
    ("Verb-LEX-PV", "past", (("",), ("", "ت", "ا", "تا", "وا", "نا", "ن", "تم"))),
    ("Verb-LEX-IV", "present", (("ي", "ت", "ن", "ا"), ("", "ون", "وا", "ان", "ا", "ين", "ن", "ي"))),
    ("Adj-LEX", "adj", NOMINAL),
    ("Adj-Comp-LEX", "comparative", NOMINAL),
    ("Adj-Num-LEX", "ordinal", NOMINAL),
    ("Noun-Num-LEX", "number", NOMINAL),
    ("Noun-Quant-LEX", "quantifier", NOMINAL),
    ("Noun-Prop-LEX", "name", (("", "ال"), ("", "ه"))),
    ("Other-LEX", None, BARE),
)
WIKTIONARY_CLASSES = {"noun": "noun", "adj": "adj", "name": "name", "adv": "adv"}

Entry = tuple[str, str, str]
"""A folded form, its class and its English gloss."""


def camel_morph(data: Path) -> Iterator[Entry]:
    """Each stem with each affix of its kind. Some results are no words, and never match."""
    for file, word_class, (prefixes, endings) in STEM_FILES:
        with (data / f"lexicon/camel-morph/MSA-{file}.csv").open(encoding="utf-8") as table:
            for row in csv.DictReader(table):
                stem = fold(row["FORM"].translate(FROM_BUCKWALTER))
                own_class = word_class or row["FEAT"].removeprefix("pos:").split(" ")[0]
                if stem and own_class:
                    forms = (prefix + stem + ending for prefix in prefixes for ending in endings)
                    yield from ((form, own_class, row["GLOSS"]) for form in forms)


def wiktionary(data: Path) -> Iterator[Entry]:
    """Nouns, adjectives, adverbs and names, with their inflections."""
    senses: dict[str, tuple[str, str]] = {}
    forms = []
    for row in rows(data / "lexicon/wiktionary/entries.tsv"):
        found = re.match(r"<i>(\w+)</i>.*?<li>(?:\([^)]*\) )?(.*)", row[-1])
        if found and found[1] in WIKTIONARY_CLASSES:
            senses[row[0]] = (WIKTIONARY_CLASSES[found[1]], found[2])
            forms.append([row[1], row[0]])
    for row in forms + rows(data / "lexicon/wiktionary/forms.tsv"):
        if row[-1] in senses:
            yield (fold(row[0]), *senses[row[-1]])


def analyses(data: Path, words: Iterable[str]) -> tuple[dict[str, str], dict[str, str]]:
    """The classes of those words that have any, and whether their glosses are capitalised."""
    wanted = set(words)
    classes: dict[str, set[str]] = defaultdict(set)
    capitals: dict[str, set[bool]] = defaultdict(set)
    for source in (camel_morph, wiktionary):
        for form, word_class, gloss in source(data):
            if form in wanted:
                classes[form].add(word_class)
                capitals[form].add(gloss[:1].isupper())
    return (
        {form: "+".join(sorted(found)) for form, found in classes.items()},
        {
            form: "some" if False in seen else "all"
            for form, seen in capitals.items()
            if True in seen
        },
    )
