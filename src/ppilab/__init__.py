"""Predict protein-protein interactions and self-interacting proteins from sequence."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

__version__ = "0.3.0"


def __getattr__(name: str) -> ModuleType:
    """Stages load on first use, with no library's help: the Snakefile needs only Snakemake."""
    if not (name.isidentifier() and find_spec(f"{__name__}.{name}")):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.{name}")
