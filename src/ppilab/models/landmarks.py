"""Kernel ridge regression over proteins, through a fixed sample of them (Nyström's method)."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ppilab.models.blocks import in_blocks


class Smoothing(NamedTuple):
    landmarks: int
    sharpness: float
    penalty: float
    seed: int


@dataclass(frozen=True)
class Landmarks:
    """The kernel between unit vectors is exp(`sharpness` × (cosine − 1))."""

    points: NDArray[np.float16]
    sharpness: float

    @classmethod
    def sample(cls, vectors: NDArray, smoothing: Smoothing, preference: ArrayLike = 1) -> Self:
        """Without replacement, and with odds in proportion to `preference`."""
        waits = np.random.default_rng(smoothing.seed).exponential(size=len(vectors))
        order = np.argsort(np.divide(waits, preference))
        return cls(vectors[order[: smoothing.landmarks]].astype(np.float16), smoothing.sharpness)

    def kernel(self, vectors: NDArray) -> NDArray[np.float64]:
        return np.exp(self.sharpness * (vectors @ self.points.T.astype(np.float64) - 1))

    def apply(self, vectors: NDArray, weights: NDArray) -> NDArray[np.float64]:
        return in_blocks(lambda block: self.kernel(block) @ weights, vectors)

    def smoother(self, kernel: NDArray, penalty: float) -> NDArray[np.float64]:
        """S such that ridge regression of y on these rows has the weights S (kernel S)ᵀ y."""
        from scipy.linalg import cholesky
        from scipy.linalg.lapack import dtrtri

        own = self.kernel(self.points.astype(np.float64))
        # Equal proteins among the landmarks would make this singular.
        own[np.diag_indices_from(own)] += 1e-3
        return dtrtri(cholesky(kernel.T @ kernel + penalty * own))[0]
