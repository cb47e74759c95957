"""Encoders: each turns sequences into one row of numbers a protein."""

from ppilab.features.autocovariance import auto_covariance
from ppilab.features.ctd import ctd, local_descriptors, mcd
from ppilab.features.encoders import ENCODERS

__all__ = ["ENCODERS", "auto_covariance", "ctd", "local_descriptors", "mcd"]
