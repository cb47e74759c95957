"""A small neural network, the same for both proteins, whose outputs are alike if they pair."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ppilab.models.blocks import in_blocks
from ppilab.models.chance import by_chance, hub_weights, separate_networks
from ppilab.models.components import unit

_HIDDEN, _OUTPUTS = 256, 32
# Unit vectors are lengthened by the gain; the noise that training adds is on that scale.
_GAIN, _NOISE, _DROPOUT = 8, 0.35, 0.3
_PROTEINS_A_STEP, _EPOCHS, _FEWEST_STEPS, _MOST_STEPS = 700, 70, 150, 800
# Adam's rates for the two layers, and for the logistic curve that follows the cosine.
_RATES = (0.002, 0.002, 0.002, 0.002, 0.05)
# The result is a running mean of the steps' weights, with this share of the newest.
_AVERAGING = 0.03


@dataclass(frozen=True)
class Twins:
    hidden: NDArray[np.float16]
    hidden_bias: NDArray[np.float16]
    output: NDArray[np.float16]
    output_bias: NDArray[np.float16]

    @classmethod
    def fit(cls, vectors: NDArray, pairs: NDArray, positive: NDArray[np.bool_], seed: int) -> Self:
        """Only the proteins in `pairs` are looked at.

        The positives are set against all pairs of their network, each protein as frequent as among
        the negatives. A step thus sees hundreds of times as many negatives as were given.
        """
        used, rows = np.unique(pairs, return_inverse=True)
        inputs, random = (_GAIN * vectors[used]).astype(np.float32), np.random.default_rng(seed)
        edges = rows[positive]
        hits, misses = (
            np.bincount(r.ravel(), minlength=len(used)) for r in (edges, rows[~positive])
        )
        share, networks = min(_PROTEINS_A_STEP / len(used), 1), separate_networks(rows)
        by_protein = hub_weights(hits, networks)
        weights = by_protein[edges].prod(axis=1)
        weights /= weights.sum() * share**2
        # Within each network, the negatives weigh as much as the positives.
        background = by_chance(misses * by_protein, networks)
        totals = np.bincount(networks[edges[:, 0]], weights, background.shape[1])
        background *= np.sqrt(totals) / background.sum(axis=0).clip(1e-9)

        values = first_values(inputs.shape[1], random)
        means, squares = ([np.zeros_like(value) for value in values] for _ in range(2))
        averages = [value.copy() for value in values]
        for step in range(1, min(max(round(_EPOCHS / share), _FEWEST_STEPS), _MOST_STEPS) + 1):
            taken = random.random(len(used)) < share
            among = np.flatnonzero(taken[edges[:, 0]] & taken[edges[:, 1]])
            batch = inputs[taken]
            batch += (random.random(batch.shape, np.float32) - 0.5) * (_NOISE * 12**0.5)
            alive = random.random((len(batch), _HIDDEN), np.float32) > _DROPOUT
            own = (np.cumsum(taken) - 1)[edges[among]], weights[among], background[taken]
            slopes = gradients(values, batch, alive / np.float32(1 - _DROPOUT), *own)
            state = zip(values, slopes, means, squares, averages, _RATES, strict=True)
            for value, slope, mean, square, average, rate in state:
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope - square)
                unbiased = rate * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
                value -= unbiased * mean / (np.sqrt(square) + 1e-8)
                average += _AVERAGING * (value - average)
        averages[0] *= _GAIN
        return cls(*(average.astype(np.float16) for average in averages[:4]))

    def directions(self, vectors: NDArray) -> NDArray[np.float64]:
        def outputs(block: NDArray) -> NDArray:
            return (block @ self.hidden + self.hidden_bias).clip(0) @ self.output

        return unit(in_blocks(outputs, vectors) + self.output_bias)


def first_values(width: int, random: np.random.Generator) -> list[NDArray[np.float32]]:
    """Each layer's matrix and bias, and the curve's intercept and slope."""
    values = []
    for inputs, outputs in ((width, _HIDDEN), (_HIDDEN, _OUTPUTS)):
        values += [random.uniform(-1, 1, (inputs, outputs)) / inputs**0.5, np.zeros(outputs)]
    return [value.astype(np.float32) for value in (*values, np.array([-1, 2]))]


def gradients(
    values: Sequence[NDArray],
    inputs: NDArray,
    dropout: NDArray,
    positives: NDArray[np.intp],
    weights: NDArray,
    background: NDArray,
) -> list[NDArray]:
    """Of the logistic loss on the cosines between outputs, by each of `values`.

    The `positives` have their `weights`. Any two proteins are also a negative, which weighs the
    product of their rows of `background`.
    """
    first, first_bias, second, second_bias, (intercept, slope) = values
    hidden = inputs @ first + first_bias
    passed = (hidden > 0) * dropout
    hidden *= passed
    outputs = hidden @ second + second_bias
    lengths = np.linalg.norm(outputs, axis=1, keepdims=True).clip(1e-6)
    outputs /= lengths
    cosines, (a, b) = outputs @ outputs.T, positives.T
    chances = 1 / (1 + np.exp(-intercept - slope * cosines))
    errors = chances * (background @ background.T)
    np.fill_diagonal(errors, 0)
    np.add.at(errors, (a, b), (chances[a, b] - 1) * weights)

    by_direction = slope * (errors @ outputs + errors.T @ outputs)
    by_output = (by_direction - outputs * np.vecdot(by_direction, outputs)[:, None]) / lengths
    by_hidden = (by_output @ second.T) * passed
    return [
        inputs.T @ by_hidden,
        by_hidden.sum(axis=0),
        hidden.T @ by_output,
        by_output.sum(axis=0),
        np.array([errors.sum(), np.vdot(errors, cosines)]),
    ]
