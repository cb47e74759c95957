"""Karlin-Altschul statistics: E = K · query length · target length · exp(−λ · score)."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ppilab.align.builtin import smith_waterman
from ppilab.errors import InputError
from ppilab.io.sequences import AMINO_ACIDS

TRANSFORMS = ("raw", "log-raw", "bits", "evalue", "log-evalue")

# Robinson and Robinson's residue frequencies per 100,000, as BLAST uses them, in AMINO_ACIDS order.
_BACKGROUND = (
    *(7805, 5129, 4487, 5364, 1925, 4264, 6295, 7377, 2199, 5142),
    *(9019, 5744, 2243, 3856, 5203, 7120, 5841, 1330, 3216, 6441),
)
_SIMULATED_COUNT = 128
_SIMULATED_LENGTH = 2000


class KarlinAltschul(NamedTuple):
    lambda_: float
    k: float


@cache
def karlin_altschul(
    matrix: str = "BLOSUM62", gap_open: int = 13, gap_extend: int = 3
) -> KarlinAltschul:
    """λ and K of a scoring system, from the scores of a fixed set of simulated sequences."""
    # Unlike a Generator's, this stream is the same in every NumPy release.
    letters = np.random.RandomState(0).choice(
        list(AMINO_ACIDS.encode()),
        size=(2 * _SIMULATED_COUNT, _SIMULATED_LENGTH),
        p=np.divide(_BACKGROUND, sum(_BACKGROUND)),
    )

    def simulated_scores(length: int) -> NDArray[np.int32]:
        sequences = [row[:length].tobytes().decode() for row in letters.astype(np.uint8)]
        return smith_waterman(sequences[::2], sequences[1::2], matrix, gap_open, gap_extend)

    # The formula needs scores that grow with the logarithm of length, not in proportion to it.
    scores = simulated_scores(_SIMULATED_LENGTH)
    if scores.mean() > 1.5 * simulated_scores(_SIMULATED_LENGTH // 4).mean():
        raise InputError(
            f"With {matrix}, gap costs of {gap_open}/{gap_extend} are too low for bit scores and "
            "E-values: even unrelated sequences form long alignments."
        )
    # Match the moments of a Gumbel variable that is rounded down to a whole number.
    lambda_ = math.pi / math.sqrt(6 * (scores.var() - 1 / 12))
    k = math.exp(lambda_ * (scores.mean() + 1 / 2) - np.euler_gamma) / _SIMULATED_LENGTH**2
    return KarlinAltschul(lambda_, k)


def transform(
    name: str,
    raw_scores: ArrayLike,
    query_lengths: ArrayLike,
    target_lengths: ArrayLike,
    matrix: str = "BLOSUM62",
    gap_open: int = 13,
    gap_extend: int = 3,
) -> NDArray[np.float32]:
    """One of `TRANSFORMS` of a queries × targets array, each cell from its own score and lengths.

    Logarithms are natural, and "log-raw" is log(1 + score).
    """
    if name not in TRANSFORMS:
        raise InputError(f"Unknown transform {name!r}; choose one of {', '.join(TRANSFORMS)}.")
    scores = np.asarray(raw_scores, dtype=np.float64)
    rows, columns = np.asarray(query_lengths), np.asarray(target_lengths)
    if rows.ndim != 1 or columns.ndim != 1 or scores.shape != (len(rows), len(columns)):
        raise InputError("The scores need one row a query length and one column a target length.")
    if not all(np.isfinite(values).all() for values in (scores, rows, columns)) or (
        (scores < 0).any() or (rows < 1).any() or (columns < 1).any()
    ):
        raise InputError("Raw scores must be finite and at least 0, and lengths at least 1.")

    if name == "raw":
        return scores.astype(np.float32)
    if name == "log-raw":
        return np.log1p(scores).astype(np.float32)
    lambda_, k = karlin_altschul(matrix, gap_open, gap_extend)
    nats = lambda_ * scores - math.log(k)
    if name == "bits":
        return (nats / math.log(2)).astype(np.float32)
    log_evalues = np.log(rows, dtype=float)[:, None] + np.log(columns, dtype=float) - nats
    return (np.exp(log_evalues) if name == "evalue" else log_evalues).astype(np.float32)
