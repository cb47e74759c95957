"""A protein's position-specific scoring matrix (PSSM)."""

from typing import NamedTuple

import numpy as np
from Bio.Align import substitution_matrices
from numpy.typing import NDArray

from ppilab.io.sequences import ALPHABET, AMINO_ACIDS, pack

_BLOSUM62 = np.array(substitution_matrices.load("BLOSUM62").select(ALPHABET), dtype=np.int8)


class Profile(NamedTuple):
    """`scores` is residues × 20, in the order of `AMINO_ACIDS`; BLOSUM62 rows if `no_hit`."""

    scores: NDArray[np.int8]
    no_hit: bool = False


def blosum62_profile(sequence: str) -> Profile:
    """What stands in for the PSSM of a protein that has no hit."""
    return Profile(_BLOSUM62[pack([sequence]).codes, : len(AMINO_ACIDS)], no_hit=True)
