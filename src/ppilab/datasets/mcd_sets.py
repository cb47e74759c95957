"""The MCD paper's two sets, as published: Guo's yeast pairs and Martin's H. pylori pairs."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.io import loadmat

from ppilab.datasets.dataset import Dataset
from ppilab.io.fasta import read_fasta
from ppilab.io.sequences import normalise_all

GUO_FILES = (
    "guo_yeast/allSeqs.fasta",
    "guo_yeast/guo_yeast_pos_idx.tsv",
    "guo_yeast/guo_yeast_neg_idx.tsv",
)
MARTIN_FILES = ("martin_hpylori/Matine_Data.mat",)
_COLUMNS = ["protein_a", "protein_b"]


def guo_yeast(files: Mapping[str, Path]) -> Dataset:
    fasta, positives, negatives = (files[name] for name in GUO_FILES)
    tables = [
        pd.read_csv(path, sep="\t", names=_COLUMNS, dtype=str).assign(label=label)
        for path, label in ((positives, 1), (negatives, 0))
    ]
    return Dataset(read_fasta(fasta), pd.concat(tables, ignore_index=True))


def martin_hpylori(files: Mapping[str, Path]) -> Dataset:
    """Ids are positions in the file's list of sequences; the first half of the pairs interact."""
    content = loadmat(files[MARTIN_FILES[0]], squeeze_me=True)
    sequences = normalise_all(content["HELICO_seq"])
    examples = pd.DataFrame(content["HELICO_pairs"], columns=_COLUMNS).astype(str)
    examples["label"] = np.repeat([1, 0], len(examples) // 2)
    return Dataset({str(number): sequence for number, sequence in enumerate(sequences)}, examples)
