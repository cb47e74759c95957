"""The order in which Peng's own program, through pymrmr, selects features."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ppilab.errors import InputError, PpilabError

# pymrmr chooses among this many of the most relevant features only.
POOL = 5000


def pymrmr_order(
    states: NDArray[np.int8], labels: NDArray, criterion: str, n_features: int
) -> list[int]:
    try:
        import pymrmr
    except ImportError:
        raise PpilabError(
            "The engine pymrmr is not installed, because its licence allows non-profit use only. "
            "Install it with `pip install cython numpy setuptools` and then "
            "`pip install --no-build-isolation pymrmr`."
        ) from None
    if n_features > POOL:
        raise InputError(
            f"pymrmr ranks at most {POOL} features, not {n_features:,}. "
            "Ask for fewer, or use the engine builtin."
        )
    if not n_features:
        return []
    table = pd.DataFrame(states).rename(columns=str)
    table.insert(0, "class", np.unique(labels, return_inverse=True)[1])
    return [int(column) for column in pymrmr.mRMR(table, criterion, n_features)]
