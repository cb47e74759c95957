"""Plain versions of the descriptors, written from the papers. Benchmarks time them too."""

import numpy as np

GROUP_OF = np.full(256, 7)
for number, letters in enumerate(["AGV", "C", "MSTY", "FILP", "HNQW", "KR", "DE"]):
    GROUP_OF[list(letters.encode())] = number
ABOVE_DIAGONAL = np.triu_indices(7, 1)
QUARTERS = np.arange(5)


def numpy_ctd(groups):
    if not len(groups):
        return np.zeros(63)
    counts = np.bincount(groups, minlength=8)
    steps = np.bincount(8 * groups[:-1] + groups[1:], minlength=64).reshape(8, 8)
    transitions = (steps + steps.T)[ABOVE_DIAGONAL] / max(len(groups) - 1, 1)
    places = np.argsort(groups, kind="stable") + 1
    nth = np.maximum(1, counts[:7, None] * QUARTERS // 4) + (counts.cumsum() - counts)[:7, None]
    spread = places.take(nth - 1, mode="clip") * (counts[:7, None] > 0)
    return np.concatenate([counts[:7] / len(groups), transitions, spread.ravel() / len(groups)])


def numpy_mcd(sequence, segments=4):
    groups = GROUP_OF[np.frombuffer(sequence.encode(), np.uint8)]
    parts = np.split(groups, np.arange(1, segments) * len(groups) // segments)
    regions = (
        np.concatenate([part for i, part in enumerate(parts) if bits >> (segments - 1 - i) & 1])
        for bits in range(1, 2**segments - 1)
    )
    return np.concatenate([numpy_ctd(region) for region in regions])
