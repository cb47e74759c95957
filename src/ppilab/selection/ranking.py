"""Rank discretised features by minimum redundancy and maximum relevance (Peng et al. 2005)."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ppilab.errors import InputError
from ppilab.selection.information import Information
from ppilab.selection.pymrmr_engine import pymrmr_order

CRITERIA: dict[str, Callable[[NDArray, NDArray], NDArray]] = {
    "MID": lambda relevance, redundancy: relevance - redundancy,
    "MIQ": lambda relevance, redundancy: relevance / (redundancy + 0.0001),
}
ENGINES = ("builtin", "pymrmr")


class Ranking(NamedTuple):
    """Column numbers in order of selection, and each one's figures at the moment it was chosen."""

    order: NDArray[np.intp]
    relevance: NDArray[np.float64]
    redundancy: NDArray[np.float64]
    score: NDArray[np.float64]


def rank(
    states: NDArray[np.int8],
    labels: NDArray,
    n_features: int | None = None,
    criterion: str = "MID",
    engine: str = "builtin",
) -> Ranking:
    """The first `n_features` (default: all). Ties go to the lower column number.

    Constant features come last: their MID score, 0, would beat useful but redundant features.
    """
    total = states.shape[1]
    wanted = total if n_features is None else n_features
    if not isinstance(wanted, int | np.integer) or not 1 <= wanted <= total:
        raise InputError(f"n_features must be a whole number from 1 to {total}, not {wanted}.")
    if criterion not in CRITERIA:
        raise InputError(f"criterion must be one of {', '.join(CRITERIA)}, not {criterion!r}.")
    if engine not in ENGINES:
        raise InputError(f"engine must be one of {', '.join(ENGINES)}, not {engine!r}.")
    if len(np.unique(labels)) < 2:
        raise InputError("mRMR needs two classes or more; the labels hold one class.")

    information = Information(states)
    candidates = np.flatnonzero(information.varies)
    rounds = min(int(wanted), len(candidates))
    if engine == "pymrmr":
        dictated = candidates[pymrmr_order(states[:, candidates], labels, criterion, rounds)]

    ranking = Ranking(np.empty(wanted, np.intp), *np.zeros((3, wanted)))
    relevance = information.with_classes(labels, candidates)
    shared = np.zeros(len(candidates))
    for place in range(rounds):
        redundancy = shared / max(place, 1)
        score = CRITERIA[criterion](relevance, redundancy) if place else relevance
        best = (candidates == dictated[place] if engine == "pymrmr" else score).argmax()
        for column, values in zip(ranking, (candidates, relevance, redundancy, score), strict=True):
            column[place] = values[best]
        left = candidates != candidates[best]
        candidates, relevance, shared = candidates[left], relevance[left], shared[left]
        shared += information.with_feature(ranking.order[place], candidates)
    ranking.order[rounds:] = np.flatnonzero(~information.varies)[: wanted - rounds]
    return ranking
