"""The common form of a labelled data set, in memory and on disk."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ppilab.errors import InputError, refuse
from ppilab.io.fasta import read_fasta, write_fasta
from ppilab.io.files import StrPath
from ppilab.io.tables import read_table, write_table


@dataclass(frozen=True)
class Dataset:
    """Sequences by id, and a table of examples.

    `examples` has the columns `protein_a` and `protein_b` (or `protein`, for self-interaction),
    `label` (1 or 0) and, where the authors fixed a split, `part` (`train`, `validation` or
    `test`).
    """

    proteins: Mapping[str, str]
    examples: pd.DataFrame

    def __post_init__(self) -> None:
        # Tables of scores name an example by its index, which must be its position.
        object.__setattr__(self, "examples", self.examples.reset_index(drop=True))
        if not len(self.rows) or set(self.examples["label"]) != {0, 1}:
            raise InputError("A data set needs both labels, 1 and 0, and no other.")

    @property
    def id_columns(self) -> list[str]:
        return _id_columns(self.examples)

    @property
    def kind(self) -> str:
        return "proteins" if "protein" in self.examples else "pairs"

    @property
    def sequences(self) -> list[str]:
        return list(self.proteins.values())

    @cached_property
    def labels(self) -> NDArray[np.int64]:
        return self.examples["label"].to_numpy(dtype=np.int64)

    @cached_property
    def rows(self) -> NDArray[np.intp]:
        return example_rows(self.proteins, self.examples)

    @cached_property
    def sequence_numbers(self) -> NDArray[np.intp]:
        """A number for each protein, shared by those with the same sequence."""
        return pd.factorize(pd.Series(self.sequences))[0]

    @cached_property
    def copies(self) -> NDArray[np.intp]:
        """A number for each example, shared by those with the same sequences in either order."""
        members = np.sort(self.sequence_numbers[self.rows])
        keys = members[:, 0] * len(self.proteins) + members[:, -1]
        return np.unique(keys, return_inverse=True)[1]

    @property
    def conflicts(self) -> NDArray[np.intp]:
        """The numbers in `copies` that occur with both labels."""
        return np.intersect1d(self.copies[self.labels == 0], self.copies[self.labels == 1])

    @property
    def parts(self) -> NDArray:
        """The authors' split; without one, every example is for training."""
        return np.asarray(self.examples.get("part", ["train"] * len(self.examples)))

    def proteins_in(self, chosen: NDArray[np.bool_]) -> dict[str, str]:
        """The proteins of the chosen examples, each once, in the order of `proteins`."""
        items = list(self.proteins.items())
        return dict(items[row] for row in np.unique(self.rows[chosen]))

    def save(self, files: Mapping[str, StrPath]) -> None:
        """`files` names the two files, under `proteins` and `examples`."""
        write_fasta(self.proteins, files["proteins"])
        write_table(self.examples, files["examples"])

    @classmethod
    def load(cls, files: Mapping[str, StrPath]) -> Self:
        return cls(read_fasta(files["proteins"]), read_table(files["examples"]))


def example_rows(proteins: Mapping[str, str], examples: pd.DataFrame) -> NDArray[np.intp]:
    """Each example's proteins as positions in `proteins`: examples × 2, or examples × 1."""
    ids, columns = pd.Index(list(proteins)), _id_columns(examples)
    refuse([name for name in columns if name not in examples], "The examples lack these columns")
    rows = np.column_stack([ids.get_indexer(examples[name]) for name in columns])
    if (rows < 0).any():
        unknown = pd.unique(examples[columns].to_numpy()[rows < 0])
        refuse(list(map(repr, unknown)), "These ids have no sequence")
    return rows


def _id_columns(examples: pd.DataFrame) -> list[str]:
    return ["protein"] if "protein" in examples else ["protein_a", "protein_b"]
