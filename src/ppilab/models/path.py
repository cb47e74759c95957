"""Fit the SVM at many settings on one split, each fit building on the one before."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ppilab.models.kernel import rbf_kernel, squared_distances, weighted_sums
from ppilab.models.pairs import Sides
from ppilab.models.solver import solve


class Point(NamedTuple):
    """The best `n_features` columns; `gamma` is divided by the length of a pair's vector."""

    n_features: int
    gamma: float
    C: float


def decision_path(
    sides: Sides,
    unit_limits: NDArray[np.float64],
    held_out: NDArray[np.uint32],
    order: NDArray[np.intp],
    points: Iterable[Point],
) -> Iterator[NDArray[np.float64]]:
    """Decision values of the `held_out` rows at each point, in sorted order of the points.

    `sides` holds the scaled training examples, `unit_limits` their signs times their class weights,
    and `order` ranks the columns. Distances grow by the added columns only, and each fit starts
    from the last solution at the same C, or else at the last C.
    """
    distances = [np.zeros((len(table), len(table)), np.float32) for table in sides.tables]
    space = [np.empty_like(matrix) for matrix in distances]
    solutions: dict[float, NDArray[np.float64]] = {}
    last = Point(0, 0.0, 0.0)
    for point in sorted(points):
        if point.n_features > last.n_features:
            added = sides.select(order[last.n_features : point.n_features])
            for matrix, growth in zip(distances, squared_distances(added, added), strict=True):
                matrix += growth
        if (point.n_features, point.gamma) != (last.n_features, last.gamma):
            kernel = rbf_kernel(distances, absolute_gamma(point, sides.symmetric), out=space)
        start = solutions.get(point.C)
        if start is None and 0 < last.C < point.C:
            start = solutions[last.C]
        weights, intercept = solve(kernel, sides.rows, point.C * unit_limits, start)
        solutions[point.C], last = weights, point
        yield weighted_sums(kernel, sides.rows, weights, held_out) + intercept


def absolute_gamma(point: Point, symmetric: bool) -> float:
    return point.gamma / (point.n_features * (2 if symmetric else 1))
