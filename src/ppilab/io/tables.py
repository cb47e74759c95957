"""The tab-separated tables that ppilab writes, and reads back."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ppilab.io.files import StrPath, text_output

ID_COLUMNS = ("dataset", "id", "protein", "protein_a", "protein_b", "known_a", "known_b")
_CELLS_AT_ONCE = 2_000_000

# A spreadsheet would run such a cell as a formula; one more leading apostrophe keeps it text.
_FORMULA = re.compile(r"'*[=+\-@]")


def _guarded(name: str) -> str:
    return f"'{name}" if _FORMULA.match(name) else name


def unguarded(name: str) -> str:
    """An id without the apostrophe that `write_table` put before it."""
    return name.removeprefix("'") if _FORMULA.match(name) else name


def write_table(table: pd.DataFrame, path: StrPath, float_format: str | None = None) -> None:
    """Write to a file, compressed if its suffix says so, or with `-` to standard output."""
    with text_output(path) as file:
        file.write(_as_text(table, float_format))


def write_features(
    ids: Sequence[str], names: Sequence[str], values: NDArray, path: StrPath
) -> None:
    """`id` and a wide block of numbers, which pandas would take ten times as long to format."""
    labels = _as_text(pd.DataFrame({"id": ids})).split("\n")
    step = _CELLS_AT_ONCE // len(names) + 1
    blocks = (values[start : start + step] for start in range(0, len(values), step))
    rows = (row for block in blocks for row in _formatted(block, "%.9g").tolist())
    with text_output(path) as file:
        for label, row in zip(labels[:-1], chain([names], rows), strict=True):
            file.write("\t".join([label, *row]) + "\n")


def _as_text(table: pd.DataFrame, float_format: str | None = None) -> str:
    table = _with_ids_replaced(table, _guarded)
    if float_format:
        for name, column in table.select_dtypes("floating").items():
            texts = _formatted(column.to_numpy(float), float_format)
            table[name] = pd.Series(texts, table.index, object)
    return table.to_csv(sep="\t", index=False, lineterminator="\n")


def _formatted(numbers: NDArray, pattern: str) -> NDArray[np.object_]:
    """Each distinct number is formatted once; most recur. A missing one is empty."""
    codes, distinct = pd.factorize(numbers.astype(np.float64).ravel())
    texts = (f"{pattern}\t" * len(distinct) % tuple(distinct.tolist())).split("\t")
    return np.array(texts, object)[codes].reshape(numbers.shape)


def read_table(path: StrPath) -> pd.DataFrame:
    """Read what `write_table` wrote; ids such as `007` and `NA` stay text."""
    table = pd.read_csv(
        path,
        sep="\t",
        dtype=dict.fromkeys(ID_COLUMNS, str),
        keep_default_na=False,
        na_values=[""],
        float_precision="round_trip",  # Before 3.1, pandas is otherwise off in the last digit.
    )
    return _with_ids_replaced(table, unguarded)


def _with_ids_replaced(table: pd.DataFrame, replace: Callable[[str], str]) -> pd.DataFrame:
    """Only distinct ids are looked at: a long table of pairs has few."""
    changed = {
        column: table[column].map(replace, na_action="ignore")
        for column in ID_COLUMNS
        if column in table
        and any(replace(name) != name for name in table[column].dropna().unique())
    }
    return table.assign(**changed)


def read_tables(paths: Iterable[StrPath]) -> pd.DataFrame:
    return pd.concat(map(read_table, paths), ignore_index=True)
