"""A whole evaluation of one data set in one process: what the workflow spreads over jobs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import product

import pandas as pd

from ppilab.align.homology import find_homologues
from ppilab.datasets.dataset import Dataset
from ppilab.datasets.protocols import make_split
from ppilab.evaluation import outside
from ppilab.evaluation.audit import Audit, audit
from ppilab.evaluation.experiment import experiment_scores
from ppilab.evaluation.parallel import side_by_side
from ppilab.features.sources import Sources
from ppilab.settings import Config, evaluated_method, fixed_parts


@dataclass(frozen=True)
class Study:
    name: str
    dataset: Dataset
    methods: Sequence[str]
    config: Config
    sources: Sources

    def over_splits(self, kinds: Sequence[str]) -> Audit:
        return self._audit({kind: self._split(kind) for kind in kinds}, [])

    def beside_scores(self, table: pd.DataFrame, threshold: float | None = None) -> Audit:
        """Audit another tool's scores, with the methods and controls on that tool's split."""
        matched = outside.matched_scores(self.dataset, table, threshold)
        kind, split = "given", outside.tools_split(self.dataset, matched)
        if split is None:
            kind, split = "unknown", self._split("random")
        return self._audit({kind: split}, [outside.by_fold(matched, split)])

    @cached_property
    def _homologues(self) -> pd.DataFrame:
        return find_homologues(self.dataset.sequences, self.sources.threads)

    def _split(self, kind: str) -> pd.DataFrame:
        folds, identity = (self.config["evaluation"][key] for key in ("folds", "identity"))
        seed = self.config["seed"]
        return make_split(
            kind, self.dataset, self._homologues, folds, identity, seed, self.sources.threads
        )

    def _audit(self, splits: Mapping[str, pd.DataFrame], theirs: list[pd.DataFrame]) -> Audit:
        methods = [evaluated_method(self.config, name) for name in self.methods]
        parts = (part for method in methods for part in fixed_parts(method["encoder"]))
        features = self.sources.tables(self.dataset.proteins, parts)
        experiments = list(product(splits, methods))
        tasks = [
            partial(experiment_scores, self.dataset, kind, splits[kind], method, features)
            for kind, method in experiments
        ]
        scores = {kind: list(theirs) for kind in splits}
        tables = side_by_side("Experiments", tasks, self.sources.threads)
        for table, (kind, _) in zip(tables, experiments, strict=True):
            scores[kind].append(table)
        identity, resamples = (self.config["evaluation"][key] for key in ("identity", "resamples"))
        settings = identity, resamples, self.config["seed"]
        return audit(self.name, self.dataset, self._homologues, splits, scores, *settings)
