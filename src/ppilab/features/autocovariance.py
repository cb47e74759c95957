"""Auto covariance of seven physicochemical properties along a sequence (Guo et al. 2008)."""

from collections.abc import Iterable

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ppilab.errors import InputError
from ppilab.io.sequences import AMINO_ACIDS, pack

PROPERTIES = (
    "hydrophobicity",
    "hydrophilicity",
    "volume",
    "polarity",
    "polarisability",
    "surface",
    "charge",
)
SCALES = {
    "A": (0.62, -0.5, 27.5, 8.1, 0.046, 1.181, 0.007187),
    "C": (0.29, -1.0, 44.6, 5.5, 0.128, 1.461, -0.03661),
    "D": (-0.90, 3.0, 40.0, 13.0, 0.105, 1.587, -0.02382),
    "E": (-0.74, 3.0, 62.0, 12.3, 0.151, 1.862, 0.006802),
    "F": (1.19, -2.5, 115.5, 5.2, 0.290, 2.228, 0.037552),
    "G": (0.48, 0.0, 0.0, 9.0, 0.000, 0.881, 0.179052),
    "H": (-0.40, -0.5, 79.0, 10.4, 0.230, 2.025, -0.01069),
    "I": (1.38, -1.8, 93.5, 5.2, 0.186, 1.810, 0.021631),
    "K": (-1.50, 3.0, 100.0, 11.3, 0.219, 2.258, 0.017708),
    "L": (1.06, -1.8, 93.5, 4.9, 0.186, 1.931, 0.051672),
    "M": (0.64, -1.3, 94.1, 5.7, 0.221, 2.034, 0.002683),
    "N": (-0.78, 2.0, 58.7, 11.6, 0.134, 1.655, 0.005392),
    "P": (0.12, 0.0, 41.9, 8.0, 0.131, 1.468, 0.239531),
    "Q": (-0.85, 0.2, 80.7, 10.5, 0.180, 1.932, 0.049211),
    "R": (-2.53, 3.0, 105.0, 10.5, 0.291, 2.560, 0.043587),
    "S": (-0.18, 0.3, 29.3, 9.2, 0.062, 1.298, 0.004627),
    "T": (-0.05, -0.4, 51.3, 8.6, 0.108, 1.525, 0.003352),
    "V": (1.08, -1.5, 71.5, 5.9, 0.140, 1.645, 0.057004),
    "W": (0.81, -3.4, 145.5, 5.4, 0.409, 2.663, 0.037977),
    "Y": (0.26, -2.3, 117.3, 6.2, 0.298, 2.368, 0.023599),
}
MAX_LAGS = 1000


def auto_covariance(sequences: Iterable[str], lags: int = 30) -> NDArray[np.float64]:
    """Lags 1 to `lags` of each property. A lag that the sequence is too short for gives 0."""
    if not 1 <= lags <= MAX_LAGS:
        raise InputError(f"lags must be from 1 to {MAX_LAGS}, not {lags}.")
    scales = np.array([SCALES[letter] for letter in AMINO_ACIDS]).T
    scales = (scales - scales.mean(axis=1, keepdims=True)) / scales.std(axis=1, keepdims=True)
    with_average_x = np.pad(scales, ((0, 0), (0, 1)))
    codes, offsets = pack(sequences)
    values = np.zeros((len(offsets) - 1, len(PROPERTIES), lags))
    _covariances(codes, offsets, with_average_x, values)
    return values.reshape(len(values), len(PROPERTIES) * lags)


def auto_covariance_names(lags: int = 30) -> list[str]:
    return [f"{name}_lag{lag}" for name in PROPERTIES for lag in range(1, lags + 1)]


@njit(cache=True, nogil=True, fastmath={"reassoc"})
def _covariances(
    codes: NDArray[np.uint8],
    offsets: NDArray[np.int64],
    scales: NDArray[np.float64],
    values: NDArray[np.float64],
) -> None:
    for protein in range(len(values)):
        for scale in range(len(scales)):
            signal = scales[scale][codes[offsets[protein] : offsets[protein + 1]]]
            signal -= signal.mean()
            for lag in range(1, min(values.shape[2] + 1, len(signal))):
                shifted, total = signal[lag:], 0.0
                for place in range(len(shifted)):
                    total += signal[place] * shifted[place]
                values[protein, scale, lag - 1] = total / len(shifted)
