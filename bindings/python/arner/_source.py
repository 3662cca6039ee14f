"""Where a model comes from: enough to open it, here or in another process."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

from ._native import Engine

FilePath = str | os.PathLike[str]


class NameList(NamedTuple):
    """The caller's own names, which a model then finds through clitics and spelling variants."""

    type: str
    """One of the model's, or a new one."""
    names: Sequence[str] = ()
    path: FilePath | None = None
    """A text, TSV or CSV file with more names in its first column."""
    encoding: str | None = None
    """Of a file without a BOM; UTF-8 if None."""


class Source(NamedTuple):
    """With neither a path nor contents, the default model."""

    path: FilePath | None
    contents: bytes | None
    copy: bool
    names: Sequence[NameList]

    def open(self) -> Engine:
        lists = [
            (item.type, item.names, _encoded(item.path), item.encoding or "") for item in self.names
        ]
        return Engine(_encoded(self.path), self.contents, self.copy, lists)

    def frozen(self) -> Self:
        """A hashable copy that means the same in any working directory."""
        names = tuple(
            item._replace(names=tuple(item.names), path=_absolute(item.path)) for item in self.names
        )
        return self._replace(path=_absolute(self.path), names=names)


def _encoded(path: FilePath | None) -> bytes | None:
    return None if path is None else os.fsencode(path)


def _absolute(path: FilePath | None) -> Path | None:
    return None if path is None else Path(path).absolute()
