"""The files of an audit: its tables, its sentences and the figure of the drop."""

from collections.abc import Iterable
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from ppilab.evaluation.audit import Audit
from ppilab.evaluation.metrics import SWAPPED
from ppilab.io.files import write_text
from ppilab.report.figures import COLOURS, panels, save_figure
from ppilab.report.findings import findings, is_method
from ppilab.report.labels import dataset_label
from ppilab.report.tables import write_results

# From seen to unseen proteins, and then someone else's split.
_ORDER = ["random", "C1", "C2", "C3", "homology", "unknown", "validation", "given"]
_ORDER += [f"given-{name}" for name in _ORDER[1:5]]
_CONTROL_MARKERS = {"degree": "o", "length": "s", "homologue": "^"}


def write_audit(audits: Iterable[Audit], folder: Path) -> None:
    audit = Audit(*(pd.concat(tables, ignore_index=True) for tables in zip(*audits, strict=True)))
    figure, sentences = drop_figure(audit.summary), findings(audit)
    for name, table in {**audit._asdict(), "auroc": auroc_table(audit.summary)}.items():
        write_results(table, folder / f"{name}.tsv")
    save_figure(figure, [folder / "drop.png", folder / "drop.svg"])
    write_text(sentences, folder / "findings.md")


def auroc_table(summary: pd.DataFrame) -> pd.DataFrame:
    """A row a data set and method, and a column a split. Swapping is shown where it matters."""
    keys, splits = ["dataset", "method"], _in_order(summary)
    wide = summary.pivot(index=keys, columns="split", values="auroc")
    table = summary[keys].drop_duplicates().join(wide[splits], on=keys)
    return table[~table.assign(method=table["method"].str.removesuffix(SWAPPED)).duplicated()]


def drop_figure(summary: pd.DataFrame) -> Figure:
    methods = summary["method"][is_method(summary["method"])].unique()
    styles: dict[str, dict[str, Any]] = {
        method: {"color": colour, "marker": marker, "markersize": 4.5}
        for method, colour, marker in zip(methods, cycle(COLOURS), cycle("osD^vP<>"), strict=False)
    }
    for control, marker in _CONTROL_MARKERS.items():
        styles[control] = {"color": "#777777", "marker": marker, "markersize": 5, "mfc": "white"}
    datasets = summary[summary["method"].isin(styles)].groupby("dataset", sort=False)
    figure, axes = panels(len(datasets), width=4.8, height=3.6, columns=3, margin=1.9)
    handles = {}
    for panel, (dataset, own) in zip(axes, datasets, strict=True):
        splits, shown = _in_order(own), [name for name in styles if name in set(own["method"])]
        for method, shift in zip(shown, np.linspace(-0.25, 0.25, len(shown)), strict=True):
            rows = own[own["method"] == method].set_index("split").reindex(splits)
            x, style = np.arange(len(splits)) + shift, styles[method]
            panel.vlines(x, rows["auroc_low"], rows["auroc_high"], style["color"], linewidth=0.9)
            (handles[method],) = panel.plot(x, rows["auroc"], linestyle="none", **style)
            if method in methods:
                ours = np.where(rows.index.str.startswith("given"), np.nan, rows["auroc"])
                panel.plot(x, ours, color=style["color"], linewidth=0.9, alpha=0.6)
        panel.axhline(0.5, color="lightgrey", linewidth=0.8, zorder=0)
        panel.set_xticks(range(len(splits)), [name.replace("-", "\n") for name in splits], size=8)
        panel.set_ylim(min(0.4, own["auroc_low"].min() - 0.02), 1.01)
        panel.set(xlim=(-0.5, len(splits) - 0.5), xlabel="Split", ylabel="AUROC, with 95% interval")
        panel.set_title(dataset_label(dataset), size=11, parse_math=False)
    names = [name for name in styles if name in handles]
    labels = [name if name in methods else f"control: {name}" for name in names]
    lines = [handles[name] for name in names]
    figure.legend(lines, labels, loc="outside right upper", fontsize=9, frameon=False)
    return figure


def _in_order(summary: pd.DataFrame) -> list[str]:
    return [name for name in _ORDER if name in set(summary["split"])]
