"""LIBLINEAR with the `basic` features and the previous label, as a peer for the SVM and maxent."""

from collections import defaultdict
from itertools import count

from common import TRAIN, WORK, Sentence, read_sentences, resources_of
from peer import features


class Liblinear:
    """Trains with Debian's liblinear-train, and decodes greedily."""

    def __init__(self, *options: str) -> None:
        ids: dict[str, int] = defaultdict(count(1).__next__)
        sentences = read_sentences(TRAIN)
        labels = sorted({label for sentence in sentences for _, label in sentence})
        examples, model = WORK / "liblinear.txt", WORK / "liblinear.model"
        with examples.open("w") as file:
            for sentence in sentences:
                previous = ["O", *(label for _, label in sentence)]
                for t, names in enumerate(features(sentence)):
                    active = sorted(ids[name] for name in [*names, f"after={previous[t]}"])
                    print(labels.index(previous[t + 1]), *(f"{i}:1" for i in active), file=file)
        self.seconds, _ = resources_of("liblinear-train", "-q", *options, examples, model)

        head, weights = model.read_text().split("\nw\n")
        self.labels = [labels[int(i)] for i in head.split("label ")[1].split("\n")[0].split()]
        rows = [[float(weight) for weight in row.split()] for row in weights.splitlines()]
        self.weights = {name: rows[i - 1] for name, i in ids.items()}

    def tag(self, sentence: Sentence) -> list[str]:
        """The best label at each token, given the one before."""
        labels = ["O"]
        for names in features(sentence):
            rows = [self.weights[n] for n in [*names, f"after={labels[-1]}"] if n in self.weights]
            scores = [sum(column) for column in zip(*rows, strict=True)]
            labels.append(self.labels[scores.index(max(scores))])
        return labels[1:]
