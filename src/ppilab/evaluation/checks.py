"""Signs that a data set, or the way it is split, lets a method score without knowing biology."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from ppilab.datasets.dataset import Dataset
from ppilab.evaluation.experiment import SHUFFLED
from ppilab.evaluation.metrics import SWAPPED

# A check raises its flag above this limit: a measured figure's whole interval must lie above it.
LIMITS = {
    "repeats": 0.01,
    "conflicts": 0.0,
    "self-pairs": 0.01,
    "degree": 0.55,
    "length": 0.55,
    "column": 0.05,
    "order": 0.05,
    "shuffled": 0.55,
    "given-repeats": 0.0,
    "given-homologues": 0.05,
}

# The check, the method that it concerns, the figure and the least that it may be.
Reading = tuple[str, str, float, float]


def run_checks(
    dataset: Dataset, summary: pd.DataFrame, differences: pd.DataFrame, splits: pd.DataFrame
) -> pd.DataFrame:
    """Scores are judged on the random split, where shortcuts pay most, or else on the first."""
    split = min(splits["split"], key=lambda name: name != "random")
    readings = [
        *_counted(dataset, splits),
        *_measured(summary[summary["split"] == split], differences[differences["split"] == split]),
    ]
    table = pd.DataFrame(readings, columns=["check", "method", "value", "at_least"])
    limits = table["check"].map(LIMITS)
    return table.assign(limit=limits, flag=np.where(table["at_least"] > limits, "yes", "no"))


def _counted(dataset: Dataset, splits: pd.DataFrame) -> Iterator[Reading]:
    copies, parts = dataset.copies, dataset.parts
    shares = {"repeats": 1 - len(np.unique(copies)) / len(copies)}
    shares["conflicts"] = np.isin(copies, dataset.conflicts).mean()
    if dataset.rows.shape[1] == 2:
        a, b = dataset.sequence_numbers[dataset.rows].T
        shares["self-pairs"] = np.ptp(
            [np.mean((a == b)[dataset.labels == each]) for each in (0, 1)]
        )
    for homologous in splits["homologous"][splits["split"] == "given"]:
        shares["given-homologues"] = homologous
        if (parts == "test").any():
            shares["given-repeats"] = np.isin(
                copies[parts == "test"], copies[parts == "train"]
            ).mean()
    for check, share in shares.items():
        yield check, "", share, share


def _measured(summary: pd.DataFrame, differences: pd.DataFrame) -> Iterator[Reading]:
    for method, value, low in summary[["method", "auroc", "auroc_low"]].to_numpy():
        if method in ("degree", "length"):
            yield method, "", value, low
        elif method.endswith(SHUFFLED):
            yield "shuffled", method.removesuffix(SHUFFLED), value, low
    gaps = differences[["method", "less", "auroc", "auroc_low"]]
    for method, other, value, low in gaps.to_numpy():
        if other == method + SWAPPED:
            yield "order", method, value, low
        elif (method, other) == ("column", "degree"):
            # Where negatives match the degrees, counting is below chance and easy to beat.
            own = summary.set_index("method").loc["column"]
            yield "column", "", min(value, own["auroc"] - 0.5), min(low, own["auroc_low"] - 0.5)
