"""The papers' random folds."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold

from ppilab.datasets.dataset import Dataset
from ppilab.errors import InputError


def random_folds(
    labels: NDArray, n_folds: int, seed: int, groups: NDArray | None = None
) -> list[tuple[NDArray[np.intp], NDArray[np.intp]]]:
    """(training, test) positions. Folds have equal shares of positives, and keep groups whole."""
    check_folds(labels, n_folds)
    splitter = StratifiedKFold if groups is None else StratifiedGroupKFold
    return list(splitter(n_folds, shuffle=True, random_state=seed).split(labels, labels, groups))


def check_folds(labels: NDArray, n_folds: int) -> None:
    rarest = np.unique(labels, return_counts=True)[1].min()
    if not 2 <= n_folds <= rarest:
        raise InputError(
            f"Cannot make {n_folds} folds of {len(labels):,} examples: there must be at least two, "
            f"and no more than the {rarest} of the rarer class."
        )


def split_table(dataset: Dataset, n_folds: int, seed: int, distinct: bool = False) -> pd.DataFrame:
    """A row an example and a column a fold (`fold1`, ...), saying `train` or `test`.

    With `distinct`, copies of an example share a fold.
    """
    groups = dataset.copies if distinct else None
    parts = np.full((len(dataset.examples), n_folds), "train")
    for column, (_, test) in enumerate(random_folds(dataset.labels, n_folds, seed, groups)):
        parts[test, column] = "test"
    return as_table(parts.T)


def as_table(folds: Iterable[NDArray]) -> pd.DataFrame:
    return pd.DataFrame({f"fold{number}": parts for number, parts in enumerate(folds, 1)})
