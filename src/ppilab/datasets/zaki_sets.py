"""The PPI-PS paper's four sets, from its first author's files."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from ppilab.datasets.dataset import Dataset
from ppilab.io.fasta import checked_proteins, parse_fasta
from ppilab.io.files import read_text


class Part(NamedTuple):
    """The files have no labels: the first `positives` pairs interact."""

    pairs: str
    fasta: str
    positives: int


def _train_and_test(experiment: int, size: int, positives: int) -> dict[str, Part]:
    folder = f"zaki/data_ex{experiment}"
    return {
        part: Part(f"{folder}/{prefix}_int.txt", f"{folder}/{prefix}_seq_{size}.txt", positives)
        for part, prefix in (("train", "tr"), ("test", "ts"))
    }


PARTS = {
    "zaki_ex1": _train_and_test(1, 8, 2),
    "zaki_ex2": {"all": Part("zaki/data_ex2/all_int.txt", "zaki/data_ex2/all_seq_200.txt", 100)},
    "zaki_ex3": _train_and_test(3, 100, 50),
    "zaki_ex4": _train_and_test(4, 8917, 4917),
}


def zaki_files(name: str) -> tuple[str, ...]:
    return tuple(file for part in PARTS[name].values() for file in (part.pairs, part.fasta))


def zaki_set(name: str, files: Mapping[str, Path]) -> Dataset:
    """Proteins keep the order of the files, training file first, since windows depend on it."""
    proteins: dict[str, str] = {}
    tables = []
    for part_name, part in PARTS[name].items():
        for protein, sequence in _read_repaired(files[part.fasta]).items():
            proteins.setdefault(protein, sequence)
        pairs = pd.read_csv(files[part.pairs], sep=r"\s+", names=["protein_a", "protein_b"])
        pairs["label"] = (np.arange(len(pairs)) < part.positives).astype(int)
        tables.append(pairs if part_name == "all" else pairs.assign(part=part_name))
    return Dataset(proteins, pd.concat(tables, ignore_index=True))


def _read_repaired(path: Path) -> dict[str, str]:
    """Experiment 4's test file glues a header to stray residues at the end of YKL198C.

    The header gets a line of its own; YKL198C itself comes from the training file.
    """
    return checked_proteins(parse_fasta(read_text(path).replace(">YIL082W", "\n>YIL082W")), path)
