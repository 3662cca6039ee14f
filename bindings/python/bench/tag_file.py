"""For bench/bindings.py: at each line of input, tags every line of a file and counts the people."""

import sys
from itertools import chain
from pathlib import Path

import arner


def main(batch_size: int, path: Path) -> None:
    lines = path.read_text(encoding="utf-8").split("\n")
    batches = [lines[start : start + batch_size] for start in range(0, len(lines), batch_size)]
    model = arner.Model()
    for _ in sys.stdin:
        results = (
            map(model.tag, lines)
            if batch_size == 1
            else chain.from_iterable(map(model.tag_batch, batches))
        )
        people = [entity.type for entities in results for entity in entities].count("PER")
        print(people, flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
