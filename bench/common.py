"""What the measuring scripts share: where things are, and how to run arner."""

import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("ARNER_BUILD", ROOT / "build")).resolve()
DATA = Path(os.environ.get("ARNER_DATA", ROOT / "../shared/data")).resolve()
PREPARED = Path(os.environ.get("ARNER_PREPARED", BUILD / "prepared")).resolve()
WORK = BUILD / "measurements"
PROGRAM = BUILD / "bin/arner"

TRAIN = DATA / "ner/anercorp/train.conll"
TEST = DATA / "ner/anercorp/test.conll"
TEXT = DATA / "text/bench.txt"
VOCABULARY = PREPARED / "vocabulary.txt"
DEVELOPMENT_SENTENCES = 660

Sentence = list[tuple[str, str]]


def arner(*arguments: str | Path, stdin: str = "") -> str:
    """Runs the program, and returns its output."""
    return subprocess.run(
        [PROGRAM, *arguments], input=stdin, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout


def evaluate(*arguments: str | Path) -> Any:
    """The scores of `arner eval`."""
    return json.loads(arner("eval", "--json", *arguments))


def parse_sentences(text: str) -> list[Sentence]:
    """(token, label) rows, with blank lines between sentences."""
    blocks = [
        [row.split("\t") for row in block.split("\n")] for block in text.strip().split("\n\n")
    ]
    return [[(row[0], row[-1]) for row in block] for block in blocks]


def read_sentences(path: Path) -> list[Sentence]:
    """The sentences of a column file."""
    return parse_sentences(path.read_text(encoding="utf-8"))


def write_lines(name: str, lines: list[str]) -> Path:
    """Writes a file in the work folder."""
    WORK.mkdir(parents=True, exist_ok=True)
    (WORK / name).write_text("".join(line + "\n" for line in lines), encoding="utf-8")
    return WORK / name


def table(head: list[str], rows: list[list[str]]) -> str:
    """A Markdown table."""
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, ["---"] * len(head), *rows])


def publish(page: str, name: str, text: str) -> None:
    """Prints figures, and puts them in the page between `<!-- name -->` and `<!-- end -->`."""
    print(text, flush=True)
    path = ROOT / page
    before, start, rest = path.read_text(encoding="utf-8").partition(f"<!-- {name} -->\n")
    if not start:
        raise ValueError(f"{page} has no place for {name}")
    path.write_text(before + start + text + rest[rest.index("<!-- end -->") :], encoding="utf-8")


def train(name: str, *arguments: str | Path) -> Path:
    """Trains a model into the work folder."""
    WORK.mkdir(parents=True, exist_ok=True)
    path = WORK / f"{name}.arner"
    arner("train", "--quiet", "-o", path, *arguments)
    return path


def train_per_class(name: str, settings: str) -> Path:
    """Trains a classifier for each of ANERcorp's types. `settings` are lines of a recipe."""
    WORK.mkdir(parents=True, exist_ok=True)
    recipe = WORK / f"{name}.toml"
    types = ", ".join(f'{{ type = "{kind}" }}' for kind in ("LOC", "PER", "ORG", "MISC"))
    recipe.write_text(
        f"[[stage]]\ntrain = {json.dumps(str(TRAIN))}\nclassifier = [{types}]\n{settings}\n"
    )
    return train(name, "--recipe", recipe)


def time_library(pattern: str, model: Path | None = None, **variables: str) -> dict[str, Any]:
    """Runs the benchmarks whose names match, and returns their results by name."""
    settings = {"ARNER_TEXT": str(TEXT), **variables} | (
        {"ARNER_MODEL": str(model)} if model else {}
    )
    command = [
        str(BUILD / "bin/arner_bench"),
        f"--benchmark_filter={pattern}",
        "--benchmark_format=json",
        "--benchmark_min_time=0.3",
    ]
    output = subprocess.check_output(command, env=os.environ | settings, stderr=subprocess.DEVNULL)
    results = json.loads(output)["benchmarks"]
    return {r["name"].replace("/real_time", ""): r for r in results if not r.get("error_occurred")}


def time_program(*arguments: str | Path, text: Path = TEXT) -> float:
    """The seconds that the whole process takes on the text."""
    start = time.perf_counter()
    subprocess.run([PROGRAM, *arguments, text], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def resources_of(*command: str | Path) -> tuple[float, float]:
    """Runs a command, and returns its CPU seconds and its peak megabytes."""
    # A child of this process would start with its peak, so GNU time stands between.
    timed = subprocess.run(
        ["time", "-f", "%U %S %M", *command], stderr=subprocess.PIPE, text=True, check=True
    )
    user, system, kilobytes = map(float, timed.stderr.split()[-3:])
    return user + system, kilobytes / 1000
