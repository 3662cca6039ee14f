"""The reference peer: CRFsuite, with the `basic` features."""

import re
import statistics
import time
from dataclasses import dataclass
from pathlib import Path

import pycrfsuite
from common import TEXT, TRAIN, WORK, Sentence, arner, parse_sentences, read_sentences

MARKS = re.compile("[\u064b-\u0652\u0670\u0640]")
ALEF_FORMS = str.maketrans("أإآٱ", "اااا")
REFERENCE_SETTINGS = {"c1": 0.1, "c2": 0.1}


def features(sentence: Sentence) -> list[list[str]]:
    """Each word and its first and last 1 to 3 letters, at offsets -1 to 1, and a bias."""
    words = [MARKS.sub("", word).translate(ALEF_FORMS) for word, _ in sentence]
    own = [
        [
            f"w={word}",
            *(
                f"{end}{n}={text}"
                for n in (1, 2, 3)
                for end, text in (("p", word[:n]), ("s", word[-n:]))
            ),
        ]
        for word in words
    ]
    padded = [["edge"], *own, ["edge"]]
    return [
        ["bias", *(f"{offset}{name}" for offset in range(3) for name in padded[t + offset])]
        for t in range(len(words))
    ]


def train(settings: dict[str, float], path: Path) -> float:
    """Trains on ANERcorp's training file. Returns the CPU seconds, feature extraction left out."""
    trainer = pycrfsuite.Trainer(params=settings, verbose=False)
    for sentence in read_sentences(TRAIN):
        trainer.append(features(sentence), [label for _, label in sentence])
    WORK.mkdir(parents=True, exist_ok=True)
    start = time.process_time()
    trainer.train(str(path.with_suffix(".part")))
    path.with_suffix(".part").rename(path)
    return time.process_time() - start


def open_tagger(path: Path) -> pycrfsuite.Tagger:
    """A tagger for a trained model."""
    tagger = pycrfsuite.Tagger()
    tagger.open(str(path))
    return tagger


def reference_model() -> Path:
    """The reference peer's model, which takes minutes the first time."""
    path = WORK / "reference.crfsuite"
    if not path.exists():
        train(REFERENCE_SETTINGS, path)
    return path


@dataclass
class Timing:
    """One pass over the text."""

    words_per_second: float
    median_latency: float


class Reference:
    """Tags arner's own words of the text, with their features built before the clock starts."""

    def __init__(self) -> None:
        self.tagger = open_tagger(reference_model())
        sentences = parse_sentences(arner("tag", "--output", "conll", TEXT))
        self.words = sum(map(len, sentences))
        self.items = [pycrfsuite.ItemSequence(features(sentence)) for sentence in sentences]

    def run(self) -> Timing:
        """Times each sentence."""
        times = []
        for item in self.items:
            start = time.perf_counter()
            self.tagger.tag(item)
            times.append(time.perf_counter() - start)
        return Timing(self.words / sum(times), statistics.median(times))
