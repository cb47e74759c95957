"""The recommended pair model: every score is one product of two proteins' vectors."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ppilab.errors import InputError
from ppilab.models.blocks import in_blocks
from ppilab.models.components import Components
from ppilab.models.landmarks import Smoothing
from ppilab.models.logistic import rising_logistic
from ppilab.models.pairs import Pairs
from ppilab.models.towers import Term, Towers
from ppilab.models.twins import Twins

TERMS = (
    "similarity",
    "alike",
    "direction",
    "opposite",
    "negatives",
    "odds",
    "recalled-network",
    "recalled-odds",
    "twins",
)
_INNER_FOLDS = 4
# Enough held-out pairs of one kind to weigh a handful of terms.
_ENOUGH_HELD_OUT = 10_000
# Their rows stay in the processor's cache.
_PAIRS_AT_ONCE = 64


@dataclass(frozen=True)
class PairRanker:
    """A weighted sum of the towers' and twins' terms. The score is a log likelihood ratio."""

    components: Components
    whitening: float
    towers: Towers
    weights: Mapping[str, float]
    intercept: float
    twins: Twins | None = None

    @classmethod
    def fit(
        cls,
        X: Pairs,
        positive: NDArray[np.bool_],
        components: int,
        whitening: float,
        smoothing: Smoothing,
        terms: list[str],
    ) -> Self:
        used, pairs = np.unique(X.rows, return_inverse=True)
        pairs, features = np.sort(pairs), X.features[used]
        axes = Components.fit(features, components, smoothing.seed)
        vectors = axes.directions(features, whitening)
        values, labels = [], []
        for training, tested in _inner_folds(pairs, positive, smoothing.seed):
            inner = _fitted(vectors, pairs[training], positive[training], smoothing, terms)
            found = _terms(*inner, vectors)
            values.append([products(found[name], pairs[tested]) for name in terms])
            labels.append(positive[tested])
        if not labels or len(set(np.concatenate(labels))) < 2:
            raise InputError(f"{len(pairs)} pairs are too few to train on.")
        # A held-out pair leaves the opposite label in surplus among its proteins' training pairs,
        # and a negative weight would learn to read that.
        *weights, intercept = rising_logistic(np.hstack(values).T, np.concatenate(labels))
        kept = {name: weight for name, weight in zip(terms, weights, strict=True) if weight > 0}
        towers, twins = _fitted(vectors, pairs, positive, smoothing, kept)
        return cls(axes, whitening, towers, kept, intercept, twins)

    def factors(self, features: NDArray) -> Term:
        """Two rows for each protein: all pairs' scores are `left @ right.T`."""
        vectors = self.components.directions(features, self.whitening)
        terms, ones = _terms(self.towers, self.twins, vectors), np.ones((len(features), 1))
        left = [weight * terms[name].left for name, weight in self.weights.items()]
        right = [terms[name].right for name in self.weights]
        return Term(np.hstack([*left, self.intercept * ones]), np.hstack([*right, ones]))

    def decision_function(self, X: Pairs) -> NDArray[np.float64]:
        used, rows = np.unique(X.rows, return_inverse=True)
        return products(self.factors(X.features[used]), rows)


def _fitted(
    vectors: NDArray, pairs: NDArray, positive: NDArray, smoothing: Smoothing, terms: Container[str]
) -> tuple[Towers, Twins | None]:
    twins = Twins.fit(vectors, pairs, positive, smoothing.seed) if "twins" in terms else None
    return Towers.fit(vectors, pairs, positive, smoothing), twins


def _terms(towers: Towers, twins: Twins | None, vectors: NDArray) -> dict[str, Term]:
    terms = towers.terms(vectors)
    if twins:
        terms["twins"] = Term(directions := twins.directions(vectors), directions)
    return terms


def products(term: Term, pairs: NDArray[np.intp]) -> NDArray[np.float64]:
    """Sorting gives (A, B) and (B, A) the same arithmetic, and so the same last digit."""
    return in_blocks(
        lambda block: np.vecdot(term.left[block[:, 0]], term.right[block[:, 1]]),
        np.sort(pairs),
        _PAIRS_AT_ONCE,
    )


def _inner_folds(
    pairs: NDArray[np.intp], positive: NDArray[np.bool_], seed: int
) -> Iterator[tuple[NDArray[np.bool_], NDArray[np.intp]]]:
    """Each holds out proteins and also pairs, since users bring new proteins and known ones."""
    random, size = np.random.default_rng(seed), pairs.max() + 1
    copies = np.unique(pairs @ [size, 1], return_inverse=True)[1]
    protein_folds = random.permutation(size)[pairs] % _INNER_FOLDS
    pair_folds = random.permutation(copies.max() + 1)[copies] % (2 * _INNER_FOLDS)
    total = 0
    for fold in range(_INNER_FOLDS):
        unseen = (protein_folds == fold).sum(axis=1)
        training = (unseen == 0) & (pair_folds != fold)
        kinds = [random.permutation(np.flatnonzero(~training & (unseen == n))) for n in range(3)]
        count = max(min(len(kinds[2]), _ENOUGH_HELD_OUT), 100)
        if len(set(positive[training])) == 2 and total < _ENOUGH_HELD_OUT:
            total += count
            yield training, np.concatenate([kind[:count] for kind in kinds])
