"""From scores to probabilities, at any share of true pairs."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit

from ppilab.errors import InputError
from ppilab.models.logistic import rising_logistic

# The curve may bend at these quantiles of the positives, one for so many examples of each class.
_BENDS, _EXAMPLES_A_BEND = (0.5, 0.8, 0.95), 150


@dataclass(frozen=True)
class Calibration:
    """The log likelihood ratio: straight between `knots`, never falling, and level beyond them.

    One straight line would make the highest scores too sure.
    """

    knots: NDArray[np.float64]
    ratios: NDArray[np.float64]

    @classmethod
    def fit(cls, scores: NDArray, labels: NDArray) -> Self:
        """On held-out scores. Those no better than chance give a level line at 0."""
        # Where one class was never seen, the next example may yet be of it.
        scores, positive = (
            np.r_[scores, scores.min(), scores.max()],
            np.r_[labels == 1, True, False],
        )
        bends = _BENDS[: min(positive.sum(), (~positive).sum()) // _EXAMPLES_A_BEND]
        knots = np.array([scores.min(), *np.quantile(scores[positive], bends), scores.max()])
        *slopes, intercept = rising_logistic(scores[:, None].clip(knots[:-1], knots[1:]), positive)
        return cls(knots, knots[:, None].clip(knots[:-1], knots[1:]) @ slopes + intercept)

    def probabilities(self, scores: NDArray, prevalence: float) -> NDArray[np.float64]:
        check_prevalence(prevalence)
        return expit(np.interp(scores, self.knots, self.ratios) + logit(prevalence))


def check_prevalence(prevalence: float) -> None:
    if not 0 < prevalence < 1:
        raise InputError(f"The prevalence is a share between 0 and 1, not {prevalence}.")


def calibration_error(probabilities: NDArray, labels: NDArray, bins: int = 15) -> float:
    """The mean gap between probability and outcome, over bins of equal width.

    >>> round(calibration_error(np.array([0.1, 0.1, 0.9, 0.9]), np.array([0, 0, 0, 1])), 9)
    0.25
    """
    places = np.minimum(probabilities * bins, bins - 1).astype(int)
    return float(np.abs(np.bincount(places, probabilities - labels)).sum() / len(labels))
