"""Score, length and identical positions of best local alignments, without a traceback.

One 64-bit number holds all three, as score · 2³⁸ − length · 2¹⁹ + identities. Such numbers add up
along an alignment just as scores do, so the score kernel serves unchanged.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ppilab.align.builtin import score_unknown
from ppilab.align.scoring import UNKNOWN, check_parameters, substitution_scores
from ppilab.errors import InputError
from ppilab.io.sequences import ALPHABET, pack

_FIELD = 2**19
# An alignment's length, at most that of both sequences, must fit in its field.
MAX_LENGTH = 250_000


class LocalAlignments(NamedTuple):
    """Arrays of queries × targets. A length counts gap positions too."""

    scores: NDArray[np.int32]
    identities: NDArray[np.int32]
    lengths: NDArray[np.int32]


def local_alignments(
    queries: Iterable[str],
    targets: Iterable[str],
    matrix: str = "BLOSUM62",
    gap_open: int = 11,
    gap_extend: int = 1,
    threads: int = 1,
) -> LocalAlignments:
    """Each pair's best alignment; among equals the shortest, then that with most identities.

    X is identical to nothing. A pair with no positive score has all three numbers 0.

    >>> [array.item() for array in local_alignments(["WCHIYFP"], ["WCHVGYFP"])]
    [39, 6, 8]
    """
    check_parameters(gap_open, gap_extend, threads)
    identical = np.diag([letter != "X" for letter in ALPHABET])
    substitution = substitution_scores(matrix) * _FIELD**2 - _FIELD + identical
    gaps = int(gap_open) * _FIELD**2, int(gap_extend) * _FIELD**2 + _FIELD
    sides = pack(queries), pack(targets)
    if any((np.diff(side.offsets) > MAX_LENGTH).any() for side in sides):
        raise InputError(f"Identities are counted for sequences of up to {MAX_LENGTH:,} residues.")

    packed = np.full([len(side.offsets) - 1 for side in sides], UNKNOWN, np.int64)
    score_unknown(packed, *sides, substitution, *gaps, np.int64, threads)
    rest, identities = np.divmod(packed, _FIELD)
    negated_scores, lengths = np.divmod(-rest, _FIELD)
    return LocalAlignments(*np.array([-negated_scores, identities, lengths], dtype=np.int32))
