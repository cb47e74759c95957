"""Which proteins resemble each other: by MMseqs2, and by BLAST as an independent check.

A hit is a local alignment with an E-value of at most `EVALUE`. Its identity is its identical
positions over the length of the shorter protein, as in CD-HIT, which the papers used.
"""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from ppilab.io.fasta import write_numbered
from ppilab.io.files import StrPath
from ppilab.programs import run_program
from ppilab.progress import waiting

EVALUE = 1e-3
_COLUMNS = {"query": np.int64, "target": np.int64, "identical": np.int64, "bits": np.float64}
# MMseqs2 fails if no sequence holds one of its spaced words, so this one is always added.
_FILLER = "ACDEFGHIKLMNPQRSTVWY" * 2


def find_homologues(sequences: Sequence[str], threads: int = 1) -> pd.DataFrame:
    """`query`, `target` (positions in `sequences`), `identity` and `bits`, in both directions.

    Equal sequences always hit each other, however short; no protein hits itself.
    """
    numbers, distinct = pd.factorize(pd.Series(sequences))
    hits = _mmseqs(distinct.tolist(), distinct.tolist(), threads)
    own = np.arange(len(distinct))
    copies = pd.DataFrame({"query": own, "target": own, "identity": 1.0, "bits": np.inf})
    hits = _best(pd.concat([hits, copies, hits.assign(query=hits["target"], target=hits["query"])]))
    for side in ("query", "target"):
        proteins = pd.DataFrame({side: numbers, "protein": np.arange(len(numbers))})
        hits = hits.merge(proteins)
        hits[side] = hits.pop("protein")
    return hits.query("query != target").sort_values(["query", "target"], ignore_index=True)


def homologues_among(
    queries: Sequence[str], targets: Sequence[str], threads: int = 1
) -> pd.DataFrame:
    """The same columns, with positions in the two lists."""
    sides = {"query": queries, "target": targets}
    own, theirs = (pd.Series(side).rename_axis(name).reset_index() for name, side in sides.items())
    copies = own.merge(theirs, on=0).assign(identity=1.0, bits=np.inf)
    return _best(pd.concat([_mmseqs(queries, targets, threads), copies]))


@waiting("Checking homologues with BLAST")
def blast_homologues(
    queries: Sequence[str], targets: Sequence[str], threads: int = 1
) -> pd.DataFrame:
    """The same columns from `blastp`, with positions in the two lists."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        write_numbered(queries, folder / "queries")
        write_numbered(targets, folder / "targets")
        run_program(
            "makeblastdb", "-in", "targets", "-dbtype", "prot", "-blastdb_version", 4, cwd=folder
        )
        run_program(
            "blastp",
            *("-query", "queries", "-db", "targets", "-out", "hits"),
            # Exact words of four find close homologues, thirty times as fast as `blastp-fast`.
            *("-word_size", 4, "-threshold", 99, "-comp_based_stats", 0),
            *("-evalue", EVALUE, "-max_hsps", 1, "-max_target_seqs", 50, "-num_threads", threads),
            *("-outfmt", "6 qseqid sseqid nident bitscore"),
            cwd=folder,
        )
        return _with_identity(_read_hits(folder / "hits"), queries, targets)


def read_homologues(path: StrPath) -> pd.DataFrame:
    """A saved table of hits, which may have no row."""
    return pd.read_csv(path, sep="\t").astype({"query": int, "target": int, "identity": float})


@waiting("Finding homologues")
def _mmseqs(queries: Sequence[str], targets: Sequence[str], threads: int) -> pd.DataFrame:
    with TemporaryDirectory() as name:
        folder = Path(name)
        write_numbered([*queries, _FILLER], folder / "queries")
        write_numbered([*targets, _FILLER], folder / "targets")
        run_program(
            "mmseqs",
            *("easy-search", "queries", "targets", "hits", "scratch", "--dbtype", 1, "-v", 1),
            # Left to itself, it chooses -k and --split by the machine's memory.
            *("-k", 6, "--split", 1, "-s", 4, "--mask", 0, "--max-seqs", 100, "-e", EVALUE, "-a"),
            *("--threads", threads, "--format-output", "query,target,nident,bits"),
            cwd=folder,
        )
        hits = _read_hits(folder / "hits")
    real = (hits["query"] < len(queries)) & (hits["target"] < len(targets))
    return _with_identity(hits[real], queries, targets)


def _read_hits(path: Path) -> pd.DataFrame:
    return pd.read_csv(path, sep="\t", names=list(_COLUMNS), dtype=_COLUMNS)


def _with_identity(
    hits: pd.DataFrame, queries: Sequence[str], targets: Sequence[str]
) -> pd.DataFrame:
    lengths = [np.array([len(sequence) for sequence in side]) for side in (queries, targets)]
    shorter = np.minimum(lengths[0][hits["query"]], lengths[1][hits["target"]])
    return _best(hits.assign(identity=hits["identical"] / shorter))


def _best(hits: pd.DataFrame) -> pd.DataFrame:
    return hits.groupby(["query", "target"], as_index=False)[["identity", "bits"]].max()
