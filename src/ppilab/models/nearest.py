"""The labels of each point's nearest neighbours in few dimensions, exactly.

A k-d tree is searched for a vector of queries at once, a query a lane. They come from one leaf and
so want the same branches, and every step, keeping the sorted lists too, serves them all.
"""

from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ppilab import simd

_LEAF = 16
_LANES = simd.VECTOR_BYTES // 8
_INTEGERS = np.empty(1, np.int64)
_FAR = np.iinfo(np.int64).max


class _Tree(NamedTuple):
    """Node i has the children 2i + 1 and 2i + 2, and holds `points[spans[i, 0]:spans[i, 1]]`."""

    points: NDArray[np.float64]
    order: NDArray[np.int64]
    spans: NDArray[np.int64]
    lows: NDArray[np.float64]
    highs: NDArray[np.float64]


def nearest_labels(
    points: NDArray[np.float64],
    positive: NDArray[np.bool_],
    k: int,
    queries: NDArray[np.float64] | None = None,
) -> NDArray[np.bool_]:
    """Queries × k, nearest first. Without queries, each point's neighbours among the others.

    At equal distance a negative comes first, so the result does not depend on the points' order.
    """
    tree = _build(np.array(points, dtype=np.float64, order="C"))
    asked = tree if queries is None else _build(np.array(queries, dtype=np.float64, order="C"))
    return _search(tree, positive[tree.order].astype(np.int64), asked, k, queries is None)


@njit(cache=True, nogil=True)
def _build(points: NDArray[np.float64]) -> _Tree:
    """Reorders `points`. Every leaf but the last is full."""
    n, dimensions = points.shape
    n_nodes = 1
    while (n_nodes + 1) // 2 * _LEAF < n:
        n_nodes = 2 * n_nodes + 1
    order, spans = np.arange(n), np.zeros((n_nodes, 2), np.int64)
    lows, highs = np.empty((n_nodes, dimensions)), np.empty((n_nodes, dimensions))
    spans[0, 1] = n
    for node in range(n_nodes):
        start, end = spans[node]
        widest = 0
        for axis in range(dimensions):
            low, high = np.inf, -np.inf
            for i in range(start, end):
                low, high = min(low, points[i, axis]), max(high, points[i, axis])
            lows[node, axis], highs[node, axis] = low, high
            if high - low > highs[node, widest] - lows[node, widest]:
                widest = axis
        if end - start > _LEAF:
            middle = start + (end - start + 2 * _LEAF - 1) // (2 * _LEAF) * _LEAF
            _partition(points, order, widest, start, middle, end)
            spans[2 * node + 1, 0], spans[2 * node + 1, 1] = start, middle
            spans[2 * node + 2, 0], spans[2 * node + 2, 1] = middle, end
    return _Tree(points, order, spans, lows, highs)


@njit(cache=True, nogil=True)
def _partition(
    points: NDArray[np.float64], order: NDArray[np.int64], axis: int, start: int, at: int, end: int
) -> None:
    """Quickselect: nothing before position `at` is higher on the axis than anything from there."""
    while end - start > 1:
        pivot, left, right = points[(start + end) // 2, axis], start, end - 1
        while left <= right:
            while points[left, axis] < pivot:
                left += 1
            while points[right, axis] > pivot:
                right -= 1
            if left <= right:
                for column in range(points.shape[1]):
                    kept = points[left, column]
                    points[left, column], points[right, column] = points[right, column], kept
                order[left], order[right] = order[right], order[left]
                left, right = left + 1, right - 1
        if at <= right:
            end = right + 1
        elif at >= left:
            start = left
        else:
            return


@njit(cache=True, nogil=True)
def _search(
    tree: _Tree, labels: NDArray[np.int64], asked: _Tree, k: int, leave_out: bool
) -> NDArray[np.bool_]:
    """A neighbour is one integer: its squared distance's bits, with its label as the lowest."""
    n, dimensions = asked.points.shape
    found, stack = np.empty((n, k), np.bool_), np.empty(128, np.int64)
    queries = simd.empty_vectors(dimensions, tree.points.ravel())
    best, near = simd.empty_vectors(k + leave_out, labels), simd.empty_vectors(_LEAF, labels)
    for first in range(0, n, _LANES):
        for lane in range(_LANES):
            for axis in range(dimensions):
                queries[axis * _LANES + lane] = asked.points[min(first + lane, n - 1), axis]
        best[:] = _FAR
        _descend(tree.points, tree.spans, tree.lows, tree.highs, labels, queries, best, near, stack)
        for lane in range(min(_LANES, n - first)):
            row, skipped = asked.order[first + lane], 0
            for rank in range(k):
                # A point's own entry is its label, at distance 0.
                if leave_out and best[rank * _LANES + lane] == labels[first + lane]:
                    skipped = 1
                found[row, rank] = best[(rank + skipped) * _LANES + lane] & 1
    return found


@njit(cache=True, nogil=True)
def _descend(
    points: NDArray[np.float64],
    spans: NDArray[np.int64],
    lows: NDArray[np.float64],
    highs: NDArray[np.float64],
    labels: NDArray[np.int64],
    queries: NDArray[np.float64],
    best: NDArray[np.int64],
    near: NDArray[np.int64],
    stack: NDArray[np.int64],
) -> None:
    """Fill `best`, a vector for each rank, visiting the nearer child of a node first."""
    last = len(best) // _LANES - 1
    stack[0], depth = 0, 1
    while depth:
        depth -= 1
        node = stack[depth]
        if not simd.any_greater(simd.load(best, last), _distances(queries, lows, highs, node)):
            continue
        if spans[node, 1] - spans[node, 0] > _LEAF:
            left, right = 2 * node + 1, 2 * node + 2
            to_left = simd.largest(_distances(queries, lows, highs, left))
            right_is_nearer = simd.largest(_distances(queries, lows, highs, right)) < to_left
            stack[depth], stack[depth + 1] = right - right_is_nearer, left + right_is_nearer
            depth += 2
            continue
        # Which points are near cannot be foreseen, so they are gathered without a branch.
        count, worst = 0, simd.load(best, last)
        for i in range(spans[node, 0], spans[node, 1]):
            keys = simd.add(_distances(queries, points, points, i), simd.splat(labels[i], labels))
            simd.store(near, count, keys)
            count += simd.any_greater(worst, keys)
        for i in range(count):
            keys = simd.load(near, i)
            for rank in range(last + 1):
                held = simd.load(best, rank)
                simd.store(best, rank, simd.minimum(held, keys))
                keys = simd.maximum(held, keys)


@njit(cache=True, nogil=True)
def _distances(
    queries: NDArray[np.float64], lows: NDArray[np.float64], highs: NDArray[np.float64], box: int
) -> Any:
    """Squared distances to a box, which may be a single point, with the lowest bit cleared."""
    total = simd.splat(0.0, queries)
    for axis in range(lows.shape[1]):
        values = simd.load(queries, axis)
        low, high = simd.splat(lows[box, axis], queries), simd.splat(highs[box, axis], queries)
        gaps = simd.subtract_floats(values, simd.clamp(values, low, high))
        total = simd.add_floats(total, simd.multiply_floats(gaps, gaps))
    return simd.bit_and(simd.as_integers(total), simd.splat(~1, _INTEGERS))
