"""A SIMULATED proteome for the offline example. No figure measured on it says anything of biology.

Proteins are mutated copies of domain families joined by linkers. Two proteins interact if they
carry families that were planted as partners, and a protein binds itself if it carries one of the
self-binding families.
"""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ppilab.datasets.dataset import Dataset
from ppilab.errors import InputError
from ppilab.io.sequences import AMINO_ACIDS

FAMILIES = 8
SELF_BINDING = {0}
_LABEL_NOISE = 0.03
_HOMOLOGUES_EACH = 5


@dataclass(frozen=True)
class SimulatedProteome:
    pairs: Dataset
    self_interactions: Dataset
    homologues: dict[str, str]


def simulate(seed: int, proteins: int, pairs: int) -> SimulatedProteome:
    random = np.random.default_rng(seed)
    # Each family favours its own few amino acids, as real ones do.
    tastes = random.dirichlet(np.full(len(AMINO_ACIDS), 0.7), size=FAMILIES)
    domains = [random.choice(len(taste), random.integers(50, 90), p=taste) for taste in tastes]

    families, residues = {}, {}
    for number in range(proteins):
        name = f"SIM{number + 1:04}"
        carried = random.choice(FAMILIES, random.integers(1, 3), replace=False)
        parts = [_linker(random)]
        for family in carried:
            parts += [_mutated(domains[family], 0.2, random), _linker(random)]
        families[name], residues[name] = set(carried.tolist()), np.concatenate(parts)

    sequences = {name: _letters(codes) for name, codes in residues.items()}
    self_binding = [bool(carried & SELF_BINDING) for carried in families.values()]
    singles = pd.DataFrame({"protein": list(families), "label": _noisy(self_binding, random)})
    homologues = {
        f"{name}_homologue{copy + 1}": _letters(_mutated(codes, 0.3, random))
        for name, codes in residues.items()
        for copy in range(_HOMOLOGUES_EACH)
    }
    return SimulatedProteome(
        Dataset(sequences, _balanced_pairs(families, pairs, random)),
        Dataset(sequences, singles),
        homologues,
    )


def _balanced_pairs(
    families: dict[str, set[int]], n_pairs: int, random: np.random.Generator
) -> pd.DataFrame:
    pairs = pd.DataFrame(combinations(families, 2), columns=["protein_a", "protein_b"])
    # Families 0 and 1 are partners, 2 and 3, and so on.
    partners = {name: {family ^ 1 for family in carried} for name, carried in families.items()}
    planted = [bool(partners[a] & families[b]) for a, b in pairs.to_numpy()]
    if sum(planted) < n_pairs // 2:
        raise InputError(f"{len(families)} simulated proteins are too few for {n_pairs} pairs.")
    pairs = pairs.assign(label=planted).groupby("label").sample(n_pairs // 2, random_state=random)
    pairs["label"] = _noisy(pairs["label"].tolist(), random)
    pairs["part"] = np.where(np.arange(len(pairs)) % 4, "train", "test")
    return pairs.sort_values("label", ascending=False, kind="stable", ignore_index=True)


def _noisy(labels: list[bool], random: np.random.Generator) -> NDArray[np.int64]:
    return (np.array(labels) ^ (random.random(len(labels)) < _LABEL_NOISE)).astype(np.int64)


def _linker(random: np.random.Generator) -> NDArray[np.int64]:
    return random.integers(len(AMINO_ACIDS), size=random.integers(5, 20))


def _mutated(codes: NDArray, rate: float, random: np.random.Generator) -> NDArray:
    changed = random.random(len(codes)) < rate
    return np.where(changed, random.integers(len(AMINO_ACIDS), size=len(codes)), codes)


def _letters(codes: NDArray) -> str:
    return "".join(AMINO_ACIDS[code] for code in codes)
