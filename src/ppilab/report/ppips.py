"""The PPI-PS paper's tables and figures."""

from itertools import cycle

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from numpy.typing import NDArray

from ppilab.datasets.dataset import Dataset
from ppilab.evaluation.metrics import METRICS, metrics_by, with_swapped
from ppilab.features.windows import WindowEncoder
from ppilab.report.figures import COLOURS, panels
from ppilab.report.labels import dataset_label

METHOD = "ppi-ps"
_KEYS = ["dataset", "method", "window"]


def pairs_table(dataset: Dataset, scores: pd.DataFrame) -> pd.DataFrame:
    """Every pair, and for the test pairs each variant's score."""
    by_method = scores.pivot(index=dataset.id_columns, columns="method", values="score")
    return dataset.examples.join(by_method.add_prefix("score_"), on=dataset.id_columns)


def window_table(scores: pd.DataFrame) -> pd.DataFrame:
    return metrics_by(scores, _KEYS).sort_values("method", kind="stable")


def order_table(scores: pd.DataFrame) -> pd.DataFrame:
    """Means over the window sizes, with each test pair as given and reversed."""
    by_window = metrics_by(with_swapped(scores, METHOD), _KEYS)
    means = by_window.groupby(_KEYS[:2], sort=False, as_index=False)[METRICS].mean()
    return means.assign(
        order=np.where(means["method"] == f"{METHOD}-swapped", "reversed", "original")
    )


def scores_figure(
    dataset: Dataset, encoder: WindowEncoder, raw_scores: NDArray[np.int32]
) -> Figure:
    """The paper's Figure 1: each test protein against each window, as raw score and E-value."""
    tested = dataset.parts == "test"
    rows, labels = dataset.rows[tested].ravel(), dataset.labels[tested].repeat(2)
    names = np.array(list(dataset.proteins))[rows]
    ticks = [f"{name} ({'+' if label else '−'})" for name, label in zip(names, labels, strict=True)]
    evalues = encoder.features(dataset.sequences, raw_scores, "evalue")
    figure, axes = panels(2, height=4.2)
    width = 0.8 / len(encoder.windows)
    for panel, values in zip(axes, (raw_scores, evalues), strict=True):
        for column, window in enumerate(encoder.windows):
            panel.bar(
                np.arange(len(rows)) - 0.4 + (column + 0.5) * width,
                values[rows, column],
                width,
                color=COLOURS[column % len(COLOURS)],
                label=f"Window {column + 1} ({len(window):,} residues)",
            )
        panel.set_xticks(range(len(rows)), ticks, rotation=45, ha="right")
        panel.set_xlabel("Test protein, of an interacting (+) or other (−) pair")
    axes[0].set(ylabel="Raw Smith-Waterman score", yscale="log")
    axes[1].set(ylabel="E-value")
    figure.legend(*axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=3)
    return figure


def comparison_figure(table: pd.DataFrame) -> Figure:
    """The paper's Figure 2, from a table with a row for each method at one window size."""
    shown = ["sensitivity", "specificity", "accuracy"]
    figure, (panel,) = panels(1, width=9, height=4.6)
    width = 0.85 / len(table)
    colours = dict(zip(table["method"].unique(), cycle(COLOURS)))
    for place, (_, row) in enumerate(table.iterrows()):
        bars = panel.bar(
            np.arange(len(shown)) + (place - (len(table) - 1) / 2) * width,
            row[shown].astype(float),
            width,
            color=colours[row["method"]],
            edgecolor="white",
            hatch="//" if row["source"] == "published" else None,
            label=f"{row['method']}, {row['source']}",
        )
        panel.bar_label(bars, fmt="%.2f", fontsize=8)
    panel.set_xticks(range(len(shown)), [name.capitalize() for name in shown])
    title = f"{dataset_label(table['dataset'].iloc[0])}, windows of {table['window'].iloc[0]:,.0f}"
    panel.set(title=title, ylabel="Fraction of test pairs", ylim=(0, 1.05))
    figure.legend(loc="outside lower center", ncols=3, frameon=False)
    return figure
