"""The package's one class."""

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence

from . import _native
from ._errors import ModelError
from ._records import Entity, ModelInfo, Segment, Tagging, Term
from ._source import FilePath, NameList, Source


class Model:
    """Tags text. Threads may share a model, and run side by side since it releases the GIL.

    The methods that tag take the same options: `keys` and `confidence` fill in those fields of each
    entity, and `skip_invalid` reads lone surrogates as separators in place of raising an error.

    A model is pickled as a reference to its source, and each process opens that only once.
    """

    def __init__(
        self,
        source: FilePath | bytes | None = None,
        *,
        copy: bool = False,
        names: Iterable[NameList] = (),
    ) -> None:
        """Opens a model file, the contents of one, or with no source the default model.

        A file is mapped, and must then be replaced only by renaming another over it; `copy` reads
        it into private memory. A name in several lists of `names` takes the type that comes first.
        """
        path, contents = (None, source) if isinstance(source, bytes) else (source, None)
        given = Source(path, contents, copy, list(names))
        self._engine = given.open()
        self._source = given.frozen()
        self.info = ModelInfo(*self._engine.info())

    def tag(
        self, text: str, *, keys: bool = False, confidence: bool = False, skip_invalid: bool = False
    ) -> list[Entity]:
        """Finds the names in a text of up to 256 MiB."""
        # On a short text, one more call in Python would show.
        flags = _flags(keys, confidence, skip_invalid) if keys or confidence or skip_invalid else 0
        return self._engine.tag(text, flags)

    def tag_batch(
        self,
        texts: Sequence[str],
        *,
        keys: bool = False,
        confidence: bool = False,
        skip_invalid: bool = False,
    ) -> list[list[Entity]]:
        """Finds the names in each text, in one call that releases the GIL once."""
        return self._engine.tag_batch(texts, _flags(keys, confidence, skip_invalid))

    def annotate(
        self, text: str, *, keys: bool = False, confidence: bool = False, skip_invalid: bool = False
    ) -> Tagging:
        """Finds the names in a text, and also returns its tokens with their labels."""
        return self._engine.annotate(text, _flags(keys, confidence, skip_invalid))

    def tag_tokens(
        self,
        tokens: Sequence[str],
        columns: Mapping[str, Sequence[str]] | None = None,
        *,
        keys: bool = False,
        confidence: bool = False,
        skip_invalid: bool = False,
    ) -> Tagging:
        """Labels one sentence of the caller's words. Offsets are into `" ".join(tokens)`.

        `columns` maps each column that the model was trained with to a value for each token.
        """
        return self._engine.tag_tokens(
            tokens, dict(columns or {}), _flags(keys, confidence, skip_invalid)
        )

    def analyze(self, text: str, *, skip_invalid: bool = False) -> list[Segment]:
        """Splits words into segments, and describes each."""
        return self._engine.analyze(text, _flags(False, False, skip_invalid))

    def to_buckwalter(self, text: str) -> str:
        """Writes Arabic letters in Buckwalter's transliteration; other characters pass through."""
        return self._engine.to_buckwalter(text)

    def from_buckwalter(self, text: str) -> str:
        """Undoes `to_buckwalter`."""
        return self._engine.from_buckwalter(text)

    def document_terms(self, text: str, *, skip_invalid: bool = False) -> list[Term]:
        """What a search engine should index.

        A word's first term depends on its spelling alone; a word in a name also gets its key, if
        that differs, and the name's type.
        """
        return self._engine.document_terms(text, _flags(False, False, skip_invalid))

    def query_terms(
        self, text: str, *, as_prefix: bool = False, skip_invalid: bool = False
    ) -> list[Term]:
        """What to look up: for each word, the first term that it gets in any document.

        A type such as "_PER", between spaces, stands for any word of such a name. With `as_prefix`
        the last word is unfinished, and may get several terms: match any of them as a prefix.
        """
        flags = _flags(False, False, skip_invalid) | (_native.AS_PREFIX if as_prefix else 0)
        return self._engine.query_terms(text, flags)

    @functools.cached_property
    def terms_fingerprint(self) -> int:
        """Covers all that decides the terms. Keep it with an index, and rebuild when it differs."""
        return self._engine.terms_fingerprint()

    def __bytes__(self) -> bytes:
        """The model's file."""
        return self._engine.contents()

    def __repr__(self) -> str:
        return f"<arner.Model {self.info.name!r}: {' '.join(self.info.types)}>"

    def __reduce__(self) -> tuple[Callable[..., "Model"], tuple[Source, int]]:
        return _reopen, (self._source, self.info.fingerprint)


def _flags(keys: bool, confidence: bool, skip_invalid: bool) -> int:
    return (
        (_native.WITH_KEYS if keys else 0)
        | (_native.WITH_CONFIDENCE if confidence else 0)
        | (_native.SKIP_INVALID if skip_invalid else 0)
    )


# Workers unpickle a model with every task. The bound lets them drop models that were replaced.
@functools.lru_cache(maxsize=8)
def _reopen(source: Source, fingerprint: int) -> Model:
    model = Model(source.contents or source.path, copy=source.copy, names=source.names)
    if model.info.fingerprint != fingerprint:
        raise ModelError(
            f"{source.path or 'the model'} is not the one that was pickled: it has been replaced, "
            "or this process has another version of arner or ICU"
        )
    return model
