"""Counts the names in a corpus with Spark, and prints the most frequent.

spark-submit --master 'local[*]' count_names_with_spark.py 'corpus/*.txt'
"""

import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from operator import add

import arner
from pyspark.sql import SparkSession

BATCH_LINES = 1000


def main(corpus: str) -> None:
    # Tasks carry only a reference to the model, which each worker process opens once.
    model = arner.Model()

    def find_names(partition: Iterable[str]) -> Iterator[tuple[str, str | None]]:
        lines = iter(partition)
        while batch := list(islice(lines, BATCH_LINES)):
            for entities in model.tag_batch(batch, keys=True):
                yield from ((entity.type, entity.key) for entity in entities)

    with SparkSession.builder.appName("count names").getOrCreate() as spark:
        names = spark.sparkContext.textFile(corpus).mapPartitions(find_names)
        counts = names.map(lambda name: (name, 1)).reduceByKey(add)
        for (kind, key), count in counts.top(20, key=lambda item: item[1]):
            print(count, kind, key, sep="\t")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
