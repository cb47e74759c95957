"""Pairs of proteins as row numbers into a table of per-protein features."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ppilab.errors import InputError

# Sums of squares must fit single precision.
MAX_VALUE = 1e15


class Pairs:
    """What pair estimators take as `X`: the concatenated vectors, without building them.

    >>> pairs = Pairs([[1, 2], [3, 4], [5, 6]], [[0, 2], [1, 0]])
    >>> np.asarray(pairs).tolist()
    [[1.0, 2.0, 5.0, 6.0], [3.0, 4.0, 1.0, 2.0]]
    """

    def __init__(self, features: ArrayLike, rows: ArrayLike) -> None:
        # Embeddings stay in half precision, at a quarter of the memory.
        halves = getattr(features, "dtype", None) == np.float16
        self.features = np.asarray(features, dtype=np.float16 if halves else np.float64)
        self.rows = np.asarray(rows)
        if self.features.ndim != 2:
            raise InputError("features must be a table with one row a protein.")
        if self.rows.shape[1:] != (2,) or self.rows.dtype.kind not in "iu":
            raise InputError("rows must hold two whole numbers a pair.")
        if ((self.rows < 0) | (self.rows >= len(self.features))).any():
            raise InputError(f"rows must be from 0 to {len(self.features) - 1}.")

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), 2 * self.features.shape[1]

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, index: Any) -> "Pairs":
        return Pairs(self.features, self.rows[index])

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray:
        return np.asarray(self.features[self.rows].reshape(self.shape), dtype=dtype)

    def swapped(self) -> "Pairs":
        return Pairs(self.features, self.rows[:, ::-1])


def checked(features: NDArray) -> NDArray[np.float64]:
    table = features.astype(np.float64, copy=False)
    if not -MAX_VALUE <= table.min(initial=0) <= table.max(initial=0) <= MAX_VALUE:
        raise InputError(f"The features hold NaN, infinity or values beyond ±{MAX_VALUE:g}.")
    return table


def as_inputs(features: NDArray, rows: NDArray[np.intp]) -> Pairs | NDArray:
    """An estimator's `X`, for examples of two proteins or of one."""
    return Pairs(features, rows) if rows.shape[1] == 2 else features[rows[:, 0]]


@dataclass(frozen=True)
class Sides:
    """The proteins that some examples use, in one table for each factor of the kernel.

    Ordered pairs have two tables, of first and of second proteins; symmetric pairs share one.
    A single protein is an ordered pair whose partner has no features. Columns are numbered across
    the tables, and `rows` (2 × examples) points into them.
    """

    tables: tuple[NDArray[np.floating], ...]
    rows: NDArray[np.uint32]

    @classmethod
    def of(cls, examples: Pairs | ArrayLike, symmetric: bool) -> Self:
        tables: list[NDArray]
        if not isinstance(examples, Pairs):
            if symmetric:
                raise InputError(
                    "A symmetric model needs Pairs(features, rows). "
                    "For a plain table with one row an example, set symmetric=False."
                )
            tables = [np.asarray(examples, dtype=np.float64), np.empty((1, 0))]
            if tables[0].ndim != 2:
                raise InputError("X must be a table with one row an example.")
            rows = np.outer([1, 0], np.arange(len(tables[0])))
        elif symmetric:
            # Sorting gives (A, B) and (B, A) the same arithmetic, and so the same last digit.
            proteins, rows = np.unique(np.sort(examples.rows).T, return_inverse=True)
            tables = [examples.features[proteins]]
        else:
            columns = [np.unique(column, return_inverse=True) for column in examples.rows.T]
            tables = [examples.features[proteins] for proteins, _ in columns]
            rows = np.array([positions for _, positions in columns])
        return cls(tuple(map(checked, tables)), np.ascontiguousarray(rows, dtype=np.uint32))

    @property
    def symmetric(self) -> bool:
        return len(self.tables) == 1

    @property
    def n_columns(self) -> int:
        return sum(table.shape[1] for table in self.tables)

    @property
    def width(self) -> int:
        """The length of an example's concatenated vector."""
        return self.tables[0].shape[1] + self.tables[-1].shape[1]

    @property
    def members(self) -> list[NDArray[np.uint32]]:
        """For each table, the rows that the examples take from it, with repeats."""
        return [self.rows.ravel()] if self.symmetric else list(self.rows)

    @property
    def uses(self) -> list[NDArray[np.intp]]:
        """For each table, how often each protein occurs."""
        return [
            np.bincount(members, minlength=len(table))
            for table, members in zip(self.tables, self.members, strict=True)
        ]

    def __len__(self) -> int:
        return self.rows.shape[1]

    def __getitem__(self, index: NDArray | slice) -> "Sides":
        """Some of the examples, over the same tables."""
        return Sides(self.tables, np.ascontiguousarray(self.rows[:, index]))

    def compacted(self) -> "Sides":
        """Without the proteins that no example uses."""
        kept = [np.unique(members, return_inverse=True) for members in self.members]
        tables = tuple(table[used] for table, (used, _) in zip(self.tables, kept, strict=True))
        return Sides(tables, np.array([rows for _, rows in kept], np.uint32).reshape(2, -1))

    def select(self, columns: NDArray[np.intp]) -> "Sides":
        if len(columns) and not 0 <= columns.min() <= columns.max() < self.n_columns:
            raise InputError(f"columns must be from 0 to {self.n_columns - 1}.")
        tables, start = [], 0
        for table in self.tables:
            own = columns[(columns >= start) & (columns < start + table.shape[1])]
            tables.append(table.take(own - start, axis=1))
            start += table.shape[1]
        return Sides(tuple(tables), self.rows)


@dataclass(frozen=True)
class Scaling:
    """Centres each column on the training examples and, if asked, divides it by its SD there."""

    means: tuple[NDArray[np.float64], ...]
    scales: tuple[NDArray[np.float64], ...]

    @classmethod
    def fit(cls, training: Sides, standardise: bool = True) -> Self:
        means, scales = [], []
        for table, uses in zip(training.tables, training.uses, strict=True):
            # Measured from one of its own values, a constant column is exactly zero.
            origin = table[uses.argmax()]
            mean = origin + np.einsum("p,pf->f", uses, table - origin) / uses.sum()
            deviation = np.sqrt(np.einsum("p,pf->f", uses, (table - mean) ** 2) / uses.sum())
            means.append(mean)
            scales.append(np.where(standardise & (deviation > 0), deviation, 1.0))
        return cls(tuple(means), tuple(scales))

    def apply(self, sides: Sides) -> Sides:
        parts = zip(sides.tables, self.means, self.scales, strict=True)
        scaled = (
            ((table - mean) / scale).clip(-MAX_VALUE, MAX_VALUE) for table, mean, scale in parts
        )
        return Sides(tuple(table.astype(np.float32) for table in scaled), sides.rows)
