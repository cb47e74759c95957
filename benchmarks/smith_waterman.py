"""The builtin aligner against ssearch36, pyopal and parasail: yeast proteins × windows."""

import itertools
import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import parasail
import pyopal
from harness import mirror, report, timed

from ppilab.align import smith_waterman, ssearch
from ppilab.io.fasta import read_fasta

WINDOWS = (500, 1000, 5000, 20_000)
THREADS = (1, 2)
PROTEINS = 500
WINDOW_RESIDUES = 60_000
# Gaps 13/3: pyopal and parasail count a gap's first residue in its opening cost.
FIRST, FURTHER = 16, 3


def by_query(score_query, queries, threads):
    """Both libraries release the GIL."""
    with ThreadPoolExecutor(threads) as pool:
        return np.array(list(pool.map(score_query, queries)))


def opal(queries, targets, threads, overflow):
    aligner = pyopal.Aligner("BLOSUM62", gap_open=FIRST, gap_extend=FURTHER)
    database = pyopal.Database(sorted(targets, key=len, reverse=True))
    ranks = np.argsort(np.argsort([-len(target) for target in targets], kind="stable"))

    def score_query(query):
        hits = aligner.align(query, database, mode="score", overflow=overflow, algorithm="sw")
        return [hit.score for hit in hits]

    return by_query(score_query, queries, threads)[:, ranks]


def sail(queries, targets, threads, kernel):
    def score_query(query):
        profile = parasail.profile_create_sat(query, parasail.blosum62)
        return [kernel(profile, target, FIRST, FURTHER).score for target in targets]

    return by_query(score_query, queries, threads)


PEERS = {
    "ssearch36": [ssearch],
    "pyopal": [partial(opal, overflow=overflow) for overflow in ("simple", "buckets")],
    "parasail": [
        partial(sail, kernel=kernel)
        for kernel in (parasail.sw_striped_profile_sat, parasail.sw_scan_profile_sat)
    ],
}


def exchanged(align):
    return lambda queries, targets, threads: align(targets, queries, threads=threads).T


def fastest_mode(modes, proteins, windows):
    """Try each mode on a small sample, with the proteins and with the windows as queries."""
    trials = [(mode, proteins[:4], windows) for mode in modes]
    trials += [(exchanged(mode), proteins[:200], windows[::30]) for mode in modes]

    def seconds_a_cell(trial):
        mode, *sample = trial
        return timed(partial(mode, *sample, threads=1))[0] / cells(*sample)

    return min(trials, key=seconds_a_cell)[0]


def cells(queries, targets):
    return sum(map(len, queries)) * sum(map(len, targets))


def main():
    proteome = list(read_fasta(mirror() / "zaki/data_ex4/tr_seq_8917.txt").values())
    proteins = random.Random(0).sample(proteome, PROTEINS)
    joined = "".join(proteome)[:WINDOW_RESIDUES]
    smith_waterman(proteins[:100], proteins[:100])  # Compiles or loads the kernels.
    rows = []
    for window in WINDOWS:
        windows = [joined[start : start + window] for start in range(0, len(joined), window)]
        billions = cells(proteins, windows) / 1e9
        peers = {name: fastest_mode(modes, proteins, windows) for name, modes in PEERS.items()}
        for threads in THREADS:
            speeds, results = {}, []
            for name, align in {"ppilab": smith_waterman, **peers}.items():
                seconds, scores = timed(partial(align, proteins, windows, threads=threads))
                speeds[name] = billions / seconds
                results.append(scores)
            assert all(itertools.starmap(np.array_equal, itertools.pairwise(results)))
            rows.append(
                {
                    "window": window,
                    "threads": threads,
                    **{f"{name} (Gcells/s)": speed for name, speed in speeds.items()},
                    "ratio to fastest peer": speeds["ppilab"] / max(map(speeds.get, peers)),
                }
            )
    report("smith_waterman", rows)


if __name__ == "__main__":
    main()
