import gzip

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from ppilab.errors import InputError
from ppilab.io.sequences import AMINO_ACIDS
from ppilab.profiles import read_pssm, read_pssm_folder
from ppilab.profiles.ascii_pssm import parse_pssm

SCORES = np.arange(60).reshape(3, 20) % 25 - 12


def pssm_text(sequence="MKV", scores=SCORES, width=4):
    """Simulated, in the layout of BLAST+ (columns 4 wide) or legacy BLAST (3 wide)."""
    names = "".join(f"{a:>{width}}" for a in AMINO_ACIDS) + "".join(f"{a:>4}" for a in AMINO_ACIDS)
    lines = ["", "Last position-specific scoring matrix computed", " " * 9 + names]
    for position, (residue, row) in enumerate(zip(sequence, scores, strict=True), 1):
        cells = "".join(f"{score:{width}}" for score in row)
        lines.append(f"{position:5} {residue}  {cells} {'   5' * 20}  0.49 1.42")
    lines += ["", " " * 22 + "K         Lambda", "Standard Ungapped    0.1310     0.3134"]
    return "\n".join(lines) + "\n"


@given(arrays(np.int8, (3, 20), elements=st.integers(-20, 20)), st.sampled_from([3, 4]))
def test_both_layouts_are_read_even_where_columns_touch(scores, width):
    sequence, profile = parse_pssm(pssm_text("MUB", scores, width), "file")
    assert (sequence, profile.scores.tolist(), profile.no_hit) == ("MCX", scores.tolist(), False)


@pytest.mark.parametrize(
    ("sequence", "message"), [("MKVA", "3 positions, and the sequence has 4"), ("MRV", "2 is K")]
)
def test_another_sequence_is_refused(tmp_path, sequence, message):
    (tmp_path / "file").write_text(pssm_text())
    with pytest.raises(InputError, match=message):
        read_pssm(tmp_path / "file", sequence)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not an ASCII PSSM"),
        (pssm_text().replace("A   R", "R   A"), "not an ASCII PSSM"),
        (pssm_text().partition("    1 M")[0], "no scores"),
        (pssm_text().partition("3 V")[0] + "3 V  1 2", "line 6: expected position 3"),
        (pssm_text().replace("2 K", "4 K"), "line 5: expected position 2"),
        (pssm_text().replace("-11", "1.5"), "line 4"),
        (pssm_text().replace(" -11", "", 1), "line 4"),
        (pssm_text(scores=SCORES * 20), "scores outside"),
    ],
    ids=["empty", "order", "no rows", "cut", "gap", "fraction", "lost score", "scaled"],
)
def test_damaged_file_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        parse_pssm(text, "file")


def test_folder_is_matched_by_sequence_and_not_by_name(tmp_path):
    (tmp_path / "b.pssm").write_text(pssm_text(), encoding="utf-16", newline="\r\n")
    (tmp_path / "a.PSSM.gz").write_bytes(gzip.compress(pssm_text("WWW", -SCORES).encode()))
    (tmp_path / "notes.txt").write_text("not a PSSM")
    profiles = read_pssm_folder(tmp_path, {"a": "mkv", "../b": "WWW", "c": "MKV"})
    assert np.array_equal([profile.scores for profile in profiles], [SCORES, -SCORES, SCORES])


def test_a_protein_without_a_file_can_count_as_having_no_hit(tmp_path):
    (tmp_path / "a.pssm").write_text(pssm_text())
    profiles = read_pssm_folder(tmp_path, {"a": "MKV", "b": "WW"}, allow_missing=True)
    assert [profile.no_hit for profile in profiles] == [False, True]


def test_folder_faults_are_named_together(tmp_path):
    for name, text in {"a": pssm_text(), "b": pssm_text(scores=-SCORES), "c": "oops"}.items():
        (tmp_path / f"{name}.pssm").write_text(text)
    with pytest.raises(InputError, match=r"(?s)two PSSMs.*c\.pssm is not.*sequence of 'y'"):
        read_pssm_folder(tmp_path, {"x": "MKV", "y": "MKA"})
