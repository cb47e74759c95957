"""Build a method's estimator from its settings in the configuration."""

from collections.abc import Callable
from typing import Any

from ppilab.models.binary import BinaryClassifier
from ppilab.models.neighbours import PairNeighbours
from ppilab.models.tuning import TunedPairSVC
from ppilab.selection import MRMR


def _tuned_svm(mrmr: dict[str, Any] | None = None, **settings: Any) -> TunedPairSVC:
    return TunedPairSVC(selector=None if mrmr is None else MRMR(**mrmr), **settings)


MODELS: dict[str, Callable[..., BinaryClassifier]] = {"svm": _tuned_svm, "knn": PairNeighbours}


def make_model(model: str, **settings: Any) -> Any:
    return MODELS[model](**settings)
