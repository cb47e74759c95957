"""How close a protein is to a model's training proteins, without keeping their sequences."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ppilab.models.blocks import most_alike
from ppilab.models.components import Components

_COMPONENTS = 64
# Only a training sequence itself gets 1.
_MOST_IF_UNSEEN = 0.99


@dataclass(frozen=True)
class Familiarity:
    """`known` holds the training proteins' directions in bytes, and `hashes` their sequences'."""

    components: Components
    known: NDArray[np.int8]
    hashes: NDArray[np.uint64]

    @classmethod
    def fit(cls, sequences: Sequence[str], features: NDArray, seed: int) -> Self:
        components = Components.fit(features, _COMPONENTS, seed)
        known = np.round(127 * components.directions(features, 1))
        return cls(components, known.astype(np.int8), np.unique(_hashes(sequences)))

    def closeness(self, sequences: Sequence[str], features: NDArray) -> NDArray[np.float64]:
        """The cosine to the nearest training protein, over whitened principal components."""
        vectors = self.components.directions(features, 1).astype(np.float32)
        nearest = most_alike(vectors, self.known / np.float32(127))[1].astype(np.float64)
        seen = np.isin(_hashes(sequences), self.hashes)
        return np.where(seen, 1, nearest.clip(0, _MOST_IF_UNSEEN).round(2))


def _hashes(sequences: Sequence[str]) -> NDArray[np.uint64]:
    digests = (hashlib.sha256(sequence.encode()).digest()[:8] for sequence in sequences)
    return np.frombuffer(b"".join(digests), "<u8")
