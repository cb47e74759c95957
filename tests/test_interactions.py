"""Database files and UniProt's, all made up here."""

import csv
import gzip

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ppilab.datasets.account import Account
from ppilab.datasets.compartments import compartments
from ppilab.datasets.proteome import Proteome, read_proteome
from ppilab.datasets.recipe import Recipe
from ppilab.datasets.sources import database_pairs
from ppilab.errors import InputError
from ppilab.io.databases import open_database
from ppilab.io.databases.rows import Interactor, Kind, Report
from ppilab.io.uniprot import Entry, read_entries

PROTEINS = {key: "MK" + "V" * number for number, key in enumerate("ABCDEFGH")}
TWO_HYBRID, PULL_DOWN = 'psi-mi:"MI:0018"(two hybrid)', 'psi-mi:"MI:0096"(pull down)'
DIRECT = 'psi-mi:"MI:0407"(direct interaction)'
BIOGRID = "#BioGRID Interaction ID\tEntrez Gene Interactor A"
STRING = "protein1 protein2 combined_score"
HINT = "Uniprot_A\tUniprot_B\tGene_A\tGene_B\tpmid:method:quality"


def mitab(pair, width=42, **changes):
    """`c7` is column 7 of the specification."""
    cells = {1: f"uniprotkb:{pair[0]}", 2: f"uniprotkb:{pair[1]}", 7: TWO_HYBRID}
    cells |= {9: "pubmed:1|imex:IM-1", 10: "taxid:4932(yeast)", 11: "taxid:559292"}
    cells |= {12: 'psi-mi:"MI:0915"(physical association)'}
    cells |= {int(name[1:]): value for name, value in changes.items()}
    return "\t".join(cells.get(column, "-") for column in range(1, width + 1))


def biogrid(pair, system, family="physical", scale="Low", taxon="559292", tab3=None):
    cells = ["1", "11", "12", "21", "22", "-", "-", *pair, "-", "-", system, family, "Author"]
    cells += ["7", taxon, taxon, f"{scale} Throughput", *"-" * 5]
    return "\t".join(cells + ([tab3[0], "-", "-", tab3[1], "-", "-"] if tab3 else ["BioGRID"]))


@pytest.fixture
def sift(tmp_path):
    def sift(lines, name="pairs.txt", proteome=None, **filters):
        path, account, proteome = tmp_path / name, Account(), proteome or Proteome(PROTEINS)
        path.write_bytes("\r\n".join(lines).encode("utf-8-sig"))
        source = database_pairs(open_database(path), proteome, Recipe("", path, **filters), account)
        rows = +account.rows
        assert rows.pop("read") == sum(rows.values())
        pairs = source.examples[["protein_a", "protein_b"]].to_numpy()
        return ["".join(proteome.keys[pair]) for pair in pairs], rows

    return sift


MITAB = [
    mitab("AB", c12=DIRECT, c15="author score:9|intact-miscore:0.7"),
    mitab(["B-2", "A"], c7=PULL_DOWN, c9="pubmed:2"),
    mitab("AC", c12=DIRECT, c16='psi-mi:"MI:1060"(spoke expansion)', c15="intact-miscore:0.4"),
    mitab("AD", c12='psi-mi:"MI:0217"(phosphorylation reaction)', c11="taxid:9606(human)"),
    mitab("AE", c36="true"),
    mitab("AF", c12='psi-mi:"MI:0403"(colocalization)'),
    mitab("AG", c12='psi-mi:"MI:0794"(synthetic genetic interaction defined by inequality)'),
    mitab("AH", c22='psi-mi:"MI:0320"(ribonucleic acid)'),
    mitab("AA", c2="-"),
    mitab("AZ"),
]


def test_each_mitab_row_is_kept_or_counted(sift):
    assert sift(MITAB) == (
        ["AB", "AC", "AD"],
        {
            "kept": 3,
            "repeats a pair": 1,
            "reported not to interact": 1,
            "not a physical interaction": 1,
            "genetic interaction": 1,
            "not two proteins": 2,
            "no sequence": 1,
        },
    )


@pytest.mark.parametrize(
    ("filters", "pairs"),
    [
        ({"interaction_type": "direct"}, ["AB", "AD"]),
        ({"interaction_type": "functional"}, ["AB", "AC", "AD", "AF"]),
        ({"species": [4932]}, ["AB", "AC"]),
        ({"species": [559292]}, ["AB", "AC"]),
        ({"species": [4932, 9606]}, ["AB", "AC", "AD"]),
        ({"methods": ["Pull-down"]}, ["AB"]),
        ({"methods": ["MI:0096"], "interaction_type": "direct"}, []),
        ({"min_publications": 2}, ["AB"]),
        ({"min_score": 0.5}, ["AB"]),
    ],
)
def test_mitab_filters(sift, filters, pairs):
    assert sift(MITAB, **filters)[0] == pairs


def test_dip_filters_hold_for_one_experiment(sift):
    header = "\t".join(["", *["ID interactor"] * 9, *["Taxid interactor"] * 2, *["Other"] * 5])
    row = mitab(
        "AB",
        width=18,
        c1="DIP-1N|refseq:NP_1|uniprotkb:A",
        c7="MI:0018(two hybrid)|MI:0096(pull down)",
        c9="pubmed:1|pubmed:DIP-1S|pubmed:1|pubmed:DIP-1S",
        c16="dip:0005(high throughput)|dip:0002(small scale)",
    )
    assert sift([header, row], throughput="low", methods=["0096"]) == (["AB"], {"kept": 1})
    assert sift([header, row], throughput="low", methods=["0018"]) == ([], {"other throughput": 1})
    assert sift([header, row], min_publications=2)[0] == []


@given(st.text('ab |():;"', min_size=1), st.sampled_from([15, 36, 42]))
def test_quoted_text_does_not_disturb_mitab(tmp_path_factory, text, width):
    path, quoted = tmp_path_factory.getbasetemp() / "mitab", text.replace('"', r"\"")
    path.write_text(mitab("AB", width, c1=f'intact:EBI-1("{quoted}")|uniprotkb:A'))
    [(first, _, reports)] = open_database(path).rows()
    assert first == Interactor(("A",), ("EBI-1",), (), 4932)
    assert reports == (Report(Kind.PHYSICAL, ("MI:0018", "two hybrid"), "1"),)


@pytest.mark.parametrize(
    "lines",
    [
        MITAB,
        [BIOGRID, biogrid("AB", "Two-hybrid"), biogrid("AE", "Synthetic Lethality", "genetic")],
        [HINT, "A\tB\ta, the first\tb\t1:0018:HT|2:0096:LC"],
        [STRING.replace(" ", "\t"), "4932.A\t4932.B\t900"],
    ],
    ids=["mitab", "biogrid", "hint", "string"],
)
@pytest.mark.parametrize(
    "saving",
    [
        {"sep": "\t"},
        {"sep": "\t", "encoding": "utf-16"},
        {"sep": "\t", "quoting": csv.QUOTE_ALL},
        {"sep": ","},
        {"sep": ";", "lineterminator": "\r\n"},
        None,
    ],
    ids=str,
)
def test_a_database_file_that_went_through_a_spreadsheet(lines, saving, tmp_path):
    (tmp_path / "clean").write_text("\n".join(lines))
    title = ["My selection"] if lines is MITAB else ["Release 12, yeast", "downloaded in May"]
    sheet = pd.DataFrame([title, *(line.split("\t") for line in lines)])
    path = tmp_path / ("saved.csv" if saving else "saved.xlsx")
    (sheet.to_csv if saving else sheet.to_excel)(path, header=False, index=False, **saving or {})
    assert list(open_database(path).rows()) == list(open_database(tmp_path / "clean").rows()) != []


def test_biogrid(sift):
    lines = [
        BIOGRID,
        biogrid("AB", "Two-hybrid", scale="High Throughput|Low"),
        biogrid("AC", "Affinity Capture-MS", scale="High"),
        biogrid("AD", "Affinity Capture-RNA"),
        biogrid("AE", "Synthetic Lethality", "genetic"),
    ]
    assert sift(lines) == (
        ["AB", "AC"],
        {"kept": 2, "not two proteins": 1, "genetic interaction": 1},
    )
    for filters in ({"throughput": "low"}, {"interaction_type": "direct"}):
        assert sift(lines, **filters)[0] == ["AB"]


def test_gene_symbols_do_not_cross_species(sift):
    lines = [BIOGRID, biogrid("AB", "PCA"), biogrid("CD", "PCA", taxon="9606")]
    with pytest.raises(InputError, match="Set species"):
        sift(lines)
    assert sift(lines, species=[9606])[0] == ["CD"]
    yeast = Proteome(PROTEINS, [(key, Entry(1, key, taxon=4932)) for key in PROTEINS])
    assert sift(lines, proteome=yeast)[0] == ["AB"]


def test_an_accession_overrules_a_symbol(sift):
    notes = [("A", Entry(1, "P00001")), ("B", Entry(2, "P00002"))]
    rows = [biogrid("AB", "PCA", tab3=ids) for ids in (("P00001", "P00009"), ("P00002", "C"))]
    header = f"{BIOGRID}\tSWISS-PROT Accessions Interactor A"
    assert sift([header, *rows], proteome=Proteome(PROTEINS, notes))[0] == ["BC"]


@pytest.mark.parametrize("threshold", [700, 0.7])
def test_string_lists_each_pair_twice(sift, threshold):
    lines = [STRING, "9.A 9.B 700", "9.A 9.C 699", STRING, "9.B 9.A 700", "9.C 9.A 699"]
    counts = {"kept": 1, "repeats a pair": 1, "score too low": 2}
    assert sift(lines, min_score=threshold) == (["AB"], counts)


def test_functional_links_are_physical_only_with_experiments(sift):
    header = "protein1 protein2 neighborhood experimental textmining combined_score"
    assert sift([header, "9.A 9.B 0 300 0 300", "9.A 9.C 0 0 900 900"])[0] == ["AB"]
    plain = [STRING, "9.A 9.B 900"], "9.protein.links.v12.0.txt"
    assert sift(*plain, interaction_type="functional")[0] == ["AB"]
    with pytest.raises(InputError, match="functional associations"):
        sift(*plain)


def test_hint(sift):
    lines = [HINT, "A\tB\t\t\t1:0018:HT|2:0018:LC", "A\tC\t\t\t1:0004:HT:co-complex"]
    assert sift(lines)[0] == ["AB", "AC"]
    for filters in ({"interaction_type": "direct"}, {"min_publications": 2}, {"throughput": "low"}):
        assert sift(lines, **filters)[0] == ["AB"]


@pytest.mark.parametrize(
    ("lines", "filters", "message"),
    [
        (MITAB, {"throughput": "low"}, "filters need:\n  throughput"),
        (MITAB, {"methods": ["two hybird"]}, "(?s)method two hybird.*MI:0018 two hybrid"),
        ([STRING], {"methods": ["x"], "interaction_type": "direct"}, "direct\n  methods"),
        ([BIOGRID], {"min_score": 1}, "min_score"),
        ([HINT, "A\tB\t\t\t1:0018:HT"], {"species": [4932]}, "species: give annotations"),
        ([STRING, "9.A 9.B", "", "9.A 9.B x"], {}, "line 2: it has 2 columns, not 3\n  line 4"),
        ([*MITAB, "uniprotkb:A\tuni"], {}, "line 11: it has 2 columns"),
    ],
)
def test_what_a_file_cannot_answer_is_refused(sift, lines, filters, message):
    with pytest.raises(InputError, match=message):
        sift(lines, **filters)


def test_a_truncated_download_is_refused(tmp_path):
    content = gzip.compress("\n".join([STRING, *(f"9.{n} 9.B 1" for n in range(9000))]).encode())
    (tmp_path / "links.gz").write_bytes(content[:-30])
    with pytest.raises(InputError, match="Cannot read"):
        list(open_database(tmp_path / "links.gz").rows())


FLAT = """\
ID   ONE_YEAST               Reviewed;          12 AA.
AC   P00001; Q00009;
GN   Name=ONE1 {ECO:0000305}; Synonyms=UNO; OrderedLocusNames=YAA001C;
OX   NCBI_TaxID=559292 {ECO:0000305};
CC   -!- SUBUNIT: Homodimer.
CC   -!- SUBCELLULAR LOCATION: Endoplasmic
CC       reticulum. Note=Not in the nucleus.
DR   RefSeq; NP_1.2; NM_1.1.
DR   GO; GO:0005829; C:cytosol; IDA:SGD.
SQ   SEQUENCE   12 AA;  1 MW;  0 CRC64;
     MKVLMKVLMK VL
//
"""
TABLE = {
    "Entry": "P00001",
    "Entry Name": "ONE_YEAST",
    "Gene Names": "ONE1 UNO YAA001C",
    "Organism (ID)": "559292",
    "Sequence": "MKVLMKVLMKVL",
    "RefSeq": "NP_1.2 [P00001-1];",
    "Subunit structure": "SUBUNIT: Homodimer.",
    "Subcellular location [CC]": "SUBCELLULAR LOCATION: Endoplasmic reticulum. Note=Not nuclear.",
    "Gene ontology (cellular component)": "cytosol [GO:0005829]",
}


@pytest.mark.parametrize("name", ["one.dat", "one.tsv", "one.xlsx"])
def test_uniprot_formats_agree(tmp_path, name):
    (tmp_path / "one.dat").write_text(FLAT)
    pd.DataFrame([TABLE]).to_csv(tmp_path / "one.tsv", sep="\t", index=False)
    pd.DataFrame([TABLE]).to_excel(tmp_path / "one.xlsx", index=False)
    (tmp_path / "orfs").write_text(">YAA001C\nMKVLMKVLMKVL*\n")
    for files, key in (([name], "P00001"), (["orfs", name], "YAA001C")):
        proteome = read_proteome(*(tmp_path / file for file in files))
        assert proteome.sequences == {key: "MKVLMKVLMKVL"}
        assert set(map(proteome.ids.find, ["P00001", "ONE1", "UNO", "YAA001C", "NP_1"])) == {key}
        assert proteome.species.tolist() == [4932]
        assert proteome.texts("subunit") == {key: "SUBUNIT: Homodimer."}
        expected = compartments("cytoplasm") | compartments("endoplasmic reticulum membrane")
        assert compartments(proteome.texts("location")[key]) == expected


def test_fasta_headers_give_species_and_gene(tmp_path):
    (tmp_path / "fasta").write_text(">sp|P1|A_HUMAN Made up OS=Homo sapiens OX=9606 GN=ABC\nMK\n")
    assert read_entries(tmp_path / "fasta") == [Entry(1, "sp|P1|A_HUMAN", "MK", 9606, ["ABC"])]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (FLAT + FLAT[:-10], "line 13: the file ends inside"),
        ("Entry\tGene names\nP1\tABC\n", "holds no sequence"),
        ("MKVL\n", "is not FASTA"),
    ],
)
def test_unusable_sequence_files(tmp_path, content, message):
    (tmp_path / "file").write_text(content)
    with pytest.raises(InputError, match=message):
        read_proteome(tmp_path / "file")
