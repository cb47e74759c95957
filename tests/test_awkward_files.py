"""Files as people save them, through the API, the commands and the workflow. SIMULATED proteins."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from networks import random_proteins
from runs import ROOT, run

from ppilab.cli import main
from ppilab.datasets.simulated import simulate
from ppilab.errors import InputError
from ppilab.features import mcd
from ppilab.io.databases import open_database
from ppilab.io.examples import read_examples
from ppilab.io.fasta import read_fasta, write_fasta
from ppilab.io.tables import read_table, write_table
from ppilab.io.uniprot import read_entries
from ppilab.prediction import Predictor, predict
from ppilab.profiles.ascii_pssm import parse_pssm

MODEL = ROOT / "tests/stored/pairs_svm.npz"
RANDOM = np.random.default_rng(0)
LONG, TITIN = (random_proteins(RANDOM, 1, n, n + 1)["P0"] for n in (2001, 35_213))
# Ids, and each sequence as typed and in its normal form.
AWKWARD = {
    "a>b": ("MKVLAAGIVALLL", "MKVLAAGIVALLL"),
    '"quoted"\'s': (LONG.lower() + "*", LONG),
    "semi;colon,comma": (TITIN, TITIN),
    "$(touch${IFS}ran)`id`": ("MXKUVBLZAAGOIW", "MXKCVXLXAAGKIW"),
    "../../up/é": ("MSTYP WWDE\r\nKRKR", "MSTYPWWDEKRKR"),
    "=1+1": ("MW", "MW"),
}
NORMAL = {name: normal for name, (_, normal) in AWKWARD.items()}
PAIRS = pd.DataFrame({"protein_a": list(AWKWARD), "protein_b": np.roll(list(AWKWARD), 1)})


@pytest.fixture
def saved(tmp_path, monkeypatch):
    """A FASTA file from Windows, and a table from a spreadsheet with decimal commas."""
    monkeypatch.chdir(tmp_path)
    records = (f">{name} > $(x) 'é'\r\n{typed}\r\n\r\n" for name, (typed, _) in AWKWARD.items())
    (tmp_path / "my é.fasta").write_text("".join(records), "utf-8-sig", newline="")
    table = PAIRS.assign(label=["yes", "no"] * 3, score=0.5).to_csv(
        sep=";", decimal=",", index=False
    )
    (tmp_path / "my é.csv").write_text(f"Table S1: our pairs;;;\n;;;\n{table}", "cp1252")
    return tmp_path


def table_of(*command):
    main([*map(str, command), "-o", "out.tsv"])
    return read_table("out.tsv")


def test_every_interface_gives_the_clean_files_scores(saved):
    expected = predict(NORMAL, PAIRS, Predictor.load(MODEL))
    proteins = read_fasta("my é.fasta")
    assert predict(proteins, read_examples("my é.csv", proteins), Predictor.load(MODEL)).equals(
        expected
    )
    found = table_of("predict", "--fasta", "my é.fasta", "--pairs", "my é.csv", "--model", MODEL)
    pd.testing.assert_frame_equal(found, expected, rtol=1e-4, check_dtype=False)

    files = "fasta: my é.fasta, pairs: my é.csv"
    settings = f"predict={{{files}, model: {MODEL}}}", f"datasets={{mine: {{{files}}}}}"
    run(saved, "predict", "results/datasets/mine/examples.tsv", "--config", *settings)
    assert read_table("results/predict/scores.tsv").equals(found)
    assert read_table("results/datasets/mine/examples.tsv").equals(PAIRS.assign(label=[1, 0] * 3))
    assert read_fasta("results/datasets/mine/proteins.fasta") == NORMAL
    assert not list(saved.rglob("ran"))


def test_descriptors_screens_and_evidence_keep_the_ids(saved):
    table = table_of("features", "mcd", "my é.fasta")
    assert table.pop("id").tolist() == list(NORMAL)
    np.testing.assert_allclose(table, mcd(NORMAL), rtol=1e-8)
    edges = table_of("screen", "--fasta", "my é.fasta", "--model", MODEL, "--known", "my é.csv")
    assert edges["protein_a"].tolist() == np.repeat(list(NORMAL), 5).tolist()
    cited = edges[edges["known_identity"] == 1]
    assert len(cited) == 6
    assert np.array_equal(cited[["protein_a", "protein_b"]], cited[["known_a", "known_b"]])


def test_the_shipped_models_score_every_length(saved, weights):
    table = table_of("predict", "--fasta", "my é.fasta", "--pairs", "my é.csv")
    assert table[list(PAIRS)].equals(PAIRS)
    assert table["probability"].between(0, 0.5, inclusive="neither").all()


@pytest.mark.parametrize(
    ("target", "setting"),
    [
        ("predict", f"predict={{fasta: my é.fasta, model: {MODEL}, pairs: NAME}}"),
        ("results/features/m/ac.npy", "datasets={m: {fasta: my é.fasta, pairs: NAME}}"),
    ],
    ids=["predict", "dataset"],
)
def test_a_mistyped_name_does_not_pass_for_an_earlier_result(saved, target, setting):
    run(saved, target, "--config", setting.replace("NAME", "my é.csv"))
    output = run(saved, target, "--config", setting.replace("NAME", "typo.csv"), succeeds=False)
    assert "No such file:\n  typo.csv" in output


@pytest.mark.parametrize(
    ("proteins", "pairs", "message"),
    [
        (NORMAL, PAIRS[:0], "nothing to score"),
        (NORMAL | {"a>b": "ATGCGTACGTTAGC"}, PAIRS, "Nucleotide sequences:\n  'a>b'"),
        (NORMAL | {"a>b": "XXX"}, PAIRS, "no known residue"),
        (NORMAL, PAIRS.replace("a>b", "c"), "no sequence:\n  'c'"),
    ],
    ids=["empty", "DNA", "only X", "unknown id"],
)
def test_the_api_names_the_fault(proteins, pairs, message):
    with pytest.raises(InputError, match=message):
        predict(proteins, pairs, MODEL)


FAULTS = {
    "unknown id": (">a\nMKV\n>b\nMKW\n", "line 2: no sequence has the id 'c'"),
    "only X": (">a\nMKV\n>b\nXXXX\n>c\nMW\n", "line 3, 'b': the sequence has no known residue"),
    "stop": (">a\nMK*V\n>b\nMKW\n>c\nMW\n", r"line 1, 'a': a stop \(\*\) at position 3"),
}


@pytest.fixture(params=FAULTS)
def cause(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    fasta, message = FAULTS[request.param]
    (tmp_path / "p.fasta").write_text(fasta)
    (tmp_path / "p.csv").write_text("a,b,1\nb,c,0\n")
    return message


@pytest.mark.parametrize("command", ["predict", "dataset", "evaluate", "train"])
def test_a_command_names_the_fault_and_writes_nothing(command, cause, tmp_path):
    with pytest.raises(SystemExit, match=cause):
        main([command, "--fasta", "p.fasta", "--pairs", "p.csv", "-o", "out"])
    assert {path.name for path in tmp_path.iterdir()} == {"p.fasta", "p.csv"}


def test_the_workflow_names_the_fault_and_leaves_only_logs(cause, tmp_path):
    output = run(
        tmp_path, "predict", "--config", "predict={fasta: p.fasta, pairs: p.csv}", succeeds=False
    )
    assert cause.replace("\\", "") in output
    assert "Traceback" not in output
    assert {path.suffix for path in tmp_path.glob("results/**/*") if path.is_file()} == {".log"}


@pytest.mark.parametrize("command", ["evaluate", "train"])
@pytest.mark.parametrize("examples", ["--pairs", "--labels"])
def test_fewer_positives_than_folds(command, examples, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    data = getattr(simulate(0, 60, 200), "pairs" if examples == "--pairs" else "self_interactions")
    write_fasta(data.proteins, "p.fasta")
    write_table(data.examples[data.id_columns].assign(label=1 * (data.examples.index < 2)), "p.tsv")
    options = ["--method", "weighted-svm-mcd", "--identity", "0.9", "-o", "out"]
    with pytest.raises(SystemExit, match=r"3 folds of \d+ examples.* the 2 of the rarer class"):
        main([command, "--fasta", "p.fasta", examples, "p.tsv", *options])
    assert not (tmp_path / "out").exists()


READERS = {
    "fasta": (read_fasta, ">a x\nMKV\nLL*\n\n>b\nMW\n"),
    "pairs": (
        lambda path: read_examples(path, {"a": "M", "b": "W"}),
        'Title\nid_a;id_b;label;score\na;b;1;0,5\n"b";a;0;2\n',
    ),
    "table": (read_entries, "Entry\tSequence\tOrganism (ID)\tGene Names\nP1\tMKV\t9606\tA B; C\n"),
    "flat file": (
        read_entries,
        "ID   A_HUMAN   Reviewed;   3 AA.\nAC   P1;\nGN   Name=A;\nOX   NCBI_TaxID=9606;\n"
        "DR   GO; GO:0005634; C:nucleus; IDA:UniProtKB.\n"
        "SQ   SEQUENCE   3 AA;  300 MW;  0 CRC64;\n     MKV\n//\n",
    ),
    "pssm": (
        lambda path: parse_pssm(path.read_text(), path),
        f"\n{' '.join('ARNDCQEGHILKMFPSTWYV')}\n1 M{' -1' * 20}{' 0' * 20}\n",
    ),
    **{
        name: (lambda path: list(found.rows()) if (found := open_database(path)) else None, text)
        for name, text in {
            "string": "protein1 protein2 experimental combined_score\n9606.A 9606.B 10 900\n",
            "hint": "Uniprot_A\tUniprot_B\tpmid:method:quality\nA\tB\t1:0018:HT|2:0096:LC\n",
            "biogrid": "#BioGRID Interaction ID\tA\n" + "\t".join("1" * 24),
            "mitab": "\t".join(['dip:1|uniprotkb:"A"(x)'] * 9 + ["taxid:1"] * 2 + ["score:1"] * 4),
        }.items()
    },
}
EDITS = st.tuples(st.floats(0, 1), st.integers(0, 12), st.text('\t\n ,;"|:()>*-1é', max_size=3))


@pytest.mark.parametrize("name", READERS)
@given(edits=st.lists(EDITS, min_size=1, max_size=3))
def test_a_damaged_file_gives_a_result_or_a_message(name, edits, tmp_path_factory):
    (read, text), path = READERS[name], tmp_path_factory.getbasetemp() / "damaged"
    path.write_text(text, "utf-8")
    assert len(read(path))
    for place, cut, inserted in edits:
        start = int(place * len(text))
        text = text[:start] + inserted + text[start + cut :]
    path.write_text(text, "utf-8")
    try:
        read(path)
    except InputError as error:
        assert str(path) in str(error)
