"""Encoders: each turns sequences into one row of numbers a protein."""

import lazy_loader

# Scoring stored embeddings needs no Numba.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
