"""Feature selection."""

from ppilab.selection.mrmr import MRMR

__all__ = ["MRMR"]
