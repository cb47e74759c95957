"""Set measured figures beside published ones."""

import pandas as pd

from ppilab.evaluation.metrics import METRICS
from ppilab.io.files import StrPath
from ppilab.io.tables import read_table, write_table

_LEADING = ["dataset", "method", "source", "fold", "window"]


def published_rows(path: StrPath, table: int | str) -> pd.DataFrame:
    rows = read_table(path)
    rows = rows[rows.pop("table").astype(str) == str(table)].dropna(axis="columns", how="all")
    return rows.convert_dtypes(convert_floating=False, convert_string=False)


def beside_published(measured: pd.DataFrame, published: pd.DataFrame) -> pd.DataFrame:
    """Published rows follow only for data sets that were measured, so never for simulated ones."""
    rows = [measured.assign(source="measured")]
    if len(published):
        rows.append(
            published[published["dataset"].isin(measured["dataset"])].assign(source="published")
        )
    table = pd.concat(rows, ignore_index=True)
    leading = [column for column in [*_LEADING, *METRICS] if column in table]
    return table[[*leading, *table.columns.drop(leading)]]


def write_results(table: pd.DataFrame, path: StrPath) -> None:
    write_table(table, path, float_format="%.4f")
