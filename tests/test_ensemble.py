import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from sklearn.neighbors import KNeighborsClassifier
from sklearn.utils.estimator_checks import parametrize_with_checks

from ppilab.errors import InputError
from ppilab.models import RandomProjectionEnsemble
from ppilab.models.nearest import nearest_labels
from ppilab.models.projection import vote_threshold


@given(
    seed=st.integers(0, 999),
    n=st.sampled_from([2, 31, 32, 33, 64, 65, 97, 500]),
    dimensions=st.integers(1, 7),
    tied=st.booleans(),
    leave_out=st.booleans(),
)
def test_nearest_labels_equal_brute_force(seed, n, dimensions, tied, leave_out):
    random = np.random.default_rng(seed)
    points, queries = np.split(random.lognormal(size=(n + 40, dimensions)), [n])
    if tied:
        points, queries = points.round(), queries.round()
    positive, k = random.random(n) < 0.4, min(25, n - 1)
    distances = cdist(points if leave_out else queries, points, "sqeuclidean")
    if leave_out:
        np.fill_diagonal(distances, np.inf)
    expected = [positive[np.lexsort((positive, row))[:k]] for row in distances]
    found = nearest_labels(points, positive, k, None if leave_out else queries)
    np.testing.assert_array_equal(found, expected)


def problem():
    X = np.random.default_rng(0).normal(size=(400, 12))
    y = X[:, 0] + X[:, 1] ** 2 > 1.5
    return X[:300], y[:300], X[300:]


@pytest.mark.parametrize("projection", ["haar", "gaussian", "sign"])
def test_votes_equal_a_plain_version_on_scikit_learn(projection):
    X, y, test = problem()
    model = RandomProjectionEnsemble(3, B1=4, B2=5, projection=projection, n_jobs=2).fit(X, y)
    training_votes, test_votes = 0, 0
    for block in model.draw_projections(12):
        fits = [(A, KNeighborsClassifier(k).fit(X @ A, y)) for A in block for k in (1, 9, 17, 25)]
        A, best = min(fits, key=lambda fit: np.sum(fit[1].predict(None) != y))
        training_votes += best.predict(None).astype(int)
        test_votes += best.predict(test @ A).astype(int)
    np.testing.assert_allclose(model.decision_function(test), test_votes / 4 - model.threshold_)
    errors = [np.sum((training_votes / 4 > cut) != y) for cut in np.linspace(-0.1, 1.1, 50)]
    assert np.sum((training_votes / 4 > model.threshold_) != y) == min(errors)


def test_haar_projections_are_orthonormal():
    A = RandomProjectionEnsemble().draw_projections(20)[3, 7]
    np.testing.assert_allclose(A.T @ A, np.eye(5), atol=1e-12)


def test_the_threshold_follows_the_data():
    positive = np.array([False, False, False, True, True])
    assert vote_threshold(np.array([0, 1, 1, 2, 3]), positive, 10) == 0.15
    assert vote_threshold(np.array([9, 9, 9, 9, 9]), positive, 10) > 0.9


def test_bad_input_names_the_cause():
    X, y, _ = problem()
    with pytest.raises(InputError, match="too large"):
        RandomProjectionEnsemble().fit(X * 1e200, y)
    with pytest.raises(InputError, match="d must be"):
        RandomProjectionEnsemble(0).fit(X, y)


@parametrize_with_checks([RandomProjectionEnsemble(B1=3, B2=3)])
def test_scikit_learn_checks(estimator, check):
    check(estimator)
