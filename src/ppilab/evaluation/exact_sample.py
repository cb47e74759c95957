"""How much the held-out scores of some proteins change when their profiles are exact."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ppilab.evaluation.fold import Fold


def exact_sample_scores(fold: Fold, model: Any, exact: Mapping[str, NDArray]) -> pd.DataFrame:
    """`exact` holds features by sequence. The model learns from the fold's usual features."""
    sequences, proteins = fold.dataset.sequences, fold.dataset.proteins
    features = np.array([exact.get(*row) for row in zip(sequences, fold.features, strict=True)])
    scores = fold.scores(model.fit(*fold.training))
    scores["exact_score"] = replace(fold, features=features).scores(model)["score"]
    return scores[[proteins[name] in exact for name in scores["protein"]]]
