"""Substitution matrices and gap costs."""

from functools import cache
from numbers import Integral

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ppilab.errors import InputError
from ppilab.io.sequences import ALPHABET
from ppilab.simd import TABLE_SIZE

# All symmetric, which lets the kernels exchange queries and targets.
MATRICES = ("BLOSUM45", "BLOSUM50", "BLOSUM62", "BLOSUM80", "BLOSUM90", "PAM30", "PAM70", "PAM250")
MAX_GAP_COST = 127
LETTERS = len(ALPHABET)
# Fills unused lanes after a sequence's end. It scores 0, so it never raises a best score.
PADDING = LETTERS
# Stands for a score that is still to be computed.
UNKNOWN = -1


@cache
def substitution_scores(matrix: str) -> NDArray[np.int64]:
    """Biopython's copy of a matrix, with rows and columns in the order of `ALPHABET`."""
    from Bio.Align import substitution_matrices

    if matrix not in MATRICES:
        raise InputError(f"Unknown matrix {matrix!r}; choose one of {', '.join(MATRICES)}.")
    scores = np.array(substitution_matrices.load(matrix).select(ALPHABET), dtype=np.int64)
    scores.flags.writeable = False
    return scores


def padded_table(scores: NDArray[np.int64], dtype: DTypeLike) -> NDArray:
    """Substitution scores in the form that `simd.look_up` reads."""
    table = np.zeros((LETTERS, TABLE_SIZE), dtype)
    table[:, :LETTERS] = scores
    return table


def check_parameters(gap_open: int, gap_extend: int, threads: int) -> None:
    limits = [("gap_open", gap_open, 0), ("gap_extend", gap_extend, 1), ("threads", threads, 1)]
    for name, value, least in limits:
        if not isinstance(value, Integral) or value < least:
            raise InputError(f"{name} must be a whole number of at least {least}, not {value!r}.")
    if int(gap_open) + int(gap_extend) > MAX_GAP_COST:
        raise InputError(f"gap_open + gap_extend must not exceed {MAX_GAP_COST}.")
