"""The method `default`, on simulated features."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics import roc_auc_score

from ppilab.datasets.negatives import Taken, by_degree
from ppilab.datasets.pair_codes import distinct, encode
from ppilab.errors import InputError
from ppilab.models import Pairs, PairSVC, Recommended, partners, twins
from ppilab.models.components import unit
from ppilab.models.landmarks import Landmarks, Smoothing
from ppilab.prediction.screening import top_pairs


def network(rule, proteins=300, pairs=6000):
    """Proteins of six kinds, which their features show, and pairs labelled by a rule on kinds."""
    random = np.random.default_rng(0)
    kinds = random.integers(6, size=proteins)
    features = random.normal(size=(6, 20))[kinds] + 0.5 * random.normal(size=(proteins, 20))
    rows = random.integers(proteins, size=(pairs, 2))
    return Pairs(features, rows), rule(*kinds[rows].T).astype(int)


@pytest.mark.parametrize("rule", [np.equal, lambda a, b: a + b == 5], ids=["alike", "opposite"])
def test_a_rule_is_found_again_on_unseen_proteins(rule):
    X, y = network(rule)
    training, tested = (X.rows < 200).all(axis=1), (X.rows >= 200).all(axis=1)
    model = Recommended().fit(X[training], y[training])
    scores = model.decision_function(X[tested])
    assert roc_auc_score(y[tested], scores) > 0.98
    assert np.array_equal(scores, model.decision_function(X[tested].swapped()))
    np.testing.assert_allclose(model.decision_function(X[tested][:1]), scores[:1], rtol=1e-10)


def test_proteins_outside_the_training_pairs_do_not_reach_the_model():
    X, y = network(np.equal)
    training = (X.rows < 200).all(axis=1)
    other = Pairs(np.vstack([X.features[:200], 9 - X.features[200:]]), X.rows)
    scores = [
        Recommended().fit(own[training], y[training]).decision_function(X) for own in (X, other)
    ]
    assert np.array_equal(*scores)


def test_the_surplus_that_a_held_out_pair_leaves_is_not_read():
    """With equal degrees in both classes, a held-out pair's label shows in its proteins' counts."""
    random = np.random.default_rng(0)
    positives = np.unique(np.sort(random.integers(600, size=(1500, 2))), axis=0)
    positives = positives[positives[:, 0] != positives[:, 1]]
    taken = Taken(np.arange(600), distinct(encode(positives)))
    negatives = by_degree(positives, len(positives), taken, random)
    X = Pairs(random.normal(size=(600, 30)), np.vstack([positives, negatives]))
    y, tested = np.arange(len(X)) < len(positives), random.random(len(X)) < 0.3
    scores = Recommended().fit(X[~tested], y[~tested]).decision_function(X[tested])
    assert roc_auc_score(y[tested], scores) < 0.55


def test_the_twins_alone_find_like_that_pairs_with_like():
    X, y = network(np.equal)
    training, tested = (X.rows < 200).all(axis=1), (X.rows >= 200).all(axis=1)
    model = Recommended(terms=["twins"]).fit(X[training], y[training])
    assert roc_auc_score(y[tested], model.decision_function(X[tested])) > 0.98


def test_the_twins_gradients_are_the_slopes_of_their_loss():
    random = np.random.default_rng(0)
    values = [value.astype(float) for value in twins.first_values(5, random)]
    inputs, dropout = random.normal(size=(9, 5)), random.integers(2, size=(9, len(values[1]))) * 2.0
    positives, weights, background = (
        random.integers(9, size=(20, 2)),
        *np.split(random.random(29), [20]),
    )

    def loss(first, first_bias, second, second_bias, curve):
        outputs = unit((inputs @ first + first_bias).clip(0) * dropout @ second + second_bias)
        odds = curve[0] + curve[1] * outputs @ outputs.T
        negatives = np.logaddexp(0, odds) * (1 - np.eye(9))
        return weights @ np.logaddexp(0, -odds[*positives.T]) + background @ negatives @ background

    found = twins.gradients(values, inputs, dropout, positives, weights, background[:, None])
    for number, gradient in enumerate(found):
        step = 1e-7 * random.normal(size=gradient.shape)
        moved = [value + step if n == number else value for n, value in enumerate(values)]
        assert loss(*moved) - loss(*values) == pytest.approx(np.vdot(gradient, step), rel=1e-3)


@pytest.mark.parametrize("term", ["alike", "twins"])
def test_being_of_one_species_is_no_evidence_where_no_other_pair_was_looked_at(term):
    """Two species with the same rule; a feature tells them apart."""
    X, y = network(np.equal)
    features = np.vstack([np.hstack([X.features, np.full((300, 6), mark)]) for mark in (0, 1)])
    model = Recommended(terms=[term]).fit(
        Pairs(features, np.vstack([X.rows, X.rows + 300])), [*y, *y]
    )
    within, between = (
        model.decision_function(Pairs(features, X.rows + shift)) for shift in (0, [0, 300])
    )
    assert abs(np.mean(within - between)) < 0.1 * within.std()


def test_single_proteins():
    table = np.random.default_rng(0).normal(size=(900, 10))
    y = table[:, 0] + table[:, 1] > 1.5
    model = Recommended().fit(table[:600], y[:600])
    assert roc_auc_score(y[600:], model.decision_function(table[600:])) > 0.95


def test_with_every_protein_a_landmark_it_is_kernel_ridge_regression():
    random = np.random.default_rng(0)
    vectors, y = unit(random.normal(size=(80, 12))), random.normal(size=60)
    landmarks = Landmarks.sample(vectors[:60], Smoothing(60, 1.5, 2, 0))
    kernel = landmarks.kernel(vectors[:60])
    smoother = landmarks.smoother(kernel, 2)
    found = landmarks.apply(vectors[60:], smoother @ (kernel @ smoother).T @ y)
    expected = KernelRidge(2, kernel="rbf", gamma=0.75).fit(vectors[:60], y).predict(vectors[60:])
    np.testing.assert_allclose(found, expected, atol=3e-3)


@pytest.mark.parametrize("value", [np.nan, np.inf, 1e30])
def test_unusable_features_are_refused(value):
    X, y = network(np.equal)
    X.features[0, 0] = value
    with pytest.raises(InputError, match="NaN, infinity"):
        Recommended().fit(X, y)


@given(st.integers(2, 40), st.none() | st.integers(1, 40), st.integers(1, 50))
def test_best_partners_are_those_of_a_full_sort(queries, targets, count):
    scores = np.random.default_rng(count).normal(size=(queries, targets or queries)).astype("f")
    if targets is None:
        scores = scores + scores.T
        np.fill_diagonal(scores, -np.inf)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(partners, "_TILE", 11)
        found = partners.best_partners(
            lambda *tile: scores[tile].copy(), queries, targets, count, 3
        )
    expected = np.argsort(-scores)[:, : min(count, targets or queries - 1)]
    assert np.array_equal(np.sort(found), np.sort(expected))


@pytest.mark.parametrize("targets", [None, np.arange(20, 70)], ids=["mutual", "overlapping"])
@pytest.mark.parametrize("estimator", [Recommended(), PairSVC()], ids=["towers", "svm"])
def test_a_screen_equals_exhaustive_scoring(estimator, targets, monkeypatch):
    monkeypatch.setattr(partners, "_TILE", 11)
    X, y = network(np.equal, 70, 600)
    fitted = getattr(estimator.fit(X, y), "model_", estimator)
    rows, scores = top_pairs(fitted, X.features, 40, targets, 5, threads=3)
    for query in range(40):
        others = [b for b in (range(40) if targets is None else targets) if b != query]
        every = fitted.decision_function(Pairs(X.features, [[query, b] for b in others]))
        np.testing.assert_allclose(scores[rows[:, 0] == query], np.sort(every)[:-6:-1], atol=1e-4)
