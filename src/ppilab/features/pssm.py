"""Fixed-length features of PSI-BLAST profiles."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ppilab.errors import InputError
from ppilab.io.sequences import AMINO_ACIDS, pack
from ppilab.profiles.profile import Profile

_N = len(AMINO_ACIDS)
FIRF_NAMES = [f"firf_{row}{column}" for row in AMINO_ACIDS for column in AMINO_ACIDS]
# All that the encoders need of a profile, whatever its length.
DIGEST = np.dtype(
    [
        ("products", np.int64, (_N, _N)),
        ("sums_by_residue", np.int32, (_N, _N)),
        ("length", np.int32),
        ("no_hit", np.bool_),
    ]
)


def digest(sequences: Iterable[str], profiles: Sequence[Profile]) -> NDArray[np.void]:
    """For each protein: PSSMᵀ·PSSM, and the sum of the PSSM's rows at each kind of residue."""
    codes, offsets = pack(sequences)
    digests = np.zeros(len(profiles), DIGEST)
    for row, (start, profile) in enumerate(zip(offsets[:-1], profiles, strict=True)):
        scores = profile.scores.astype(np.float64)
        is_residue = codes[start : offsets[row + 1]] == np.arange(_N)[:, None]
        digests[row] = scores.T @ scores, is_residue @ scores, len(scores), profile.no_hit
    return digests


def firf(
    digests: NDArray[np.void],
    taps: int = 11,
    cutoff: float = 0.5,
    window: str = "hamming",
    per_residue: bool = False,
) -> NDArray[np.float64]:
    """The 400 values of PSSMᵀ·PSSM, row by row, through a windowed low-pass FIR filter.

    `cutoff` is a share of the Nyquist frequency, and one tap means no filter. `per_residue` divides
    by the protein's length.
    """
    from scipy.signal import firwin, lfilter  # Takes a second to import.

    if not (1 <= taps <= _N * _N and 0 < cutoff < 1):
        raise InputError("A filter needs 1 to 400 taps and a cutoff between 0 and 1.")
    values = digests["products"].reshape(len(digests), _N * _N).astype(np.float64)
    if per_residue:
        values /= digests["length"][:, None]
    return lfilter(firwin(taps, cutoff, window=window), 1, values, axis=1)


def profile_statistics(digests: NDArray[np.void]) -> NDArray[np.float64]:
    """Per residue, the 210 distinct products and the 400 sums; and the logarithm of the length."""
    lengths = digests["length"][:, None]
    products = digests["products"][:, *np.triu_indices(_N)]
    sums = digests["sums_by_residue"].reshape(len(digests), _N * _N)
    return np.hstack([products / lengths, sums / lengths, np.log(lengths)])


def encode_digests(digests: NDArray[np.void], kind: str, **settings: Any) -> NDArray[np.float64]:
    return firf(digests, **settings) if kind == "firf" else profile_statistics(digests)
