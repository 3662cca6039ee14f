"""What a model returns. The native module fills these in by position."""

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


class Token(NamedTuple):
    """A word or a mark of punctuation, with an IOB2 label such as "B-PER"."""

    label: str
    text: str
    start: int
    end: int
    sentence: int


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
