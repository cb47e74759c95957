"""Divide a data set's examples into training and test parts."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.model_selection import StratifiedKFold

from ppilab.datasets.dataset import Dataset
from ppilab.errors import InputError

Fold = tuple[NDArray[np.intp], NDArray[np.intp]]


def random_folds(labels: NDArray, n_folds: int, seed: int) -> list[Fold]:
    """(training, test) positions. Every fold has the same share of positives."""
    rarest = np.unique(labels, return_counts=True)[1].min()
    if not 2 <= n_folds <= rarest:
        raise InputError(
            f"Cannot make {n_folds} folds: there must be at least 2, and no more than the "
            f"{rarest} examples of the rarer class."
        )
    return list(StratifiedKFold(n_folds, shuffle=True, random_state=seed).split(labels, labels))


def split_table(dataset: Dataset, n_folds: int, seed: int) -> pd.DataFrame:
    """A row an example and a column a fold (`fold1`, ...), saying `train` or `test`."""
    parts = np.full((len(dataset.examples), n_folds), "train")
    for column, (_, test) in enumerate(random_folds(dataset.labels, n_folds, seed)):
        parts[test, column] = "test"
    return pd.DataFrame(parts, columns=[f"fold{number + 1}" for number in range(n_folds)])
