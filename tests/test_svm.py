import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import pdist
from sklearn.base import clone
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from ppilab.datasets.splits import random_folds
from ppilab.errors import InputError
from ppilab.models import PairNeighbours, Pairs, PairSVC, TunedPairSVC
from ppilab.selection import MRMR


def problem(seed=0, n=500, proteins=80, d=12):
    """Training pairs, their labels, and test pairs that include unseen proteins."""
    random = np.random.default_rng(seed)
    features = random.normal(size=(proteins + 10, d)) * random.uniform(0.1, 9, d) + 50
    rows = random.integers(proteins, size=(n, 2))
    z = (features - features.mean(0)) / features.std(0)
    merit = z[rows, 0].prod(1) + z[rows, 1].sum(1) / 2 + random.normal(size=n) / 2
    test = Pairs(features, random.integers(proteins + 10, size=(100, 2)))
    return Pairs(features, rows), (merit > np.quantile(merit, 0.6)).astype(int), test


@settings(max_examples=25)
@given(
    seed=st.integers(0, 999),
    n=st.sampled_from([12, 100, 384, 385, 900]),
    C=st.sampled_from([0.01, 1, 100]),
    gamma=st.sampled_from([0.005, 0.05, 1]),
    class_weight=st.sampled_from([None, "balanced"]),
)
def test_ordered_decisions_equal_libsvms(seed, n, C, gamma, class_weight):
    X, y, test = problem(seed, n)
    shared = {"C": C, "gamma": gamma, "class_weight": class_weight, "tol": 1e-5}
    libsvm = make_pipeline(StandardScaler(), SVC(**shared)).fit(np.asarray(X), y)
    ours = PairSVC(symmetric=False, **shared).fit(X, y)
    expected = libsvm.decision_function(np.asarray(test))
    np.testing.assert_allclose(ours.decision_function(test), expected, atol=2e-3)


def test_symmetric_decisions_equal_libsvms():
    X, y, test = problem()
    K = rbf_kernel(
        StandardScaler().fit(X.features[X.rows.ravel()]).transform(X.features), gamma=0.04
    )

    def kernel(pairs):
        (a, b), (c, d) = pairs.rows.T[:, :, None], X.rows.T
        return K[a, c] * K[b, d] + K[a, d] * K[b, c]

    expected = SVC(C=8, kernel="precomputed").fit(kernel(X), y).decision_function(kernel(test))
    found = PairSVC(8, 0.04).fit(X, y).decision_function(test)
    np.testing.assert_allclose(found, expected, atol=5e-3)


def test_single_proteins_chosen_columns_and_the_median_rule():
    X, y, test = problem(n=300)
    table, columns = np.unique(np.asarray(X), axis=0, return_index=True), [20, 0, 1, 13]
    X, y = X[table[1]], y[table[1]]
    gamma = 1 / np.median(pdist(table[0], "sqeuclidean"))
    plain = PairSVC(symmetric=False, standardise=False).fit(table[0], y)
    assert plain.gamma_ == pytest.approx(gamma, rel=1e-4)
    expected = SVC(gamma=gamma).fit(table[0], y).decision_function(np.asarray(test))
    np.testing.assert_allclose(plain.decision_function(np.asarray(test)), expected, atol=5e-3)

    some = PairSVC(1, 0.01, symmetric=False, standardise=False, columns=columns).fit(X, y)
    expected = SVC(gamma=0.01).fit(table[0][:, columns], y)
    expected = expected.decision_function(np.asarray(test)[:, columns])
    np.testing.assert_allclose(some.decision_function(test), expected, atol=5e-3)


@pytest.mark.parametrize(
    "model", [PairSVC(), PairNeighbours(), TunedPairSVC([1], [1], selector=MRMR(), inner_folds=2)]
)
def test_by_default_order_does_not_matter_nor_do_other_proteins(model):
    X, y, test = problem()
    scores = model.fit(X, y).decision_function(test)
    np.testing.assert_array_equal(scores, model.decision_function(test.swapped()))
    np.testing.assert_allclose(scores[:1], model.decision_function(test[:1]), atol=1e-5)
    # Proteins outside the training pairs reach neither scaling nor ranking.
    features = X.features.copy()
    features[80:] *= 1000
    refitted = clone(model).fit(Pairs(features, X.rows), y)
    np.testing.assert_array_equal(scores, refitted.decision_function(test))


def test_scikit_learn_can_cross_validate_pairs():
    X, y, _ = problem()
    assert cross_val_score(PairSVC(4), X, y, cv=3).mean() > 0.7


def test_neighbours_equal_scikit_learns():
    X, y, test = problem()
    distinct = np.unique(X.rows, axis=0, return_index=True)[1]
    X, y = X[distinct], y[distinct]
    ours, scaler = PairNeighbours([1, 7], symmetric=False).fit(X, y), StandardScaler()
    scaled = scaler.fit_transform(np.asarray(X))
    theirs = {k: KNeighborsClassifier(k).fit(scaled, y) for k in (1, 7)}
    errors = [np.mean(model.predict(None) != y) for model in theirs.values()]
    assert ours.trials_["error"].tolist() == pytest.approx(errors)
    expected = theirs[ours.k_].predict_proba(scaler.transform(np.asarray(test)))[:, 1]
    np.testing.assert_allclose(ours.decision_function(test), 2 * expected - 1, atol=1e-12)


def test_trials_equal_a_leak_free_pipeline_of_scikit_learn():
    X, y, _ = problem()
    model = TunedPairSVC([1, 8], [0.5, 2], selector=MRMR(), inner_folds=3, symmetric=False)
    trials = model.fit(X, y).trials_
    points = [
        {"mrmr__n_features": [n], "svm__gamma": [gamma / n], "svm__C": [C]}
        for n, gamma, C in trials[["n_features", "gamma", "C"]].itertuples(index=False)
    ]
    pipeline = Pipeline([("scale", StandardScaler()), ("mrmr", MRMR()), ("svm", SVC())])
    search = GridSearchCV(pipeline, points, scoring="matthews_corrcoef", cv=random_folds(y, 3, 0))
    expected = search.fit(np.asarray(X), y).cv_results_["mean_test_score"]
    np.testing.assert_allclose(trials["mcc"], expected, atol=0.006)
    swept = trials[trials["stage"] == "ifs"]
    assert trials.loc[trials["chosen"], "mcc"].item() == swept["mcc"].max()
    assert model.best_.n_features < 24


def test_a_sweep_in_parts_covers_every_count_and_chooses_as_one_job_does():
    X, y, test = problem()
    model = TunedPairSVC([4], [1], selector=MRMR(), sweep="full", inner_folds=2, n_jobs=2)
    grid = model.search_grid(X, y)
    parts = [model.search_counts(X, y, grid, part, 15) for part in range(15)]
    assert pd.concat(parts)["n_features"].tolist() == list(range(1, 13))
    joined = clone(model).fit(X, y, pd.concat([grid, *parts]))
    assert joined.best_ == model.fit(X, y).best_
    np.testing.assert_array_equal(joined.decision_function(test), model.decision_function(test))


def test_single_values_serve_as_grids_and_n_features_is_a_ceiling():
    X, y, _ = problem()
    model = TunedPairSVC(1, 1, selector=MRMR(20), inner_folds=2).fit(X, y)
    assert model.trials_["n_features"].max() == 12
    assert PairNeighbours(5).fit(X, y).k_ == 5


def test_bad_input_names_the_cause():
    X, y, _ = problem()
    with pytest.raises(InputError, match="two classes"):
        PairSVC().fit(X, 0 * y)
    with pytest.raises(InputError, match="one label each"):
        PairSVC().fit(X, y[1:])
    with pytest.raises(InputError, match="C must be a positive"):
        PairSVC(C=0).fit(X, y)
    with pytest.raises(InputError, match="NaN"):
        PairSVC().fit(Pairs(X.features * np.nan, X.rows), y)
    with pytest.raises(InputError, match="rows must be from 0"):
        Pairs(X.features, [[0, -1]])
    with pytest.raises(InputError, match="takes 24 features"):
        PairSVC().fit(X, y).predict(Pairs(X.features[:, 1:], X.rows))
    with pytest.raises(InputError, match="the 2 of the rarer class"):
        TunedPairSVC().fit(X, np.arange(len(y)) < 2)


@pytest.mark.parametrize("model", [TunedPairSVC(C=[1, 4], gamma=[1]), PairNeighbours()])
def test_tuning_on_a_sample_still_trains_on_everything(model):
    random = np.random.default_rng(0)
    pairs = Pairs(random.normal(size=(300, 3)), random.integers(300, size=(900, 2)))
    labels = (np.asarray(pairs)[:, ::3].sum(axis=1) + random.normal(size=900) > 0).astype(int)
    model.set_params(tuning_examples=300).fit(pairs, labels)
    if isinstance(model, PairNeighbours):
        whole = PairNeighbours([model.k_])
        assert model.trials_["error"].between(0.15, 0.4).all()
    else:
        whole = PairSVC(model.best_.C, model.svm_.gamma_)
    assert model.decision_function(pairs) == pytest.approx(
        whole.fit(pairs, labels).decision_function(pairs)
    )
