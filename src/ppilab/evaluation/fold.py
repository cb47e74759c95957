"""One fold of one experiment: what a model may learn from, and its scores on the rest."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ppilab.datasets.dataset import Dataset
from ppilab.io.files import StrPath
from ppilab.io.tables import read_table
from ppilab.models import Pairs


@dataclass(frozen=True)
class Fold:
    """`features` has a row for each protein, and `parts` says `train` or `test` for each example."""

    dataset: Dataset
    features: NDArray
    parts: NDArray

    @classmethod
    def load(cls, files: Mapping[str, StrPath], number: int | str) -> Self:
        parts = read_table(files["split"])[f"fold{number}"].to_numpy()
        dataset = Dataset.load(files["proteins"], files["examples"])
        return cls(dataset, np.load(files["features"]), parts)

    @property
    def training(self) -> tuple[Any, NDArray[np.int64]]:
        """X and y, for `fit`."""
        return self._inputs("train"), self.dataset.labels[self.parts == "train"]

    def scores(self, model: Any) -> pd.DataFrame:
        """The test examples with a fitted model's `score`; for pairs, also with their order swapped."""
        inputs = self._inputs("test")
        examples = self.dataset.examples[[*self.dataset.id_columns, "label"]][self.parts == "test"]
        scores = examples.assign(score=model.decision_function(inputs))
        if isinstance(inputs, Pairs):
            scores["swapped_score"] = model.decision_function(inputs.swapped())
        return scores

    def _inputs(self, part: str) -> Pairs | NDArray:
        rows = self.dataset.rows[self.parts == part]
        return Pairs(self.features, rows) if rows.shape[1] == 2 else self.features[rows[:, 0]]
