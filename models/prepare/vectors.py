"""Word vectors and clusters, learned from the unlabelled text."""

from pathlib import Path

from gensim.models import Word2Vec
from sklearn.cluster import MiniBatchKMeans

from .text import fold

DIMENSIONS = 48
CLUSTERS = 400
MOST_WORDS = 120_000
MOST_VECTORS = 90_000  # A word with a vector costs a model as much as a row.


def write_vectors(sentences: list[list[str]], vectors: Path, passes: int) -> dict[str, int]:
    """Trains skip-gram vectors and writes them. Returns each folded word's cluster."""
    # One worker, because several would race and give other vectors each time.
    model = Word2Vec(
        sentences,
        vector_size=DIMENSIONS,
        sg=1,
        window=3,
        min_count=3,
        epochs=passes,
        workers=1,
        seed=1,
    )
    words = model.wv.index_to_key[:MOST_WORDS]
    model.wv.vectors_for_all(words[:MOST_VECTORS]).save_word2vec_format(str(vectors))
    points = model.wv.get_normed_vectors()[: len(words)]
    clusters = MiniBatchKMeans(CLUSTERS, batch_size=4096, n_init=1, random_state=1).fit_predict(
        points
    )
    return {fold(word): int(c) for word, c in reversed(list(zip(words, clusters, strict=True)))}
