"""Mutual information between three-state features, counted on bits."""

from typing import Any

import numpy as np
from numba import njit, types
from numba.extending import intrinsic
from numpy.typing import NDArray
from scipy.special import xlogy


class Information:
    """Holds each feature as two rows of bits (is low, is high), a bit an example."""

    def __init__(self, states: NDArray[np.int8]) -> None:
        self._n_examples = len(states)
        self._bits = _bit_rows(np.ascontiguousarray(states), np.array([-1, 1], dtype=np.int8))
        self._counts = np.bitwise_count(self._bits).sum(axis=2, dtype=np.int64)
        whole_numbers = np.arange(self._n_examples + 1)
        self._n_log_n = xlogy(whole_numbers, whole_numbers) / np.log(2)

    @property
    def varies(self) -> NDArray[np.bool_]:
        """Whether each feature takes more than one state."""
        return self._counts.any(axis=1) & (self._counts.max(axis=1) < self._n_examples)

    def with_classes(self, labels: NDArray, features: NDArray[np.intp]) -> NDArray[np.float64]:
        """Bits of information that each of `features` shares with the labels."""
        classes, numbers = np.unique(labels, return_inverse=True)
        return self._with(_bit_rows(numbers[:, None], np.arange(1, len(classes)))[0], features)

    def with_feature(self, feature: int, features: NDArray[np.intp]) -> NDArray[np.float64]:
        """Bits of information that each of `features` shares with `feature`."""
        return self._with(self._bits[feature], features)

    def _with(self, target: NDArray[np.uint64], features: NDArray[np.intp]) -> NDArray[np.float64]:
        sizes = np.bitwise_count(target).sum(axis=1, dtype=np.int64)
        return _information(target, sizes, self._bits, self._counts, features, self._n_log_n)


def _population_count(typing_context: Any, word: Any) -> Any:
    return types.int64(types.uint64), lambda context, builder, _, words: builder.ctpop(words[0])


_count_bits: Any = intrinsic(_population_count)


@njit(cache=True, nogil=True)
def _bit_rows(states: NDArray[np.integer], wanted: NDArray[np.integer]) -> NDArray[np.uint64]:
    """Features × wanted states × words."""
    n_examples, n_features = states.shape
    bits = np.empty((n_features, len(wanted), (n_examples + 63) // 64), np.uint64)
    for word in range(bits.shape[2]):
        block = states[64 * word : 64 * word + 64]
        for row, state in enumerate(wanted):
            words = np.zeros(n_features, np.uint64)
            for example in range(len(block)):
                for feature in range(n_features):
                    words[feature] |= np.uint64(block[example, feature] == state) << np.uint64(
                        example
                    )
            for feature in range(n_features):
                bits[feature, row, word] = words[feature]
    return bits


@njit(cache=True, nogil=True)
def _information(
    target: NDArray[np.uint64],
    sizes: NDArray[np.int64],
    bits: NDArray[np.uint64],
    counts: NDArray[np.int64],
    features: NDArray[np.intp],
    n_log_n: NDArray[np.float64],
) -> NDArray[np.float64]:
    """H(feature) − H(feature | target). One state of each has no bits; it is what is left."""
    n = len(n_log_n) - 1
    information = np.empty(len(features))
    for place, feature in enumerate(features):
        lows, highs, size = counts[feature, 0], counts[feature, 1], n
        total = _total_entropy(lows, highs, size, n_log_n)
        for state in range(len(target)):
            low = high = 0
            for word in range(target.shape[1]):
                low += _count_bits(target[state, word] & bits[feature, 0, word])
                high += _count_bits(target[state, word] & bits[feature, 1, word])
            total -= _total_entropy(low, high, sizes[state], n_log_n)
            lows, highs, size = lows - low, highs - high, size - sizes[state]
        information[place] = max(total - _total_entropy(lows, highs, size, n_log_n), 0.0) / n
    return information


@njit(cache=True, nogil=True, inline="always")
def _total_entropy(low: int, high: int, size: int, n_log_n: NDArray[np.float64]) -> float:
    return n_log_n[size] - (n_log_n[low] + n_log_n[high]) - n_log_n[size - low - high]
