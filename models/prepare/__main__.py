"""Turns the data folder into the plain files that the recipes read."""

import argparse
import random
from itertools import chain, islice
from pathlib import Path

from . import augment, corpora, morphology, name_starts, names, text, vectors
from .text import write_lines, write_table

TEACHER_LABELS = Path(__file__).parent.parent / "teacher/labels.txt.xz"
VOCABULARY_SIZE = 250_000

POSTS = 15_000
OBJECTS = 1_000
HELD_OUT = 100  # PUD's last sentences
FREQUENCY_LIST_SIZE = 200_000


def main() -> None:
    """Writes every file. The vectors take minutes, and are kept if they are there."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("output", type=Path, help="the folder to fill")
    arguments = parser.parse_args()
    data, output = arguments.data, arguments.output
    output.mkdir(parents=True, exist_ok=True)

    lines = text.unlabelled_lines(data)
    write_lines(output / "unlabelled.txt", lines)
    counts = text.frequencies(data, lines)
    write_lines(output / "vocabulary.txt", (w for w, _ in counts.most_common(VOCABULARY_SIZE)))
    frequent = dict(islice(text.frequency_classes(counts).items(), FREQUENCY_LIST_SIZE))
    write_table(output / "frequencies.tsv", frequent)

    gazetteers = names.gazetteers(data)
    for kind, listed in gazetteers.items():
        write_lines(output / f"{kind}.txt", listed)
    people = names.person_words(data)
    write_table(output / "person-words.tsv", people)
    write_lines(output / "nationalities.txt", names.nationalities(data))

    labelled = list(corpora.teacher_spans(lines, TEACHER_LABELS))
    write_lines(output / "model-labelled.jsonl", (corpora.as_json(*row) for row in labelled))
    chance = random.Random(1)
    named = list(augment.sentences(labelled))
    posts = [augment.as_post(s, chance) for s in chance.choices(named, k=POSTS)]
    posts += augment.with_objects(named, OBJECTS, chance)
    write_lines(output / "posts.jsonl", (corpora.as_json(*row) for row in posts))
    for part in ("train", "dev", "test"):
        write_lines(output / f"wikifane-{part}.conll", corpora.wikifane(data, part))
    write_lines(output / "after-conjunctions.conllu", corpora.after_conjunctions(data, HELD_OUT))
    known = chain(*gazetteers.values(), people, names.first_column(data, "transliterations"))
    found = (line[start:end] for line, spans in labelled for start, end, _ in spans)
    write_lines(output / "name-starts.conll", name_starts.examples(known, found, frequent))

    classes, capitals = morphology.analyses(data, frequent)
    write_table(output / "word-classes.tsv", classes)
    write_table(output / "capitals.tsv", capitals)

    if not (output / "clusters.tsv").exists():
        sentences = [text.WORD.findall(text.fold_lightly(line)) for line in lines]
        clusters = vectors.write_vectors(sentences, output / "vectors.txt", passes=8)
        write_table(output / "clusters.tsv", clusters)


if __name__ == "__main__":
    main()
