"""The library's failures. Each is also the built-in exception that Python would raise for it."""


class Error(Exception):
    """A failure that the library reported."""


class ArgumentError(Error, ValueError):
    """An argument makes no sense."""


class FileError(Error, OSError):
    """A file cannot be read."""


class ModelError(Error, ValueError):
    """Not a model, damaged, of a newer format, or no longer the model that was pickled."""


class EncodingError(Error, UnicodeError):
    """Text holds a lone surrogate, or a file holds bytes that are not in its encoding."""

    offset: int = 0
    """In text, the index of the first bad code point."""


class LimitError(Error, ValueError):
    """The input is too large."""


class UnsupportedError(Error):
    """The model or the CPU cannot do what was asked."""


# By arner_status, whose values are part of the ABI.
_CLASSES: dict[int, type[Exception]] = {
    1: ArgumentError,
    2: FileError,
    3: ModelError,
    4: EncodingError,
    5: LimitError,
    6: UnsupportedError,
    7: MemoryError,
}


def from_status(status: int, message: str, offset: int) -> Exception:
    """The exception that the native module raises for a failed call."""
    error = _CLASSES.get(status, Error)(message)
    if isinstance(error, EncodingError):
        error.offset = offset
    return error
