"""The RP-FIRF paper's tables, and those that explain the gap to them."""

from collections.abc import Sequence

import pandas as pd
from matplotlib.figure import Figure

from ppilab.evaluation.metrics import fold_metrics
from ppilab.report.figures import roc_figure
from ppilab.report.labels import is_simulated


def mean_metrics(scores: pd.DataFrame, keys: Sequence[str] = ("dataset", "method")) -> pd.DataFrame:
    table = fold_metrics(scores, keys)
    return table[table["fold"] == "mean"]


def rpfirf_roc_figure(scores: pd.DataFrame, published: pd.DataFrame) -> Figure:
    # The published human figures stand beside those on the rebuilt set too.
    dataset = scores["dataset"].iloc[0]
    return roc_figure(
        scores, published if is_simulated(dataset) else published.assign(dataset=dataset)
    )


def exact_profiles_table(scores: pd.DataFrame) -> pd.DataFrame:
    """The sampled proteins' held-out scores from the configured and from exact profiles."""
    rows = []
    for (dataset, method), own in scores.groupby(["dataset", "method"], sort=False):
        rows.append(
            {
                "dataset": dataset,
                "method": method,
                "proteins": len(own),
                "positives": own["label"].sum(),
                "score_correlation": own["score"].corr(own["exact_score"]),
                "calls_changed": ((own["score"] > 0) != (own["exact_score"] > 0)).sum(),
            }
        )
    return pd.DataFrame(rows)
