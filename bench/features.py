"""What each feature family adds in F1 and costs in time, and the effect of unit and window."""

from common import (
    DEVELOPMENT_SENTENCES,
    PREPARED,
    TRAIN,
    evaluate,
    publish,
    table,
    time_library,
    train,
)

TO_WORD = ("no-labels", "lex1", "lex2", "lex3", "lex4", "lex5", "lex6")
TO_BASIC = (
    *("stem", "shape", "char-ngrams", "word-ngrams", "stem-ngrams", "gaz", "nat", "cap", "mfc"),
    *("triggers", "clusters", "vectors", "pos", "bpc", "aspect", "person", "definiteness"),
    *("gender", "number", "article", "case", "mood", "voice", "clitic", "conjunction", "particle"),
)


def measure(*options: str) -> tuple[float, float]:
    """A CRF's F1 on the development sentences, and its nanoseconds a word."""
    model = train(
        "features",
        "--optimizer",
        "adagrad",
        "--rate",
        "0.3",
        "--vectors",
        PREPARED / "vectors.txt",
        "--vocabulary",
        PREPARED / "vocabulary.txt",
        f"--sentences=:-{DEVELOPMENT_SENTENCES}",
        *options,
        TRAIN,
    )
    f1 = evaluate("--model", model, f"--sentences=-{DEVELOPMENT_SENTENCES}:", TRAIN)["f1"]
    return f1, 1e9 / time_library("throughput/0", model)["throughput/0"]["words"]


def main() -> None:
    """Writes one table."""
    rows = []
    for base, families in (("word", TO_WORD), ("basic", TO_BASIC)):
        base_f1, base_time = measure("--features", base)
        rows.append([f"**`{base}`**", f"**{base_f1:.1f}**", f"**{base_time:.0f}**"])
        for family in families:
            f1, time = measure("--features", f"{base},{family}")
            rows.append([f"`{base},{family}`", f"{f1 - base_f1:+.1f}", f"{time - base_time:+.0f}"])
    for unit, options in (("words", []), ("segments", ["--on-segments"])):
        for window in "1234":
            f1, time = measure("--features", "word", "--window", window, *options)
            rows.append([f"`word` on {unit}, window {window}", f"{f1:.1f}", f"{time:.0f}"])
    publish("docs/features.md", "families", table(["Features", "F1", "Nanoseconds a word"], rows))


if __name__ == "__main__":
    main()
