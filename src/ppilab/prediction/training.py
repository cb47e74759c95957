"""Train a method on a whole data set, and calibrate it on proteins that it has not seen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ppilab.align.homology import find_homologues
from ppilab.datasets.dataset import Dataset
from ppilab.datasets.protocols import family_split
from ppilab.evaluation.bootstrap import Bootstrap, intervals
from ppilab.evaluation.experiment import fold_scores
from ppilab.evaluation.fold import Fold
from ppilab.evaluation.parallel import side_by_side
from ppilab.features.sources import Sources, joined
from ppilab.models.mapped import reduced
from ppilab.models.methods import make_model
from ppilab.prediction.calibration import Calibration
from ppilab.prediction.familiarity import Familiarity
from ppilab.prediction.predictor import Predictor
from ppilab.settings import Config, parts_of, trained_method

_SOURCES = Sources()
_RESAMPLES, _REPORTED = 1000, ("auroc", "auroc_low", "auroc_high", "auprc")


def train(dataset: Dataset, method: str, config: Config, sources: Sources = _SOURCES) -> Predictor:
    """`config` is from `ppilab.config.load_config`. Every example is used, whatever its `part`."""
    settings = trained_method(config, method, dataset.kind)
    homologues = find_homologues(dataset.sequences, sources.threads)
    folds, identity = (config["evaluation"][key] for key in ("folds", "identity"))
    trainer = Trainer(settings, homologues, folds, identity, sources)
    # A set that cannot be split is refused before the long work of encoding it.
    trainer.split(dataset)
    encoder = sources.pinned(settings["encoder"], dataset.proteins)
    return trainer.fit(dataset, encoder, sources.tables(dataset.proteins, parts_of(encoder)))


@dataclass(frozen=True)
class Trainer:
    """`method` is from `ppilab.settings.trained_method`; `homologues` from `find_homologues`."""

    method: Mapping[str, Any]
    homologues: pd.DataFrame
    folds: int
    identity: float
    sources: Sources = _SOURCES

    def split(self, dataset: Dataset) -> pd.DataFrame:
        close = self.homologues[self.homologues["identity"] > self.identity]
        return family_split(dataset, close, self.folds, self.method["model"]["seed"])

    def fit(
        self, dataset: Dataset, encoder: Mapping[str, Any], tables: Mapping[str, NDArray]
    ) -> Predictor:
        """`encoder` is the method's, pinned, and its parts gave the `tables`."""
        features, settings = joined(encoder, tables), self.method["model"]
        used = np.unique(dataset.rows)
        sequences = np.array(dataset.sequences, object)[used].tolist()
        everything = Fold(dataset, features, np.full(len(dataset.examples), "train"))
        tasks: list[Callable[[], Any]] = [
            lambda: reduced(make_model(**settings).fit(*everything.training)),
            lambda: Familiarity.fit(sequences, features[used], settings["seed"]),
            *(
                partial(fold_scores, dataset, number, parts, self.method, tables)
                for number, parts in enumerate(self.split(dataset).to_numpy().T, 1)
            ),
        ]
        estimator, familiarity, *folds = side_by_side("Training", tasks, self.sources.threads)
        held_out = pd.concat(folds, ignore_index=True)
        resampled = Bootstrap(dataset, _RESAMPLES, settings["seed"]).metrics(held_out)
        measured = intervals(resampled, ["auroc", "auprc"])
        facts = {
            "proteins": len(used),
            "examples": len(dataset.examples),
            "positives": int(dataset.labels.sum()),
            "held-out examples": len(held_out),
            "held-out positives": int(held_out["label"].sum()),
            **{
                f"held-out {name.replace('_', ' ')}": round(measured[name], 4) for name in _REPORTED
            },
        }
        return Predictor(
            self.method["name"],
            dataset.kind,
            encoder,
            estimator,
            Calibration.fit(held_out["score"].to_numpy(), held_out["label"].to_numpy()),
            familiarity,
            facts,
        )
