"""A Markdown page of one paper's tables and figures."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd

from ppilab.io.files import StrPath

SIMULATED_NOTICE = (
    "**SIMULATED data.** These figures show that the workflow runs. They say nothing of biology."
)


def results_page(
    title: str, files: Sequence[StrPath], captions: Mapping[str, str], simulated: bool
) -> str:
    """The files lie beside the page; `captions` holds `heading: text` by file name."""
    blocks = [f"# {title}", "Written by the workflow; edits are overwritten."]
    if simulated:
        blocks.append(SIMULATED_NOTICE)
    for path in map(Path, files):
        heading, text = captions[path.name].split(": ", 1)
        content = _markdown_table(path) if path.suffix == ".tsv" else f"![{heading}]({path.name})"
        blocks += [f"## {heading}", text, content]
    return "\n\n".join(blocks) + "\n"


def _markdown_table(path: Path) -> str:
    """Of a table with folds, only the means, with their standard deviations beside them."""
    table = pd.read_csv(path, sep="\t", dtype=str, keep_default_na=False)
    if "fold" in table and (table["fold"] == "mean").any():
        table = table[table.pop("fold") == "mean"]
    for column in table.filter(regex="_sd$"):
        if (name := column.removesuffix("_sd")) in table:
            table[name] += table.pop(column).str.replace(r"^(.+)", r" ± \1", regex=True)
    rows = [table.columns, ["---"] * table.shape[1], *table.to_numpy()]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
