"""Lay sequences end to end in the lanes of vectors, so that few lanes are ever idle."""

import heapq
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ppilab.align.scoring import PADDING
from ppilab.io.sequences import Packed
from ppilab.simd import VECTOR_BYTES

LANES = VECTOR_BYTES
# Columns that the lane kernel holds in registers. Every sequence begins a new strip.
# Cached kernels do not notice a change here: delete `__pycache__` after one.
STRIP = 8
# Strips a lane, at least, before the sequences are divided into groups that threads can share.
GROUP_STRIPS = 512
# A cell of the striped kernel takes about as long as this many of the lane kernel.
STRIPED_COST = 5


class Plan(NamedTuple):
    """Rows of (sequence, lane, first strip), with the lanes of all groups numbered through.

    `cost` is the time that all sequences take for one row residue, those without a place included.
    """

    places: NDArray[np.int64]
    groups: int
    strips: int
    cost: int


class Layout(NamedTuple):
    """By group and strip: `STRIP` vectors of residues, and each lane's sequence that ends there.

    -1 says that none does.
    """

    residues: NDArray[np.int8]
    ending: NDArray[np.int32]


def plan(sequences: Packed) -> Plan:
    """Give each sequence, longest first, to the emptiest lane."""
    sizes = -(-np.diff(sequences.offsets) // STRIP)
    order = np.argsort(-sizes, kind="stable")
    sizes = np.append(sizes[order], 0)
    # The longest ones go to the striped kernel if they would keep the other lanes waiting.
    before = np.cumsum(sizes) - sizes
    rest = sizes.sum() - before
    skipped = np.argmin(STRIPED_COST * before + np.maximum(LANES * sizes, rest))

    groups = max(1, int(rest[skipped] // (LANES * max(sizes[skipped], GROUP_STRIPS))))
    lanes = [(0, lane) for lane in range(groups * LANES)]
    places = []
    for sequence, size in zip(order[skipped:].tolist(), sizes[skipped:-1].tolist(), strict=True):
        filled, lane = lanes[0]
        places.append((sequence, lane, filled))
        heapq.heapreplace(lanes, (filled + size, lane))
    strips = max(lanes)[0]
    cost = STRIP * (STRIPED_COST * int(before[skipped]) + len(lanes) * strips)
    return Plan(np.array(places, np.int64).reshape(-1, 3), groups, strips, cost)


def lay_out(sequences: Packed, chosen: Plan) -> Layout:
    layout = Layout(
        np.full((chosen.groups, chosen.strips, STRIP * LANES), PADDING, np.int8),
        np.full((chosen.groups, chosen.strips, LANES), -1, np.int32),
    )
    _fill(layout, sequences, chosen.places)
    return layout


@njit(cache=True, nogil=True)
def _fill(layout: Layout, sequences: Packed, places: NDArray[np.int64]) -> None:
    for place in range(len(places)):
        sequence, first = places[place, 0], places[place, 2]
        group, lane = divmod(places[place, 1], LANES)
        codes = sequences.codes[sequences.offsets[sequence] : sequences.offsets[sequence + 1]]
        for position in range(len(codes)):
            strip, column = first + position // STRIP, position % STRIP
            layout.residues[group, strip, column * LANES + lane] = codes[position]
        layout.ending[group, first + (len(codes) - 1) // STRIP, lane] = sequence
