"""Prefiltered against exact PSI-BLAST profiles, on random yeast proteins and two threads."""

import argparse
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from harness import RESULTS, mirrored, report, timed

from ppilab.datasets.sip_sets import YEAST_FILES, sip_yeast
from ppilab.profiles import Database, Settings, compute_profiles, load_profiles
from ppilab.profiles.samples import seeded_sample

EXACT, PREFILTERED = Settings("exact"), Settings("prefiltered")


def cost(sequences, database, store, settings):
    """Proteins searched, CPU seconds of this process and its programs, and wall seconds."""
    before = sum(os.times()[:4])
    wall, searched = timed(lambda: compute_profiles(sequences, database, store, settings, 2))
    return np.array([searched, sum(os.times()[:4]) - before, wall])


def exact_cost(sequences, database, store):
    """The cost is kept beside the profiles, so that a rerun need not search again to time them."""
    log = store / f"exact_cost_{database.sha256[:16]}.json"
    total = np.array(json.loads(log.read_text())) if log.exists() else np.zeros(3)
    for start in range(0, len(sequences), 50):
        spent = cost(sequences[start : start + 50], database, store, EXACT)
        if spent[0]:
            total += spent
            log.write_text(json.dumps(total.tolist()))
    if total[0] != len(sequences):
        raise SystemExit(f"{store} has the cost of {total[0]:.0f} exact searches. Use a new store.")
    return total


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    prepared = str(RESULTS.parent / "databases/reference")
    parser.add_argument("--database", type=Database.open, default=prepared)
    parser.add_argument("--store", type=Path, default=RESULTS / "exact_profiles")
    parser.add_argument("--proteins", type=int, default=100)
    arguments = parser.parse_args()
    database = arguments.database
    sequences = seeded_sample(sip_yeast(mirrored(YEAST_FILES)).sequences, arguments.proteins, 0)

    costs = {EXACT: exact_cost(sequences, database, arguments.store)}
    profiles = {EXACT: load_profiles(sequences, database, arguments.store, EXACT)}
    with TemporaryDirectory() as store:
        costs[PREFILTERED] = cost(sequences, database, store, PREFILTERED)
        profiles[PREFILTERED] = load_profiles(sequences, database, store, PREFILTERED)

    rows = []
    for settings, (searched, cpu, wall) in costs.items():
        pairs = list(zip(profiles[settings], profiles[EXACT], strict=True))
        correlations = [np.corrcoef(a.scores.ravel(), b.scores.ravel())[0, 1] for a, b in pairs]
        rows.append(
            {
                "mode": settings.mode,
                "proteins": len(sequences),
                "CPU s/protein": cpu / searched,
                "wall s/protein": wall / searched,
                "CPU speed-up": costs[EXACT][1] / cpu,
                "wall speed-up": costs[EXACT][2] / wall,
                "median correlation": np.median(correlations),
                "mean": np.mean(correlations),
                "10th percentile": np.percentile(correlations, 10),
                "identical": sum(np.array_equal(a.scores, b.scores) for a, b in pairs),
                "no hit": sum(profile.no_hit for profile in profiles[settings]),
            }
        )
    report("profiles", rows)


if __name__ == "__main__":
    main()
