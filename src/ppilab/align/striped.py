"""Smith-Waterman for one pair at a time, in lanes of any width.

The shorter sequence is cut into as many stretches as a vector has lanes (Farrar's striped layout).
Gaps that run from one stretch into the next are added while the following row is computed.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ppilab.align.scoring import LETTERS, PADDING, UNKNOWN
from ppilab.io.sequences import Packed
from ppilab.simd import (
    VECTOR_BYTES,
    add,
    any_greater,
    empty_vectors,
    largest,
    load,
    look_up,
    maximum,
    shift,
    splat,
    store,
    subtract,
)


@njit(cache=True, nogil=True)
def score_pairs(
    cells: NDArray[np.int64],
    queries: Packed,
    targets: Packed,
    table: NDArray,
    gap_open: int,
    gap_extend: int,
    ceiling: int,
    scores: NDArray,
) -> None:
    """Fill in the given flat positions of `scores`, with `UNKNOWN` for scores above `ceiling`.

    The lanes have the type of `table`, which must hold `ceiling` plus any substitution score.
    """
    for cell in cells:
        query, target = divmod(cell, scores.shape[1])
        rows = queries.codes[queries.offsets[query] : queries.offsets[query + 1]]
        columns = targets.codes[targets.offsets[target] : targets.offsets[target + 1]]
        if len(rows) < len(columns):
            rows, columns = columns, rows
        scores[query, target] = _score(rows, columns, table, gap_open, gap_extend, ceiling)


@njit(cache=True, nogil=True)
def _score(
    rows: NDArray, columns: NDArray, table: NDArray, gap_open: int, gap_extend: int, ceiling: int
) -> int:
    lanes = VECTOR_BYTES // table.itemsize
    steps = -(-len(columns) // lanes)
    profile = _profile(columns, steps, table)
    # Two vectors a step: the row above's score, short of entering gaps, and the gap score down.
    above = empty_vectors(2 * steps, table)
    above.fill(0)
    first, further = splat(gap_open + gap_extend, table), splat(gap_extend, table)
    stretch_cost = splat(min(steps, ceiling // gap_extend + 1) * gap_extend, table)
    best = entering = last = zero = splat(0, table)
    for letter in rows:
        diagonal, across = shift(last), zero
        for step in range(steps):
            down = load(above, 2 * step + 1)
            score = maximum(add(diagonal, load(profile, letter * steps + step)), down)
            best = maximum(best, score)
            # `entering` is never negative, so this is also the local alignment's floor.
            diagonal = maximum(load(above, 2 * step), entering)
            entering = maximum(subtract(entering, further), zero)
            opened = subtract(score, first)
            last = maximum(score, across)
            store(above, 2 * step, last)
            store(above, 2 * step + 1, maximum(subtract(down, further), opened))
            across = maximum(subtract(across, further), opened)
        if any_greater(best, splat(ceiling, table)):
            return UNKNOWN
        entering = maximum(shift(across), zero)
        while True:
            passing = subtract(shift(entering), stretch_cost)
            if not any_greater(passing, entering):
                break
            entering = maximum(entering, passing)
        # What is left of an entering gap at the stretch's last column.
        last = maximum(maximum(last, add(subtract(entering, stretch_cost), further)), zero)
    return largest(best)


@njit(cache=True, nogil=True)
def _profile(codes: NDArray, steps: int, table: NDArray) -> NDArray:
    """Vector `letter * steps + step` scores a letter against that step of every stretch."""
    lanes = VECTOR_BYTES // table.itemsize
    residues = empty_vectors(steps, table)
    for lane in range(lanes):
        for step in range(steps):
            position = lane * steps + step
            residues[step * lanes + lane] = codes[position] if position < len(codes) else PADDING
    profile = empty_vectors(LETTERS * steps, table)
    look_up(table, residues, profile)
    return profile
