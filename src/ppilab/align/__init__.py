"""Local alignment of proteins: raw scores, their statistics, and identities."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ppilab.align.builtin import smith_waterman
from ppilab.align.external import ssearch
from ppilab.align.identity import LocalAlignments, local_alignments
from ppilab.align.scoring import MATRICES
from ppilab.align.statistics import TRANSFORMS, karlin_altschul, transform

ALIGNERS: dict[str, Callable[..., NDArray[np.int32]]] = {
    "builtin": smith_waterman,
    "ssearch": ssearch,
}

__all__ = [
    "ALIGNERS",
    "MATRICES",
    "TRANSFORMS",
    "LocalAlignments",
    "karlin_altschul",
    "local_alignments",
    "smith_waterman",
    "ssearch",
    "transform",
]
