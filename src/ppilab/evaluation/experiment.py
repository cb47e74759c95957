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
) -> pd.DataFrame:
    """`method` is from `ppilab.settings.evaluated_method`; `features` are by encoder.

    The random split also gets a control: the whole method on its first fold with shuffled labels.
    """
    tables = [
        fold_scores(dataset, number, parts, method, features, kind == "random" and number == 1)
        for number, parts in enumerate(split.to_numpy().T, 1)
    ]
    return pd.concat(
        tables or [pd.DataFrame(columns=["example", "method", "fold"])], ignore_index=True
    )


def fold_scores(
    dataset: Dataset,
    number: int,
    parts: NDArray,
    method: Mapping[str, Any],
    features: Mapping[str, NDArray],
    also_shuffled: bool = False,
) -> pd.DataFrame:
    """Windows are not taken from `features`, but cut from the fold's training proteins."""
    settings, encoder, sources = method["model"], method["encoder"], Sources()
    windows = (
        sources.pinned(part, dataset.proteins_in(parts == "train"))
        for part in parts_of(encoder)
        if part["kind"] == WINDOWS
    )
    own = joined(encoder, {**features, **sources.tables(dataset.proteins, windows)})
    folds = {method["name"]: Fold(dataset, own, parts)}
    if also_shuffled:
        folds[method["name"] + SHUFFLED] = _as_noise(folds[method["name"]], settings["seed"])
    tables = (
        fold.scores(make_model(**settings).fit(*fold.training)).assign(method=name, fold=number)
        for name, fold in folds.items()
    )
    return pd.concat(tables).rename_axis("example").reset_index()


def _as_noise(fold: Fold, seed: int) -> Fold:
    training = np.random.default_rng(seed).permutation(np.flatnonzero(fold.parts == "train"))
    parts = fold.parts.astype(object)
    parts[training[_MAX_SHUFFLED:]] = "unused"
    return replace(fold.with_shuffled_labels(seed), parts=parts)
