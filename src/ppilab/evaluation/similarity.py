"""How long a data set's proteins are, and how like the training proteins its test proteins are."""

import numpy as np
import pandas as pd
from scipy import stats

from ppilab.align import local_alignments
from ppilab.datasets.dataset import Dataset


def length_statistics(dataset: Dataset) -> pd.DataFrame:
    """By part or, without a given split, by label. `length_ci95` is the interval's half-width."""
    groups = dataset.examples.get("part", np.where(dataset.labels, "positive", "negative"))
    rows = []
    for group in pd.unique(groups):
        lengths = np.array([len(text) for text in dataset.proteins_in(groups == group).values()])
        rows.append(
            {
                "group": group,
                "proteins": len(lengths),
                "length_mean": lengths.mean(),
                "length_sd": lengths.std(ddof=1),
                "length_ci95": stats.t.ppf(0.975, len(lengths) - 1) * stats.sem(lengths),
            }
        )
    return pd.DataFrame(rows)


def similarity_statistics(
    dataset: Dataset, sample: int, seed: int, threads: int = 1
) -> pd.DataFrame:
    """Align up to `sample` test proteins with every other training protein (BLOSUM62, gaps 11/1).

    Without a given split, every protein is both. Each test protein gets its mean score, mean
    identity and highest identity; the table has the mean and SD of each, identities as fractions.
    """
    training = dataset.proteins_in(dataset.parts == "train")
    tested = dataset.proteins_in(dataset.parts == "test") or training
    names = np.random.default_rng(seed).permutation(list(tested))[:sample]
    found = local_alignments([tested[name] for name in names], training.values(), threads=threads)
    itself = names[:, None] == np.array(list(training))
    scores = np.ma.array(found.scores, mask=itself)
    identities = np.ma.array(found.identities / np.maximum(found.lengths, 1), mask=itself)
    row = {"test_proteins": len(tested), "also_in_training": len(tested.keys() & training.keys())}
    row["sampled"] = len(names)
    for name, values in (
        ("similarity", scores.mean(axis=1)),
        ("identity", identities.mean(axis=1)),
        ("max_identity", identities.max(axis=1)),
    ):
        row |= {name: values.mean(), f"{name}_sd": values.std(ddof=1)}
    return pd.DataFrame([row])
