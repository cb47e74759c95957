import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from ppilab.cli import main
from ppilab.datasets.simulated import simulate
from ppilab.features import mcd
from ppilab.io.fasta import write_fasta
from ppilab.io.tables import read_table


@pytest.fixture
def fasta(tmp_path):
    path = tmp_path / "my protéins.fasta"
    path.write_text(">007 first\nMKVLAAGIWDEER\n>sp|P1|X\nmstyp*\n")
    return str(path)


def test_features(fasta, tmp_path):
    main(["features", "mcd", fasta, "--segments", "5", "-o", str(tmp_path / "new" / "out.tsv.gz")])
    table = read_table(tmp_path / "new" / "out.tsv.gz")
    assert table.pop("id").tolist() == ["007", "sp|P1|X"]
    np.testing.assert_allclose(table, mcd(["MKVLAAGIWDEER", "MSTYP"], 5), rtol=1e-8)


@pytest.mark.parametrize(("encoder", "width"), [("mcd", 882), ("ac", 210), ("ld", 630)])
def test_standard_output(fasta, capsys, encoder, width):
    main(["features", encoder, fasta, "-o", "-"])
    assert [line.count("\t") for line in capsys.readouterr().out.splitlines()] == [width] * 3


def test_errors_are_messages_and_write_nothing(fasta, tmp_path):
    with pytest.raises(SystemExit, match=r"Cannot read absent\.fasta"):
        main(["features", "mcd", "absent.fasta", "-o", str(tmp_path / "out.tsv")])
    with pytest.raises(SystemExit, match="also an input"):
        main(["features", "mcd", fasta, "-o", fasta])
    assert [str(path) for path in tmp_path.iterdir()] == [fasta]


def test_help_loads_no_heavy_library():
    code = "import sys, ppilab.cli; print({'numpy', 'pandas', 'snakemake'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_window_scores(fasta, capsys):
    options = ["--reference", fasta, "--window", "13", "--transform", "raw"]
    main(["features", "windows", fasta, *options, "-o", "-"])
    # 68 and 28 are the sums of BLOSUM62's diagonal over the two proteins.
    rows = [line.split("\t") for line in capsys.readouterr().out.splitlines()]
    assert (rows[0], rows[1][1], rows[2][2]) == (["id", "window1", "window2"], "68", "28")


def test_profile_features_are_cached_and_flag_a_protein_without_hits(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    proteome = simulate(0, 20, 40)
    write_fasta(proteome.homologues, "database.fasta")
    write_fasta({"known": proteome.pairs.sequences[0], "orphan": "MKV"}, "in.fasta")
    command = ["features", "firf", "in.fasta", "--database", "database.fasta", "--mode", "exact"]
    main([*command, "-o", "first.tsv"])
    assert read_table("first.tsv")["no_hit"].tolist() == [0, 1]
    written = {path: path.stat().st_mtime_ns for path in Path("results").rglob("*")}
    main([*command, "-o", "second.tsv"])
    assert written == {path: path.stat().st_mtime_ns for path in Path("results").rglob("*")}
    assert Path("first.tsv").read_text() == Path("second.tsv").read_text()
