"""Embed the proteins that a store lacks, and load them all."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from ppilab.embeddings.pools import DEPTHS, POOLINGS, WINDOW, chosen
from ppilab.embeddings.weights import Weights
from ppilab.io.files import StrPath
from ppilab.io.sequences import normalise_all
from ppilab.io.store import Store
from ppilab.progress import progress, waiting


def embed(
    sequences: Iterable[str],
    store: StrPath,
    weights: Weights,
    depths: Sequence[int] = DEPTHS,
    poolings: Sequence[str] = POOLINGS,
    threads: int = 1,
) -> NDArray[np.float16]:
    """One row a protein: for each depth, each pooling of that layer's residues."""
    return chosen(stored_pools(sequences, store, weights, threads), depths, poolings)


def stored_pools(
    sequences: Iterable[str], store: StrPath, weights: Weights, threads: int = 1
) -> NDArray[np.float16]:
    """Proteins × `DEPTHS` × `POOLINGS` × width. Each new protein is stored when it is done."""
    normal = normalise_all(sequences)
    # They would shrink by a tenth, and take longer to read.
    entries = Store(store, {"weights": weights.key, "window": WINDOW}, compression=0)
    found = {sequence: entry[1] for sequence in set(normal) if (entry := entries.read(sequence))}
    if missing := sorted(set(normal) - found.keys(), key=len, reverse=True):
        with waiting("Loading ESM-2"):
            # First, since it says how to install what the import needs.
            folder = weights.folder
            from ppilab.embeddings.esm import Esm

            esm = Esm(folder)

        def compute(sequence: str) -> int:
            found[sequence] = esm.pools(sequence).astype("<f2").tobytes()
            entries.write(sequence, found[sequence], precision=esm.precision)
            return len(sequence)

        with (
            progress("ESM-2", total=sum(map(len, missing)), unit="aa", unit_scale=True) as bar,
            ThreadPoolExecutor(threads) as pool,
        ):
            for residues in pool.map(compute, missing):
                bar.update(residues)
    pools = np.frombuffer(b"".join(found[sequence] for sequence in normal), "<f2")
    return pools.reshape(len(normal), len(DEPTHS), len(POOLINGS), -1 if normal else 0)
