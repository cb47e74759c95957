"""A trained model, with all that it needs to score new proteins."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ppilab.errors import InputError
from ppilab.io.files import StrPath
from ppilab.packaged import SHIPPED_MODELS
from ppilab.prediction import archive
from ppilab.prediction.calibration import Calibration
from ppilab.prediction.familiarity import Familiarity

_TASKS = {"pairs": "pairs", "proteins": "single proteins (--self)"}


@dataclass(frozen=True)
class Predictor:
    """`examples` is `pairs` or `proteins`; `facts` tell of the training and its held-out scores."""

    method: str
    examples: str
    encoder: Mapping[str, Any]
    estimator: Any
    calibration: Calibration
    familiarity: Familiarity
    facts: Mapping[str, Any]

    def save(self, path: StrPath) -> None:
        archive.save(self, path)

    @classmethod
    def load(
        cls, path: "StrPath | Predictor | None" = None, examples: str = "pairs"
    ) -> "Predictor":
        """A model for these `examples`: one from a file, one in memory, or else the shipped one."""
        source = SHIPPED_MODELS[examples] if path is None else path
        model = source if isinstance(source, Predictor) else archive.load(source)
        if not isinstance(model, Predictor):
            raise InputError(f"{path} is not a model that `ppilab train` wrote.")
        if model.examples != examples:
            raise InputError(f"This model scores {_TASKS[model.examples]}, not {_TASKS[examples]}.")
        return model
