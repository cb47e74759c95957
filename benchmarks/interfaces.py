"""Each feature through the API, the command line and the workflow, at three sizes; two threads.

The baseline is the API, timed inside its process: from the files to the result in memory. The
inputs are the best-connected proteins of the shipped pair model's set, embedded by `make models`.
"""

import json
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import pandas as pd
from harness import PPILAB, RESULTS, report, run, timed

import ppilab
from ppilab.config import load_config
from ppilab.datasets.build import Recipe, build_dataset
from ppilab.datasets.dataset import Dataset
from ppilab.features.sources import Sources
from ppilab.io.fasta import read_fasta, write_fasta
from ppilab.io.tables import read_table, write_table
from ppilab.settings import encoder_settings

MANY, FEW = (15, 1500), (50, 200)
STORED = Sources(RESULTS.parent, threads=2)
FILES = "--fasta proteins.fasta --pairs known.tsv"
MINE = {"datasets": {"mine": {"fasta": "proteins.fasta", "pairs": "known.tsv"}}}
STORE = {"embeddings": {"store": str(RESULTS.parent / "embedding_store")}}


class Feature(NamedTuple):
    """`sizes` are a small and a large number of proteins; ten times the large one follows."""

    sizes: tuple[int, int]
    api: Callable[[dict[str, str]], object]
    command: str
    target: str = ""
    config: dict | None = None


def known():
    return build_dataset(Recipe("proteins.fasta", "known.tsv"), 2)[0]


def encoded(name, proteins):
    with TemporaryDirectory(dir=".") as cache:
        sources = Sources(cache, threads=2, database="reference.fasta")
        encoder = sources.pinned(
            encoder_settings(load_config(), name), read_fasta("reference.fasta")
        )
        return sources.encode(proteins, encoder)


def evaluated(_):
    from ppilab.evaluation.study import Study

    study = Study("mine", known(), ["mcd-svm-symmetric"], load_config(), STORED)
    return study.over_splits(["random", "homology"])


def features(name, sizes, options=""):
    command = f"features {name} proteins.fasta {options}"
    target = f"results/features/mine/{name}.npy" if name != "windows" else ""
    config = MINE | {"profiles": {"database": "reference.fasta", "jobs": 2}}
    return Feature(sizes, lambda proteins: encoded(name, proteins), command, target, config)


def scoring(task, options="", **tables):
    def api(proteins):
        given = {name: read_table(path) for name, path in tables.items()}
        return getattr(ppilab.prediction, task)(proteins, **given, sources=STORED)

    command = f"{task} --fasta proteins.fasta {options} --cache {STORED.cache}"
    return Feature(MANY, api, command, task, STORE | {task: {"fasta": "proteins.fasta", **tables}})


FEATURES = {
    **{f"features {name}": features(name, MANY) for name in ("mcd", "ac", "ld")},
    "features windows": features("windows", MANY, "--reference reference.fasta"),
    "features firf": features("firf", (8, 20), "--database reference.fasta"),
    "features esm": features("esm", (8, 15)),
    "dataset": Feature(
        MANY, lambda _: known(), f"dataset {FILES}", "results/datasets/mine/examples.tsv", MINE
    ),
    "evaluate": Feature(FEW, evaluated, f"evaluate {FILES}", "evaluate", MINE),
    "train": Feature(
        FEW,
        lambda _: ppilab.prediction.train(known(), "default", load_config(), STORED),
        f"train {FILES} --cache {STORED.cache}",
    ),
    "predict": scoring("predict", "--pairs pairs.tsv", pairs="pairs.tsv"),
    "predict --self": scoring("predict", "--self"),
    "screen": scoring("screen"),
}


def write_inputs(pooled, count, folder):
    """Proteins; 2 known interactions and 50 random pairs for each; and 100 others to align to."""
    positives, random = pooled.rows[pooled.labels == 1], np.random.default_rng(0)
    order, ids = (
        np.argsort(-np.bincount(positives.ravel()), kind="stable"),
        pd.Index(pooled.proteins),
    )
    inside = random.permutation(positives[np.isin(positives, order[:count]).all(axis=1)])
    pairs = {"known": inside[: 2 * count], "pairs": random.choice(order[:count], (50 * count, 2))}
    for name, rows in pairs.items():
        table = pd.DataFrame({"protein_a": ids[rows[:, 0]], "protein_b": ids[rows[:, 1]]})
        write_table(table, folder / f"{name}.tsv")
    for name, rows in {"proteins": order[:count], "reference": order[-100:]}.items():
        write_fasta({key: pooled.proteins[key] for key in ids[rows]}, folder / f"{name}.fasta")


def measure(name, feature, folder):
    api = run([sys.executable, __file__, "--api", name], folder)
    runs = {"API": api._replace(seconds=float(api.output))}
    runs["command"] = run([PPILAB, *feature.command.split(), "-o", "output"], folder)
    if feature.target:
        shutil.rmtree(folder / "results", ignore_errors=True)
        (folder / "mine.json").write_text(json.dumps(feature.config))
        workflow = [PPILAB, "run", feature.target, "--cores", 2, "--configfile", "mine.json"]
        runs["workflow"] = run(workflow, folder)
    seconds = {f"{interface} s": each.seconds for interface, each in runs.items()}
    return seconds | {"peak MB": max(each.megabytes for each in runs.values())}


def main(names):
    source = RESULTS.parent / "datasets/pooled_pairs"
    pooled = Dataset.load(
        {"proteins": source / "proteins.fasta", "examples": source / "examples.tsv"}
    )
    for name in names:
        feature = FEATURES[name]
        for count in (*feature.sizes, 10 * feature.sizes[1]):
            with TemporaryDirectory() as scratch:
                write_inputs(pooled, count, Path(scratch))
                yield {"feature": name, "proteins": count, **measure(name, feature, Path(scratch))}


if __name__ == "__main__":
    if sys.argv[1:2] == ["--api"]:
        work = FEATURES[sys.argv[2]].api
        print(timed(lambda: work(read_fasta("proteins.fasta")))[0])
    else:
        report("interfaces", main(sys.argv[1:] or FEATURES))
