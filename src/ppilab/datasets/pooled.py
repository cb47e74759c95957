"""Several species' sets as one, with the negatives that a real screen meets."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ppilab.datasets.dataset import Dataset
from ppilab.datasets.negatives import Taken, uniform
from ppilab.datasets.pair_codes import decode, distinct, encode

# Each species' positives and negatives.
_Classes = dict[str, tuple[NDArray, NDArray]]


def pooled(by_species: Mapping[str, Sequence[Dataset]], ratio: float, seed: int) -> Dataset:
    """Proteins are distinct sequences, named by number, and examples have a `species`.

    Of pairs only the positives between two sequences are kept, with `ratio` uniform negatives of
    that species for each. A single protein is positive if any copy is. Either way all species have
    the same share of positives, since a model would otherwise take the species for evidence.
    """
    sets = [dataset for datasets in by_species.values() for dataset in datasets]
    sequences = pd.Index(dict.fromkeys(each for dataset in sets for each in dataset.sequences))
    random, columns, classes = np.random.default_rng(seed), sets[0].id_columns, {}
    for species, datasets in by_species.items():
        rows = np.vstack([sequences.get_indexer(own.sequences)[own.rows] for own in datasets])
        positives = rows[np.concatenate([own.labels for own in datasets]) == 1]
        if len(columns) == 2:
            positives = decode(distinct(encode(positives[positives[:, 0] != positives[:, 1]])))
            count = round(ratio * len(positives))
            negatives = unreported(np.unique(rows), positives, count, random)
        else:
            positives, negatives = np.unique(positives), np.setdiff1d(rows, positives)
        classes[species] = positives, negatives
    if len(columns) == 1:
        classes = _evened(classes, random)
    examples = pd.concat(
        pd.DataFrame(part.astype(str), columns=columns).assign(label=label, species=species)
        for species, parts in classes.items()
        for part, label in zip(parts, (1, 0), strict=True)
    )
    used = np.unique(examples[columns].astype(int))
    return Dataset(dict(zip(used.astype(str).tolist(), sequences[used], strict=True)), examples)


def _evened(classes: _Classes, random: np.random.Generator) -> _Classes:
    """With as many negatives for each positive as the species that has fewest."""
    ratio = min(len(negatives) / len(positives) for positives, negatives in classes.values())
    return {
        species: (
            positives,
            np.sort(random.permutation(negatives)[: round(ratio * len(positives))]),
        )
        for species, (positives, negatives) in classes.items()
    }


def unreported(
    proteins: NDArray, positives: NDArray, count: int, random: np.random.Generator
) -> NDArray[np.int64]:
    """Uniform pairs of these proteins that are not among the positives."""
    taken = Taken(np.arange(proteins.max() + 1), distinct(encode(positives)))
    return uniform(proteins, count, taken, random)
