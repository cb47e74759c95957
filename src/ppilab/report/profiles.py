"""Where a data set's profiles come from, and which proteins had no hit."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ppilab.datasets.dataset import Dataset


def no_hit_table(dataset: Dataset, digests: NDArray[np.void]) -> pd.DataFrame:
    """1 where a protein has BLOSUM62 rows in place of a PSSM."""
    return pd.DataFrame(
        {"protein": list(dataset.proteins), "no_hit": digests["no_hit"].astype(int)}
    )


def profiles_table(name: str, no_hit: pd.DataFrame, origin: pd.DataFrame) -> pd.DataFrame:
    counts = {"dataset": name, "proteins": len(no_hit), "no_hit": no_hit["no_hit"].sum()}
    return pd.DataFrame([counts]).join(origin.rename(columns={"database": "database_sha256"}))
