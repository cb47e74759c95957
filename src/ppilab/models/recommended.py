"""The estimator of the method `default`."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ppilab.errors import InputError, refuse, require_counts, require_positive
from ppilab.models.binary import BinaryClassifier
from ppilab.models.landmarks import Smoothing
from ppilab.models.pairs import Pairs
from ppilab.models.ranker import TERMS, PairRanker
from ppilab.models.ridge import ProteinRidge

# Landmarks, sharpness and penalty, where none is given.
_FOR_PAIRS, _FOR_PROTEINS = (1024, 1.5, 3.0), (2048, 3.0, 2.0)


class Recommended(BinaryClassifier):
    """A `PairRanker` for `Pairs`, and a `ProteinRidge` for a table of single proteins.

    docs/predictor.md explains the settings; `terms` apply to pairs only.
    """

    def __init__(
        self,
        components: int = 512,
        whitening: float = 0.25,
        landmarks: int | None = None,
        sharpness: float | None = None,
        penalty: float | None = None,
        terms: Sequence[str] = TERMS,
        random_state: int = 0,
    ) -> None:
        self.components = components
        self.whitening = whitening
        self.landmarks = landmarks
        self.sharpness = sharpness
        self.penalty = penalty
        self.terms = terms
        self.random_state = random_state

    def fit(self, X: Any, y: ArrayLike) -> Self:
        usual = Smoothing(*_FOR_PAIRS if isinstance(X, Pairs) else _FOR_PROTEINS, self.random_state)
        given = {name: getattr(self, name) for name in ("landmarks", "sharpness", "penalty")}
        smoothing = usual._replace(**{key: given[key] for key in given if given[key] is not None})
        require_counts(components=self.components, landmarks=smoothing.landmarks)
        require_positive(sharpness=smoothing.sharpness, penalty=smoothing.penalty)
        refuse([name for name in self.terms if name not in TERMS], "Unknown terms")
        if not self.terms:
            raise InputError(f"terms must name some of {', '.join(TERMS)}.")
        shared = self._signs(X, y) > 0, self.components, self.whitening, smoothing
        self.model_ = (
            PairRanker.fit(X, *shared, list(self.terms))
            if isinstance(X, Pairs)
            else ProteinRidge.fit(np.asarray(X), *shared)
        )
        return self

    def decision_function(self, X: Any) -> NDArray[np.float64]:
        self._check_width(X)
        return self.model_.decision_function(X)
