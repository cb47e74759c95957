"""One method's held-out scores on every fold of one split."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ppilab.datasets.dataset import Dataset
from ppilab.evaluation.fold import Fold
from ppilab.features.sources import Sources, joined
from ppilab.models.methods import make_model
from ppilab.settings import WINDOWS, parts_of

SHUFFLED = "-shuffled"
# Fitting noise is slow, and a leak shows on this many examples as well as on more.
_MAX_SHUFFLED = 10_000


def experiment_scores(
    dataset: Dataset,
    kind: str,
    split: pd.DataFrame,
    method: Mapping[str, Any],
    features: Mapping[str, NDArray],
    threads: int = 1,
) -> pd.DataFrame:
    """`method` is from `ppilab.settings.evaluated_method`; `features` are by encoder.

    Windows are not taken from there, but cut from each fold's training proteins.

    The random split also gets a control: the whole method on its first fold with shuffled labels.
    """
    settings, encoder, tables = method["model"], method["encoder"], []
    sources = Sources(threads=threads)
    windows = [part for part in parts_of(encoder) if part["kind"] == WINDOWS]
    for number, parts in enumerate(split.to_numpy().T, 1):
        pinned = (sources.pinned(part, dataset.proteins_in(parts == "train")) for part in windows)
        own = joined(encoder, {**features, **sources.tables(dataset.proteins, pinned)})
        folds = {method["name"]: Fold(dataset, own, parts)}
        if kind == "random" and number == 1:
            folds[method["name"] + SHUFFLED] = _as_noise(folds[method["name"]], settings["seed"])
        for name, fold in folds.items():
            scores = fold.scores(make_model(**settings).fit(*fold.training))
            tables.append(scores.assign(method=name, fold=number))
    if not tables:
        return pd.DataFrame(columns=["example", "method", "fold"])
    return pd.concat(tables).rename_axis("example").reset_index()


def _as_noise(fold: Fold, seed: int) -> Fold:
    training = np.random.default_rng(seed).permutation(np.flatnonzero(fold.parts == "train"))
    parts = fold.parts.astype(object)
    parts[training[_MAX_SHUFFLED:]] = "unused"
    return replace(fold.with_shuffled_labels(seed), parts=parts)
