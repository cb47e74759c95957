"""Evidence of self-interaction, by UniProt accession, from the files of public databases."""

import io
import re
import warnings
from collections.abc import Iterator
from typing import Literal

import pandas as pd

from ppilab.datasets.sip_recipe import Evidence
from ppilab.errors import InputError
from ppilab.io.files import StrPath, read_text

# PSI-MI's "direct interaction", with its children "covalent binding" and "disulfide bond".
_DIRECT_TYPES = ("MI:0407", "MI:0195", "MI:0408")
_SCALES: dict[str, Literal["small", "large"]] = {
    "dip:0002(small scale)": "small",
    "dip:0004(small scale)": "small",
    "dip:0005(high throughput)": "large",
    "LC": "small",
    "HT": "large",
}


def dip_evidence(path: StrPath) -> Iterator[Evidence]:
    """From DIP's MITAB, whose cells list a pair's experiments in step with each other."""
    for number, line in enumerate(read_text(path).splitlines()[1:], 2):
        cells = line.split("\t")
        if len(cells) < 16:
            raise InputError(f"{path}, line {number}: DIP's MITAB has at least 16 columns.")
        first, second = (re.search(r"uniprotkb:(\w+)", cell) for cell in cells[:2])
        if first is None or second is None or first[1] != second[1]:
            continue
        methods, publications, types, scales = (cells[i].split("|") for i in (6, 8, 11, 15))
        # Each PubMed id is followed by DIP's own id for the same paper.
        for method, publication, kind, scale in zip(
            methods, publications[::2], types, scales, strict=True
        ):
            yield Evidence(
                first[1],
                direct=kind.startswith(_DIRECT_TYPES),
                scale=_SCALES.get(scale, ""),
                method=method.partition("(")[0],
                publication=publication.removeprefix("pubmed:"),
            )


def hint_evidence(path: StrPath) -> Iterator[Evidence]:
    """From one of HINT's binary files, all of whose pairs count as direct."""
    table = _read_tsv(path).query("Uniprot_A == Uniprot_B")
    for protein, reports in zip(table["Uniprot_A"], table["pmid:method:quality"], strict=True):
        for report in reports.split("|"):
            publication, method, quality = report.split(":")
            yield Evidence(protein, True, _SCALES[quality], f"MI:{method}", publication)


def huri_evidence(path: StrPath, gene_map: StrPath) -> Iterator[Evidence]:
    """From HI-union or Lit-BM. Their rows name no publication or method: weak evidence only."""
    pairs = _read_tsv(path)
    genes = pairs.iloc[:, 0][pairs.iloc[:, 0] == pairs.iloc[:, 1]]
    accessions = _read_tsv(gene_map)
    for protein in accessions["uniprot_ac"][accessions["ensembl_gene_id"].isin(genes)]:
        yield Evidence(protein, direct=True)


def read_subunits(path: StrPath) -> dict[str, str]:
    """The "Subunit structure" texts of a UniProt export in Excel format, by accession."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Workbook contains no default style")
        table = pd.read_excel(path, usecols=["Entry", "Subunit structure [CC]"]).fillna("")
    return dict(zip(table["Entry"], table["Subunit structure [CC]"], strict=True))


def _read_tsv(path: StrPath) -> pd.DataFrame:
    return pd.read_csv(io.StringIO(read_text(path)), sep="\t", dtype=str)
