import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from references import numpy_mcd

from ppilab.errors import InputError
from ppilab.features import ENCODERS, auto_covariance, local_descriptors, mcd
from ppilab.features.autocovariance import SCALES
from ppilab.features.ctd import ctd
from ppilab.io.sequences import ALPHABET, AMINO_ACIDS

WORKED_EXAMPLE = "GGYCCCYYGYYYGCCGGYYGCG"
SEQUENCES = st.text(ALPHABET, min_size=1, max_size=120).filter(lambda text: text.strip("X"))


def percentages(values):
    return " ".join(f"{100 * value:.2f}" for value in values)


@pytest.mark.parametrize(
    "values",
    [
        lambda: ctd([WORKED_EXAMPLE])[0],
        # Region 0011, the third, is the second half.
        lambda: mcd(["K" * 22 + WORKED_EXAMPLE])[0, 126:189],
        # Region 1001, the ninth, joins the first quarter to the last.
        lambda: mcd([WORKED_EXAMPLE[:11] + "K" * 22 + WORKED_EXAMPLE[11:]])[0, 504:567],
    ],
)
def test_the_papers_worked_example(values):
    composition, transitions, distribution = np.split(values(), [7, 28])
    assert percentages(composition[:3]) == "36.36 27.27 36.36"
    assert percentages(transitions[[0, 1, 6]]) == "19.05 28.57 9.52"
    assert percentages(distribution[:5]) == "4.55 9.09 59.09 77.27 100.00"
    assert percentages(distribution[5:10]) == "18.18 18.18 27.27 63.64 95.45"
    assert percentages(distribution[10:15]) == "13.64 31.82 45.45 54.55 86.36"
    assert np.count_nonzero(values()) == 3 + 3 + 15


@pytest.mark.parametrize(("segments", "width"), [(2, 126), (4, 882), (5, 1890)])
def test_widths(segments, width):
    assert mcd(["MKV", "A"], segments).shape == (2, width)
    assert mcd([], segments).shape == (0, width)


@given(st.lists(SEQUENCES, min_size=1, max_size=4), st.integers(2, 6))
def test_mcd_equals_the_plain_version(sequences, segments):
    expected = [numpy_mcd(sequence, segments) for sequence in sequences]
    np.testing.assert_array_equal(mcd(sequences, segments), expected)


def test_a_protein_as_long_as_titin():
    titin = "".join(np.random.default_rng(0).choice(list(AMINO_ACIDS), 35_213))
    np.testing.assert_array_equal(mcd(["MK", titin])[1], numpy_mcd(titin))


def test_local_descriptors_cover_the_ten_regions():
    sequence = "".join(np.random.default_rng(1).choice(list(AMINO_ACIDS), 80))
    spans = [(0, 20), (20, 40), (40, 60), (60, 80), (0, 40), (40, 80), (20, 60)]
    spans += [(0, 60), (20, 80), (10, 70)]
    expected = ctd([sequence[start:end] for start, end in spans]).ravel()
    np.testing.assert_array_equal(local_descriptors([sequence])[0], expected)


@given(SEQUENCES)
def test_auto_covariance_equals_the_formula(sequence):
    table = np.array(list(SCALES.values()))
    standard = dict(zip(SCALES, (table - table.mean(0)) / table.std(0), strict=True))
    signal = np.array([standard.get(letter, np.zeros(7)) for letter in sequence])
    signal -= signal.mean(0)
    expected = [
        (signal[:-lag] * signal[lag:]).sum(0) / max(len(sequence) - lag, 1) for lag in range(1, 31)
    ]
    np.testing.assert_allclose(auto_covariance([sequence])[0], np.ravel(expected, "F"), atol=1e-12)


@pytest.mark.parametrize("encoder", ENCODERS.values(), ids=ENCODERS)
def test_encoders_normalise_and_name_every_column(encoder):
    values = encoder.values(["MKCXWDEF", "mkubwdef*"])
    np.testing.assert_array_equal(values[0], values[1])
    assert len(set(encoder.names())) == values.shape[1]


@pytest.mark.parametrize("segments", [1, 13, 2.5])
def test_segments_have_limits(segments):
    with pytest.raises(InputError, match="from 2 to 12"):
        mcd(["MKV"], segments)
