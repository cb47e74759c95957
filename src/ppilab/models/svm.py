"""The support vector machine with an RBF kernel, for pairs or single proteins."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.utils.class_weight import compute_sample_weight

from ppilab.errors import require_positive
from ppilab.models.binary import BinaryClassifier
from ppilab.models.kernel import (
    kernel_between,
    median_distance,
    rbf_kernel,
    squared_distances,
    weighted_sums,
)
from ppilab.models.pairs import Pairs, Scaling, Sides
from ppilab.models.solver import TOLERANCE, solve


class PairSVC(BinaryClassifier):
    """An RBF SVM on `Pairs` that gives (A, B) and (B, A) the same score.

    With `symmetric=False` it is LIBSVM's machine on the concatenated vectors, and also takes a
    plain table of single proteins. `gamma="median"` is 1 / the median squared distance between
    training examples. `columns` restricts the model to some features: of a protein if it is
    symmetric, else of the concatenated vector.

    >>> pairs = Pairs([[0.0], [0.1], [1.0], [1.1]], [[0, 2], [1, 3], [0, 1], [2, 3]])
    >>> PairSVC(C=10).fit(pairs, [1, 1, 0, 0]).predict(pairs.swapped()).tolist()
    [1, 1, 0, 0]
    """

    def __init__(
        self,
        C: float = 1.0,
        gamma: float | str = "median",
        *,
        symmetric: bool = True,
        standardise: bool = True,
        columns: ArrayLike | None = None,
        class_weight: str | dict | None = None,
        tol: float = TOLERANCE,
    ) -> None:
        self.C = C
        self.gamma = gamma
        self.symmetric = symmetric
        self.standardise = standardise
        self.columns = columns
        self.class_weight = class_weight
        self.tol = tol

    def fit(self, X: Pairs | ArrayLike, y: ArrayLike) -> Self:
        require_positive(C=self.C, tol=self.tol)
        sides = self._sides(X)
        limits = self._signs(X, y) * self.C * compute_sample_weight(self.class_weight, y)
        self.scaling_ = Scaling.fit(sides, self.standardise)
        sides = self.scaling_.apply(sides)
        distances = squared_distances(sides, sides)
        gamma = 1 / median_distance(distances, sides.rows) if self.gamma == "median" else self.gamma
        require_positive(gamma=gamma)
        self.gamma_ = float(gamma)
        kernel = rbf_kernel(distances, self.gamma_, out=distances)
        weights, self.intercept_ = solve(kernel, sides.rows, limits, tolerance=self.tol)
        self.support_ = np.flatnonzero(weights)
        self.weights_ = weights[self.support_]
        self.support_sides_ = sides[self.support_].compacted()
        return self

    def decision_function(self, X: Pairs | ArrayLike) -> NDArray[np.float64]:
        self._check_width(X)
        support, sides = self.support_sides_, self.scaling_.apply(self._sides(X))
        kernel = kernel_between(support, sides, self.gamma_)
        return weighted_sums(kernel, support.rows, self.weights_, sides.rows) + self.intercept_

    def _sides(self, X: Pairs | ArrayLike) -> Sides:
        sides = Sides.of(X, self.symmetric)
        return sides if self.columns is None else sides.select(np.asarray(self.columns))
