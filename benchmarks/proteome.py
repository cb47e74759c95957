"""`ppilab screen` on the yeast proteome, and how many of its best pairs are HINT's.

Pairs that the shipped model trained on, with either label, are left out. Needs `make models`.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from harness import PPILAB, RESULTS, mirror, report, run

from ppilab.datasets.build import known_interactions
from ppilab.datasets.dataset import Dataset
from ppilab.datasets.pair_codes import decode, distinct, encode
from ppilab.datasets.proteome import read_proteome
from ppilab.io.fasta import write_fasta
from ppilab.io.tables import read_table

PROTEOME = mirror() / "yeast_proteome/yeast_swissprot.tab"
HINT = mirror() / "hint_yeast/SaccharomycesCerevisiaeS288C_binary_hq.txt"
POOLED = RESULTS.parent / "datasets/pooled_pairs"


def screened(proteins):
    with TemporaryDirectory() as folder:
        write_fasta(proteins, Path(folder, "yeast.fasta"))
        command = [PPILAB, "screen", "--fasta", "yeast.fasta", "--top", 100, "-o", "edges.tsv"]
        runs = {state: run(command, Path(folder)) for state in ("first", "embeddings stored")}
        report(
            "proteome_time",
            (
                {"proteins": len(proteins), "run": state, "s": seconds, "peak MB": megabytes}
                for state, (seconds, megabytes, _) in runs.items()
            ),
        )
        return read_table(Path(folder, "edges.tsv"))


def main():
    proteins = dict(read_proteome(PROTEOME).sequences)
    edges = screened(proteins).sort_values("score", ascending=False, kind="stable")
    sequences = pd.Index(set(proteins.values()))

    def codes(own, rows):
        """Of the pairs of two different sequences of the proteome."""
        pairs = sequences.get_indexer(list(own.values()))[rows]
        return encode(pairs[(pairs >= 0).all(axis=1) & (pairs[:, 0] != pairs[:, 1])])

    training = Dataset.load(
        {"proteins": POOLED / "proteins.fasta", "examples": POOLED / "examples.tsv"}
    )
    trained = distinct(codes(training.proteins, training.rows))
    hint = np.setdiff1d(codes(*known_interactions(HINT, PROTEOME)), trained)
    ids = pd.Index(list(proteins))
    listed = np.column_stack([ids.get_indexer(edges[f"protein_{side}"]) for side in "ab"])
    ranked = pd.unique(codes(proteins, listed))
    ranked = ranked[~np.isin(ranked, trained)]

    unseen, rows = ~sequences.isin(training.sequences), []
    for name, among in {"all": np.ones_like(unseen), "unseen": unseen}.items():
        own, true, left_out = (
            part[among[decode(part)].all(axis=1)] for part in (ranked, hint, trained)
        )
        chance = len(true) / (among.sum() * (among.sum() - 1) // 2 - len(left_out))
        for top in (100, 1000, 10_000):
            share = np.isin(own[:top], true).mean()
            rows.append(
                {"proteins": name, "top": len(own[:top]), "in HINT": share, "by chance": chance}
                | {"enrichment": share / chance}
            )
    report("proteome", rows)


if __name__ == "__main__":
    main()
