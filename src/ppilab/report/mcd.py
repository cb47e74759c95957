"""The MCD paper's tables and figures."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from ppilab.evaluation.metrics import fold_metrics, metrics_by, with_swapped
from ppilab.features.ctd import DESCRIPTORS, GROUPS, PERCENTILES, ctd, mcd_regions
from ppilab.report.figures import COLOURS, panels, roc_figure
from ppilab.report.labels import dataset_label
from ppilab.report.tables import beside_published

METHOD = "mcd-svm"
WORKED_EXAMPLE = "GGYCCCYYGYYYGCCGGYYGCG"


def performance_table(scores: pd.DataFrame, published: pd.DataFrame) -> pd.DataFrame:
    return beside_published(fold_metrics(with_swapped(scores, METHOD)), published)


def groups_table() -> pd.DataFrame:
    return pd.DataFrame({"group": range(1, len(GROUPS) + 1), "amino_acids": GROUPS})


def choices_table(trials: pd.DataFrame) -> pd.DataFrame:
    """What each training fold chose, and the inner MCC that it expected."""
    chosen = trials[trials["chosen"]].rename(columns={"mcc": "inner_mcc"})
    columns = ["dataset", "method", "fold", "n_features", "gamma", "C", "k", "inner_mcc"]
    return chosen.filter(columns).convert_dtypes(convert_floating=False)


def sweep_comparison(scores: pd.DataFrame, trials: pd.DataFrame) -> pd.DataFrame:
    """For each kind of sweep and fold: counts tried, the count chosen, and its held-out metrics."""
    keys = ["dataset", "method", "fold"]
    tried = trials[trials["stage"] == "ifs"].groupby(keys).size().rename("counts_tried")
    folds = choices_table(trials)[[*keys, "n_features", "inner_mcc"]].join(tried, on=keys)
    folds = folds.merge(metrics_by(scores, keys)[[*keys, "accuracy", "mcc", "auroc"]])
    means = folds.groupby(keys[:2], sort=False, as_index=False).mean().assign(fold="mean")
    table = pd.concat([folds, means], ignore_index=True)
    counts = ["n_features", "counts_tried"]
    return table.assign(**table[counts].astype(float).round().astype(int))


def mcd_roc_figure(scores: pd.DataFrame, published: pd.DataFrame) -> Figure:
    # Both sets are balanced, so specificity follows from the published accuracy and sensitivity.
    points = published.assign(specificity=2 * published["accuracy"] - published["sensitivity"])
    return roc_figure(with_swapped(scores, METHOD), points)


def ifs_figure(trials: pd.DataFrame) -> Figure:
    datasets = trials[trials["stage"] == "ifs"].groupby("dataset", sort=False)
    figure, axes = panels(len(datasets), height=4)
    for panel, (dataset, own) in zip(axes, datasets, strict=True):
        for colour, (method, rows) in zip(COLOURS, own.groupby("method", sort=False), strict=False):
            for _, fold in rows.sort_values("n_features").groupby("fold"):
                panel.plot(fold["n_features"], fold["mcc"], color=colour, linewidth=0.8, alpha=0.6)
            chosen = rows[rows["chosen"]]
            panel.plot([], [], color=colour, marker="o", label=f"{method}: a fold and its choice")
            panel.scatter(chosen["n_features"], chosen["mcc"], c=colour, edgecolor="w", zorder=3)
        panel.set(title=dataset_label(dataset), xlabel="Number of features, in mRMR order")
        panel.set_ylabel("MCC, cross-validated inside the training fold")
        panel.legend(loc="lower right", fontsize=8, frameon=False)
    return figure


def regions_figure() -> Figure:
    """The paper's Figure 1: which quarters make each region."""
    regions = mcd_regions(4)
    figure, (panel,) = panels(1)
    for row, region in enumerate(regions):
        colours = [COLOURS[0] if bit == "1" else "#E5E5E5" for bit in region]
        panel.barh(row, 1, left=range(4), color=colours, edgecolor="white")
    panel.set_yticks(range(len(regions)), regions, family="monospace")
    panel.set_xticks(np.arange(4) + 0.5, ["S1", "S2", "S3", "S4"])
    panel.set(title="The 14 regions (blue: included)", xlabel="Quarter of the sequence")
    panel.set(ylabel="Region", ylim=(len(regions) - 0.5, -0.5))
    return figure


def descriptors_figure() -> Figure:
    """The paper's Figure 2: the descriptors of its hypothetical region, as computed here."""
    percent = dict(zip(DESCRIPTORS, 100 * ctd([WORKED_EXAMPLE])[0], strict=True))
    figure, (panel,) = panels(1, width=9, height=3.6)
    names = []
    for group in (1, 2, 3):
        colour = COLOURS[group - 1]
        for place, letter in enumerate(WORKED_EXAMPLE, 1):
            if letter in GROUPS[group - 1]:
                box = {"boxstyle": "circle", "color": colour}
                panel.text(place, group, letter, color="white", bbox=box, ha="center", va="center")
        spread = ", ".join(f"{percent[f'D{group}_{share}']:.2f}" for share in PERCENTILES)
        panel.text(0.7, group + 0.42, f"C = {percent[f'C{group}']:.2f}%    D = {spread}%")
        names.append(f"Group {group}")
    steps = ", ".join(f"{a}↔{b} {percent[f'T{a}{b}']:.2f}%" for a, b in ("12", "13", "23"))
    panel.set_title(f"A hypothetical region. Transitions: {steps}")
    panel.set_yticks([1, 2, 3], names)
    panel.set_xticks(range(1, len(WORKED_EXAMPLE) + 1))
    panel.set(xlim=(0.3, len(WORKED_EXAMPLE) + 0.7), ylim=(3.7, 0.6), xlabel="Position")
    return figure
