"""The tab-separated tables that ppilab writes, and reads back."""

import sys

import pandas as pd

from ppilab.io.files import StrPath, atomic_path

ID_COLUMNS = ("id", "protein", "protein_a", "protein_b")

# A spreadsheet would run such a cell as a formula; one more leading apostrophe keeps it text.
_FORMULA = r"('*[=+\-@])"


def write_table(table: pd.DataFrame, path: StrPath, float_format: str | None = None) -> None:
    """Write to a file, compressed if its suffix says so, or with `-` to standard output."""
    table = _with_ids_replaced(table, f"^{_FORMULA}", r"'\1")
    options = {"sep": "\t", "index": False, "float_format": float_format, "lineterminator": "\n"}
    if path == "-":
        table.to_csv(sys.stdout, **options)
        return
    with atomic_path(path) as scratch:
        table.to_csv(scratch, **options)


def read_table(path: StrPath) -> pd.DataFrame:
    """Read what `write_table` wrote; ids such as `007` and `NA` stay text."""
    table = pd.read_csv(
        path,
        sep="\t",
        dtype=dict.fromkeys(ID_COLUMNS, str),
        keep_default_na=False,
        na_values=[""],
        float_precision="round_trip",
    )
    return _with_ids_replaced(table, f"^'{_FORMULA}", r"\1")


def _with_ids_replaced(table: pd.DataFrame, pattern: str, replacement: str) -> pd.DataFrame:
    columns = [column for column in ID_COLUMNS if column in table]
    return table.assign(
        **{name: table[name].str.replace(pattern, replacement, regex=True) for name in columns}
    )
