"""Metrics of a table of held-out scores. A score above 0 calls an interaction."""

from collections.abc import Sequence

import pandas as pd
from sklearn.metrics import average_precision_score, roc_auc_score

from ppilab.models.confusion import Confusion

RATES = ["accuracy", "sensitivity", "specificity", "precision", "mcc"]
METRICS = [*RATES, "auroc", "auprc"]


def metrics(scores: pd.DataFrame) -> dict[str, float]:
    positive, score = scores["label"].to_numpy() == 1, scores["score"].to_numpy()
    confusion = Confusion.of(positive, score > 0)
    return {
        **{name: getattr(confusion, name) for name in RATES},
        "auroc": roc_auc_score(positive, score),
        "auprc": average_precision_score(positive, score),
    }


def metrics_by(scores: pd.DataFrame, keys: Sequence[str]) -> pd.DataFrame:
    """A row for each combination of the keys, in order of appearance."""
    groups = scores.groupby(list(keys), sort=False)
    return pd.DataFrame(
        {**dict(zip(keys, values, strict=True)), **metrics(group)} for values, group in groups
    )


def fold_metrics(scores: pd.DataFrame, keys: Sequence[str] = ("dataset", "method")) -> pd.DataFrame:
    """Each fold, and after them a row `mean` that also holds the standard deviations."""
    tables = []
    for _, folds in metrics_by(scores, [*keys, "fold"]).groupby(list(keys), sort=False):
        values = folds[METRICS]
        mean = {**folds.iloc[0], "fold": "mean", **values.mean(), **values.std().add_suffix("_sd")}
        tables += [folds, pd.DataFrame([mean])]
    return pd.concat(tables, ignore_index=True)


def with_swapped(scores: pd.DataFrame, method: str) -> pd.DataFrame:
    """Add `method`'s scores for the swapped test pairs, as the method `<method>-swapped`."""
    own = scores[scores["method"] == method]
    swapped = own.assign(method=f"{method}-swapped", score=own["swapped_score"])
    return pd.concat([own, swapped, scores[scores["method"] != method]], ignore_index=True)
