"""Work through many rows a block at a time, so that no intermediate table grows with them all."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray


def in_blocks(work: Callable[[NDArray], NDArray], rows: NDArray, size: int = 1024) -> NDArray:
    return np.concatenate([work(block) for block in np.array_split(rows, len(rows) // size + 1)])


def most_alike(queries: NDArray, known: NDArray) -> tuple[NDArray[np.intp], NDArray]:
    """For each query, the known row with which it has the highest product, and that product."""
    nearest = in_blocks(lambda block: (block @ known.T).argmax(axis=1), queries, 256)
    return nearest, np.vecdot(queries, known[nearest])
