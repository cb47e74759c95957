"""A protein's leading principal components, compact enough to ship."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ppilab.errors import InputError
from ppilab.models.blocks import in_blocks
from ppilab.models.pairs import checked

_MOST_FITTED = 8000


@dataclass(frozen=True)
class Components:
    """`axes` is features × components, over standardised features; `spreads` are their SDs.

    Only directions are asked for, so the axes may have any common length, and are kept as bytes.
    """

    mean: NDArray[np.float32]
    scale: NDArray[np.float32]
    axes: NDArray
    spreads: NDArray[np.float32]

    @classmethod
    def fit(cls, features: NDArray, count: int, seed: int) -> Self:
        from sklearn.utils.extmath import randomized_svd

        rows = np.random.default_rng(seed).permutation(len(features))[:_MOST_FITTED]
        table = checked(features[rows]).astype(np.float32)
        mean, deviation = table.mean(axis=0), table.std(axis=0)
        scale = np.where(np.ptp(table, axis=0) > 0, deviation, 1)
        table = (table - mean) / scale
        _, values, axes = randomized_svd(table, min(count, *table.shape), n_iter=2, random_state=0)
        varied = values > 1e-4 * values[0]
        if not varied.any():
            raise InputError("All training proteins have the same features.")
        spreads = values[varied] / np.float32(np.sqrt(len(table)))
        axes = axes[varied].T * (127 / np.abs(axes[varied]).max())
        return cls(mean, scale, axes.round().astype(np.int8), spreads)

    def directions(self, features: NDArray, whitening: float) -> NDArray[np.float64]:
        """Unit vectors, after dividing each component by its SD to the power `whitening`.

        In double precision, so that no digit that is shown depends on the other proteins.
        """
        axes = self.axes / self.scale[:, None].astype(np.float64)
        coordinates = in_blocks(lambda block: checked(block) @ axes, features, 512)
        return unit((coordinates - self.mean @ axes) / self.spreads**whitening)


def unit(vectors: NDArray) -> NDArray[np.float64]:
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-12)
