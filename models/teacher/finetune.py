"""Fine-tunes XLM-RoBERTa on ANERcorp's training file, less its development sentences."""

import argparse
import random
from pathlib import Path

import torch
import transformers
from words import LABELS, MAX_WORDS, Encoded, batches, encode

BASE_MODEL = "FacebookAI/xlm-roberta-base"
DEVELOPMENT_SENTENCES = 660
FROZEN_LAYERS = 3  # The lowest layers gain least from tuning and cost as much as the others.
BATCH_PIECES = 512
IGNORED = -100

Sentence = list[tuple[str, str]]


def read_sentences(path: Path) -> list[Sentence]:
    """Reads (word, label) rows, with blank lines between sentences."""
    blocks = path.read_text(encoding="utf-8").strip().split("\n\n")
    rows = [[line.split("\t") for line in block.split("\n")] for block in blocks]
    return [[(word, label) for word, label in sentence] for sentence in rows]


def tensors(batch: list[tuple[Encoded, Sentence]], padding: int) -> dict[str, torch.Tensor]:
    """Pads a batch, and puts each word's label on its first piece."""
    ids = torch.full((len(batch), max(len(encoded.ids) for encoded, _ in batch)), padding)
    labels = torch.full_like(ids, IGNORED)
    for row, (encoded, sentence) in enumerate(batch):
        ids[row, : len(encoded.ids)] = torch.tensor(encoded.ids)
        labels[row, encoded.word_starts] = torch.tensor([LABELS.index(y) for _, y in sentence])
    return {"input_ids": ids, "attention_mask": ids != padding, "labels": labels}


def main() -> None:
    """Trains, and saves the teacher with its tokenizer."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("teacher", type=Path, help="the folder to write")
    parser.add_argument("--epochs", type=int, default=3)
    arguments = parser.parse_args()
    transformers.set_seed(1)

    whole = read_sentences(arguments.data / "ner/anercorp/train.conll")[:-DEVELOPMENT_SENTENCES]
    sentences = [s[i : i + MAX_WORDS] for s in whole for i in range(0, len(s), MAX_WORDS)]
    tokenizer = transformers.AutoTokenizer.from_pretrained(BASE_MODEL)
    encoded = [encode(tokenizer, [word for word, _ in sentence]) for sentence in sentences]
    groups = batches(encoded, BATCH_PIECES)
    steps = [g for _ in range(arguments.epochs) for g in random.sample(groups, len(groups))]

    model = transformers.AutoModelForTokenClassification.from_pretrained(
        BASE_MODEL, id2label=dict(enumerate(LABELS)), attention_probs_dropout_prob=0.0
    ).train()
    model.roberta.embeddings.requires_grad_(False)
    model.roberta.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)
    tuned = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(tuned, lr=7e-5, fused=True)
    schedule = transformers.get_scheduler("linear", optimizer, len(steps) // 20, len(steps))

    for step, group in enumerate(steps, 1):
        batch = [(encoded[i], sentences[i]) for i in group]
        loss = model(**tensors(batch, tokenizer.pad_token_id)).loss
        loss.backward()
        torch.nn.utils.clip_grad_norm_(tuned, 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        print(f"step {step} of {len(steps)}: loss {loss.item():.4f}", flush=True)

    model.save_pretrained(arguments.teacher)
    tokenizer.save_pretrained(arguments.teacher)


if __name__ == "__main__":
    main()
