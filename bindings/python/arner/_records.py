"""What a model returns. The native module fills these in by position."""

from enum import IntEnum
from typing import NamedTuple


class Entity(NamedTuple):
    """A name in the text, without its clitics."""

    type: str
    text: str
    start: int
    end: int
    word_start: int
    """With `word_end`, the whole words that hold the name."""
    word_end: int
    key: str | None
    """Shared by spellings of one name. None unless asked for."""
    confidence: float | None
    """The probability of exactly this span and type. None unless asked for."""

    @property
    def level(self) -> str | None:
        """From a model of mentions, "NAM", "NOM" or "PRO". It is not one of the tuple's items."""
        return None


class NameMention(Entity):
    """From a model of mentions, a name."""

    __slots__ = ()
    level = "NAM"


class NominalMention(Entity):
    """From a model of mentions, a noun such as الرئيس."""

    __slots__ = ()
    level = "NOM"


class PronounMention(Entity):
    """From a model of mentions, a pronoun."""

    __slots__ = ()
    level = "PRO"


MENTION_CLASSES = {"NAM": NameMention, "NOM": NominalMention, "PRO": PronounMention}


class Token(NamedTuple):
    """A word or a mark of punctuation, with an IOB2 label such as "B-PER"."""

    label: str
    text: str
    start: int
    end: int
    sentence: int

    @property
    def confidence(self) -> float | None:
        """Its entity's, or the probability that it is in none. None unless asked for.

        It is not one of the tuple's items.
        """
        return None


class WeighedToken(Token):
    """A token whose confidence was asked for."""

    confidence = 0.0


class Tagging(NamedTuple):
    """The names and the labelled tokens of one text, in its order."""

    entities: list[Entity]
    tokens: list[Token]


class Segment(NamedTuple):
    """A word, or one of its clitics or its host. Strings are "_" where the model cannot say."""

    start: int
    end: int
    word: int
    """Counted from 0 over the whole text, as is the sentence."""
    sentence: int
    form: str
    """With hidden spelling restored: للعراق is ل and العراق."""
    stem: str
    part_of_speech: str
    """Universal Dependencies' tag."""
    chunk: str
    """The base phrase, in IOB2."""
    features: str
    """As in CoNLL-U: "Definite=Def|Gender=Fem"."""


class TermKind(IntEnum):
    """What a search term stands for."""

    STEM = 0
    """An ordinary word's light stem, or a word of another script."""
    NAME = 1
    """A word of a name, unstemmed."""
    FUNCTION_WORD = 2
    """A word such as في, for an engine that drops stop words."""
    TYPE = 3
    """A marker such as "_PER", on each word of a name."""


class Term(NamedTuple):
    """What a search engine indexes or looks up."""

    text: str
    start: int
    """With `end`, the whole word."""
    end: int
    position: int
    """Counts words from 0, without gaps. A word's terms share it."""
    kind: TermKind


class ModelInfo(NamedTuple):
    """Describes a model."""

    name: str
    description: str
    types: tuple[str, ...]
    format_version: int
    fingerprint: int
    """Changes with the model's bytes, and with ICU's version of Unicode."""
    simd: str
    """The instruction set in use, such as "avx2"."""
