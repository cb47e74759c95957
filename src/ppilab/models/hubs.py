"""A hub's pairs count for less, so that a few well-studied proteins do not make the model."""

from numpy.typing import NDArray


def hub_weights(degrees: NDArray) -> NDArray:
    return (degrees + 5) ** -0.25
