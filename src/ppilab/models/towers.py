"""Per-protein vectors, learned from a network, whose products say how well two proteins pair."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ppilab.models.blocks import most_alike
from ppilab.models.chance import by_chance, hub_weights, separate_networks
from ppilab.models.components import unit
from ppilab.models.landmarks import Landmarks, Smoothing

# How many eigenvectors are kept: of like that pairs with like, of opposites, and of the rest.
_ALIKE, _OPPOSITE, _OTHER = 64, 16, 32
_RECALL_WIDTH, _RECALL_SHARPNESS = 64, 10


class Term(NamedTuple):
    """A pair's value is the sum of `left[a] * right[b]`, and the same with a and b exchanged."""

    left: NDArray[np.float64]
    right: NDArray[np.float64]


@dataclass(frozen=True)
class Towers:
    """Two sources for each protein: a smooth regression, and its nearest training protein.

    `weights` and `memory` hold blocks of columns, of the sizes that `terms` cuts them into.
    """

    landmarks: Landmarks
    weights: NDArray[np.float32]
    known: NDArray[np.int8]
    memory: NDArray[np.float16]

    @classmethod
    def fit(cls, vectors: NDArray, pairs: NDArray, positive: NDArray, smoothing: Smoothing) -> Self:
        """`vectors` are the proteins' unit vectors; only those in `pairs` are looked at."""
        from scipy.sparse import coo_array

        used, rows = np.unique(pairs, return_inverse=True)
        vectors, graphs = vectors[used], []
        for chosen in (positive, ~positive):
            edges = coo_array((np.ones(chosen.sum()), rows[chosen].T), shape=(len(used),) * 2)
            graphs.append((edges + edges.T).tocsr())
        hits, misses = (graph.sum(axis=1) for graph in graphs)
        share = positive.mean()
        odds = np.log((hits + share) / (misses + 1 - share) * (1 - share) / share)

        sample = Landmarks.sample(vectors, smoothing)
        kernel = sample.kernel(vectors)
        smoother = sample.smoother(kernel, smoothing.penalty)
        basis = (kernel @ smoother).astype(np.float32)
        networks = separate_networks(rows)
        alike, opposite = _spectrum(_modularity(graphs[0], networks, basis), _ALIKE, _OPPOSITE)
        shunned = _spectrum(_modularity(graphs[1], networks, basis), _OPPOSITE, _OPPOSITE)
        weights = smoother @ np.column_stack([alike, opposite, *shunned, basis.T @ odds])
        memory = np.column_stack([*_own_spectrum(graphs[0]), odds])
        known = np.round(127 * unit(vectors[:, :_RECALL_WIDTH])).astype(np.int8)
        return cls(sample, weights.astype(np.float32), known, memory.astype(np.float16))

    def terms(self, vectors: NDArray) -> dict[str, Term]:
        smooth = self.landmarks.apply(vectors, self.weights)
        alike, opposite, shunned, odds = np.split(smooth, np.cumsum([_ALIKE, _OPPOSITE, _OTHER]), 1)
        neighbours, recalled_odds = np.split(self._recalled(vectors), [-1], axis=1)
        direction = unit(alike)
        return {
            "similarity": Term(vectors, vectors),
            "alike": Term(alike, alike),
            "direction": Term(direction, direction),
            "opposite": Term(-opposite, opposite),
            "negatives": Term(-_signed(shunned), shunned),
            "odds": _additive(odds),
            "recalled-network": Term(_signed(neighbours), neighbours),
            "recalled-odds": _additive(recalled_odds),
        }

    def _recalled(self, vectors: NDArray) -> NDArray[np.float64]:
        """The nearest training protein's memory, which fades with the distance to it."""
        known = unit(self.known.astype(np.float64))
        nearest, cosines = most_alike(unit(vectors[:, :_RECALL_WIDTH]), known)
        return np.exp(_RECALL_SHARPNESS * (cosines - 1))[:, None] * self.memory[nearest]


def _modularity(graph: Any, networks: NDArray, basis: NDArray) -> NDArray:
    """The graph less what its degrees alone predict, on this basis."""
    degrees = graph.sum(axis=1)
    weights = hub_weights(degrees, networks)
    weighted = basis * (weights / weights.mean()).astype(np.float32)[:, None]
    expected = weighted.T @ by_chance(degrees, networks)
    return weighted.T @ (graph.astype(np.float32) @ weighted) - expected @ expected.T


def _spectrum(matrix: NDArray, highest: int, lowest: int) -> tuple[NDArray, NDArray]:
    """P and N, of these widths, with the symmetric matrix ≈ P Pᵀ − N Nᵀ."""
    from scipy.linalg import eigh

    values, vectors = eigh(matrix, driver="evd")
    parts = []
    for sign, count in ((-1, highest), (1, lowest)):
        part = (vectors * np.sqrt((-sign * values).clip(0)))[:, ::sign][:, :count]
        parts.append(np.pad(part, [(0, 0), (0, count - part.shape[1])]))
    return parts[0], parts[1]


def _own_spectrum(graph: Any) -> tuple[NDArray, NDArray]:
    """The training proteins' places in their network, from a randomised eigendecomposition."""
    scale = (graph.sum(axis=1) + 5) ** -0.5
    normal = graph * scale[:, None] * scale
    basis = np.random.default_rng(0).normal(size=(graph.shape[0], 4 * _OTHER))
    for _ in range(4):
        basis = np.linalg.qr(normal @ (normal @ basis)).Q
    positive, negative = _spectrum(basis.T @ (normal @ basis), _OTHER, _OTHER)
    return unit(basis @ positive), basis @ negative


def _signed(columns: NDArray) -> NDArray:
    """With the second half, which comes from negative eigenvalues, negated."""
    return columns * np.repeat([1, -1], columns.shape[1] // 2)


def _additive(column: NDArray) -> Term:
    both = np.hstack([column, np.ones_like(column)])
    return Term(both, both[:, ::-1])
