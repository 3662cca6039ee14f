"""Labels unlabelled Arabic text with the teacher, and stores the spans without the text."""

import argparse
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import ctranslate2
import numpy as np
import safetensors
import transformers
from prepare.text import SENTENCE_END, WORD
from words import LABELS, MAX_WORDS, batches, encode

VOWEL_MARKS = re.compile(r"[\u064b-\u0652\u0670\u0640]")
BATCH_PIECES = 2048
LINES_PER_STEP = 200

Span = tuple[int, int, str]


class Teacher:
    """The fine-tuned encoder in 8-bit integers, under its classifier."""

    def __init__(self, folder: Path, threads: int) -> None:
        converted = folder / "int8"
        if not converted.exists():
            converter = ctranslate2.converters.TransformersConverter(str(folder))
            converter.convert(str(converted), quantization="int8")
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        self.encoder = ctranslate2.Encoder(
            str(converted), compute_type="int8", intra_threads=threads
        )
        with safetensors.safe_open(folder / "model.safetensors", "np") as weights:
            self.weight = weights.get_tensor("classifier.weight")
            self.bias = weights.get_tensor("classifier.bias")

    def label(self, sentences: list[list[str]]) -> list[list[str]]:
        """Gives a label to each word of each sentence of at most MAX_WORDS words."""
        encoded = [encode(self.tokenizer, [VOWEL_MARKS.sub("", w) for w in s]) for s in sentences]
        labels: list[list[str]] = [[] for _ in sentences]
        for group in batches(encoded, BATCH_PIECES):
            output = self.encoder.forward_batch([encoded[i].ids for i in group])
            for index, states in zip(group, np.array(output.last_hidden_state), strict=True):
                scores = states[encoded[index].word_starts] @ self.weight.T + self.bias
                labels[index] = [LABELS[best] for best in scores.argmax(axis=1)]
        return labels

    def spans(self, lines: list[str]) -> list[list[Span]]:
        """Finds each line's names, as byte ranges with a type."""
        sentences = [(n, words) for n, line in enumerate(lines) for words in split(line)]
        found: list[list[Span]] = [[] for _ in lines]
        labels = self.label([[word[0] for word in words] for _, words in sentences])
        for (n, words), sentence_labels in zip(sentences, labels, strict=True):
            previous = "O"
            for word, label in zip(words, sentence_labels, strict=True):
                if label != "O":
                    start, end = (len(lines[n][:at].encode()) for at in word.span())
                    if label[0] == "I" and label[2:] == previous[2:]:
                        start = found[n].pop()[0]
                    found[n].append((start, end, label[2:]))
                previous = label
        return found


def split(line: str) -> Iterator[list[re.Match[str]]]:
    """Cuts a line into sentences that the teacher can hold."""
    cuts = [0, *(gap.end() for gap in SENTENCE_END.finditer(line)), len(line)]
    for start, end in pairwise(cuts):
        words = list(WORD.finditer(line, start, end))
        yield from (words[i : i + MAX_WORDS] for i in range(0, len(words), MAX_WORDS))


def main() -> None:
    """Appends a row to the output for each line that it lacks, so that a run can resume."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("teacher", type=Path, help="the folder that finetune.py wrote")
    parser.add_argument("text", type=Path, help="the lines to label, as models/prepare writes them")
    parser.add_argument("output", type=Path)
    parser.add_argument("--threads", type=int, default=2)
    arguments = parser.parse_args()

    teacher = Teacher(arguments.teacher, arguments.threads)
    lines = arguments.text.read_text(encoding="utf-8").split("\n")[:-1]
    with arguments.output.open("a+", encoding="ascii") as output:
        output.seek(0)
        for first in range(len(output.readlines()), len(lines), LINES_PER_STEP):
            found = teacher.spans(lines[first : first + LINES_PER_STEP])
            rows = (" ".join(f"{a}:{b - a}:{kind}" for a, b, kind in spans) for spans in found)
            output.write("".join(row + "\n" for row in rows))
            output.flush()


if __name__ == "__main__":
    main()
