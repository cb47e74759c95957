import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ppilab.io.files import atomic_path
from ppilab.io.tables import read_table, write_features, write_table

AWKWARD = ["007", "NA", "1E5", "=1+1", "'=1", "-2", "@x", '"q', "$(rm)", "é/>"]
IDS = st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=8)


@given(st.lists(IDS, max_size=5))
def test_ids_survive_a_round_trip(tmp_path_factory, more):
    path, ids = tmp_path_factory.getbasetemp() / "ids.tsv", AWKWARD + more
    values = np.arange(2.0 * len(ids)).reshape(-1, 2) / 7
    write_table(pd.DataFrame({"protein_a": ids, "score": values[:, 0]}), path)
    assert read_table(path).to_dict("list") == {"protein_a": ids, "score": values[:, 0].tolist()}
    write_features(ids, ["x", "y"], values, path)
    table = read_table(path)
    assert table["id"].tolist() == ids
    np.testing.assert_allclose(table[["x", "y"]], values, rtol=1e-8)


def test_no_id_is_a_spreadsheet_formula(capsys):
    write_table(pd.DataFrame({"id": ["=1+1", "@x", "P1"], "score": [-1, 2, 3]}), "-")
    assert capsys.readouterr().out == "id\tscore\n'=1+1\t-1\n'@x\t2\nP1\t3\n"


def test_a_failed_write_keeps_the_old_file(tmp_path):
    path = tmp_path / "table.tsv"
    path.write_text("old")
    with pytest.raises(ZeroDivisionError), atomic_path(path) as scratch:
        scratch.write_text("half")
        raise ZeroDivisionError
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
