"""Score listed pairs, or single proteins."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ppilab.datasets.dataset import example_rows
from ppilab.errors import InputError, refuse
from ppilab.features.sources import Sources
from ppilab.io.files import StrPath
from ppilab.io.sequences import is_nucleotide, normalise_all
from ppilab.models.pairs import as_inputs
from ppilab.prediction.calibration import check_prevalence
from ppilab.prediction.predictor import Predictor
from ppilab.settings import PREVALENCES

if TYPE_CHECKING:
    from ppilab.prediction.evidence import Known

_SOURCES = Sources()
_SUFFIXES = {1: [""], 2: ["_a", "_b"]}


@dataclass(frozen=True)
class Scorer:
    """A model, and the proteins that rows of examples point to."""

    predictor: Predictor
    ids: list[str]
    sequences: list[str]
    sources: Sources

    def __post_init__(self) -> None:
        if not self.ids:
            raise InputError("There is nothing to score.")
        named = zip(self.ids, self.sequences, strict=True)
        refuse([repr(name) for name, text in named if is_nucleotide(text)], "Nucleotide sequences")

    @cached_property
    def features(self) -> NDArray:
        # Two files may use one id for different proteins.
        repeated = pd.Index(self.ids).duplicated()
        names = (name + " (2)" * int(again) for name, again in zip(self.ids, repeated, strict=True))
        proteins = dict(zip(names, self.sequences, strict=True))
        return self.sources.encode(proteins, self.predictor.encoder)

    def scores(self, rows: NDArray[np.intp]) -> NDArray[np.float64]:
        return self.predictor.estimator.decision_function(as_inputs(self.features, rows))

    def table(
        self, rows: NDArray[np.intp], scores: NDArray, prevalence: float, known: "Known | None"
    ) -> pd.DataFrame:
        ids, sides = np.array(self.ids, object), list(enumerate(_SUFFIXES[rows.shape[1]]))
        closeness = self.predictor.familiarity.closeness(self.sequences, self.features)
        table = pd.DataFrame(
            {
                **{f"protein{suffix}": ids[rows[:, side]] for side, suffix in sides},
                "score": scores,
                "probability": self.predictor.calibration.probabilities(scores, prevalence),
                "prevalence": prevalence,
                **{f"closeness{suffix}": closeness[rows[:, side]] for side, suffix in sides},
            }
        )
        if known is None:
            return table
        return table.join(known.evidence(self.sequences, rows[:, [0, -1]], self.sources.threads))


def predict(
    proteins: Mapping[str, str],
    pairs: pd.DataFrame | None = None,
    model: Predictor | StrPath | None = None,
    *,
    prevalence: float | None = None,
    known: "Known | None" = None,
    sources: Sources = _SOURCES,
) -> pd.DataFrame:
    """A row for each of `pairs` (`protein_a`, `protein_b`), or without them for each protein.

    The shipped pair model never saw a protein paired with itself, so the shipped self-interaction
    model scores such a row.
    """
    kind = "proteins" if pairs is None else "pairs"
    assumed = PREVALENCES[kind] if prevalence is None else prevalence
    check_prevalence(assumed)
    examples = pd.DataFrame({"protein": list(proteins)}) if pairs is None else pairs
    used, rows = np.unique(example_rows(proteins, examples), return_inverse=True)
    ids = np.array(list(proteins), object)[used].tolist()
    sequences = normalise_all([proteins[name] for name in ids])
    scorer = Scorer(Predictor.load(model, kind), ids, sequences, sources)
    table = scorer.table(rows, scorer.scores(rows), assumed, known)
    alone = np.ptp(pd.factorize(pd.Series(sequences))[0][rows], axis=1) == 0
    if pairs is not None and model is None and alone.any():
        names = table["protein_a"][alone]
        own = predict(
            {name: proteins[name] for name in names}, prevalence=prevalence, sources=sources
        )
        columns = ["score", "probability", "prevalence", "closeness", "closeness"]
        values = own.set_index("protein").loc[names, columns].to_numpy()
        table.loc[alone, [*columns[:3], "closeness_a", "closeness_b"]] = values
    return table
