"""Turns sentences of words into the teacher's subword pieces."""

from dataclasses import dataclass
from typing import Any

LABELS = ["O"] + [f"{p}-{t}" for t in ("PER", "LOC", "ORG", "MISC") for p in "BI"]
MAX_WORDS = 100
MAX_PIECES_PER_WORD = 5  # With MAX_WORDS, keeps a sentence inside the 512 positions.


@dataclass
class Encoded:
    """A sentence's piece ids, and where each word's first piece stands among them."""

    ids: list[int]
    word_starts: list[int]


def encode(tokenizer: Any, words: list[str]) -> Encoded:
    """Encodes at most MAX_WORDS words, giving each at least one piece."""
    encoded = Encoded([tokenizer.cls_token_id], [])
    for pieces in tokenizer(words, add_special_tokens=False)["input_ids"]:
        encoded.word_starts.append(len(encoded.ids))
        encoded.ids += pieces[:MAX_PIECES_PER_WORD] or [tokenizer.unk_token_id]
    encoded.ids.append(tokenizer.sep_token_id)
    return encoded


def batches(sentences: list[Encoded], pieces: int) -> list[list[int]]:
    """Groups the indices of sentences of like length, about `pieces` to a group."""
    groups: list[list[int]] = [[]]
    for index in sorted(range(len(sentences)), key=lambda i: len(sentences[i].ids)):
        if groups[-1] and (len(groups[-1]) + 1) * len(sentences[index].ids) > pieces:
            groups.append([])
        groups[-1].append(index)
    return groups
