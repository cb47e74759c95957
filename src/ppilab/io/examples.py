"""Read a user's own table of pairs, or of single proteins, however it was saved."""

import math
import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache, partial
from typing import Any, Literal, NamedTuple

import numpy as np
import pandas as pd

from ppilab.errors import InputError, refuse
from ppilab.io.cells import HEAD, plain, read_cells
from ppilab.io.columns import Layout, find_layout, fits, id_columns, is_header
from ppilab.io.files import StrPath
from ppilab.io.ids import Ids
from ppilab.io.tables import unguarded

_LABELS = {
    **dict.fromkeys(["true", "t", "yes", "y", "positive", "pos", "+"], 1),
    **dict.fromkeys(["false", "f", "no", "n", "negative", "neg"], 0),
}
_PARTS = {
    **dict.fromkeys(["train", "training", "tr"], "train"),
    **dict.fromkeys(["validation", "validate", "valid", "val", "dev"], "validation"),
    **dict.fromkeys(["test", "testing", "ts", "holdout", "heldout"], "test"),
}

# A parser turns a column's distinct texts into values, and into a Fault where it cannot.
Parser = Callable[[Sequence[str]], list[Any]]


class Fault(str):
    """Why a cell cannot be used."""


class Column(NamedTuple):
    values: pd.Series | None
    problems: list[tuple[int, str]]
    faulty_rows: int
    position: Hashable


def read_examples(
    path: StrPath,
    proteins: Mapping[str, str] | Ids,
    single: bool = False,
    needs: Literal["ids", "scores", "labels"] = "labels",
) -> pd.DataFrame:
    """One row for each of the file's, in order, with ids as the keys of `proteins`.

    The columns are `protein_a` and `protein_b` (with `single`, `protein`), and those of `label`
    (1 or 0), `score`, `part` and `fold` that the file has, unless the caller `needs` only the ids.
    All faults are named together.
    """
    ids = proteins if isinstance(proteins, Ids) else Ids(proteins)
    known = cache(lambda cell: bool(_candidates(cell.strip(), ids)))
    cells = read_cells(path, partial(fits, known=known, single=single))
    if len(cells.columns) < len(id_columns(single)):
        raise InputError(f"{path} has only one column, and a pair needs two ids.")
    head = cells.head(HEAD).to_numpy().tolist()
    layout = find_layout(head, known, single)
    if single and any(is_header(row, known, single=False) for row in head[: layout.start + 1]):
        raise InputError(f"{path} lists pairs, where single proteins are expected.")
    rows = cells.iloc[layout.start :]
    if rows.empty:
        raise InputError(f"{path} has a header but no rows.")

    columns = {name: _parsed(rows[at], partial(_keys, ids=ids)) for name, at in layout.ids.items()}
    if needs != "ids":
        columns |= _named_columns(rows, layout, path) | _unnamed_column(rows, layout)
    if needs == "labels" and "label" not in columns:
        _refuse_unread_labels(rows, layout, columns, path)
    problems = [problem for column in columns.values() for problem in column.problems]
    problems += _surplus_cells(rows, layout.header)
    heading = f"Cannot use {path}"
    if not layout.header and not any(map(known, head[layout.start])):
        heading += f" (a header would name the ids {' and '.join(layout.ids)})"
    refuse([f"line {line}: {problem}" for line, problem in sorted(problems)], heading)
    order = [name for name in (*layout.ids, *_PARSERS) if name in columns]
    return pd.DataFrame({name: columns[name].values for name in order})


def _named_columns(rows: pd.DataFrame, layout: Layout, path: StrPath) -> dict[str, Column]:
    """A synonym, such as `class` or `set`, may mean something else: then none of its values fit."""
    names, found = [plain(cell) for cell in layout.header], {}
    for role, candidates in layout.roles.items():
        for at in candidates:
            if names.count(names[at]) > 1:
                raise InputError(f"{path} has two columns named {layout.header[at].strip()!r}.")
            column = _parsed(rows[at], _PARSERS[role])
            if names[at] == role or column.faulty_rows < len(rows):
                found[role] = column
                break
    return found


def _unnamed_column(rows: pd.DataFrame, layout: Layout) -> dict[str, Column]:
    """The column after the ids if there is no header; else labels that are the only column left."""
    others = [at for at in rows if at not in layout.ids.values() and any(map(str.strip, rows[at]))]
    if not others or (layout.header and (len(others) > 1 or any(layout.roles.values()))):
        return {}
    labels = _parsed(rows[others[0]], _labels)
    if not labels.problems:
        return {"label": labels}
    if layout.header:
        return {}
    scores = _parsed(rows[others[0]], _scores)
    return {"score": scores} if scores.faulty_rows < labels.faulty_rows else {"label": labels}


def _refuse_unread_labels(
    rows: pd.DataFrame, layout: Layout, read: Mapping[str, Column], path: StrPath
) -> None:
    """Without labels every row is a positive, so a column that may hold them cannot be ignored."""
    for at in rows.columns.drop([column.position for column in read.values()]):
        counts = rows[at].str.strip().value_counts().drop("", errors="ignore")
        commonest = counts.index[:2].tolist()
        two_valued = len(counts) > 1 and counts.iloc[:2].sum() >= 0.9 * counts.sum()
        if two_valued and (
            at in layout.roles.get("label", []) or set(_labels(commonest)) == {0, 1}
        ):
            name = repr(layout.header[at].strip()) if at < len(layout.header) else at + 1
            raise InputError(
                f"Column {name} of {path} may hold labels: it has {commonest[0]!r} and "
                f"{commonest[1]!r}. If so, name it label and fill every row with 1 or 0. If all "
                "rows are positives, remove it."
            )


def _surplus_cells(rows: pd.DataFrame, header: Sequence[str]) -> list[tuple[int, str]]:
    """They show that a row's columns are shifted, as by a decimal comma between commas."""
    named = [at for at, name in enumerate(header) if name.strip()]
    if not named:
        return []
    beyond = rows.iloc[:, named[-1] + 1 :]
    return [
        (line, "there are more cells than the header has names")
        for line, *cells in (beyond.itertuples() if beyond.size else ())
        if "".join(cells).strip()
    ]


def _parsed(cells: pd.Series, parse: Parser) -> Column:
    """Each distinct text is parsed once, and reported once, at its first line."""
    codes, texts = pd.factorize(cells.to_numpy())
    values = parse([text.strip() for text in texts])
    faults = [code for code, value in enumerate(values) if isinstance(value, Fault)]
    if not faults:
        return Column(pd.Series(values).take(codes).reset_index(drop=True), [], 0, cells.name)
    _, firsts, counts = np.unique(codes, return_index=True, return_counts=True)
    problems = [
        (line, values[code] + (f" (on {count:,} lines)" if count > 1 else ""))
        for code, line, count in zip(
            faults, cells.index[firsts[faults]].tolist(), counts[faults].tolist(), strict=True
        )
    ]
    return Column(None, problems, int(counts[faults].sum()), cells.name)


def _candidates(text: str, ids: Ids) -> list[str]:
    return ids.candidates(unguarded(text)) or ids.candidates(text)


def _keys(texts: Sequence[str], ids: Ids) -> list[Any]:
    def key(text: str) -> str:
        match _candidates(text, ids):
            case [only]:
                return only
            case []:
                return Fault(f"no sequence has the id {text!r}" if text else "an id is missing")
            case several:
                return Fault(f"{text!r} may be {' or '.join(several[:5])}")

    return list(map(key, texts))


def _labels(texts: Sequence[str]) -> list[Any]:
    numbers = [_LABELS.get(text.lower(), _number(text)) for text in texts]
    # Beside 0, a -1 is a third class, and often means "unknown".
    allowed = (0, 1) if 0 in numbers else (-1, 1)
    return [
        int(number == 1)
        if number in allowed
        else Fault(f"{text!r} is not a label: use 1/0, 1/-1, true/false or yes/no")
        for text, number in zip(texts, numbers, strict=True)
    ]


def _scores(texts: Sequence[str]) -> list[Any]:
    commas = [text for text in texts if "," in text]
    # Only another value, such as 0,5, can show that the comma in 1,234 is a decimal one.
    unclear = all(re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text) for text in commas)
    unclear = unclear or any("." in text for text in texts)

    def score(text: str) -> float | Fault:
        if unclear and "," in text:
            return Fault(f"the comma in {text!r} is unclear: write a decimal point and no commas")
        number = _number(text)
        return number if math.isfinite(number) else Fault(f"the score {text!r} is not a number")

    return list(map(score, texts))


def _number(text: str) -> float:
    try:
        return float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        return math.nan


def _parts(texts: Sequence[str]) -> list[Any]:
    return [
        _PARTS.get(plain(text)) or Fault(f"the part {text!r} is not train, validation or test")
        for text in texts
    ]


def _folds(texts: Sequence[str]) -> list[Any]:
    """Whole numbers if all are; else names."""
    if all(_number(text).is_integer() for text in texts):
        return [int(_number(text)) for text in texts]
    return [text or Fault("the fold is missing") for text in texts]


_PARSERS: dict[str, Parser] = {"label": _labels, "score": _scores, "part": _parts, "fold": _folds}
