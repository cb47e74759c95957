"""Reduce each feature to three states: low, middle and high."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ppilab.errors import InputError, refuse


def discretise(
    values: NDArray[np.floating], threshold: float, weights: NDArray | None = None
) -> NDArray[np.int8]:
    """-1 below and 1 above a column's mean ± threshold × SD, else 0.

    A row counts `weights` times in the mean and the SD, so that a table of proteins gives the
    states of the pairs that use them.
    """
    if not threshold >= 0:
        raise InputError(f"threshold must be 0 or more, not {threshold}.")
    largest = np.maximum(values.max(axis=0), -values.min(axis=0)).astype(np.float64)
    unusable = [f"column {column}" for column in np.flatnonzero(~np.isfinite(largest))]
    refuse(unusable, "Features with NaN (missing) or infinity values")
    # A power of two rounds nothing, and keeps the squares of huge values finite.
    scales = np.ldexp(1.0, -np.frexp(largest)[1].clip(-1000, 1000))
    weights = np.ones(len(values)) if weights is None else weights
    return _states(np.ascontiguousarray(values), scales, weights / weights.sum(), float(threshold))


@njit(cache=True, nogil=True)
def _states(
    values: NDArray[np.floating],
    scales: NDArray[np.float64],
    shares: NDArray[np.float64],
    threshold: float,
) -> NDArray[np.int8]:
    n_rows, n_columns = values.shape
    # Measured from one of its own values, a constant column is exactly zero.
    origins = values[shares.argmax()] * scales
    means, variances = np.zeros(n_columns), np.zeros(n_columns)
    for i in range(n_rows):
        for j in range(n_columns):
            means[j] += shares[i] * (values[i, j] * scales[j] - origins[j])
    means += origins
    for i in range(n_rows):
        for j in range(n_columns):
            variances[j] += shares[i] * (values[i, j] * scales[j] - means[j]) ** 2
    margins = threshold * np.sqrt(variances)
    states = np.empty(values.shape, np.int8)
    for i in range(n_rows):
        for j in range(n_columns):
            deviation = values[i, j] * scales[j] - means[j]
            states[i, j] = np.int8(deviation > margins[j]) - np.int8(deviation < -margins[j])
    return states
