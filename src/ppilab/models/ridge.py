"""The recommended model of single proteins: kernel ridge regression on their components."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ppilab.models.components import Components
from ppilab.models.landmarks import Landmarks, Smoothing


@dataclass(frozen=True)
class ProteinRidge:
    """A score of 0 is the average protein."""

    components: Components
    whitening: float
    landmarks: Landmarks
    weights: NDArray[np.float64]

    @classmethod
    def fit(
        cls,
        features: NDArray,
        positive: NDArray[np.bool_],
        components: int,
        whitening: float,
        smoothing: Smoothing,
    ) -> Self:
        axes = Components.fit(features, components, smoothing.seed)
        vectors, share = axes.directions(features, whitening), positive.mean()
        targets = (positive - share) / (share * (1 - share))
        # The fit varies most around the rare class.
        landmarks = Landmarks.sample(vectors, smoothing, preference=np.abs(targets))
        kernel = landmarks.kernel(vectors)
        smoother = landmarks.smoother(kernel, smoothing.penalty)
        return cls(axes, whitening, landmarks, smoother @ (targets @ kernel @ smoother))

    def decision_function(self, features: NDArray) -> NDArray[np.float64]:
        vectors = self.components.directions(features, self.whitening)
        return self.landmarks.apply(vectors, self.weights)
