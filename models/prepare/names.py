"""Lists of names and nationalities, from the gazetteers."""

import json
import math
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from .text import rows

PLACE_FILES = ("cities_full", "India_dd", "P17_PP", "popopo", "regions", "us_counties")
ORGANISATION_FILES = ("Clubs_key",)
NATIONALITY_FORMS = ("male", "males", "female", "females")
ARABIC_NAME = re.compile("[\u0621-\u0652]{2,}(?: [\u0621-\u0652]+){0,7}")


def cleaned(names: Iterable[str]) -> list[str]:
    """The distinct names that are plain Arabic, less any remark in brackets."""
    bare = {re.sub(r" *\(.*", "", name).strip() for name in names}
    return sorted(filter(ARABIC_NAME.fullmatch, bare))


def load(data: Path, name: str) -> Any:
    """One of ArWikiCats' tables."""
    return json.loads((data / f"gazetteer/arwikicats/{name}.json").read_text(encoding="utf-8"))


def leaves(table: Any) -> Iterator[str]:
    """The values of a table of tables."""
    if isinstance(table, str):
        yield table
    else:
        for value in table.values():
            yield from leaves(value)


def first_column(data: Path, name: str) -> list[str]:
    """The Arabic names of a gazetteer."""
    return [row[0] for row in rows(data / f"gazetteer/{name}.tsv")]


def gazetteers(data: Path) -> dict[str, list[str]]:
    """Whole names, by type."""
    places = first_column(data, "geonames-places") + first_column(data, "cldr-places")
    places += [name for file in PLACE_FILES for name in leaves(load(data, file))]
    organisations = first_column(data, "ror-organisations")
    organisations += [name for file in ORGANISATION_FILES for name in leaves(load(data, file))]
    return {
        "PER": cleaned(leaves(load(data, "peoples"))),
        "LOC": cleaned(places),
        "ORG": cleaned(organisations),
    }


def person_words(data: Path) -> dict[str, int]:
    """Words of people's names, with how many people bear them on a scale of powers of four."""
    return {
        word: 1 + int(math.log(int(count), 4))
        for word, _, count in sorted(
            rows(data / "gazetteer/wikidata-person-tokens.tsv"), key=lambda row: int(row[2])
        )
        if ARABIC_NAME.fullmatch(word)
    }


def nationalities(data: Path) -> list[str]:
    """Each nationality's forms, with and without the article."""
    tables = [*load(data, "nationalities_data").values(), *load(data, "sub_nats").values()]
    forms = {table.get(form, "") for table in tables for form in NATIONALITY_FORMS}
    forms |= {form[:-2] + "ين" for form in forms if form.endswith("ون")}
    return cleaned(article + form for form in forms if form for article in ("", "ال"))
