"""Runs the requests that all the bindings share; see bindings/testdata/README.md."""

import contextlib
import unittest
from collections.abc import Iterator
from pathlib import Path

import arner

TESTDATA = Path(__file__).resolve().parents[2] / "testdata"
STATUSES = {
    arner.ArgumentError: 1,
    arner.FileError: 2,
    arner.ModelError: 3,
    arner.EncodingError: 4,
    arner.UnsupportedError: 6,
}


def in_bytes(text: str, *indices: int) -> str:
    """The file gives offsets in bytes, joined by a dash."""
    return "-".join(str(len(text[:index].encode(errors="surrogatepass"))) for index in indices)


def show(text: str, tagging: arner.Tagging) -> Iterator[str]:
    for e in tagging.entities:
        ranges = f"{in_bytes(text, e.start, e.end)} {in_bytes(text, e.word_start, e.word_end)}"
        details = f"{e.confidence or 0:.3f} [{e.key or ''}] {e.level or ''}"
        yield f"entity {e.type} {ranges} {details.strip()}"
    for t in tagging.tokens:
        place = f"{in_bytes(text, t.start, t.end)} {t.sentence}"
        yield f"token {t.label} {place} {t.confidence or 0:.3f}"


def show_terms(text: str, terms: list[arner.Term]) -> Iterator[str]:
    for t in terms:
        yield f"term {t.text} {in_bytes(text, t.start, t.end)} {t.position} {t.kind.value}"


def answer(operation: str, path: str, text: str, extra: str = "") -> Iterator[str]:
    names = [
        arner.NameList("SHIP", ["نجمة الصباح"]),
        arner.NameList("LOC", path=extra, encoding="windows-1256"),
    ]
    model = arner.Model(path, names=names if operation == "tag-with-names" else [])
    match operation:
        case "describe":
            info = model.info
            yield (
                f"model {info.name} [{info.description}] {info.format_version} {len(bytes(model))} "
                + " ".join(info.types)
            )
        case "tag-with-names":
            yield from show(text, arner.Tagging(model.tag(text, confidence=True), []))
        case "tag" | "tag-skipping":
            entities = model.tag(text, skip_invalid=operation == "tag-skipping")
            yield from show(text, arner.Tagging(entities, []))
        case "tag-in-detail":
            yield from show(text, model.annotate(text, keys=True, confidence=True))
        case "tag-tokens":
            columns = {"2": extra.split()} if extra else None
            yield from show(text, model.tag_tokens(text.split(), columns, keys=True))
        case "analyze":
            for s in model.analyze(text):
                strings = " ".join([s.form, s.stem, s.part_of_speech, s.chunk, s.features])
                yield f"segment {in_bytes(text, s.start, s.end)} {s.word} {s.sentence} {strings}"
        case "document-terms" | "document-terms-skipping":
            skip = operation == "document-terms-skipping"
            yield from show_terms(text, model.document_terms(text, skip_invalid=skip))
        case "query-terms" | "prefix-terms":
            as_prefix = operation == "prefix-terms"
            yield from show_terms(text, model.query_terms(text, as_prefix=as_prefix))
        case "transliterate":
            latin = model.to_buckwalter(text)
            yield from [f"latin {latin}", f"arabic {model.from_buckwalter(latin)}"]


class ExpectedTest(unittest.TestCase):
    def test_gives_the_expected_results(self) -> None:
        self.enterContext(contextlib.chdir(TESTDATA))
        for block in Path("expected.txt").read_text(encoding="utf-8").strip().split("\n\n"):
            request, *expected = block.split("\n")
            fields = request[2:].replace("~~~", "\ud800").split("|")
            try:
                got = list(answer(*fields))
            except arner.Error as error:
                offset = in_bytes(fields[2], getattr(error, "offset", 0))
                got = [f"error {STATUSES[type(error)]} {offset} {error}"]
            with self.subTest(request):
                self.assertEqual(got, expected)
