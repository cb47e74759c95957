"""Join an experiment's folds into one table that says where each row comes from."""

from collections.abc import Sequence

import pandas as pd

from ppilab.io.files import StrPath
from ppilab.io.tables import read_table
from ppilab.settings import SYMMETRIC


def gather_folds(
    paths: Sequence[StrPath], dataset: str, split: str, method: str, form: str = "ordered"
) -> pd.DataFrame:
    """The papers' methods are ordered; their symmetric forms are named `<method>-symmetric`."""
    name = method + SYMMETRIC if form == "symmetric" else method
    folds = {(dataset, split, name, fold): read_table(path) for fold, path in enumerate(paths, 1)}
    keys = ["dataset", "split", "method", "fold"]
    return pd.concat(folds, names=keys).reset_index(keys).reset_index(drop=True)
