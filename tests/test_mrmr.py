import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import mutual_info_score
from sklearn.utils.estimator_checks import parametrize_with_checks

from ppilab.errors import InputError, PpilabError
from ppilab.selection import MRMR
from ppilab.selection.states import discretise


def problem(seed, n=300, d=25, classes=2):
    random = np.random.default_rng(seed)
    y = np.arange(n) % classes
    X = random.normal(size=(n, 5)) @ random.normal(size=(5, d)) + random.normal(size=(n, d))
    return X + y[:, None] * random.normal(size=d), y


def three_states(X, threshold=0.5):
    z = (X - X.mean(0)) / X.std(0)
    return (z > threshold).astype(int) - (z < -threshold)


def bits(a, b):
    return mutual_info_score(a, b) / np.log(2)


@given(
    st.integers(0, 999), st.integers(20, 200), st.integers(2, 5), st.sampled_from(["MID", "MIQ"])
)
def test_each_choice_maximises_the_formula(seed, n, classes, criterion):
    X, y = problem(seed, n, 5, classes)
    states, fitted = three_states(X), MRMR(criterion=criterion).fit(X, y)
    for place, feature in enumerate(fitted.selected_):
        chosen, left = fitted.selected_[:place], fitted.selected_[place:]
        relevance = np.array([bits(states[:, j], y) for j in left])
        shared = np.array([sum(bits(states[:, j], states[:, i]) for i in chosen) for j in left])
        redundancy = shared / max(place, 1)
        quotient = criterion == "MIQ" and place
        score = relevance / (redundancy + 0.0001) if quotient else relevance - redundancy
        found = fitted.relevance_[place], fitted.redundancy_[place], fitted.score_[place]
        assert found == pytest.approx((relevance[0], redundancy[0], score.max()), abs=1e-8), feature
    assert sorted(fitted.selected_) == list(range(5))


@pytest.mark.parametrize("criterion", ["MID", "MIQ"])
@pytest.mark.parametrize("seed", range(3))
def test_same_order_as_pymrmr(criterion, seed):
    pytest.importorskip("pymrmr", reason="pymrmr is optional: `make pymrmr` installs it")
    X, y = problem(seed)
    ours, theirs = (MRMR(criterion=criterion, engine=e).fit(X, y) for e in ("builtin", "pymrmr"))
    assert ours.selected_.tolist() == theirs.selected_.tolist()
    np.testing.assert_array_equal(ours.score_, theirs.score_)


def test_a_missing_engine_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pymrmr", None)
    with pytest.raises(PpilabError, match="pip install"):
        MRMR(engine="pymrmr").fit(*problem(0))


def test_weights_stand_for_repeated_rows():
    X, _ = problem(0, n=40)
    uses = np.random.default_rng(0).integers(0, 4, len(X))
    expected = three_states(X.repeat(uses, axis=0), 1.0)
    np.testing.assert_array_equal(discretise(X, 1.0, uses).repeat(uses, axis=0), expected)


@pytest.mark.parametrize("factor", [1e300, 1e-300])
def test_the_scale_of_values_does_not_matter(factor):
    X, y = problem(1)
    assert MRMR().fit(X * factor, y).selected_.tolist() == MRMR().fit(X, y).selected_.tolist()


def test_constant_features_come_last():
    X, y = problem(2)
    X[:, [0, 3]] = 0.1
    assert MRMR().fit(X, y).selected_[-2:].tolist() == [0, 3]


def test_a_selection_is_the_start_of_the_full_ranking():
    X, y = problem(3)
    fitted = MRMR(n_features=6).fit(X, y)
    assert fitted.selected_.tolist() == MRMR().fit(X, y).selected_[:6].tolist()
    np.testing.assert_array_equal(fitted.transform(X), X[:, np.sort(fitted.selected_)])


def test_bad_input_names_the_cause():
    X, y = problem(4)
    with pytest.raises(InputError, match="from 1 to 25, not 26"):
        MRMR(26).fit(X, y)
    with pytest.raises(InputError, match="one class"):
        MRMR().fit(X, 0 * y)
    X[5, 2], X[6, 7] = np.nan, np.inf
    with pytest.raises(InputError, match=r"(?s)NaN.*column 2.*column 7"):
        MRMR().fit(X, y)


@parametrize_with_checks([MRMR()])
def test_scikit_learn_checks(estimator, check):
    check(estimator)
