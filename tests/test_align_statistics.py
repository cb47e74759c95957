import numpy as np
import pytest

from ppilab.align import TRANSFORMS, karlin_altschul, transform
from ppilab.errors import InputError

SCORES = np.array([[0, 30, 55], [255, 183_000, 2**31 - 1]], dtype=np.int32)
QUERY_LENGTHS, TARGET_LENGTHS = np.array([1_000_000, 1]), np.array([1_000_000, 500, 1])


# From `blosum62_values` in NCBI BLAST's blast_stat.c; gaps of 126/1 stand for no gaps.
@pytest.mark.parametrize(
    ("gaps", "lambda_", "k"),
    [((11, 1), 0.267, 0.041), ((11, 2), 0.297, 0.082), ((126, 1), 0.3176, 0.134)],
)
def test_estimates_match_ncbis(gaps, lambda_, k):
    estimate = karlin_altschul("BLOSUM62", *gaps)
    assert estimate.lambda_ == pytest.approx(lambda_, rel=0.02)
    assert estimate.k == pytest.approx(k, rel=0.2)


def test_estimates_never_change():
    # Stored features depend on these.
    assert karlin_altschul("BLOSUM62", 13, 3) == pytest.approx((0.314950134, 0.127514604))


def test_gaps_too_cheap_for_local_statistics_are_refused():
    with pytest.raises(InputError, match="too low"):
        karlin_altschul("BLOSUM62", 7, 1)


def test_formulas():
    lambda_, k = karlin_altschul("BLOSUM62", 11, 1)
    value = {name: transform(name, [[50]], [300], [700], "BLOSUM62", 11, 1) for name in TRANSFORMS}
    evalue = k * 300 * 700 * np.exp(-lambda_ * 50)
    assert value["raw"] == 50
    assert value["log-raw"].item() == pytest.approx(np.log(51))
    assert value["evalue"].item() == pytest.approx(evalue)
    assert value["log-evalue"].item() == pytest.approx(np.log(evalue))
    assert 300 * 700 * 2 ** -value["bits"].item() == pytest.approx(evalue, rel=1e-5)


@pytest.mark.parametrize("name", TRANSFORMS)
def test_values_are_finite_and_independent_of_the_batch(name):
    values = transform(name, SCORES, QUERY_LENGTHS, TARGET_LENGTHS)
    assert values.dtype == np.float32
    assert np.isfinite(values).all()
    for (row, column), score in np.ndenumerate(SCORES):
        alone = transform(name, [[score]], [QUERY_LENGTHS[row]], [TARGET_LENGTHS[column]])
        assert alone.item() == values[row, column]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("z-score", [[1]], [1], [1]), "Unknown transform"),
        (("bits", [[1, 2]], [1, 1], [1]), "one row a query"),
        (("log-raw", [[-1]], [1], [1]), "at least 0"),
        (("raw", [[np.nan]], [1], [1]), "finite"),
        (("evalue", [[1]], [0], [1]), "at least 1"),
    ],
)
def test_bad_input_is_refused(arguments, cause):
    with pytest.raises(InputError, match=cause):
        transform(*arguments)
