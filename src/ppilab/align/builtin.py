"""Exact Smith-Waterman scores: divide the work among the kernels and the threads."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ppilab.align.lanes import score_tiles
from ppilab.align.layout import lay_out, plan
from ppilab.align.scoring import (
    UNKNOWN,
    check_parameters,
    padded_table,
    substitution_scores,
)
from ppilab.align.striped import score_pairs
from ppilab.io.sequences import Packed, pack
from ppilab.progress import counted

# Row residues a tile, whose state then stays in the second-level cache.
TILE_ROWS = 2048
# Cells a call into compiled code, at most: short enough for Ctrl-C to be heard.
BATCH_CELLS = 10**10


def smith_waterman(
    queries: Iterable[str],
    targets: Iterable[str],
    matrix: str = "BLOSUM62",
    gap_open: int = 13,
    gap_extend: int = 3,
    threads: int = 1,
) -> NDArray[np.int32]:
    """Raw local alignment scores, queries × targets.

    A gap of k residues costs `gap_open + k * gap_extend`.

    >>> smith_waterman(["WCHYFP", "DD"], ["WCHGYFP", "WW"]).tolist()
    [[32, 11], [0, 0]]
    """
    check_parameters(gap_open, gap_extend, threads)
    substitution = substitution_scores(matrix)
    gaps = int(gap_open), int(gap_extend)
    sides = pack(queries), pack(targets)
    scores = _score_in_lanes(*sides, substitution, *gaps, threads)
    for dtype in np.int16, np.int32:
        score_unknown(scores, *sides, substitution, *gaps, dtype, threads)
    return scores


def score_unknown(
    scores: NDArray,
    queries: Packed,
    targets: Packed,
    substitution: NDArray[np.int64],
    gap_open: int,
    gap_extend: int,
    dtype: DTypeLike,
    threads: int,
) -> None:
    """Replace each `UNKNOWN` with its score, if lanes of the given type can hold it."""
    cells = np.flatnonzero(scores == UNKNOWN)
    query, target = np.unravel_index(cells, scores.shape)
    table = padded_table(substitution, dtype)
    ceiling = np.iinfo(table.dtype).max - max(int(table.max()), gap_extend)
    _in_threads(
        lambda batch: score_pairs(
            batch, queries, targets, table, gap_open, gap_extend, ceiling, scores
        ),
        cells,
        np.diff(queries.offsets)[query] * np.diff(targets.offsets)[target],
        threads,
    )


def _score_in_lanes(
    queries: Packed,
    targets: Packed,
    substitution: NDArray[np.int64],
    gap_open: int,
    gap_extend: int,
    threads: int,
) -> NDArray[np.int32]:
    """Scores from the 8-bit kernel, with the side that fills the lanes better as columns."""
    by_query, by_target = plan(queries), plan(targets)
    exchange = by_query.cost * len(targets.codes) < by_target.cost * len(queries.codes)
    rows, columns = (targets, queries) if exchange else (queries, targets)
    layout = lay_out(columns, by_query if exchange else by_target)

    _, firsts = np.unique(rows.offsets[:-1] // TILE_ROWS, return_index=True)
    bounds = np.append(firsts, len(rows.offsets) - 1)
    group, run = np.indices((len(layout.residues), len(firsts))).reshape(2, -1)
    tiles = np.column_stack([group, bounds[run], bounds[run + 1]])

    table = padded_table(substitution, np.int8)
    scores = np.full((len(rows.offsets) - 1, len(columns.offsets) - 1), UNKNOWN, np.int32)
    _in_threads(
        lambda batch: score_tiles(batch, rows, layout, table, gap_open, gap_extend, scores),
        tiles,
        layout.residues[0].size * np.diff(rows.offsets[bounds])[run],
        threads,
    )
    return np.ascontiguousarray(scores.T) if exchange else scores


def _in_threads(
    work: Callable[[NDArray], None], jobs: NDArray, cells: NDArray[np.int64], threads: int
) -> None:
    """Hand the jobs to `work` in batches of about equal size, several for each thread."""
    if not len(jobs):
        return
    size = min(BATCH_CELLS, cells.sum() // (16 * threads - 15) + 1)
    batches = np.split(jobs, np.flatnonzero(np.diff((np.cumsum(cells) - cells) // size)) + 1)
    with ThreadPoolExecutor(threads) as pool:
        list(counted("Alignments", pool.map(work, batches), len(batches)))
