"""One data set's methods and controls, measured over its splits."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd

from ppilab.datasets.dataset import Dataset
from ppilab.errors import InputError
from ppilab.evaluation.bootstrap import Bootstrap, differences, intervals
from ppilab.evaluation.checks import run_checks
from ppilab.evaluation.controls import control_scores
from ppilab.evaluation.experiment import SHUFFLED
from ppilab.evaluation.metrics import SWAPPED
from ppilab.evaluation.views import describe, views_of
from ppilab.progress import waiting


class Audit(NamedTuple):
    """Tables, named as their files are. docs/evaluation.md describes them."""

    summary: pd.DataFrame
    differences: pd.DataFrame
    splits: pd.DataFrame
    checks: pd.DataFrame


@waiting("Controls and intervals")
def audit(
    name: str,
    dataset: Dataset,
    homologues: pd.DataFrame,
    splits: Mapping[str, pd.DataFrame],
    scores: Mapping[str, list[pd.DataFrame]],
    identity: float,
    resamples: int,
    seed: int,
) -> Audit:
    """`splits` are from `make_split`, and `scores` from `experiment_scores`, by kind of split."""
    bootstrap, close = (
        Bootstrap(dataset, resamples, seed),
        homologues[homologues["identity"] > identity],
    )
    summary, gaps, sizes = [], [], []
    for kind, split in splits.items():
        if split.empty:
            continue
        tables = [*_with_swapped(scores[kind]), *_controls(dataset, split, homologues)]
        methods = dict(list(pd.concat(tables, ignore_index=True).groupby("method", sort=False)))
        for view in views_of(kind, split, dataset, close):
            keys = {"dataset": name, "split": view.name}
            resampled = {
                str(method): bootstrap.metrics(rows[view.tested[rows["fold"] - 1, rows["example"]]])
                for method, rows in methods.items()
                if view.tested[rows["fold"] - 1, rows["example"]].any()
            }
            summary += [
                {**keys, "method": method, "source": "measured", **intervals(values)}
                for method, values in resampled.items()
            ]
            paired = {key: resampled[key] for key in resampled if not key.endswith(SHUFFLED)}
            gaps += [keys | row for row in differences(paired)]
            sizes.append(keys | describe(view, dataset))
    if not sizes:
        raise InputError(f"None of the splits {', '.join(splits)} suits the data set {name}.")
    measured = pd.DataFrame(summary), pd.DataFrame(gaps), pd.DataFrame(sizes)
    checks = run_checks(dataset, *measured)
    checks.insert(0, "dataset", name)
    return Audit(*measured, checks)


def _with_swapped(tables: list[pd.DataFrame]) -> Iterator[pd.DataFrame]:
    for table in tables:
        for method, own in table.groupby("method", sort=False):
            yield own
            if "swapped_score" in own and not str(method).endswith(SHUFFLED):
                yield own.assign(method=f"{method}{SWAPPED}", score=own["swapped_score"])


def _controls(
    dataset: Dataset, split: pd.DataFrame, homologues: pd.DataFrame
) -> Iterator[pd.DataFrame]:
    examples = pd.DataFrame({"example": np.arange(len(split)), "label": dataset.labels})
    for fold, parts in enumerate(split.to_numpy().T, 1):
        for method, scores in control_scores(dataset, parts == "train", homologues).items():
            yield examples.assign(method=method, fold=fold, score=scores)[parts != "train"]
