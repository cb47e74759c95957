"""Top 100 partners of embedded proteins against the bare matrix product. Needs `make models`."""

import numpy as np
from harness import RESULTS, peak_of, report, timed

from ppilab.io.files import read_arrays
from ppilab.models.partners import best_partners
from ppilab.models.ranker import products
from ppilab.prediction import Predictor
from ppilab.prediction.screening import top_pairs

TOP, ROWS, THREADS = 100, 1024, 2


def bare(left, right):
    """Each pair once, with no search."""
    for start in range(0, len(left), ROWS):
        left[start : start + ROWS] @ right[start:].T


def recovered(model, features):
    """The share of every protein's ten best, by scoring each pair as `predict` does."""
    count = len(features)
    every = np.indices((count, count)).reshape(2, -1).T
    scores = products(model.factors(features), every).reshape(count, count)
    np.fill_diagonal(scores, -np.inf)
    rows, _ = top_pairs(model, features, count, None, 10)
    return np.mean(scores[*rows.T] >= np.sort(scores)[rows[:, 0], -10])


def compare(model, features):
    count = len(features)
    left, right = (side.astype(np.float32) for side in model.factors(features))
    product, _ = timed(lambda: bare(left, right), 3)
    search, _ = timed(
        lambda: best_partners(lambda a, b: left[a] @ right[b].T, count, None, TOP, THREADS), 3
    )
    whole, grown = peak_of(lambda: top_pairs(model, features, count, None, TOP, threads=THREADS))
    return {
        "proteins": count,
        "width": left.shape[1],
        "product s": product,
        "search s": search,
        "ratio": search / product,
        "from embeddings s": whole,
        "MB, with the embeddings": grown + features.nbytes / 1e6,
        "top 10 recovered": recovered(model, features) if count <= 2000 else np.nan,
    }


if __name__ == "__main__":
    both = read_arrays(sorted(RESULTS.parent.glob("features/pooled_*/esm.npy")))
    embedded = both[np.unique(both[:, :16], axis=0, return_index=True)[1]]
    del both
    order, model = np.random.default_rng(0).permutation(len(embedded)), Predictor.load().estimator
    report("screen", [compare(model, embedded[order[:count]]) for count in (2000, 20_000)])
