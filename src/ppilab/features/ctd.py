"""Composition, transition and distribution (CTD) descriptors of regions of a sequence.

A sequence is cut into equal segments. A region is a string of bits, one a segment, and stands for
the marked segments joined end to end: `1011` is the first quarter and the second half.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ppilab.errors import InputError
from ppilab.io.sequences import ALPHABET, pack

GROUPS = ("AGV", "C", "MSTY", "FILP", "HNQW", "KR", "DE")
_QUARTERS = 4
PERCENTILES = tuple(range(0, 101, 100 // _QUARTERS))
MAX_SEGMENTS = 12

# In eighths: four quarters, two halves, the middle half, and the first, last and middle 75%.
LOCAL_REGIONS = (
    *("11000000", "00110000", "00001100", "00000011", "11110000"),
    *("00001111", "00111100", "11111100", "00111111", "01111110"),
)

_N_GROUPS = len(GROUPS)
DESCRIPTORS = (
    *(f"C{group + 1}" for group in range(_N_GROUPS)),
    *(f"T{one + 1}{other + 1}" for one, other in combinations(range(_N_GROUPS), 2)),
    *(f"D{group + 1}_{percent}" for group in range(_N_GROUPS) for percent in PERCENTILES),
)

# X forms an eighth group that is never reported: it only takes up room.
_GROUP_OF = np.array(
    [next(i for i, group in enumerate([*GROUPS, "X"]) if letter in group) for letter in ALPHABET],
    dtype=np.uint8,
)


def mcd(sequences: Iterable[str], segments: int = 4) -> NDArray[np.float64]:
    """Multi-scale continuous and discontinuous descriptors (You et al. 2014).

    >>> mcd(["GGYCCCYYGYYYGCCGGYYGCG"]).shape
    (1, 882)
    """
    return ctd(sequences, mcd_regions(segments))


def local_descriptors(sequences: Iterable[str]) -> NDArray[np.float64]:
    """The 630 descriptors of ten continuous regions (Yang et al. 2010, Zhou et al. 2011)."""
    return ctd(sequences, LOCAL_REGIONS)


def mcd_regions(segments: int = 4) -> list[str]:
    """Every choice of segments but none and all, in binary order."""
    if segments not in range(2, MAX_SEGMENTS + 1):
        raise InputError(
            f"segments must be from 2 to {MAX_SEGMENTS}, not {segments}: "
            "each further segment doubles the number of descriptors."
        )
    return [f"{bits:0{segments}b}" for bits in range(1, 2**segments - 1)]


def ctd_names(regions: Sequence[str]) -> list[str]:
    return [f"{descriptor}_r{region}" for region in regions for descriptor in DESCRIPTORS]


def ctd(sequences: Iterable[str], regions: Sequence[str] = ("1",)) -> NDArray[np.float64]:
    """For each region, by default the whole sequence: 7 C, 21 T and 35 D, as fractions."""
    codes, offsets = pack(sequences)
    marked = np.array([[bit == "1" for bit in region] for region in regions])
    values = np.zeros((len(offsets) - 1, len(regions), len(DESCRIPTORS)))
    _describe(codes, offsets, marked, values)
    return values.reshape(len(values), len(regions) * len(DESCRIPTORS))


@njit(cache=True, nogil=True)
def _describe(
    codes: NDArray[np.uint8],
    offsets: NDArray[np.int64],
    regions: NDArray[np.bool_],
    values: NDArray[np.float64],
) -> None:
    """Read each residue once, into tallies by segment; regions are then sums of tallies."""
    segments = regions.shape[1]
    longest = np.diff(offsets).max() if len(values) else 0
    counts = np.empty((segments, _N_GROUPS + 1), np.int32)
    steps = np.empty((segments, _N_GROUPS + 1, _N_GROUPS + 1), np.int32)
    places = np.empty((segments, _N_GROUPS + 1, longest // segments + 1), np.int32)
    parts, joined = np.empty(segments, np.int64), np.empty_like(steps[0])
    for protein in range(len(values)):
        sequence = _GROUP_OF[codes[offsets[protein] : offsets[protein + 1]]]
        cuts = np.arange(segments + 1) * len(sequence) // segments
        counts[:] = 0
        steps[:] = 0
        for segment in range(segments):
            previous = _N_GROUPS
            for place, group in enumerate(sequence[cuts[segment] : cuts[segment + 1]]):
                places[segment, group, counts[segment, group]] = place + 1
                counts[segment, group] += 1
                steps[segment, previous, group] += 1
                previous = group
        for region in range(len(regions)):
            n_parts = 0
            for segment in range(segments):
                if regions[region, segment] and cuts[segment + 1] > cuts[segment]:
                    parts[n_parts] = segment
                    n_parts += 1
            if n_parts:
                row = values[protein, region]
                _describe_region(
                    sequence, cuts, parts[:n_parts], counts, steps, places, joined, row
                )


@njit(cache=True, nogil=True, error_model="numpy")
def _describe_region(
    sequence: NDArray[np.uint8],
    cuts: NDArray[np.int64],
    parts: NDArray[np.int64],
    counts: NDArray[np.int32],
    steps: NDArray[np.int32],
    places: NDArray[np.int32],
    joined: NDArray[np.int32],
    values: NDArray[np.float64],
) -> None:
    length = 0
    joined[:] = 0
    previous = _N_GROUPS
    for part in parts:
        length += cuts[part + 1] - cuts[part]
        for one in range(_N_GROUPS):
            for other in range(_N_GROUPS):
                joined[one, other] += steps[part, one, other]
        joined[previous, sequence[cuts[part]]] += 1
        previous = sequence[cuts[part + 1] - 1]

    column = _N_GROUPS
    for one in range(_N_GROUPS):
        for other in range(one + 1, _N_GROUPS):
            values[column] = (joined[one, other] + joined[other, one]) / max(length - 1, 1)
            column += 1

    for group in range(_N_GROUPS):
        count = 0
        for part in parts:
            count += counts[part, group]
        values[group] = count / length
        # The wanted occurrences rise, so one walk through the parts finds them all.
        at, passed, before = 0, 0, 0
        for quarter in range(len(PERCENTILES) if count else 0):
            wanted = max(1, count * quarter // _QUARTERS)
            while wanted > passed + counts[parts[at], group]:
                passed += counts[parts[at], group]
                before += cuts[parts[at] + 1] - cuts[parts[at]]
                at += 1
            place = before + places[parts[at], group, wanted - passed - 1]
            values[column + quarter] = place / length
        column += len(PERCENTILES)
