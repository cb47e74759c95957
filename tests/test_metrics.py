import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics as reference

from ppilab.evaluation.metrics import fold_metrics, metrics


@given(st.integers(0, 999), st.floats(-4, 4))
def test_rates_equal_scikit_learns(seed, shift):
    label = np.arange(40) % 3 == 0
    score = np.random.default_rng(seed).normal(size=40) + label + shift
    found, called = metrics(pd.DataFrame({"label": label, "score": score})), score > 0
    expected = {
        "accuracy": reference.accuracy_score(label, called),
        "sensitivity": reference.recall_score(label, called),
        "specificity": reference.recall_score(~label, ~called),
        "precision": reference.precision_score(label, called, zero_division=0),
        "mcc": reference.matthews_corrcoef(label, called),
        "auroc": np.mean(score[label, None] > score[~label]),
    }
    assert {name: found[name] for name in expected} == pytest.approx(expected)


def test_the_mean_row_follows_the_folds():
    scores = pd.DataFrame({"fold": [1, 1, 2, 2], "label": [1, 0, 1, 0], "score": [1, -1, 2, 1]})
    table = fold_metrics(scores.assign(dataset="d", method="m"))
    assert table["fold"].tolist() == [1, 2, "mean"]
    assert table["accuracy"].tolist() == [1, 0.5, 0.75]
    assert table["accuracy_sd"].iloc[-1] == pytest.approx(0.125**0.5)
