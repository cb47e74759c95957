import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from ppilab.evaluation.leaks import leaked_scores
from ppilab.features.pssm import digest, firf, profile_statistics
from ppilab.io.sequences import AMINO_ACIDS
from ppilab.models.methods import make_model
from ppilab.profiles import Profile

SEQUENCES = ["ARAX" * 300, "W"]
SCORES = [
    np.random.default_rng(0).integers(-12, 13, (len(text), 20), np.int8) for text in SEQUENCES
]
DIGESTS = digest(SEQUENCES, [Profile(SCORES[0]), Profile(SCORES[1], no_hit=True)])


def test_firf_is_a_windowed_sinc_over_the_products():
    kernel = np.sinc(0.5 * np.arange(-5, 6)) * np.hamming(11)
    for scores, values in zip(SCORES, firf(DIGESTS), strict=True):
        products = (scores.astype(int).T @ scores.astype(int)).ravel()
        expected = np.convolve(products, kernel / kernel.sum())[:400]
        np.testing.assert_allclose(values, expected, atol=1e-8)
    assert DIGESTS["no_hit"].tolist() == [False, True]


def test_one_tap_is_no_filter():
    expected = SCORES[0].astype(int).T @ SCORES[0].astype(int) / 1200
    np.testing.assert_allclose(firf(DIGESTS, taps=1, per_residue=True)[0], expected.ravel())


def test_statistics_sum_the_rows_of_each_residue():
    values = profile_statistics(DIGESTS)[0]
    by_residue = dict(zip(AMINO_ACIDS, values[210:610].reshape(20, 20), strict=True))
    np.testing.assert_allclose(by_residue["R"], SCORES[0][1::4].sum(axis=0) / 1200)
    assert not by_residue["V"].any()
    assert values[610] == pytest.approx(np.log(1200))


def noise():
    X = np.random.default_rng(0).lognormal(size=(500, 40))
    return X, (np.arange(500) % 5 == 0).astype(int)


def test_the_papers_pipeline_learns_nothing_from_the_test_rows():
    X, y = noise()
    model = make_model("pca_ensemble", False, 0, components=10, B2=3).fit(X[:400], y[:400])
    np.testing.assert_allclose(model[0][0].mean_, X[:400].mean(axis=0))
    assert model.decision_function(X[400:401]) == model.decision_function(X[400:])[0]


@pytest.mark.parametrize("leak", ["pca_per_class", "duplicated_positives"])
def test_a_deliberate_leak_finds_signal_in_noise(leak):
    X, y = noise()
    model = make_model("pca_svm", False, 0, components=40, C=10, gamma=0.3)
    honest = model.fit(X[:300], y[:300]).decision_function(X[300:])
    leaked = leaked_scores(leak, model, X, y, 5, 0)
    assert roc_auc_score(y[300:], honest) < 0.6 < roc_auc_score(leaked["label"], leaked["score"])
