"""Smith-Waterman for many sequences at once, each in one 8-bit lane of a vector.

The sequences in the lanes run along the columns of the dynamic-programming matrix. They all meet
the same row sequence, so no lane ever needs a value from another.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ppilab.align.scoring import LETTERS, PADDING, UNKNOWN
from ppilab.align.simd import (
    VECTOR_BYTES,
    add_saturating,
    empty_vectors,
    load,
    look_up,
    maximum,
    registers,
    splat,
    store,
    subtract_saturating,
)
from ppilab.io.sequences import Packed

LANES = VECTOR_BYTES
# Columns that one sweep down the rows holds in registers.
STRIP = 8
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
    bests: NDArray[np.int8],
) -> None:
    """Advance the row sequences by one strip of columns.

    `edge` holds two vectors a row: the score and the gap score that enter the strip from the left.
    """
    first, further = splat(gap_open + gap_extend, edge), splat(gap_extend, edge)
    diagonals, gaps_down = registers(STRIP, edge), registers(STRIP, edge)
    for sequence in range(len(offsets) - 1):
        best = load(bests, sequence)
        for column in range(STRIP):
            store(diagonals, column, splat(ZERO, edge))
            store(gaps_down, column, splat(ZERO, edge))
        for row in range(offsets[sequence], offsets[sequence + 1]):
            letter = codes[np.uintp(row)]
            left, across = load(edge, 2 * row), load(edge, 2 * row + 1)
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
    columns: Packed,
    groups: NDArray[np.int64],
    table: NDArray[np.int8],
    gap_open: int,
    gap_extend: int,
    scores: NDArray[np.int32],
) -> None:
    """Fill in `scores[row, column]`, with `UNKNOWN` for what eight bits cannot hold.

    A tile is (group, first row sequence, last row sequence + 1). A group lists up to `LANES`
    column sequences, longest first, and then -1.
    """
    profile = empty_vectors(LETTERS * STRIP, table)
    for tile in range(len(tiles)):
        members, first, last = groups[tiles[tile, 0]], tiles[tile, 1], tiles[tile, 2]
        codes = rows.codes[rows.offsets[first] : rows.offsets[last]]
        offsets = rows.offsets[first : last + 1] - rows.offsets[first]
        edge = empty_vectors(2 * len(codes), table)
        best = empty_vectors(last - first, table)
        edge.fill(ZERO)
        best.fill(ZERO)
        residues = _interleave(columns, members, table)
        for strip in range(0, len(residues), STRIP * LANES):
            look_up(table, residues[strip : strip + STRIP * LANES], profile)
            _sweep(codes, offsets, profile, gap_open, gap_extend, edge, best)
        for row in range(last - first):
            for lane in range(LANES):
                if members[lane] >= 0:
                    top = best[row * LANES + lane]
                    scores[first + row, members[lane]] = UNKNOWN if top == SATURATED else top - ZERO


@njit(cache=True, nogil=True)
def _interleave(sequences: Packed, members: NDArray[np.int64], like: NDArray) -> NDArray:
    """Vector i holds residue i of every member; the vectors fill a whole number of strips."""
    longest = sequences.offsets[members[0] + 1] - sequences.offsets[members[0]]
    residues = empty_vectors(longest + -longest % STRIP, like)
    residues.fill(PADDING)
    for lane, member in enumerate(members):
        if member >= 0:
            codes = sequences.codes[sequences.offsets[member] : sequences.offsets[member + 1]]
            for position in range(len(codes)):
                residues[position * LANES + lane] = codes[position]
    return residues
