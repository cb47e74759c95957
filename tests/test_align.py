"""Both aligners and the identity counts, against Biopython. All sequences are simulated."""

import os
import random
import subprocess
import sys
import tempfile

import numpy as np
import pytest
from Bio.Align import PairwiseAligner, substitution_matrices
from hypothesis import given
from hypothesis import strategies as st

from ppilab.align import (
    ALIGNERS,
    MATRICES,
    external,
    local_alignments,
    smith_waterman,
    ssearch,
)
from ppilab.errors import InputError, PpilabError
from ppilab.io.sequences import ALPHABET, AMINO_ACIDS

BLOSUM62 = substitution_matrices.load("BLOSUM62")
GAPS = st.sampled_from([(13, 3), (11, 1), (0, 1), (0, 6), (2, 1), (1, 126), (126, 1)])
FUNCTIONS = [smith_waterman, ssearch, local_alignments]


def biopython(matrix="BLOSUM62", gap_open=13, gap_extend=3):
    return PairwiseAligner(
        mode="local",
        substitution_matrix=substitution_matrices.load(matrix),
        open_gap_score=-gap_open - gap_extend,
        extend_gap_score=-gap_extend,
    )


def reference(queries, targets, *scoring):
    aligner = biopython(*scoring)
    return [[aligner.score(query, target) for target in targets] for query in queries]


def protein(length, seed=0):
    return "".join(random.Random(seed).choices(AMINO_ACIDS, k=length))


def family(seed, count, length):
    """Relatives of one sequence, made by insertions and deletions, so that gaps pay."""
    rng = random.Random(seed)
    letters = rng.choice([ALPHABET, "WCX", "ACGT", "WD"])
    ancestor = "".join(rng.choices(letters, k=length))
    members = []
    for _ in range(count):
        member = ancestor
        for _ in range(rng.randrange(6)):
            at = rng.randint(0, len(member))
            inserted = "".join(rng.choices(letters, k=rng.choice([0, 1, 3, 25])))
            member = member[:at] + inserted + member[at + rng.choice([0, 1, 3, 25]) :]
        members.append(member + rng.choice("AWC"))
    return members


@st.composite
def related_sets(draw, counts=(1, 3, 20, 70, 150), lengths=(0, 2, 30, 120)):
    """Two sets of relatives, few or many, so that either side or neither fills the lanes."""
    sizes = draw(st.permutations([draw(st.sampled_from(counts)), draw(st.integers(1, 4))]))
    members = family(draw(st.integers(0, 2**32)), sum(sizes), draw(st.sampled_from(lengths)))
    return members[: sizes[0]], members[sizes[0] :]


def scoring_exactly(score):
    """A sequence with this BLOSUM62 score against itself: W scores 11, and A scores 4."""
    alanines = next(count for count in range(11) if (score - 4 * count) % 11 == 0)
    return "W" * ((score - 4 * alanines) // 11) + "A" * alanines


@pytest.mark.parametrize("name", ALIGNERS)
@given(related_sets(), st.sampled_from(MATRICES), GAPS)
def test_scores_equal_biopythons(name, sets, matrix, gaps):
    scores = ALIGNERS[name](*sets, matrix, *gaps)
    assert scores.dtype == np.int32
    assert scores.tolist() == reference(*sets, matrix, *gaps)


@pytest.mark.parametrize("name", ALIGNERS)
def test_short_unknown_and_repetitive_sequences(name):
    sequences = [*AMINO_ACIDS, "WX", "XXW", "WXXXXW", "WAAAAW", "ACGT" * 30, "Q" * 200, "N" * 50]
    assert ALIGNERS[name](sequences, sequences).tolist() == reference(sequences, sequences)


@pytest.mark.parametrize("name", ALIGNERS)
@pytest.mark.parametrize("score", [*range(126, 130), *range(243, 258)])
def test_scores_at_the_limits_of_eight_bits(name, score):
    sequence = scoring_exactly(score)
    assert (ALIGNERS[name]([sequence], [sequence] * 64) == score).all()


@pytest.mark.parametrize("score", [32_755, 32_756, 32_757, 32_767, 32_768, 65_535, 65_536])
def test_scores_at_the_limits_of_sixteen_bits(score):
    sequence = scoring_exactly(score)
    assert smith_waterman([sequence], [sequence]).item() == score


@pytest.mark.parametrize("gaps", [(11, 1), (13, 3), (0, 127)])
def test_long_gaps_cross_many_stretches(gaps):
    head, tail = protein(400, 1), protein(400, 2)
    pair = [head + "P" * 600 + tail], [head + tail + "G" * 700]
    assert smith_waterman(*pair, "BLOSUM62", *gaps).tolist() == reference(*pair, "BLOSUM62", *gaps)


def test_a_protein_of_titins_length_against_itself():
    sequence = protein(35_213)
    score = sum(BLOSUM62[letter][letter] for letter in sequence)
    assert smith_waterman([sequence], [sequence]).item() == score


@pytest.mark.parametrize("threads", [1, 2, 5])
def test_proteins_against_their_windows_whatever_the_threads(threads):
    proteins = [protein(20 + 3 * seed, seed) for seed in range(150)] + [protein(5000, 999)]
    joined = "".join(proteins)
    windows = [joined[start : start + 700] for start in range(0, len(joined), 700)]
    scores = smith_waterman(proteins, windows, threads=threads)
    assert np.array_equal(scores, ssearch(proteins, windows, threads=threads))
    assert np.array_equal(scores.T, smith_waterman(windows, proteins, threads=threads))


def test_enough_sequences_for_several_groups_of_lanes():
    joined = protein(700_000)
    windows = [joined[start : start + 100 + start % 311] for start in range(0, 699_000, 250)]
    queries = [joined[1000:1040], joined[-1200:-900]]
    assert np.array_equal(smith_waterman(queries, windows, threads=2), ssearch(queries, windows))


def test_a_cpu_without_wide_vectors_gives_the_same_scores():
    members = family(1, 40, 60)
    script = (
        "import sys; from ppilab.align import smith_waterman;"
        "print(smith_waterman(sys.argv[1:], sys.argv[1:]).tolist())"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script, *members],
        env={**os.environ, "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""},
        text=True,
    )
    assert printed.strip() == str(smith_waterman(members, members).tolist())


@pytest.mark.parametrize("name", ALIGNERS)
def test_sequences_are_normalised_and_lists_may_be_empty(name):
    align = ALIGNERS[name]
    assert align(["w u\nw*"], ["WCW"]).item() == 31
    assert align([], ["W"]).shape == (0, 1)
    assert align(["W"], []).shape == (1, 0)


@pytest.mark.parametrize("function", FUNCTIONS)
@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"matrix": "BLOSUM63"}, "Unknown matrix"),
        ({"gap_open": -13}, "gap_open"),
        ({"gap_open": 1.5}, "gap_open"),
        ({"gap_extend": 0}, "gap_extend"),
        ({"gap_open": 127}, "exceed 127"),
        ({"threads": 0}, "threads"),
        ({"queries": "MKW"}, "not one string"),
        ({"targets": ["MK1"]}, "not an amino acid"),
    ],
)
def test_bad_input_is_refused(function, wrong, cause):
    with pytest.raises(InputError, match=cause):
        function(**{"queries": ["MKW"], "targets": ["MKW"], **wrong})


def test_ssearch_is_exact_up_to_its_limits():
    query, target = protein(external.MAX_QUERY_LENGTH, 1), protein(external.MAX_TARGET_LENGTH, 2)
    for pair in [
        ([query, "W", query], [query[:300], query[-300:]]),
        ([target[:300], target[-300:]], [target, "W", target]),
        ([scoring_exactly(65_534)], [scoring_exactly(65_534)]),
    ]:
        assert np.array_equal(ssearch(*pair), smith_waterman(*pair))


@pytest.mark.parametrize(
    ("query", "target"),
    [(external.MAX_QUERY_LENGTH + 1, 1), (1, external.MAX_TARGET_LENGTH + 1), (6000, 6000)],
)
def test_ssearch_refuses_what_it_cannot_do_exactly(query, target):
    with pytest.raises(InputError, match="builtin aligner"):
        ssearch(["W" * query], ["W" * target])


def test_ssearch_in_several_runs_and_an_awkward_folder(tmp_path, monkeypatch):
    folder = tmp_path / "my 2 données: a-b+c $HOME"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setattr(external, "CELLS_PER_RUN", 15)
    members = family(3, 7, 30)
    assert ssearch(members, members).tolist() == reference(members, members)
    assert not list(folder.iterdir())


def test_a_score_missing_from_ssearchs_output_is_an_error(monkeypatch):
    search = external._search

    def search_and_lose_a_line(folder, *settings):
        search(folder, *settings)
        lines = (folder / "raw.txt").read_text().splitlines(keepends=True)
        (folder / "raw.txt").write_text("".join(line for line in lines if line[0] != "1"))

    monkeypatch.setattr(external, "_search", search_and_lose_a_line)
    with pytest.raises(PpilabError, match="no score for 1 of 2"):
        ssearch(["MKW"], ["MKW", "WKM"])


def test_a_missing_ssearch_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(PpilabError, match="fasta3"):
        ssearch(["MKW"], ["MKW"])


def shortest_and_most_identical(aligner, query, target):
    """Score, identities and length, by going through all of Biopython's best alignments."""
    length, negated_identities = min(
        (
            (found.length, -sum(a == b != "X" for a, b in zip(found[0], found[1], strict=True)))
            for found in aligner.align(query, target)
        ),
        default=(0, 0),
    )
    return [aligner.score(query, target), -negated_identities, length]


@given(related_sets(counts=(1, 3), lengths=(0, 2, 30)))
def test_identities_and_lengths_equal_biopythons(sets):
    aligner = biopython("BLOSUM62", 11, 1)
    queries, targets = sets
    assert np.stack(local_alignments(queries, targets, threads=2), axis=-1).tolist() == [
        [shortest_and_most_identical(aligner, query, target) for target in targets]
        for query in queries
    ]


def test_identities_of_a_long_alignment():
    head, tail = protein(4000, 1), protein(4000, 2)
    pair = [head + "X" * 500 + tail], [head + tail]
    score = sum(BLOSUM62[letter][letter] for letter in head + tail) - 511
    assert [array.item() for array in local_alignments(*pair)] == [score, 8000, 8500]


def test_identities_refuse_sequences_too_long_to_count():
    with pytest.raises(InputError, match="250,000"):
        local_alignments(["W" * 250_001], ["W"])
