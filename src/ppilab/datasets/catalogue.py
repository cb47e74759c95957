"""The published data sets by name: the files of the manifest that each needs, and its importer."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from ppilab.datasets import mcd_sets
from ppilab.datasets.dataset import Dataset


class Source(NamedTuple):
    files: tuple[str, ...]
    importer: Callable[[Mapping[str, Path]], Dataset]


CATALOGUE = {
    "guo_yeast": Source(mcd_sets.GUO_FILES, mcd_sets.guo_yeast),
    "martin_hpylori": Source(mcd_sets.MARTIN_FILES, mcd_sets.martin_hpylori),
}
