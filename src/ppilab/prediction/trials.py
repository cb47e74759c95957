"""How a shipped model's recipe fares on proteins, or on a species, that it was trained without."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ppilab.datasets.dataset import Dataset
from ppilab.datasets.pooled import unreported
from ppilab.evaluation.metrics import metrics
from ppilab.features.sources import joined
from ppilab.models.pairs import as_inputs
from ppilab.prediction.calibration import calibration_error
from ppilab.prediction.training import Trainer

FAMILIES = "families"
_RATIOS = (1, 10, 100)
_MOST_POSITIVES = 3000


def held_out_trial(
    trainer: Trainer,
    dataset: Dataset,
    encoder: Mapping[str, Any],
    tables: Mapping[str, NDArray],
    left_out: str,
) -> pd.DataFrame:
    """`left_out` is a species of a `pooled` set, or `FAMILIES` for each fold of every species'.

    Training and calibration both go without the test proteins.
    """
    species, features = dataset.examples["species"].to_numpy(), joined(encoder, tables)
    if left_out == FAMILIES:
        folds = [(parts == "train", parts == "test") for parts in trainer.split(dataset).T.values]
    else:
        tested = species == left_out
        folds = [(~np.isin(dataset.rows, dataset.rows[tested]).any(axis=1), tested)]
    random, scored = np.random.default_rng(trainer.method["model"]["seed"]), []
    for training, tested in folds:
        model = trainer.fit(Dataset(dataset.proteins, dataset.examples[training]), encoder, tables)
        for name in pd.unique(species[tested]):
            for ratio, rows, labels in _tests(dataset, tested & (species == name), random):
                scores = model.estimator.decision_function(as_inputs(features, rows))
                probabilities = model.calibration.probabilities(scores, labels.mean())
                own = pd.DataFrame({"label": labels, "score": scores, "probability": probabilities})
                scored.append(own.assign(species=name, ratio=ratio))
    return pd.DataFrame(
        {"task": dataset.kind, "left_out": left_out, "species": name, **_measured(test)}
        for (name, _), test in pd.concat(scored).groupby(["species", "ratio"], sort=False)
    )


def _tests(
    dataset: Dataset, chosen: NDArray[np.bool_], random: np.random.Generator
) -> Iterator[tuple[int, NDArray, NDArray]]:
    """Single proteins as they are; pairs with uniform negatives at each ratio that they allow."""
    rows, labels = dataset.rows[chosen], dataset.labels[chosen]
    if dataset.kind == "proteins":
        yield 0, rows, labels
        return
    proteins, known = np.unique(rows), rows[labels == 1]
    room = len(proteins) * (len(proteins) - 1) // 2 - len(known)
    for ratio in _RATIOS:
        if len(positives := random.permutation(known)[: min(_MOST_POSITIVES, room // ratio)]):
            negatives = unreported(proteins, known, ratio * len(positives), random)
            yield (
                ratio,
                np.vstack([positives, negatives]),
                np.repeat([1, 0], [len(positives), len(negatives)]),
            )


def _measured(test: pd.DataFrame) -> dict[str, float]:
    measured, top = metrics(test), test.nlargest(-(-len(test) // 100), "score")
    return {
        "positives": test["label"].sum(),
        "prevalence": test["label"].mean(),
        "auroc": measured["auroc"],
        "auprc": measured["auprc"],
        "calibration_error": calibration_error(*test[["probability", "label"]].T.values),
        "top_predicted": top["probability"].mean(),
        "top_observed": top["label"].mean(),
    }
