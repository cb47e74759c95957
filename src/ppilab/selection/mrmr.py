"""mRMR as a scikit-learn feature selector."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator
from sklearn.feature_selection import SelectorMixin
from sklearn.utils import Tags
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from ppilab.selection.ranking import rank
from ppilab.selection.states import discretise


class MRMR(SelectorMixin, BaseEstimator):
    """Select `n_features` columns (default: rank all) by criterion `MID` or `MIQ`.

    Each column is cut into three states at its mean ± `threshold` × SD. After `fit`, `selected_`
    holds the column numbers in order of selection, and `relevance_`, `redundancy_` (both in bits)
    and `score_` hold their figures in the same order.

    >>> X = [[0, 0, 1], [0, 0, 1], [0, 0, 0], [1, 1, 1], [1, 1, 0], [0, 0, 0]]
    >>> MRMR(n_features=2).fit(X, [0, 0, 0, 1, 1, 1]).selected_.tolist()
    [0, 2]
    """

    def __init__(
        self,
        n_features: int | None = None,
        *,
        criterion: str = "MID",
        threshold: float = 0.5,
        engine: str = "builtin",
    ) -> None:
        self.n_features = n_features
        self.criterion = criterion
        self.threshold = threshold
        self.engine = engine

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        values, labels = validate_data(
            self, X, y, dtype=[np.float64, np.float32], ensure_all_finite=False
        )
        check_classification_targets(labels)
        states = discretise(values, self.threshold)
        self.selected_, self.relevance_, self.redundancy_, self.score_ = rank(
            states, labels, self.n_features, self.criterion, self.engine
        )
        return self

    def _get_support_mask(self) -> NDArray[np.bool_]:
        check_is_fitted(self)
        return np.isin(np.arange(self.n_features_in_), self.selected_)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.target_tags.required = True
        return tags
