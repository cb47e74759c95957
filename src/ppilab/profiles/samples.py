"""Which sequences to search, so that none is searched twice."""

import random
from collections.abc import Iterable


def distinct(sequences: Iterable[str]) -> list[str]:
    return sorted(set(sequences))


def seeded_sample(sequences: Iterable[str], size: int, seed: int) -> list[str]:
    candidates = distinct(sequences)
    return random.Random(seed).sample(candidates, min(size, len(candidates)))
