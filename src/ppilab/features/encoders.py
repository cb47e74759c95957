"""Encoders by the names that the configuration and the command line use."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ppilab.features.autocovariance import auto_covariance, auto_covariance_names
from ppilab.features.ctd import LOCAL_REGIONS, ctd_names, local_descriptors, mcd, mcd_regions


class Encoder(NamedTuple):
    values: Callable[..., NDArray[np.float64]]
    names: Callable[..., list[str]]


ENCODERS = {
    "mcd": Encoder(mcd, lambda **options: ctd_names(mcd_regions(**options))),
    "ac": Encoder(auto_covariance, auto_covariance_names),
    "ld": Encoder(local_descriptors, lambda: ctd_names(LOCAL_REGIONS)),
}
