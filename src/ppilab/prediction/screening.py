"""Each protein's best partners, in its own proteome or in another."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ppilab.errors import InputError, require_counts
from ppilab.features.sources import Sources
from ppilab.io.files import StrPath
from ppilab.io.sequences import normalise_all
from ppilab.models.pairs import Pairs
from ppilab.models.partners import best_partners
from ppilab.models.ranker import PairRanker, products
from ppilab.prediction.calibration import check_prevalence
from ppilab.prediction.predictor import Predictor
from ppilab.prediction.scoring import Scorer
from ppilab.settings import PREVALENCES

if TYPE_CHECKING:
    from ppilab.prediction.evidence import Known

MAX_ROWS = 20_000_000
_SOURCES = Sources()


def screen(
    proteins: Mapping[str, str],
    against: Mapping[str, str] | None = None,
    model: Predictor | StrPath | None = None,
    *,
    top: int = 10,
    prevalence: float | None = None,
    known: "Known | None" = None,
    sources: Sources = _SOURCES,
) -> pd.DataFrame:
    """`top` rows for each of `proteins`, best first. Its own sequence is no partner."""
    prevalence = PREVALENCES["screen"] if prevalence is None else prevalence
    check_prevalence(prevalence)
    require_counts(top=top)
    if len(proteins) * min(top, len(against or proteins)) > MAX_ROWS:
        raise InputError(f"That is more than {MAX_ROWS:,} rows. Ask for fewer partners.")
    sides = [
        list(zip(side, normalise_all(side), strict=True)) for side in (proteins, against or {})
    ]
    records = {record: row for row, record in enumerate(dict.fromkeys(sides[0] + sides[1]))}
    if len(records) < 2:
        raise InputError("A screen needs at least two proteins.")
    ids, sequences = map(list, zip(*records, strict=True))
    scorer = Scorer(Predictor.load(model), ids, sequences, sources)
    targets = None if against is None else np.array([records[record] for record in sides[1]])
    kinds = pd.factorize(pd.Series(sequences))[0]
    rows, scores = top_pairs(
        scorer.predictor.estimator,
        scorer.features,
        len(proteins),
        targets,
        top,
        kinds,
        sources.threads,
    )
    table = scorer.table(rows, scores, prevalence, known)
    table.insert(4, "rank", table.groupby("protein_a").cumcount() + 1)
    return table


def top_pairs(
    estimator: Any,
    features: NDArray,
    queries: int,
    targets: NDArray[np.intp] | None,
    top: int,
    kinds: NDArray[np.intp] | None = None,
    threads: int = 1,
) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """The pairs and scores of the first `queries` rows' best `targets`, or best among themselves.

    Every pair is scored in single precision, and the best again as `predict` would score them.
    Rows with the same number in `kinds` are one protein, and are not paired.
    """
    kinds = np.arange(len(features)) if kinds is None else kinds
    others = np.arange(queries) if targets is None else targets
    if isinstance(estimator, PairRanker):
        factors = estimator.factors(features)
        left, right = (side.astype(np.float32) for side in (factors.left, factors.right[others]))

        def score(rows: NDArray[np.intp]) -> NDArray[np.float64]:
            return products(factors, rows)

        def tile(rows: slice, columns: slice) -> NDArray[np.float32]:
            return left[:queries][rows] @ right[columns].T
    else:
        table = np.asarray(features, np.float64)

        def score(rows: NDArray[np.intp]) -> NDArray[np.float64]:
            return estimator.decision_function(Pairs(table, rows))

        def tile(rows: slice, columns: slice) -> NDArray[np.float32]:
            grid = np.stack(np.meshgrid(np.arange(queries)[rows], others[columns], indexing="ij"))
            return score(grid.reshape(2, -1).T).reshape(grid.shape[1:]).astype(np.float32)

    count = top + np.bincount(kinds[others]).max()
    width = None if targets is None else len(targets)
    partners = best_partners(tile, queries, width, count, threads)
    own, candidates = np.arange(queries)[:, None], others[np.sort(partners)]
    rows = np.stack(np.broadcast_arrays(own, candidates), axis=2)
    scores = score(rows.reshape(-1, 2)).reshape(candidates.shape)
    scores[kinds[candidates] == kinds[own]] = -np.inf
    best = own, np.argsort(-scores, kind="stable")[:, :top]
    real = scores[best] > -np.inf
    return rows[best][real], scores[best][real]
