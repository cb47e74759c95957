"""MCD descriptors of the yeast proteins, against a per-protein NumPy version; one thread."""

import sys
from functools import partial
from pathlib import Path

import numpy as np
from harness import mirror, report, timed

from ppilab.features import mcd
from ppilab.io.fasta import read_fasta

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from references import numpy_mcd


def per_protein(sequences):
    return np.array([numpy_mcd(sequence) for sequence in sequences])


def main():
    yeast = list(read_fasta(mirror() / "guo_yeast/allSeqs.fasta").values())
    rows = []
    for sequences in (yeast[:10], yeast, yeast * 10):
        ours, values = timed(partial(mcd, sequences), 3)
        theirs, expected = timed(partial(per_protein, sequences))
        assert np.array_equal(values, expected)
        rows.append(
            {
                "proteins": len(sequences),
                "ppilab (s)": ours,
                "NumPy (s)": theirs,
                "ratio": theirs / ours,
            }
        )
    report("descriptors", rows)


if __name__ == "__main__":
    main()
