"""Counts of right and wrong calls, and the rates that follow from them."""

import math
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray


class Confusion(NamedTuple):
    """A rate with nothing to divide by is 0, as in scikit-learn."""

    tn: int
    fp: int
    fn: int
    tp: int

    @classmethod
    def of(cls, positive: NDArray[np.bool_], called_positive: NDArray[np.bool_]) -> Self:
        return cls(*np.bincount(2 * positive + called_positive, minlength=4).tolist())

    @property
    def accuracy(self) -> float:
        return _ratio(self.tp + self.tn, sum(self))

    @property
    def sensitivity(self) -> float:
        return _ratio(self.tp, self.tp + self.fn)

    @property
    def specificity(self) -> float:
        return _ratio(self.tn, self.tn + self.fp)

    @property
    def precision(self) -> float:
        return _ratio(self.tp, self.tp + self.fp)

    @property
    def mcc(self) -> float:
        tn, fp, fn, tp = self
        return _ratio(tp * tn - fp * fn, math.sqrt((tp + fn) * (tn + fp) * (tp + fp) * (tn + fn)))


def _ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0
