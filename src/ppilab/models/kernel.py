"""The RBF kernel between pairs, as a product of protein-by-protein kernels.

Ordered: K((a, b), (c, d)) = K(a, c) K(b, d), which is the RBF kernel of the concatenated vectors.
Symmetric: K(a, c) K(b, d) + K(a, d) K(b, c). No pairs-by-pairs matrix is ever built.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ppilab.models.pairs import Sides

_LANES = 64
_MEDIAN_SAMPLE = 1000
# exp() of anything lower is negligible, and products of such values would be slow subnormals.
_LOWEST_EXPONENT = -30.0


class PairKernel(NamedTuple):
    """Protein kernels of the two sides: source proteins in rows, target proteins in columns."""

    first: NDArray[np.float32]
    second: NDArray[np.float32]
    symmetric: bool


def squared_distances(sources: Sides, targets: Sides) -> list[NDArray[np.float32]]:
    """Protein by protein, a matrix for each table."""
    matrices = []
    for source, target in zip(sources.tables, targets.tables, strict=True):
        distances = source @ target.T
        _products_to_distances(distances, _squared_norms(source), _squared_norms(target))
        matrices.append(distances)
    return matrices


def median_distance(distances: list[NDArray[np.float32]], pairs: NDArray[np.uint32]) -> float:
    """The median squared distance between distinct concatenated vectors, on an even sample."""
    a, b = pairs[:, :: -(-pairs.shape[1] // _MEDIAN_SAMPLE)]
    between = distances[0][np.ix_(a, a)] + distances[-1][np.ix_(b, b)]
    distinct = between[np.triu(between > 0, 1)]
    return float(np.median(distinct)) if len(distinct) else 1.0


def rbf_kernel(
    distances: list[NDArray[np.float32]], gamma: float, out: list[NDArray[np.float32]]
) -> PairKernel:
    """The kernel is written to `out`, which may be `distances` itself."""
    for matrix, kernel in zip(distances, out, strict=True):
        np.multiply(matrix, np.float32(-gamma), out=kernel)
        np.exp(kernel.clip(_LOWEST_EXPONENT, 0, out=kernel), out=kernel)
    return PairKernel(out[0], out[-1], len(out) == 1)


def kernel_between(sources: Sides, targets: Sides, gamma: float) -> PairKernel:
    distances = squared_distances(sources, targets)
    return rbf_kernel(distances, gamma, out=distances)


def _squared_norms(table: NDArray[np.floating]) -> NDArray[np.float32]:
    return np.einsum("pf,pf->p", table, table)


@njit(cache=True, nogil=True)
def _products_to_distances(
    matrix: NDArray[np.float32], row_norms: NDArray[np.float32], column_norms: NDArray[np.float32]
) -> None:
    for i in range(matrix.shape[0]):
        for j in range(matrix.shape[1]):
            distance = row_norms[i] + column_norms[j] - np.float32(2) * matrix[i, j]
            matrix[i, j] = max(distance, np.float32(0))


@njit(cache=True, nogil=True)
def kernel_block(
    kernel: PairKernel, sources: NDArray[np.uint32], targets: NDArray[np.uint32]
) -> NDArray[np.float32]:
    """The kernel between two lists of pairs, each 2 × n."""
    block = np.empty((sources.shape[1], targets.shape[1]), np.float32)
    for s, row in enumerate(block):
        first, second = kernel.first[sources[0, s]], kernel.second[sources[1, s]]
        for t in range(len(row)):
            c, d = targets[0, t], targets[1, t]
            row[t] = first[c] * second[d]
            if kernel.symmetric:
                row[t] += first[d] * second[c]
    return block


@njit(cache=True, nogil=True, fastmath={"reassoc", "contract"})
def weighted_sums(
    kernel: PairKernel,
    sources: NDArray[np.uint32],
    weights: NDArray[np.float64],
    targets: NDArray[np.uint32],
) -> NDArray[np.float64]:
    """For each target pair, the sum over source pairs of weight × kernel.

    The protein kernels' rows for a few sources at a time are transposed, so that a target's
    look-ups for all of them lie side by side and become one short vectorised dot product.
    """
    sums = np.zeros(targets.shape[1])
    first, second = _aligned_lanes(kernel.first.shape[1]), _aligned_lanes(kernel.second.shape[1])
    wanted = np.flatnonzero(weights)
    for start in range(0, len(wanted), _LANES):
        factors, rows = np.zeros(_LANES, np.float32), np.zeros((2, _LANES), np.uint32)
        for lane, source in enumerate(wanted[start : start + _LANES]):
            factors[lane] = weights[source]
            rows[0, lane], rows[1, lane] = sources[0, source], sources[1, source]
        _transpose_rows(kernel.first, rows[0], first)
        _transpose_rows(kernel.second, rows[1], second)
        for t in range(targets.shape[1]):
            c, d, total = targets[0, t], targets[1, t], np.float32(0)
            if kernel.symmetric:
                for lane in range(_LANES):
                    both = first[c, lane] * second[d, lane] + first[d, lane] * second[c, lane]
                    total += factors[lane] * both
            else:
                for lane in range(_LANES):
                    total += factors[lane] * first[c, lane] * second[d, lane]
            sums[t] += total
    return sums


@njit(cache=True, nogil=True)
def _aligned_lanes(n_rows: int) -> NDArray[np.float32]:
    """Rows that start on cache lines."""
    space = np.empty(n_rows * _LANES + 16, np.float32)
    start = np.int64(-space.ctypes.data % 64) // 4
    return space[start : start + n_rows * _LANES].reshape(n_rows, _LANES)


@njit(cache=True, nogil=True)
def _transpose_rows(
    matrix: NDArray[np.float32], rows: NDArray[np.uint32], out: NDArray[np.float32]
) -> None:
    # Eight rows at a time: few enough for the processor to read them all ahead.
    for lane in range(0, _LANES, 8):
        for column in range(matrix.shape[1]):
            for step in range(8):
                out[column, lane + step] = matrix[rows[lane + step], column]
