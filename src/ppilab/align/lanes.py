"""Smith-Waterman for many sequences at once, each in one 8-bit lane of a vector.

The sequences in the lanes run along the columns of the dynamic-programming matrix. They all meet
the same row sequence, so no lane ever needs a value from another.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ppilab.align.layout import LANES, STRIP, Layout
from ppilab.align.scoring import LETTERS, UNKNOWN
from ppilab.io.sequences import Packed
from ppilab.simd import (
    add_saturating,
    empty_vectors,
    load,
    look_up,
    maximum,
    minimum,
    registers,
    splat,
    store,
    subtract_saturating,
)

# A score is stored as score + ZERO, so that saturation is also the local alignment's floor.
ZERO = -128
SATURATED = 127


@njit(cache=True, nogil=True)
def _sweep(
    codes: NDArray[np.uint8],
    offsets: NDArray[np.int64],
    profile: NDArray[np.int8],
    gap_open: int,
    gap_extend: int,
    edge: NDArray[np.int8],
    edge_limits: NDArray[np.int8],
    bests: NDArray[np.int8],
) -> None:
    """Advance the row sequences by one strip of columns.

    `edge` holds two vectors a row: the score and the gap score that enter the strip from the left.
    `edge_limits` is `ZERO` in lanes where a new sequence begins, and `SATURATED` in the others.
    """
    first, further = splat(gap_open + gap_extend, edge), splat(gap_extend, edge)
    limit = load(edge_limits, 0)
    diagonals, gaps_down = registers(STRIP, edge), registers(STRIP, edge)
    for sequence in range(len(offsets) - 1):
        best = load(bests, sequence)
        for column in range(STRIP):
            store(diagonals, column, splat(ZERO, edge))
            store(gaps_down, column, splat(ZERO, edge))
        for row in range(offsets[sequence], offsets[sequence + 1]):
            letter = codes[np.uintp(row)]
            left = minimum(load(edge, 2 * row), limit)
            across = minimum(load(edge, 2 * row + 1), limit)
            for column in range(STRIP):
                down, substitution = load(gaps_down, column), load(profile, letter * STRIP + column)
                score = maximum(add_saturating(load(diagonals, column), substitution), down)
                best = maximum(best, score)
                # Gaps open before `across` is counted, which shortens the wait for it. No score
                # changes: a gap across and then down costs the same as down and then across.
                opened = subtract_saturating(score, first)
                store(gaps_down, column, maximum(subtract_saturating(down, further), opened))
                store(diagonals, column, left)
                left = maximum(score, across)
                across = maximum(subtract_saturating(across, further), opened)
            store(edge, 2 * row, left)
            store(edge, 2 * row + 1, across)
        store(bests, sequence, best)


@njit(cache=True, nogil=True)
def score_tiles(
    tiles: NDArray[np.int64],
    rows: Packed,
    columns: Layout,
    table: NDArray[np.int8],
    gap_open: int,
    gap_extend: int,
    scores: NDArray[np.int32],
) -> None:
    """Fill in `scores[row, column]`, with `UNKNOWN` for what eight bits cannot hold.

    A tile is (group of columns, first row sequence, last row sequence + 1).
    """
    profile, edge_limits = empty_vectors(LETTERS * STRIP, table), empty_vectors(1, table)
    for tile in range(len(tiles)):
        group, first, last = tiles[tile, 0], tiles[tile, 1], tiles[tile, 2]
        codes = rows.codes[rows.offsets[first] : rows.offsets[last]]
        offsets = rows.offsets[first : last + 1] - rows.offsets[first]
        edge, bests = empty_vectors(2 * len(codes), table), empty_vectors(last - first, table)
        edge_limits.fill(ZERO)
        bests.fill(ZERO)
        for strip in range(columns.residues.shape[1]):
            look_up(table, columns.residues[group, strip], profile)
            _sweep(codes, offsets, profile, gap_open, gap_extend, edge, edge_limits, bests)
            for lane in range(LANES):
                ended = columns.ending[group, strip, lane]
                edge_limits[lane] = SATURATED if ended < 0 else ZERO
                if ended >= 0:
                    for row in range(last - first):
                        best = bests[row * LANES + lane]
                        scores[first + row, ended] = UNKNOWN if best == SATURATED else best - ZERO
                        bests[row * LANES + lane] = ZERO
