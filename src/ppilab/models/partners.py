"""Each protein's best partners among millions of pairs, in memory for only those."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numba import njit
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from ppilab.progress import counted

# A tile of scores stays in the processor's cache while it is searched.
_TILE = 1024

TileScores = Callable[[slice, slice], NDArray[np.float32]]


def best_partners(
    scores: TileScores, queries: int, targets: int | None, count: int, threads: int = 1
) -> NDArray[np.int32]:
    """Queries × `count` positions of targets, in no order.

    `scores(rows, columns)` gives one tile. Without `targets` the queries meet each other: each
    pair is scored once, and no protein is its own partner.
    """
    mutual, width = targets is None, queries if targets is None else targets
    count = min(count, width - mutual)
    heaps = np.full((queries, count), -np.inf, np.float32), np.zeros((queries, count), np.int32)
    floors = np.full(queries, -np.inf, np.float32)

    def search(corner: tuple[int, int]) -> None:
        row, column = corner
        tile = scores(slice(row, row + _TILE), slice(column, column + _TILE))
        if mutual and row == column:
            np.fill_diagonal(tile, -np.inf)
        _offer(tile, row, column, mutual and row != column, floors, *heaps)

    rounds = _rounds(queries, targets) if count else []
    with threadpool_limits(1), ThreadPoolExecutor(threads) as pool:
        for corners in counted("Screen", rounds, len(rounds)):
            list(pool.map(search, corners))
    return heaps[1]


def _rounds(queries: int, targets: int | None) -> list[list[tuple[int, int]]]:
    """Tiles by their corners. Those of a round share no heap, so threads cannot change a result."""
    rows = range(0, queries, _TILE)
    if targets is not None:
        return [[(row, column) for row in rows] for column in range(0, targets, _TILE)]
    return [
        [(row, rows[turn - i]) for i, row in enumerate(rows) if row <= rows[turn - i]]
        for turn in range(len(rows))
    ]


@njit(cache=True, nogil=True)
def _offer(
    tile: NDArray,
    row: int,
    column: int,
    both_ways: bool,
    floors: NDArray,
    scores: NDArray,
    partners: NDArray,
) -> None:
    """`floors` holds each heap's lowest score. Few stretches beat one, and that test vectorises."""
    width = tile.shape[1]
    others = floors[column : column + width] if both_ways else np.full(width, np.inf, np.float32)
    beaten = np.zeros(-(-width // 8) * 8, np.uint8)
    words = beaten.view(np.uint64)
    for i, line in enumerate(tile):
        query, floor = row + i, floors[row + i]
        for j in range(width):
            beaten[j] = line[j] > min(floor, others[j])
        for word in range(len(words)):
            if words[word]:
                for j in range(8 * word, min(8 * word + 8, width)):
                    if beaten[j] and line[j] > floor:
                        floor = _replace_lowest(scores, partners, query, line[j], column + j)
                    if beaten[j] and line[j] > others[j]:
                        others[j] = _replace_lowest(scores, partners, column + j, line[j], query)
        floors[query] = floor


@njit(cache=True, nogil=True, inline="always")
def _replace_lowest(
    scores: NDArray, partners: NDArray, heap: int, score: float, partner: int
) -> float:
    """Sift down from the root of a binary heap; return its new lowest score."""
    place, size = 0, scores.shape[1]
    while 2 * place + 1 < size:
        child = 2 * place + 1
        child += scores[heap, min(child + 1, size - 1)] < scores[heap, child]
        if scores[heap, child] >= score:
            break
        scores[heap, place], partners[heap, place] = scores[heap, child], partners[heap, child]
        place = child
    scores[heap, place], partners[heap, place] = score, partner
    return scores[heap, 0]
