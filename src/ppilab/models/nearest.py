"""The labels of each point's nearest neighbours in few dimensions, exactly.

A k-d tree is searched for a whole leaf of queries at once. They lie close together and so want the
same branches, and every step, keeping the sorted lists too, is a loop over them that vectorises.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

_LEAF = 32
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
    found = np.empty((n, k), np.bool_)
    # Row 0 of `best` stays 0, so that every list entry has one before it.
    best = np.zeros((k + 1, _LEAF), np.int64)
    leaf, distances = np.empty((dimensions, _LEAF)), np.empty(_LEAF)
    keys, stack = distances.view(np.int64), np.empty(128, np.int64)
    for first in range(0, n, _LEAF):
        for lane in range(_LEAF):
            for axis in range(dimensions):
                leaf[axis, lane] = asked.points[min(first + lane, n - 1), axis]
        centre = leaf.sum(axis=1) / _LEAF
        best[1:] = _FAR
        stack[0], depth = 0, 1
        while depth:
            depth -= 1
            node = stack[depth]
            start, end = tree.spans[node, 0], tree.spans[node, 1]
            _measure(leaf, tree.lows, tree.highs, node, distances)
            if not _any_closer(keys, 0, best, k):
                continue
            if end - start > _LEAF:
                near = _nearer_child(tree, node, centre)
                stack[depth], stack[depth + 1] = 4 * node + 3 - near, near
                depth += 2
                continue
            for i in range(start, end):
                _measure(leaf, tree.points, tree.points, i, distances)
                if leave_out and start == first:
                    keys[i - first] = _FAR
                if _any_closer(keys, labels[i], best, k):
                    _insert(keys, labels[i], best)
        for lane in range(min(_LEAF, n - first)):
            for rank in range(k):
                found[asked.order[first + lane], rank] = best[rank + 1, lane] & 1
    return found


@njit(cache=True, nogil=True, inline="always")
def _measure(
    leaf: NDArray[np.float64],
    lows: NDArray[np.float64],
    highs: NDArray[np.float64],
    box: int,
    distances: NDArray[np.float64],
) -> None:
    """Squared distances from the leaf's queries to a box, which may be a single point."""
    lanes = len(distances)
    for lane in range(lanes):
        distances[lane] = 0.0
    for axis in range(len(leaf)):
        low, high = lows[box, axis], highs[box, axis]
        for lane in range(lanes):
            value = leaf[axis, lane]
            inside = low if value < low else value
            inside = high if inside > high else inside
            distances[lane] += (value - inside) ** 2


@njit(cache=True, nogil=True, inline="always")
def _any_closer(keys: NDArray[np.int64], label: int, best: NDArray[np.int64], k: int) -> bool:
    closer = 0
    for lane in range(len(keys)):
        closer += (keys[lane] & ~1 | label) < best[k, lane]
    return closer > 0


@njit(cache=True, nogil=True, inline="always")
def _insert(keys: NDArray[np.int64], label: int, best: NDArray[np.int64]) -> None:
    for rank in range(len(best) - 1, 0, -1):
        for lane in range(len(keys)):
            key = keys[lane] & ~1 | label
            best[rank, lane] = min(best[rank, lane], max(best[rank - 1, lane], key))


@njit(cache=True, nogil=True, inline="always")
def _nearer_child(tree: _Tree, node: int, centre: NDArray[np.float64]) -> int:
    lead = 0.0
    for axis, value in enumerate(centre):
        for child, sign in ((2 * node + 1, 1), (2 * node + 2, -1)):
            outside = max(tree.lows[child, axis] - value, value - tree.highs[child, axis], 0.0)
            lead += sign * outside**2
    return 2 * node + 1 + (lead > 0)
