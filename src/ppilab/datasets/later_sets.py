"""Benchmarks that came after the papers: Bernett's gold standard, and PIPR's yeast set."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from ppilab.datasets.dataset import Dataset
from ppilab.io.sequences import normalise

_PARTS = {"train": "Intra1", "validation": "Intra0", "test": "Intra2"}
_DICTIONARIES = tuple(f"bernett_human/{name}_dictionary.tsv" for name in _PARTS.values())
_PAIRS = {
    f"bernett_human/{name}_{kind}_rr.txt": {"label": label, "part": part}
    for part, name in _PARTS.items()
    for kind, label in (("pos", 1), ("neg", 0))
}
BERNETT_FILES = (*_DICTIONARIES, *_PAIRS)
PIPR_FILES = ("guo_yeast_pipr/protein.dictionary.tsv", "guo_yeast_pipr/protein.actions.tsv")
_COLUMNS = ["protein_a", "protein_b"]
_SHORT = 400


def bernett_human(files: Mapping[str, Path]) -> Dataset:
    tables = (
        pd.read_csv(files[name], sep=" ", names=_COLUMNS).assign(**columns)
        for name, columns in _PAIRS.items()
    )
    proteins = _read_dictionaries(files[name] for name in _DICTIONARIES)
    return Dataset(proteins, pd.concat(tables, ignore_index=True))


def bernett_short(files: Mapping[str, Path]) -> Dataset:
    """The training and validation pairs of short proteins, on which costly encoders are cheap."""
    whole = bernett_human(files)
    lengths = np.array([len(sequence) for sequence in whole.sequences])[whole.rows]
    kept = (whole.parts != "test") & (lengths.max(axis=1) <= _SHORT)
    return Dataset(whole.proteins_in(kept), whole.examples[kept])


def guo_yeast_pipr(files: Mapping[str, Path]) -> Dataset:
    dictionary, pairs = (files[name] for name in PIPR_FILES)
    examples = pd.read_csv(pairs, sep="\t", names=[*_COLUMNS, "label"])
    return Dataset(_read_dictionaries([dictionary]), examples)


def _read_dictionaries(paths: Iterable[Path]) -> dict[str, str]:
    rows = (line.split() for path in paths for line in path.read_text().splitlines())
    return {name: normalise(sequence) for name, sequence in rows}
