"""What is kept of a protein's run through ESM-2, whatever its length."""

from collections.abc import Sequence
from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

# The longest stretch that ESM-2 was trained on, less its two end tokens.
WINDOW = 1022
# Layers, in sixths of the model's depth.
DEPTHS = (1, 2, 3, 4, 5, 6)
POOLINGS = ("mean", "max")


def windows(sequence: str) -> list[str]:
    """As few as cover it, of equal length.

    >>> [len(window) for window in windows("A" * 2045)]
    [681, 682, 682]
    """
    count = -(-len(sequence) // WINDOW)
    cuts = [len(sequence) * number // count for number in range(count + 1)]
    return [sequence[start:end] for start, end in pairwise(cuts)]


def chosen(pools: NDArray, depths: Sequence[int], poolings: Sequence[str]) -> NDArray[np.float16]:
    """One row a protein, from proteins × `DEPTHS` × `POOLINGS` × width."""
    every = list(product(DEPTHS, POOLINGS))
    blocks = [every.index(block) for block in product(depths, poolings)]
    table = pools.reshape(len(pools), len(every), pools.shape[-1])
    if blocks != list(range(len(every))):
        table = table.take(blocks, axis=1)
    return table.reshape(len(pools), len(blocks) * pools.shape[-1])


def column_names(columns: int) -> list[str]:
    """Of all depths and poolings."""
    units = range(1, columns // len(DEPTHS) // len(POOLINGS) + 1)
    return [f"depth{depth}_{name}{unit}" for depth, name, unit in product(DEPTHS, POOLINGS, units)]
