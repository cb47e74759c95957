"""Solve the SVM's dual problem, making kernel values on demand.

The unknowns are signed weights, label × alpha, which sum to zero and lie between 0 and label × C.
Each round takes the examples that most violate optimality, optimises them among themselves by SMO
with second-order selection (Fan, Chen and Lin 2005), and updates every residual once.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ppilab.errors import PpilabError
from ppilab.models.kernel import PairKernel, kernel_block, weighted_sums

TOLERANCE = 1e-3
_WORKING_SET = 384
_POSITION_BITS = 2 ** _WORKING_SET.bit_length() - 1
_MAX_ROUNDS = 100_000
# Solving a working set exactly is wasted while the rest of the problem is far off.
_SHARE_OF_GAP = 0.1


class Solution(NamedTuple):
    weights: NDArray[np.float64]
    intercept: float


def solve(
    kernel: PairKernel,
    pairs: NDArray[np.uint32],
    limits: NDArray[np.float64],
    start: NDArray[np.float64] | None = None,
    tolerance: float = TOLERANCE,
) -> Solution:
    """`limits` is C for a positive example and −C for a negative; `start` is any feasible point.

    Stops by LIBSVM's rule: when no two examples violate optimality by `tolerance`.
    """
    low, high = np.minimum(limits, 0), np.maximum(limits, 0)
    weights = np.zeros(len(limits)) if start is None else start.clip(low, high)
    residuals = np.sign(limits) - weighted_sums(kernel, pairs, weights, pairs)
    working = np.empty(0, np.intp)
    for _ in range(_MAX_ROUNDS):
        rising = np.where(weights < high, residuals, -np.inf)
        falling = np.where(weights > low, residuals, np.inf)
        gap = rising.max() - falling.min()
        if gap < tolerance:
            free = (weights > low) & (weights < high)
            intercept = residuals[free].mean() if free.any() else rising.max() - gap / 2
            return Solution(weights, float(intercept))
        working = _next_working_set(rising, falling, working)
        members = pairs.take(working, axis=1)
        improved = _optimise(
            kernel_block(kernel, members, members),
            weights[working],
            residuals[working],
            low[working],
            high[working],
            max(0.9 * tolerance, _SHARE_OF_GAP * gap),
        )
        residuals -= weighted_sums(kernel, members, improved - weights[working], pairs)
        weights[working] = improved
    raise PpilabError(f"The SVM did not converge with C = {high.max():g}. Use a smaller C.")


def _next_working_set(
    rising: NDArray[np.float64], falling: NDArray[np.float64], previous: NDArray[np.intp]
) -> NDArray[np.intp]:
    """The worst violators, then the newest of the previous set, which prevents zigzagging."""
    if len(rising) <= _WORKING_SET:
        return np.arange(len(rising))
    worst = np.zeros(len(rising), dtype=bool)
    n = _WORKING_SET // 4
    for reluctance in (-rising, falling):
        worst[np.argpartition(reluctance, n)[:n]] = True
    return np.concatenate([np.flatnonzero(worst), previous[~worst[previous]]])[:_WORKING_SET]


@njit(cache=True, nogil=True, error_model="numpy")
def _optimise(
    kernel: NDArray[np.float32],
    weights: NDArray[np.float64],
    residuals: NDArray[np.float64],
    low: NDArray[np.float64],
    high: NDArray[np.float64],
    tolerance: float,
) -> NDArray[np.float64]:
    n = len(weights)
    diagonal = np.diag(kernel).astype(np.float64)
    merits, gaps = np.empty(n), np.empty(n)
    for _ in range(100 * n):
        for t in range(n):
            residual = residuals[t]
            merits[t] = residual if weights[t] < high[t] else -np.inf
        i = _argmax(merits)
        top, own = merits[i], diagonal[i]
        for t in range(n):
            gap = top - residuals[t]
            gaps[t] = gap if (weights[t] > low[t]) & (gap > 0) else 0.0
        if gaps[_argmax(gaps)] < tolerance:
            break
        for t in range(n):
            merits[t] = gaps[t] * gaps[t] / max(own + diagonal[t] - 2 * kernel[i, t], 1e-12)
        j = _argmax(merits)
        room_i, room_j = high[i] - weights[i], weights[j] - low[j]
        step = min(merits[j] / gaps[j], room_i, room_j)
        weights[i] = high[i] if step == room_i else weights[i] + step
        weights[j] = low[j] if step == room_j else weights[j] - step
        for t in range(n):
            residuals[t] -= step * (np.float64(kernel[i, t]) - kernel[j, t])
    return weights


@njit(cache=True, nogil=True)
def _argmax(values: NDArray[np.float64]) -> int:
    """An argmax that vectorises: the position rides in the lowest bits of the value."""
    bits = values.view(np.int64)
    best = np.iinfo(np.int64).min
    for t in range(len(bits)):
        ordered = bits[t] ^ ((bits[t] >> 63) & np.iinfo(np.int64).max)
        best = max(best, (ordered & ~_POSITION_BITS) | t)
    return best & _POSITION_BITS
