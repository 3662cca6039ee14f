"""Finds people, places and organisations in Arabic text.

Open a `Model` once and share it between threads. Offsets are half-open and count code points, so
they slice the string that was tagged.
"""

from ._errors import (
    ArgumentError,
    EncodingError,
    Error,
    FileError,
    LimitError,
    ModelError,
    UnsupportedError,
)
from ._model import Model
from ._native import VERSION
from ._records import Entity, ModelInfo, Segment, Tagging, Term, TermKind, Token
from ._source import NameList

__version__ = VERSION

__all__ = [
    "ArgumentError",
    "EncodingError",
    "Entity",
    "Error",
    "FileError",
    "LimitError",
    "Model",
    "ModelError",
    "ModelInfo",
    "NameList",
    "Segment",
    "Tagging",
    "Term",
    "TermKind",
    "Token",
    "UnsupportedError",
]
