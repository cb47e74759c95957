"""The published data sets by name: the files of the manifest that each needs, and its importer."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ppilab.datasets import later_sets, mcd_sets, sip_sets, zaki_sets
from ppilab.datasets.dataset import Dataset


class Source(NamedTuple):
    files: tuple[str, ...]
    importer: Callable[[Mapping[str, Path]], Dataset]

    def read(self, mirror: Path) -> Dataset:
        return self.importer({name: mirror / name for name in self.files})


CATALOGUE = {
    "guo_yeast": Source(mcd_sets.GUO_FILES, mcd_sets.guo_yeast),
    "martin_hpylori": Source(mcd_sets.MARTIN_FILES, mcd_sets.martin_hpylori),
    "sip_yeast": Source(sip_sets.YEAST_FILES, sip_sets.sip_yeast),
    "sip_yeast_clean": Source(sip_sets.YEAST_FILES, sip_sets.sip_yeast_clean),
    "sip_human_rebuilt": Source(sip_sets.HUMAN_REBUILT_FILES, sip_sets.sip_human_rebuilt),
    "sip_human_original": Source(sip_sets.HUMAN_ORIGINAL_FILES, sip_sets.sip_human_original),
    "bernett_human": Source(later_sets.BERNETT_FILES, later_sets.bernett_human),
    "bernett_short": Source(later_sets.BERNETT_FILES, later_sets.bernett_short),
    "guo_yeast_pipr": Source(later_sets.PIPR_FILES, later_sets.guo_yeast_pipr),
    **{
        name: Source(zaki_sets.zaki_files(name), partial(zaki_sets.zaki_set, name))
        for name in zaki_sets.PARTS
    },
}
