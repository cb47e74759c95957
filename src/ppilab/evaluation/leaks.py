"""DELIBERATE LEAKS of the test labels, to see what could give RP-FIRF's published figures.

Nothing here is a method or returns a model, and no predictor imports it.
"""

from collections.abc import Callable

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.base import clone
from sklearn.pipeline import Pipeline

from ppilab.datasets.splits import random_folds

Leaked = tuple[Pipeline, NDArray, NDArray]


def pca_per_class(model: Pipeline, X: NDArray, y: NDArray, seed: int) -> Leaked:
    """Each class gets its own scaling and PCA before the folds are made."""
    reduced = np.zeros_like(X)
    for label in (0, 1):
        own = clone(model[:-1]).fit_transform(X[y == label])
        reduced[y == label, : own.shape[1]] = own
    reduced = reduced[:, reduced.any(axis=0)]
    return model[-1:], reduced, y


def pca_per_class_on_shuffled_labels(model: Pipeline, X: NDArray, y: NDArray, seed: int) -> Leaked:
    """Whatever this scores above chance is the leak alone."""
    return pca_per_class(model, X, np.random.default_rng(seed).permutation(y), seed)


def duplicated_positives(model: Pipeline, X: NDArray, y: NDArray, seed: int) -> Leaked:
    """Each positive stands twice before the folds are made."""
    rows = np.repeat(np.arange(len(y)), y + 1)
    return model, X[rows], y[rows]


LEAKS: dict[str, Callable[[Pipeline, NDArray, NDArray, int], Leaked]] = {
    leak.__name__: leak
    for leak in (pca_per_class, pca_per_class_on_shuffled_labels, duplicated_positives)
}


def leaked_scores(
    leak: str, model: Pipeline, X: NDArray, y: NDArray, n_folds: int, seed: int
) -> pd.DataFrame:
    model, X, y = LEAKS[leak](model, X, y, seed)
    tables = []
    for fold, (training, test) in enumerate(random_folds(y, n_folds, seed), 1):
        score = model.fit(X[training], y[training]).decision_function(X[test])
        tables.append(pd.DataFrame({"fold": fold, "label": y[test], "score": score}))
    return pd.concat(tables).assign(deliberate_leak=leak)
