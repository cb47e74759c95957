"""Which pairs a network would hold by chance. A model learns how the real ones differ from that."""

import numpy as np
from numpy.typing import NDArray

_SMALLEST_NETWORK = 200


def hub_weights(degrees: NDArray, networks: NDArray[np.intp]) -> NDArray:
    """Pairs count for less at a hub and in a large network, so that neither makes the model."""
    sizes = np.bincount(networks, degrees).clip(1)
    return (degrees + 5) ** -0.25 * (sizes / sizes.max())[networks] ** -0.125


def separate_networks(pairs: NDArray[np.intp]) -> NDArray[np.intp]:
    """A number for each protein, shared within a network that no pair leaves, such as a species'.

    Small fragments say nothing of where pairs were looked for, and count with the largest.
    """
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    graph = coo_array((np.ones(len(pairs)), pairs.T), shape=(pairs.max() + 1,) * 2)
    parts = connected_components(graph, directed=False)[1]
    sizes = np.bincount(parts)
    parts[sizes[parts] < _SMALLEST_NETWORK] = sizes.argmax()
    return np.unique(parts, return_inverse=True)[1]


def by_chance(degrees: NDArray, networks: NDArray[np.intp]) -> NDArray[np.float32]:
    """Proteins × networks. The product of two rows is how often those two would meet."""
    own = degrees[:, None] * (networks[:, None] == np.arange(networks.max() + 1))
    return (own / np.sqrt(own.sum(axis=0).clip(1e-9))).astype(np.float32)
