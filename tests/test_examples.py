import csv
import gzip
import io

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ppilab.errors import InputError
from ppilab.io.examples import read_examples
from ppilab.io.tables import write_table

KEYS = ["sp|P12904|AAKG_YEAST", "007", "NA", "1E5", "Q1", "=x", "'=x", "P1", "P2", "é"]
PROTEINS = {key: "MK" + "A" * number for number, key in enumerate(KEYS)}
CLEAN = {"protein_a": [KEYS[0], "NA"], "protein_b": ["007", "1E5"], "label": [1, 0]}


@pytest.fixture
def read(tmp_path):
    def read(content, name="pairs.txt", proteins=PROTEINS, **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_examples(tmp_path / name, proteins, **options).to_dict("list")

    return read


@pytest.mark.parametrize(
    "content",
    [
        "P12904\t007\t1\nNA\t1E5\t0",
        "\ufeffProtein A;Protein B;Label\r\n\r\nP12904;007;yes\r\nNA;1E5;No\r\n;;\r\n",
        "AAKG_YEAST, 007, TRUE\rNA, 1E5, FALSE\r",
        "P12904   007 +1\n  NA\t1E5 \t-1\n",
        "P12904\t007\t1.0\nNA 1E5 0.0\n",
        'Table 1, my pairs\n\n"y","note","prey","bait"\n1,"a,\nb",007,P12904\n0,,1E5,NA\n',
        "My yeast pairs\nP12904\t007\t1\nNA\t1E5\t0\n",
        "Pairs from the second screen\nP12904 007 1\nNA 1E5 0\n",
        "#id1 id2 class\nP12904 007 pos\nNA 1E5 neg\n",
        "host,virus,label\nP12904,007,1\nNA,1E5,0\n",
        "host,virus,binds\nP12904,007,1\nNA,1E5,0\n",
        "protein1,protein2,binds\nP12904,007,1\nNA,1E5,0\n",
        ",gene_a,gene_b,id_a,id_b,set,label\n0,x,y,P12904,007,old,1\n1,z,w,NA,1E5,new,0\n",
        "P12904\t007\t1\nNA\t1E5\t0".encode("utf-16"),
    ],
)
def test_forms_give_the_clean_result(read, content):
    assert read(content) == CLEAN


def test_compressed_files_and_workbooks(read, tmp_path):
    assert read(gzip.compress(b"P12904,007,1\nNA,1E5,0\n"), "pairs.csv.gz") == CLEAN
    pd.DataFrame(CLEAN).to_excel(tmp_path / "pairs.xlsx", index=False, startrow=2)
    assert read_examples(tmp_path / "pairs.xlsx", PROTEINS).to_dict("list") == CLEAN
    with pytest.raises(InputError, match="line 5: no sequence has the id 'NA'"):
        read_examples(tmp_path / "pairs.xlsx", {KEYS[0]: "M", "007": "K", "1E5": "V"})


def test_scores_parts_and_folds(read):
    table = read("a;b;probability;score;Split;fold\nP1;P2;1;0,5;Val;2\nP2;Q1;1;-1,234;TRAINING;10")
    assert table == {
        "protein_a": ["P1", "P2"],
        "protein_b": ["P2", "Q1"],
        "score": [0.5, -1.234],
        "part": ["validation", "train"],
        "fold": [2, 10],
    }
    assert read("P1 P2 1\nP2 Q1 0.25")["score"] == [1, 0.25]


def test_ids_that_look_like_a_header_are_ids(read):
    assert read("P1,P2\nQ1,NA\n") == {"protein_a": ["P1", "Q1"], "protein_b": ["P2", "NA"]}


def test_single_proteins(read):
    assert read("My proteins\nsp|Q1|X_YEAST\ne\u0301\n", single=True) == {"protein": ["Q1", "é"]}
    expected = {"protein": ["007", "NA"], "label": [1, 0]}
    assert read("Protein list\nid sip\n007 1\nNA 0\n", single=True) == expected
    with pytest.raises(InputError, match="lists pairs"):
        read("protein_a,protein_b\nP1,P2\n", single=True)


def test_all_faults_are_named_with_their_lines(read):
    with pytest.raises(InputError) as error:
        read("a,b,label,score\nP1,X,1,2\n\nP1,X,maybe,2\n,P2,0,NaN\nP1,P2,0,0,5\n")
    assert "pairs.txt" in str(error.value)
    assert [line.strip() for line in str(error.value).splitlines()[1:]] == [
        "line 2: no sequence has the id 'X' (on 2 lines)",
        "line 4: 'maybe' is not a label: use 1/0, 1/-1, true/false or yes/no",
        "line 5: an id is missing",
        "line 5: the score 'NaN' is not a number",
        "line 6: there are more cells than the header has names",
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("protein_a,protein_b\n", "no rows"),
        ("P1\nP2\n", "only one column"),
        ("X\tY\nP1\tP2\n", "line 1: no sequence has the id 'X'"),
        ("X\tY\t1\nP1\tP2\t0\n", "line 1: no sequence has the id 'X'"),
        ("P1;P2\nP1,Q1\nP2,Q1\nNA,Q1\n", "line 1: no sequence has the id 'P1;P2'"),
        ("X,Y,1\nZ,W,0\n", "line 1: no sequence has the id 'X'"),
        ("#N/A\t#N/A\t1\nP1\tP2\t0\n", "line 1: no sequence has the id '#N/A'"),
        ("P1,P2,1\nP1,Q1,\nP2,Q1,0\n", "line 2: '' is not a label"),
        ("a,b,label\nP1,P2,1\nP1,Q1,0\nP2,Q1,-1\n", "line 4: '-1' is not a label"),
        ("a;b;score\nP1;P2;1,234\nP1;Q1;999\n", "line 2: the comma"),
        ("a,b,label,label\nP1,P2,1,0\n", "two columns named 'label'"),
        ('a,b,note\nP1,P2,"open\nP1,Q1,x\n', "line 2: check its quotes"),
    ],
)
def test_bad_tables_are_refused(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_an_ambiguous_id_is_refused(read):
    with pytest.raises(InputError, match=r"'P1' may be sp\|P1\|A or tr\|P1\|B"):
        read("P1 P1", proteins={"sp|P1|A": "MK", "tr|P1|B": "MV"})


ROWS = st.lists(
    st.tuples(st.sampled_from(KEYS), st.sampled_from(KEYS), st.integers(0, 1)), min_size=1
)


@given(ROWS)
def test_own_output_is_read_back(tmp_path_factory, rows):
    table, path = pd.DataFrame(rows, columns=list(CLEAN)), tmp_path_factory.getbasetemp() / "own"
    write_table(table, path)
    pd.testing.assert_frame_equal(read_examples(path, PROTEINS), table)


@given(
    rows=ROWS,
    separator=st.sampled_from("\t,; "),
    above=st.sampled_from([[], [list(CLEAN)], [["Results of 2020"], [], ["ID_1", "ID_2", "y"]]]),
    end=st.sampled_from(["\n", "\r\n", "\n\n"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    words=st.sampled_from([("0", "1"), ("-1", "1"), ("False", "True"), ("no", "YES")]),
)
def test_any_dialect_gives_the_same_rows(
    tmp_path_factory, rows, separator, above, end, quoting, words
):
    rows = [row for row in rows if "'=x" not in row] or [("P1", "P2", 1)]
    text, path = io.StringIO(), tmp_path_factory.getbasetemp() / "dialect"
    writer = csv.writer(text, delimiter=separator, lineterminator=end, quoting=quoting)
    writer.writerows([*above, *((a, b, words[label]) for a, b, label in rows)])
    path.write_bytes(text.getvalue().encode())
    assert list(read_examples(path, PROTEINS).itertuples(index=False, name=None)) == rows


@pytest.mark.parametrize(
    "content",
    [
        "a,b,class\nNA,P2,interacting\nQ1,P2,non-interacting\n",
        "a,b,binds\nP1,P2,1\nQ1,P2,\nQ1,P1,0\n",
        "a,b,is_positive,split\nP1,P2,1,train\nQ1,P2,0,test\n",
        "a,b,binds,reference\nP1,P2,yes,x\nQ1,P2,no,y\n",
        "P1,P2,0.3,1\nQ1,P2,0.2,0\n",
        "a,b,split,subset\nP1,P2,yes,train\nQ1,P2,no,test\n",
    ],
)
def test_negatives_never_become_positives_unnoticed(read, content):
    with pytest.raises(InputError, match="may hold labels"):
        read(content)
    assert list(read(content, needs="ids")) == ["protein_a", "protein_b"]
