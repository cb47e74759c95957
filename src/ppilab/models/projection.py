"""Cannings and Samworth's (2017) random-projection ensemble, on k nearest neighbours."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from joblib import Parallel, delayed
from numpy.typing import ArrayLike, NDArray
from sklearn.utils import check_random_state
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from ppilab.errors import InputError, require_counts
from ppilab.models.binary import BinaryClassifier, neighbour_counts
from ppilab.models.nearest import nearest_labels
from ppilab.models.pairs import MAX_VALUE

PROJECTIONS = ("haar", "gaussian", "sign")


class RandomProjectionEnsemble(BinaryClassifier):
    """A vote of `B1` kNN classifiers, each on the best of `B2` projections to `d` dimensions.

    A block keeps the projection and the `k` of least leave-one-out error, and its leave-one-out
    calls are its training votes. `threshold_` is the share of votes that minimises the training
    error; the score is the share of votes minus that threshold.

    >>> X = np.random.default_rng(0).normal(size=(200, 8))
    >>> y = X[:, 0] > 0
    >>> bool(RandomProjectionEnsemble().fit(X[:150], y[:150]).score(X[150:], y[150:]) > 0.8)
    True
    """

    def __init__(
        self,
        d: int = 5,
        *,
        B1: int = 10,
        B2: int = 30,
        k: Sequence[int] = (1, 9, 17, 25),
        projection: str = "haar",
        random_state: int | np.random.RandomState | None = 0,
        n_jobs: int | None = None,
    ) -> None:
        self.d = d
        self.B1 = B1
        self.B2 = B2
        self.k = k
        self.projection = projection
        self.random_state = random_state
        self.n_jobs = n_jobs

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        require_counts(d=self.d, B1=self.B1, B2=self.B2)
        table, labels = validate_data(self, X, y, dtype=np.float64)
        check_classification_targets(labels)
        self.positive_ = self._signs(table, labels) > 0
        counts = neighbour_counts(self.k, len(table))
        blocks = Parallel(self.n_jobs, prefer="threads")(
            delayed(self._best_of_block)(table, candidates, counts)
            for candidates in self.draw_projections(table.shape[1])
        )
        self.projections_, self.points_, self.k_, votes = map(np.array, zip(*blocks, strict=True))
        self.threshold_ = vote_threshold(votes.sum(axis=0), self.positive_, self.B1)
        return self

    def decision_function(self, X: ArrayLike) -> NDArray[np.float64]:
        check_is_fitted(self)
        table = validate_data(self, X, dtype=np.float64, reset=False)
        votes = [
            2 * self._nearest(points, k, _project(table, projection)).sum(axis=1) > k
            for projection, points, k in zip(self.projections_, self.points_, self.k_, strict=True)
        ]
        return np.mean(votes, axis=0) - self.threshold_

    def draw_projections(self, n_features: int) -> NDArray[np.float64]:
        """B1 × B2 × features × d; `d` is at most the number of features."""
        if self.projection not in PROJECTIONS:
            raise InputError(f"projection must be one of {PROJECTIONS}, not {self.projection!r}.")
        shape = self.B1, self.B2, n_features, min(self.d, n_features)
        draws = check_random_state(self.random_state).standard_normal(shape)
        if self.projection == "haar":
            return np.linalg.qr(draws).Q
        draws = np.sign(draws) if self.projection == "sign" else draws
        return draws / np.linalg.norm(draws, axis=2, keepdims=True)

    def _nearest(
        self, points: NDArray, k: int, queries: NDArray | None = None
    ) -> NDArray[np.bool_]:
        return nearest_labels(points, self.positive_, k, queries)

    def _best_of_block(
        self, table: NDArray[np.float64], candidates: NDArray[np.float64], counts: NDArray
    ) -> tuple[NDArray, NDArray, int, NDArray]:
        projected = np.split(_project(table, np.hstack(list(candidates))), self.B2, axis=1)
        # Row r adds up the nearest counts[r] neighbours.
        within = (np.arange(counts[-1]) < counts[:, None]).astype(np.float32)
        calls = np.array(
            [2 * (within @ self._nearest(z, counts[-1]).T) > counts[:, None] for z in projected]
        )
        errors = (calls != self.positive_).sum(axis=2)
        best, row = np.unravel_index(errors.argmin(), errors.shape)
        return candidates[best], projected[best], counts[row], calls[best, row]


def _project(table: NDArray[np.float64], projection: NDArray[np.float64]) -> NDArray[np.float64]:
    projected = table @ projection
    if not (np.abs(projected) <= MAX_VALUE).all():
        raise InputError(f"The features are too large: projections go beyond ±{MAX_VALUE:g}.")
    return projected


def vote_threshold(votes: NDArray[np.integer], positive: NDArray[np.bool_], voters: int) -> float:
    """The middle one of the shares, halfway between whole votes, that make the fewest errors."""
    cuts = np.arange(-1, voters + 1) + 0.5
    errors = ((votes > cuts[:, None]) != positive).sum(axis=1)
    best = cuts[errors == errors.min()]
    return float(best[len(best) // 2] / voters)
