"""The splits that say what a score is worth. Copies of an example never straddle one.

A split has a row an example and a column a fold, saying `train`, `unused`, `test`, or for Park and
Marcotte's split the test example's class.
"""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ppilab.datasets.dataset import Dataset
from ppilab.datasets.disjoint import NO_GROUP, disjoint_groups, families_of, verified_by_blast
from ppilab.datasets.exposure import CLASSES, trained_proteins
from ppilab.datasets.splits import as_table, check_folds, random_folds
from ppilab.errors import InputError

# One fold of a larger set already tests more examples than most sets hold.
MAX_EXAMPLES_FOR_ALL_FOLDS = 100_000
# With a third of the proteins held out, only a third of the pairs would be left to train on.
_FEWEST_PARK_GROUPS = 5


def make_split(
    kind: str,
    dataset: Dataset,
    homologues: pd.DataFrame,
    folds: int,
    identity: float,
    seed: int,
    threads: int = 1,
) -> pd.DataFrame:
    """`homologues` is from `find_homologues`. A split that does not suit the set has no fold."""
    if kind == "given":
        return given_split(dataset, [dataset.parts] if "test" in dataset.parts else [])
    if kind == "validation":
        renamed = pd.Series(dataset.parts).map({"train": "train", "validation": "test"}).to_numpy()
        return given_split(dataset, [renamed] if "validation" in dataset.parts else [])
    check_folds(dataset.labels, folds)
    if kind == "random":
        columns = list(_random(dataset, folds, seed))
    elif kind == "park":
        columns = list(_park(dataset, folds, seed)) if dataset.rows.shape[1] == 2 else []
    else:
        groups = disjoint_groups(
            dataset, homologues[homologues["identity"] > identity], folds, seed
        )
        groups = verified_by_blast(groups, dataset.sequences, identity, threads)
        columns = list(disjoint_folds(dataset, groups))
    return _usable(dataset, columns, kind)


def family_split(dataset: Dataset, close: pd.DataFrame, folds: int, seed: int) -> pd.DataFrame:
    """Families of `close` homologues dealt at random, so that test pairs are like any others."""
    check_folds(dataset.labels, folds)
    families = families_of(len(dataset.proteins), close)
    groups = np.random.default_rng(seed).permutation(families.max() + 1)[families] % folds
    return _usable(dataset, list(disjoint_folds(dataset, groups)), "homology")


def _usable(dataset: Dataset, columns: list[NDArray], kind: str) -> pd.DataFrame:
    usable = [parts for parts in columns if _has_both_classes(dataset, parts)]
    if not usable and (columns or kind == "homology"):
        raise InputError(
            f"No fold of the {kind} split has both classes in training and in testing: the set is "
            "too small, or one family holds most of it. Use fewer folds or a higher identity limit."
        )
    return as_table(usable[: 1 if len(dataset.examples) > MAX_EXAMPLES_FOR_ALL_FOLDS else None])


def given_split(dataset: Dataset, columns: list[NDArray]) -> pd.DataFrame:
    """Someone else's folds, less their validation part and test examples that repeat training."""
    folds = []
    for parts in columns:
        repeats = np.isin(dataset.copies, dataset.copies[parts == "train"])
        folds.append(_parts(parts == "train", (parts == "test") & ~repeats))
        if not _has_both_classes(dataset, folds[-1]):
            raise InputError("The given training and test examples must each hold both classes.")
    return as_table(folds)


def disjoint_folds(dataset: Dataset, groups: NDArray[np.intp]) -> Iterator[NDArray]:
    """Test within one group of proteins, and train on the examples that do not touch it."""
    members = groups[dataset.rows]
    placed = (members != NO_GROUP).all(axis=1)
    for group in range(groups.max() + 1):
        yield _parts(placed & (members != group).all(axis=1), (members == group).all(axis=1))


def _random(dataset: Dataset, folds: int, seed: int) -> Iterator[NDArray]:
    first_copies = np.unique(dataset.copies, return_index=True)[1]
    for _, test in random_folds(dataset.labels[first_copies], folds, seed):
        tested = np.isin(dataset.copies, test)
        yield _parts(~tested, tested)


def _park(dataset: Dataset, folds: int, seed: int) -> Iterator[NDArray]:
    """One training set a fold, so that the classes differ only in what it has seen."""
    random, count = np.random.default_rng(seed), max(folds, _FEWEST_PARK_GROUPS)
    protein_groups, pair_groups = (
        random.permutation(numbers.max() + 1)[numbers] % count
        for numbers in (dataset.sequence_numbers, dataset.copies)
    )
    for fold in range(folds):
        training = (protein_groups[dataset.rows] != fold).all(axis=1) & (pair_groups != fold)
        seen = trained_proteins(dataset, training)[dataset.rows].sum(axis=1)
        yield np.where(training, "train", CLASSES[seen])


def _parts(training: NDArray[np.bool_], test: NDArray[np.bool_]) -> NDArray:
    return np.select([training, test], ["train", "test"], "unused")


def _has_both_classes(dataset: Dataset, parts: NDArray) -> bool:
    sides = parts == "train", ~np.isin(parts, ["train", "unused"])
    return all(len(np.unique(dataset.labels[side])) == 2 for side in sides)
