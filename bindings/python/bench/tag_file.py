"""For bench/bindings.py: at each line of input, tags every line of a file and counts the people.

tag_file.py BATCH_SIZE FILE [detail]
"""

import sys
from pathlib import Path

import arner


def main(batch_size: int, path: Path, detail: bool) -> None:
    lines = path.read_text(encoding="utf-8").split("\n")
    batches = [lines[start : start + batch_size] for start in range(0, len(lines), batch_size)]
    model = arner.Model()
    for _ in sys.stdin:
        if batch_size == 1:
            types = [
                entity.type
                for line in lines
                for entity in model.tag(line, keys=detail, confidence=detail)
            ]
        else:
            types = [
                entity.type
                for batch in batches
                for entities in model.tag_batch(batch, keys=detail, confidence=detail)
                for entity in entities
            ]
        print(types.count("PER"), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]), len(sys.argv) > 3)
