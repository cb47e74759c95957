"""Train, store, predict and screen, on simulated proteins."""

import json
import shutil

import numpy as np
import pandas as pd
import pytest
from runs import ROOT, planned, run
from scipy.special import expit

from ppilab.cli import main
from ppilab.config import load_config
from ppilab.datasets.dataset import Dataset
from ppilab.datasets.pooled import pooled
from ppilab.datasets.simulated import simulate
from ppilab.errors import InputError
from ppilab.features.sources import Sources
from ppilab.io.fasta import write_fasta
from ppilab.io.tables import read_table, write_table
from ppilab.models.mapped import reduced
from ppilab.models.methods import make_model
from ppilab.models.pairs import as_inputs
from ppilab.packaged import SHIPPED_MODELS
from ppilab.prediction import Predictor, archive, predict, train
from ppilab.prediction.calibration import Calibration, calibration_error
from ppilab.settings import trained_method

STORED = ROOT / "tests/stored"


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder, data = tmp_path_factory.mktemp("own"), simulate(0, 80, 400).pairs
    write_fasta(data.proteins, folder / "p.fasta")
    write_table(data.examples.drop(columns="part"), folder / "pairs.tsv")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        ppilab("train --fasta p.fasta --pairs pairs.tsv --method mcd-svm --identity 0.8 -o mcd.npz")
    return folder


@pytest.fixture
def here(files, monkeypatch):
    monkeypatch.chdir(files)


def ppilab(command):
    main(command.split())


def table_of(command):
    ppilab(f"{command} -o out.tsv")
    return read_table("out.tsv")


@pytest.mark.parametrize("method", ["mcd-svm", "ppi-ps", "default"])
def test_a_trained_model_scores_pairs_in_order_and_in_either_order(method, here, request):
    if method == "default":
        request.getfixturevalue("weights")
    ppilab(f"train --fasta p.fasta --pairs pairs.tsv --method {method} --identity 0.8 -o m.npz")
    pairs, scored = read_table("pairs.tsv"), "predict --fasta p.fasta --model m.npz --pairs"
    table = table_of(f"{scored} pairs.tsv")
    assert list(table)[:4] == ["protein_a", "protein_b", "score", "probability"]
    assert table.iloc[:, :2].equals(pairs.iloc[:, :2])
    assert table["score"].corr(pairs["label"]) > 0.5
    assert set(table["closeness_a"]) == {1}
    pairs.iloc[:7, [1, 0]].to_csv("few.csv", header=False, index=False)
    np.testing.assert_allclose(
        table_of(f"{scored} few.csv")["score"], table["score"][:7], atol=2e-4
    )


def test_a_screen_lists_each_proteins_best_partners(here):
    table = table_of("screen --fasta p.fasta --model mcd.npz --top 3")
    assert table["rank"].tolist() == [1, 2, 3] * 80
    assert (table["protein_a"] != table["protein_b"]).all()
    shutil.copy("out.tsv", "edges.tsv")
    again = table_of("predict --fasta p.fasta --model mcd.npz --pairs edges.tsv --prevalence 0.002")
    pd.testing.assert_frame_equal(again, table.drop(columns="rank"), atol=1e-4)
    assert table_of("screen --fasta p.fasta --against p.fasta --model mcd.npz --top 3").equals(
        table
    )


def test_known_interactions_of_homologues_are_cited(here):
    data = Dataset.load({"proteins": "p.fasta", "examples": "pairs.tsv"})
    a, b = data.examples.query("label == 1 and protein_a != protein_b").iloc[0, :2]
    mutant = data.proteins[a][:20] + "W" * 5 + data.proteins[a][25:]
    write_fasta({"=x": mutant, "y": data.proteins[b], "z": "MKWHHCWWYFC" * 4}, "new.fasta")
    pd.DataFrame([["y", "=x"], ["y", "z"]]).to_csv("new.csv", header=False, index=False)
    pd.DataFrame([[a, b]]).to_csv("known.csv", header=False, index=False)
    table = table_of(
        "predict --fasta new.fasta --pairs new.csv --model mcd.npz"
        " --known known.csv --known-fasta p.fasta"
    )
    assert table.loc[0, ["protein_b", "known_a", "known_b"]].tolist() == ["=x", b, a]
    assert 1 - 5 / len(mutant) <= table.loc[0, "known_identity"] + 1e-4 < 1
    assert table.loc[1, ["known_a", "known_b", "known_identity"]].isna().all()
    assert table.loc[1, "closeness_b"] < table.loc[0, "closeness_b"] < table.loc[0, "closeness_a"]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("predict --fasta p.fasta --self --model mcd.npz", "scores pairs, not single proteins"),
        ("predict --fasta p.fasta --self --model p.fasta", "is not a model"),
        ("predict --fasta p.fasta --self --model absent", "Cannot read the model"),
        ("screen --fasta p.fasta --model mcd.npz --prevalence 50", "between 0 and 1"),
        ("train --fasta p.fasta --pairs pairs.tsv --method rp-firf", "not a method for pairs"),
    ],
)
def test_refusals_name_the_cause_and_write_nothing(command, message, here, tmp_path):
    with pytest.raises(SystemExit, match=message):
        ppilab(f"{command} -o {tmp_path}/out")
    assert not list(tmp_path.iterdir())


def test_damaged_and_newer_models_are_refused(files, tmp_path):
    content, path = (files / "mcd.npz").read_bytes(), tmp_path / "model.npz"
    flipped = content[:5000] + bytes([content[5000] ^ 1]) + content[5001:]
    for damaged in (b"", content[:50], content[:-30], flipped):
        path.write_bytes(damaged)
        with pytest.raises(InputError, match="truncated or damaged"):
            Predictor.load(path)
    for description, message in [
        ({"format": archive.FORMAT + 1, "release": "9.0"}, "newer release, ppilab 9.0"),
        ({"format": 1, "model": {"class": "Popen", "items": {}}}, "not a model"),
    ]:
        np.savez(path, json=np.frombuffer(json.dumps(description).encode(), np.uint8))
        with pytest.raises(InputError, match=message):
            Predictor.load(path)


@pytest.mark.parametrize(
    ("method", "kind"),
    [("default", "pairs"), ("mcd-svm", "pairs"), ("ld-knn", "pairs")]
    + [(name, "proteins") for name in ("default", "rp-firf", "svm-firf", "weighted-svm-mcd")],
)
def test_a_stored_estimator_scores_as_the_fitted_one(method, kind, tmp_path):
    random = np.random.default_rng(0)
    features, rows = (
        random.normal(size=(60, 6)),
        random.integers(60, size=(120, 1 + (kind == "pairs"))),
    )
    X, y = as_inputs(features, rows), features[rows, 0].sum(axis=1) > 0
    fitted = make_model(**trained_method(load_config(), method, kind)["model"]).fit(X, y)
    archive.save(reduced(fitted), tmp_path / "model")
    new = as_inputs(random.normal(size=(60, 6)), rows)
    stored = archive.load(tmp_path / "model").decision_function(new)
    np.testing.assert_allclose(stored, fitted.decision_function(new), atol=1e-5)


@pytest.mark.parametrize("path", sorted(STORED.glob("*.npz")), ids=lambda path: path.stem)
def test_models_of_every_format_open_and_score_as_they_did(path):
    """Never write these files again: they stand for the models that users have stored."""
    expected = json.loads((STORED / "scores.json").read_text())
    kind, proteins = path.stem.partition("_")[0], expected["proteins"]
    pairs = pd.DataFrame(expected["pairs"], columns=["protein_a", "protein_b"])
    table = predict(proteins, pairs if kind == "pairs" else None, Predictor.load(path, kind))
    np.testing.assert_allclose(table.select_dtypes("number"), expected[path.stem], atol=1e-4)


def test_calibration_holds_at_another_prevalence():
    """Scores N(1, 1) against N(0, 1) have the log likelihood ratio score − ½."""
    random = np.random.default_rng(0)
    labels = random.random(40_000) < 0.3
    calibration = Calibration.fit(random.normal(labels), labels)
    scores = np.array([-1, 0, 1, 2, 3])
    assert calibration.probabilities(scores, 0.5) == pytest.approx(expit(scores - 0.5), abs=0.02)
    rare = random.random(200_000) < 0.01
    assert calibration_error(calibration.probabilities(random.normal(rare), 0.01), rare) < 0.001
    useless = Calibration.fit(-random.normal(labels), labels)
    assert useless.probabilities(np.array([-5, 5]), 0.5) == pytest.approx(expit([0, 0]))


def test_a_few_outstanding_scores_do_not_make_a_certainty():
    """3,000 negatives cannot show that fewer than one in 3,000 would score so high."""
    random = np.random.default_rng(0)
    labels = np.arange(3600) < 600
    scores = random.normal(labels) + np.where(np.arange(3600) < 60, random.uniform(5, 25, 3600), 0)
    assert 3 < Calibration.fit(scores, labels).ratios.max() < np.log(3000)


def test_pooled_negatives_stay_within_a_species_and_are_never_positives():
    sets = {"a": [simulate(0, 60, 200).pairs] * 2, "b": [simulate(1, 60, 200).pairs]}
    data = pooled(sets, 3, 0)
    assert data.labels.mean() == 0.25
    assert len(set(data.copies)) == len(data.examples)
    for species, (own, *_) in sets.items():
        used = data.proteins_in((data.examples["species"] == species).to_numpy())
        assert set(used.values()) <= set(own.sequences)


def test_pooled_single_proteins_have_one_share_of_positives_in_every_species():
    sets = {
        "a": [simulate(0, 200, 40).self_interactions],
        "b": [simulate(1, 90, 40).self_interactions],
    }
    shares = [own.labels.mean() for (own,) in sets.values()]
    data = pooled(sets, 3, 0)
    assert np.ptp(shares) > 0.02
    assert data.labels.sum() == sum(own.labels.sum() for (own,) in sets.values())
    found = data.examples.groupby("species")["label"].mean()
    assert found.tolist() == pytest.approx([max(shares)] * 2, abs=0.005)


def test_a_model_of_several_encoders_is_stored_with_its_windows(tmp_path):
    data, method = (
        simulate(0, 80, 400).pairs,
        {"encoder": ["ac", "windows"], "model": "recommended"},
    )
    config = load_config({"evaluation": {"identity": 0.8}, "methods": {"both": method}})
    train(data, "both", config).save(tmp_path / "model")
    model = Predictor.load(tmp_path / "model")
    windows = model.encoder["parts"][1]["settings"]["windows"]
    assert len(model.estimator.components.mean) == 210 + len(windows)
    assert predict(data.proteins, data.examples, model)["score"].corr(data.examples["label"]) > 0.5


def test_the_shipped_models(weights, tmp_path, monkeypatch):
    assert sum(path.stat().st_size for path in SHIPPED_MODELS.values()) < 15e6
    monkeypatch.chdir(tmp_path)
    write_fasta(
        simulate(0, 20, 40).pairs.proteins | {"007": "MKVLAXGIVALLL", "NA": "MKW"}, "p.fasta"
    )
    (tmp_path / "pairs.csv").write_text("007;NA\nNA;NA\n")
    pairs = table_of("predict --fasta p.fasta --pairs pairs.csv")
    single = table_of("predict --fasta p.fasta --self").set_index("protein")
    assert pairs["prevalence"].tolist() == [0.01, 0.1]
    assert pairs.loc[1, "probability"] == single.loc["NA", "probability"]
    assert pairs["probability"].between(0, 0.5).all() and (single["closeness"] < 1).all()

    screen = table_of("screen --fasta p.fasta --top 2")
    config = "--config", "screen={fasta: p.fasta, top: 2}", "embeddings={jobs: 2}"
    run(tmp_path, "screen", *config)
    assert read_table("results/screen/scores.tsv").equals(screen)
    assert not planned(tmp_path, "screen", *config)


def test_a_bait_is_not_its_own_partner_under_another_id(here):
    proteins = Dataset.load({"proteins": "p.fasta", "examples": "pairs.tsv"}).proteins
    write_fasta({"bait": proteins["SIM0001"]}, "bait.fasta")
    table = table_of("screen --fasta bait.fasta --against p.fasta --model mcd.npz --top 100")
    assert set(proteins) - set(table["protein_b"]) == {"SIM0001"}


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("dataset --fasta p.fasta --pairs pairs.tsv --ratio 5 -o set", "its own negatives"),
        ("dataset --fasta p.fasta --pairs pairs.tsv -o theirs", "its own proteins.fasta"),
        ("evaluate --fasta p.fasta --pairs pairs.tsv -o -", "not a folder"),
        ("evaluate --fasta p.fasta --pairs pairs.tsv --scores most.tsv -o audit", "too few to be"),
        ("screen --fasta p.fasta -o edges.xlsx", "not a workbook"),
        ("screen --fasta p.fasta -o p.fasta/edges.tsv", "Cannot write"),
    ],
)
def test_no_option_is_ignored_and_no_file_lost(command, message, here):
    write_fasta({"mine": "MKV"}, "theirs/proteins.fasta")
    write_table(read_table("pairs.tsv")[2:].assign(score=0.5), "most.tsv")
    with pytest.raises(SystemExit, match=message):
        ppilab(command)


def test_a_model_does_not_depend_on_the_threads():
    data, config = simulate(0, 80, 400).pairs, load_config({"evaluation": {"identity": 0.8}})
    models = [train(data, "default-mcd", config, Sources(threads=count)) for count in (1, 2)]
    one, two = (predict(data.proteins, data.examples, model) for model in models)
    assert one.equals(two)


def test_training_on_some_rows_of_a_table():
    data = simulate(0, 80, 400).pairs
    config = load_config({"evaluation": {"identity": 0.8}})
    facts = train(Dataset(data.proteins, data.examples[1::2]), "ld-knn", config).facts
    assert facts["examples"] == 200
    assert facts["held-out auroc low"] < facts["held-out auroc"] < facts["held-out auroc high"]
