"""Scores where entities start, among those found correctly in ANERcorp's test file.

The sample is every such entity whose first word begins with و, ف, ب, ل or ك. ANERcorp leaves
clitics attached, so entity_starts.txt counts their letters for each gold entity that begins so, in
the file's order. Those counts are model-labelled.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from common import TEST, Sentence, arner, parse_sentences, publish, read_sentences
from seqeval.metrics.sequence_labeling import get_entities


def starts(path: Path) -> Iterator[tuple[str, int | None]]:
    """Each gold entity's first word, and the letters that arner cuts off if it finds the entity."""
    tagged = parse_sentences(arner("tag", "--input", "conll", "--output", "conll", path))
    objects = arner("tag", "--input", "conll", path).splitlines()
    for gold, predicted, row in zip(read_sentences(path), tagged, objects, strict=True):
        found = dict(zip(spans(predicted), json.loads(row)["entities"], strict=True))
        text = " ".join(word for word, _ in gold).encode()
        for span in spans(gold):
            word = gold[span[1]][0]
            if word[0] in "وفبلك":
                before = text[: found[span]["start"]].decode() if span in found else None
                yield word, None if before is None else len(before.split(" ")[-1])


def spans(sentence: Sentence) -> list[tuple[str, int, int]]:
    """Types, and first and last tokens."""
    return list(get_entities([label for _, label in sentence]))


def main() -> None:
    """Writes the figure into the model card."""
    labelled = "".join(Path(__file__).with_suffix(".txt").read_text().split())
    pairs = zip(starts(TEST), labelled, strict=True)
    results = [cut == int(wanted) for (_, cut), wanted in pairs if cut is not None]
    share = 100 * sum(results) / len(results)
    publish(
        "models/ar-default.md",
        "starts",
        f"{sum(results)} of {len(results)} start at the right byte: {share:.1f}%.\n",
    )


if __name__ == "__main__":
    main()
