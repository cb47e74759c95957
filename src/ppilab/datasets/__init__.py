"""Labelled sets of pairs or single proteins, in one common form."""
