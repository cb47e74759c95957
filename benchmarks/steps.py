"""The library's steps on SIMULATED input, at a usual size and ten times that; one thread.

Plumbing stands beside the library call that users would otherwise make. The kernels' peers have
their own benchmarks.
"""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from Bio import SeqIO
from harness import peak_of, report, timed
from matplotlib.figure import Figure
from scipy.special import expit
from sklearn.metrics import average_precision_score, roc_auc_score
from threadpoolctl import threadpool_limits

from ppilab.align import smith_waterman
from ppilab.datasets.dataset import Dataset
from ppilab.evaluation.bootstrap import Bootstrap
from ppilab.features import mcd
from ppilab.io.examples import read_examples
from ppilab.io.fasta import read_fasta, write_fasta
from ppilab.io.sequences import AMINO_ACIDS
from ppilab.io.tables import write_features, write_table
from ppilab.models import Pairs, PairSVC, RandomProjectionEnsemble, Recommended
from ppilab.report.figures import roc_figure, save_figure
from ppilab.selection import MRMR

RESAMPLES = 50


def simulated(count):
    """Proteins of 50 to 850 residues, and 50 random pairs for each, in the columns of `predict`."""
    random, letters = np.random.default_rng(count), np.array(list(AMINO_ACIDS))
    lengths = random.integers(50, 850, count)
    proteins = {f"P{n}": "".join(random.choice(letters, size)) for n, size in enumerate(lengths)}
    ids, labels = (
        random.choice(list(proteins), (2, 50 * count)),
        random.integers(2, size=50 * count),
    )
    table = pd.DataFrame({"protein_a": ids[0], "protein_b": ids[1], "label": labels})
    scores, closeness = random.normal(labels), random.random((2, len(labels))).round(2)
    columns = {"probability": expit(scores - 5), "prevalence": 0.01}
    columns |= {"closeness_a": closeness[0], "closeness_b": closeness[1]}
    return Dataset(proteins, table.assign(score=scores, **columns))


def resampled_by_scikit_learn(data):
    random, count = np.random.default_rng(0), len(data.proteins)
    for _ in range(RESAMPLES):
        weights = np.bincount(random.integers(count, size=count), minlength=count)[data.rows]
        for metric in (roc_auc_score, average_precision_score):
            metric(data.labels, data.examples["score"], sample_weight=weights.prod(axis=1))


def empty_figure(paths):
    figure = Figure(figsize=(5.4, 4.6))
    figure.add_subplot()
    for path in paths:
        figure.savefig(path, dpi=200)


def steps(count, folder):
    """By name and size: the work and, for plumbing, its baseline's name and work."""
    data, fasta, table = simulated(count), folder / "in.fasta", folder / "table.tsv"
    write_fasta(data.proteins, fasta)
    pairs, features, ids = data.examples, mcd(data.sequences), list(data.proteins)
    scores = pairs.assign(example=pairs.index, fold=1, dataset="simulated", method="noise")
    figures = [folder / "roc.png", folder / "roc.svg"]
    few, single = Pairs(features, data.rows[:count]), features[:, 0] > np.median(features[:, 0])
    planted = single[few.rows[:, 0]] == single[few.rows[:, 1]]
    return {
        ("Read FASTA", count): (
            partial(read_fasta, fasta),
            "Bio.SeqIO",
            lambda: {each.id: str(each.seq) for each in SeqIO.parse(fasta, "fasta")},
        ),
        ("Write scored pairs", len(pairs)): (
            partial(write_table, pairs, table, "%.5g"),
            "pandas",
            partial(pairs.to_csv, table, sep="\t", index=False, float_format="%.5g"),
        ),
        ("Read and check them", len(pairs)): (
            partial(read_examples, table, data.proteins),
            "pandas, unchecked",
            partial(pd.read_csv, table, sep="\t"),
        ),
        ("Write MCD descriptors", count): (
            partial(write_features, ids, ["name"] * features.shape[1], features, table),
            "numpy.savetxt",
            partial(np.savetxt, table, features, "%.9g", "\t"),
        ),
        (f"{RESAMPLES} resamples of pairs", len(pairs)): (
            lambda: Bootstrap(data, RESAMPLES, 0).metrics(scores),
            "scikit-learn",
            partial(resampled_by_scikit_learn, data),
        ),
        ("ROC figure of pairs", len(pairs)): (
            lambda: save_figure(roc_figure(scores, scores[:0].assign(auroc=0)), figures),
            "empty axes",
            partial(empty_figure, figures),
        ),
        ("Align proteins with 100", count): (
            partial(smith_waterman, data.sequences, data.sequences[:100]),
        ),
        ("mRMR on proteins", count): (partial(MRMR().fit, features, single),),
        ("Fit the SVM to pairs", count): (partial(PairSVC().fit, few, planted),),
        ("Fit the ensemble to proteins", count): (
            partial(RandomProjectionEnsemble().fit, features[:, :300], single),
        ),
        ("Fit `default` to pairs", len(pairs)): (
            partial(Recommended().fit, Pairs(features, data.rows), data.labels),
        ),
    }


def measure(count, folder):
    for (step, size), (work, *baseline) in steps(count, folder).items():
        seconds, megabytes = peak_of(work)
        row = {"step": step, "size": size, "s": seconds, "MB": megabytes}
        if baseline:
            peer = timed(baseline[1])[0]
            row |= {"baseline": baseline[0], "its s": peer, "ratio": peer / seconds}
        yield row


if __name__ == "__main__":
    with TemporaryDirectory() as name, threadpool_limits(1):
        _warm_up, *sizes = (list(measure(count, Path(name))) for count in (100, 1000, 10_000))
    report("steps", (row for rows in zip(*sizes, strict=True) for row in rows))
