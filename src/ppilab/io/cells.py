"""The cells of a table that a user saved, as text or from a spreadsheet."""

import csv
import io
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
import pandas as pd

from ppilab.errors import InputError
from ppilab.io.files import StrPath, read_text

HEAD = 100


def read_cells(path: StrPath, fits: Callable[[Sequence[str]], bool]) -> pd.DataFrame:
    """Every row that is not blank, as unstripped text, with its line number as the index.

    `fits` says whether a row looks like the expected table; that decides on the separator.
    """
    lines, widths, cells = [], [], list[str]()
    # One flat list: an object for each row would cost more than reading it does.
    for line, row in read_rows(path, fits):
        lines.append(line)
        widths.append(len(row))
        cells += row
    if not lines:
        raise InputError(f"{path} is empty.")
    table = np.full((len(lines), max(widths)), "", object)
    table[np.arange(max(widths)) < np.array(widths)[:, None]] = np.array(cells, "O")
    return pd.DataFrame(table, index=np.array(lines), dtype=object, copy=False)


def read_rows(
    path: StrPath, fits: Callable[[Sequence[str]], bool]
) -> Iterator[tuple[int, Sequence[str]]]:
    """The same rows one at a time, each after its line number."""
    if Path(path).suffix.lower() in (".zip", ".xls", ".ods"):
        raise InputError(f"Cannot read {path}: unpack it, or save it as .xlsx or as text.")
    rows = _sheet_rows(path) if is_workbook(path) else _text_rows(path, fits)
    return (row for row in rows if "".join(row[1]).strip())


def is_workbook(path: StrPath) -> bool:
    return Path(path).suffix.lower() in (".xlsx", ".xlsm")


def plain(name: str) -> str:
    """
    >>> plain("#Protein_A "), plain("Two-hybrid")
    ('proteina', 'twohybrid')
    """
    return re.sub(r"[\W_]", "", name.lower())


def _sheet_rows(path: StrPath) -> Iterator[tuple[int, Sequence[str]]]:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")
        try:
            sheet = pd.read_excel(
                path, header=None, dtype=object, na_filter=False, engine="openpyxl"
            )
        except (OSError, BadZipFile, KeyError, ValueError) as error:
            raise InputError(f"Cannot read {path} as a workbook: {error}") from None
    return enumerate(([str(cell) for cell in row] for row in sheet.to_numpy()), 1)


def _text_rows(
    path: StrPath, fits: Callable[[Sequence[str]], bool]
) -> Iterator[tuple[int, Sequence[str]]]:
    lines = io.StringIO(read_text(path), newline=None)
    head = list(islice(filter(str.strip, lines), HEAD))
    lines.seek(0)
    line = 1
    try:
        separator = _separator(head, fits)
        reader = csv.reader(
            _prepared(lines, separator), delimiter=separator, skipinitialspace=True, strict=True
        )
        for row in reader:
            # Typed tables mix tabs and spaces.
            spaced = separator == "\t" and len(row) == 1 and " " in row[0] and fits(row[0].split())
            yield line, row[0].split() if spaced else row
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"Cannot read {path}, line {line}: check its quotes ({error}).") from None


def _separator(head: Sequence[str], fits: Callable[[Sequence[str]], bool]) -> str:
    def fitting(separator: str) -> int:
        return sum(
            fits(next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))
            for line in _prepared(head, separator)
        )

    counts = {separator: fitting(separator) for separator in "\t;, "}
    if not any(counts.values()):
        counts = {separator: sum(separator in line for line in head) for separator in counts}
    # Spaces also split what tabs do, and titles too, so the most fits need not win.
    return next(mark for mark, count in counts.items() if 2 * count >= max(counts.values()))


def _prepared(lines: Iterable[str], separator: str) -> Iterable[str]:
    return (" ".join(line.split()) for line in lines) if separator == " " else lines
