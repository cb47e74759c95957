import json
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from networks import hits, messy, pair_set, random_proteins
from sklearn import metrics as reference

from ppilab.cli import main
from ppilab.config import load_config
from ppilab.datasets.dataset import Dataset
from ppilab.errors import InputError
from ppilab.evaluation import study
from ppilab.evaluation.bootstrap import Bootstrap, differences, intervals
from ppilab.evaluation.controls import control_scores
from ppilab.evaluation.tally import weighted_metrics
from ppilab.features.sources import Sources
from ppilab.io.tables import read_table
from ppilab.report.findings import findings

SMALL = {"models": {"svm": {"C": [4], "gamma": [1]}}, "evaluation": {"resamples": 200}}


@given(st.integers(0, 999), st.integers(0, 2))
def test_weighted_metrics_equal_scikit_learns(seed, decimals):
    random = np.random.default_rng(seed)
    labels, rows = np.arange(80) % 2, random.integers(30, size=(80, 2))
    scores = (random.normal(size=80) + labels).round(decimals)
    weights = random.integers(4, size=(30, 1)).astype(np.uint8)
    a, b = rows.T
    weight = {"sample_weight": weights[a, 0] * np.where(a == b, 1.0, weights[b, 0])}
    expected = [
        reference.accuracy_score(labels, scores > 0, **weight),
        reference.recall_score(labels, scores > 0, **weight),
        reference.recall_score(1 - labels, scores <= 0, **weight),
        reference.precision_score(labels, scores > 0, **weight),
        reference.matthews_corrcoef(labels, scores > 0, **weight),
        reference.roc_auc_score(labels, scores, **weight),
        reference.average_precision_score(labels, scores, **weight),
    ]
    assert weighted_metrics(labels, scores, rows, weights)[:, 0] == pytest.approx(expected)


def test_intervals_cover_the_truth_when_pairs_share_proteins():
    """Labels and scores each follow their own protein effects, so the true AUROC is 0.5."""
    covered = []
    for seed in range(40):
        random = np.random.default_rng(seed)
        rows = random.integers(60, size=(1500, 2))
        label, score = random.normal(size=(2, 60))[:, rows].sum(axis=2)
        dataset = pair_set(random_proteins(random, 60), rows, (label > 0).astype(int))
        scores = dataset.examples.assign(score=score, fold=1, example=range(1500))
        found = intervals(Bootstrap(dataset, 200, seed).metrics(scores))
        covered.append(found["auroc_low"] < 0.5 < found["auroc_high"])
    assert np.mean(covered) >= 0.85


def test_differences_are_paired():
    dataset, _ = messy(0)
    noise = np.random.default_rng(0).normal(size=len(dataset.labels))
    scores, bootstrap = (
        dataset.examples.assign(fold=1).reset_index(names="example"),
        Bootstrap(dataset, 200, 0),
    )
    better, worse = (
        bootstrap.metrics(scores.assign(score=noise + lift * dataset.labels)) for lift in (0.6, 0.5)
    )
    (gap,) = differences({"better": better, "worse": worse})
    assert intervals(better)["auroc_low"] < intervals(worse)["auroc_high"]
    assert 0 < gap["auroc_low"] < gap["auroc"] < gap["auroc_high"]


@pytest.mark.parametrize("single", [False, True])
def test_controls_never_see_test_labels_or_order(single):
    dataset, homologues = messy(1, single)
    training = np.arange(len(dataset.labels)) % 3 > 0
    changed = dataset.examples.assign(label=np.where(training, dataset.labels, 1 - dataset.labels))
    changed = changed.rename(columns={"protein_a": "protein_b", "protein_b": "protein_a"})
    before, after = (
        control_scores(each, training, homologues)
        for each in (dataset, Dataset(dataset.proteins, changed))
    )
    assert pd.DataFrame(before).to_numpy() == pytest.approx(pd.DataFrame(after).to_numpy())


def test_controls_by_hand():
    proteins = random_proteins(np.random.default_rng(0), 7)
    rows = [(0, 1), (0, 2), (2, 3), (1, 3), (5, 4), (0, 6), (6, 6)]
    dataset = pair_set(proteins, rows, [1, 1, 0, 0, 1, 1, 0])
    homologues = hits((4, 0, 0.9), (5, 1, 0.6), (4, 3, 0.3))
    scores = control_scores(dataset, np.arange(7) < 4, homologues)
    # (5, 4) is like the positive (1, 0) by 0.6, and like the negative (1, 3) by 0.3.
    assert scores["homologue"][4:] == pytest.approx([0.3, 0, 0])
    # Protein 0 has two positives: odds of 2.5 to 0.5.
    assert scores["degree"][4:] == pytest.approx([0, np.log(5), 0])


@pytest.fixture(autouse=True)
def no_homologues(monkeypatch):
    """The sequences are random; tests/test_splits.py runs the real search."""
    monkeypatch.setattr(study, "find_homologues", lambda *_: hits())


def network(leak=None):
    """Proteins of one kind interact. Each protein has as many negative pairs as positive."""
    random, proteins = np.random.default_rng(0), np.arange(240)
    offsets = np.arange(1, 13)
    rows = np.array([(protein, (protein + step) % 240) for protein in proteins for step in offsets])
    labels, sequences = np.tile(1 - offsets % 2, 240), random_proteins(random, 240)
    ranks = random.permutation(240)
    if leak == "degree":
        rows[labels == 0] = random.integers(80, size=(1440, 2))
    elif leak == "order":
        first_is_lower = ranks[rows[:, 0]] < ranks[rows[:, 1]]
        rows = np.where((first_is_lower == labels)[:, None], rows, rows[:, ::-1])
    elif leak == "repeats":
        rows, labels = np.vstack([rows, rows[:300, ::-1]]), np.concatenate([labels, labels[:300]])
    elif leak == "self-pairs":
        rows[1::12, 1] = rows[1::12, 0]
    elif leak == "length":
        labels = (rows.sum(axis=1) > 240).astype(int)
        sequences = {name: text + "A" * n for n, (name, text) in enumerate(sequences.items())}
    if leak != "order":
        rows = random.permuted(rows, axis=1)
    features = np.column_stack([proteins % 2 + random.normal(0, 0.3, 240), ranks / 240])
    return pair_set(sequences, rows, labels), {"ac": features}


def audited(leak=None, methods=("ac-svm",), kinds=("random",)):
    dataset, features = network(leak)
    return study_of(dataset, methods, features).over_splits(kinds)


def study_of(dataset, methods, features):
    planted = SimpleNamespace(threads=1, tables=lambda proteins, parts: features)
    return study.Study("simulated", dataset, methods, load_config(SMALL), planted)


def flags(audit):
    return set(audit.checks["check"][audit.checks["flag"] == "yes"])


def test_a_clean_set_passes():
    audit = audited(kinds=["random", "park", "homology", "given"])
    assert flags(audit) == set()
    auroc = audit.summary.set_index(["method", "split"])["auroc"]
    assert list(auroc["ac-svm"].index) == ["random", "C1", "C2", "C3", "homology"]
    assert auroc["ac-svm"].min() > 0.8
    assert auroc["majority"].tolist() == [0.5] * 5
    assert auroc["degree"][["C3", "homology"]].tolist() == [0.5] * 2
    assert auroc["ac-svm-shuffled", "random"] == pytest.approx(0.5, abs=0.05)
    assert audit.splits["seen"].tolist() == [1, 1, 1, 0, 0]
    text = findings(audit)
    assert f"AUROC {auroc['ac-svm', 'homology']:.3f}" in text
    assert "is ahead of the best control" in text
    assert "No check raised a flag" in text


@pytest.mark.parametrize("leak", ["degree", "order", "repeats", "self-pairs", "length"])
def test_a_planted_leak_is_flagged(leak):
    audit = audited(leak)
    assert flags(audit) >= ({"order", "column"} if leak == "order" else {leak})
    assert "- Flag: " in findings(audit)


def test_a_method_that_sees_test_labels_is_flagged(monkeypatch):
    def everything(fold):
        return fold.inputs(fold.parts != ""), fold.dataset.labels

    monkeypatch.setattr("ppilab.evaluation.fold.Fold.training", property(everything))
    dataset, _ = network()
    features = {"ac": np.random.default_rng(0).normal(size=(240, 20))}
    audit = study_of(dataset, ["ac-svm"], features)
    assert "shuffled" in flags(audit.over_splits(["random"]))


def with_scores(dataset, table, threshold=None):
    return study.Study("mine", dataset, [], load_config(SMALL), Sources()).beside_scores(
        table, threshold
    )


def test_another_tools_scores_by_what_it_had_seen():
    dataset, _ = network()
    new = (dataset.rows < 60).sum(axis=1)
    tested = (new > 0) | (np.arange(len(new)) % 7 == 0)
    # This tool is right about seen proteins and wrong about new ones.
    table = dataset.examples.assign(score=np.where(new == 2, 1 - dataset.labels, dataset.labels))
    table = table[tested].rename(columns={"protein_a": "protein_b", "protein_b": "protein_a"})
    audit = with_scores(dataset, table.sample(frac=1, random_state=0))
    theirs = audit.summary[audit.summary["method"] == "your-scores"].set_index("split")
    assert theirs.loc["given", "accuracy"] == pytest.approx((new[tested] < 2).mean())
    assert theirs["auroc"][["given-C1", "given-C2", "given-C3"]].tolist() == [1, 1, 0]
    assert "given-homologues" in flags(audit)
    assert "is not clearly ahead" in findings(audit)


@pytest.mark.parametrize("folds", [False, True])
def test_scores_for_every_pair_in_both_orders(folds):
    dataset, _ = network()
    table = dataset.examples.assign(score=10 * dataset.labels + 3)
    table = table.assign(fold=np.arange(len(table)) % 5) if folds else table
    swapped = table.assign(protein_a=table["protein_b"], protein_b=table["protein_a"], score=3)
    audit = with_scores(dataset, pd.concat([table, swapped]), threshold=5)
    assert audit.splits[["split", "folds"]].iloc[0].tolist() == (
        ["given", 5] if folds else ["unknown", 3]
    )
    assert audit.summary["accuracy"][:2].tolist() == pytest.approx([1, 0.5])
    assert "order" in flags(audit)
    assert "your-scores has AUROC 1.000" in findings(audit)


def test_faulty_score_files():
    dataset, _ = network()
    table = dataset.examples.assign(score=0.5)
    given = Dataset(
        dataset.proteins, table.assign(part=np.where(table.index < 99, "test", "train"))
    )
    for data, faulty, message in [
        (dataset, table.drop(columns="score"), "no column named score"),
        (dataset, pd.concat([table, table[:1].assign(score=0.1)]), "two scores"),
        (dataset, table.assign(protein_b="P100")[:1], "no label"),
        (given, table[5:], "have no score"),
    ]:
        with pytest.raises(InputError, match=message):
            with_scores(data, faulty)


def test_the_command(tmp_path, capsys):
    dataset, _ = network("order")
    dataset.save({"proteins": tmp_path / "my.fasta", "examples": tmp_path / "=pairs.tsv"})
    (tmp_path / "small.yaml").write_text(json.dumps(SMALL))
    files = {"--fasta": "my.fasta", "--pairs": "=pairs.tsv", "--config": "small.yaml", "-o": "out"}
    command = ["evaluate", *(f"{key}={tmp_path / name}" for key, name in files.items())]
    main([*command, "--method", "ac-svm", "--folds", "2"])
    assert "The column that a protein stands in gives the label away" in capsys.readouterr().out
    summary = read_table(tmp_path / "out/summary.tsv")
    assert set(summary["split"]) == {"random", "homology"}
    assert (tmp_path / "out/summary.tsv").read_text().splitlines()[1].startswith("'=pairs\t")
    assert "(drop.png)" in (tmp_path / "out/README.md").read_text()

    dataset.examples.assign(score=dataset.labels)[::5].to_csv(tmp_path / "theirs.csv", sep=";")
    main([*command, "--scores", str(tmp_path / "theirs.csv")])
    assert "your-scores has AUROC 1.000" in capsys.readouterr().out

    before = (tmp_path / "out/summary.tsv").read_text()
    for options, message in [
        (["--method", "mcd-svn"], "did you mean mcd-svm"),
        (["--method", "rp-firf"], "unknown method for pairs"),
        (["--identity", "40"], "evaluation.identity"),
        (["--split", "given"], "None of the splits given suits"),
    ]:
        with pytest.raises(SystemExit, match=message):
            main([*command, *options])
    assert (tmp_path / "out/summary.tsv").read_text() == before
    (tmp_path / "README.md").write_text("mine")
    with pytest.raises(SystemExit, match=r"has its own README\.md"):
        main([*command, "-o", str(tmp_path)])
