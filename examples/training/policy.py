"""A network with one hidden layer that scores legal actions, and learns by policy gradient."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from features import Features
from numpy.typing import NDArray

HIDDEN = 32
LEARNING_RATE = 0.01

Floats = NDArray[np.float32]


@dataclass
class Choice:
    """One decision in each of many games. Most arrays have a row for each legal action."""

    games: NDArray[Any]
    inputs: Floats
    hidden: Floats
    surprise: Floats  # the slope of the chosen action's log-probability against each score
    actions: NDArray[Any]  # one for each game


class Policy:
    def __init__(self, features: Features, rng: np.random.Generator) -> None:
        self.features = features
        # With outer weights of 0, the untrained policy plays at random.
        self.inner = rng.normal(0, 0.3, (features.count, HIDDEN)).astype(np.float32)
        self.outer = np.zeros(HIDDEN, np.float32)
        self.optimisers = [Adam(self.inner), Adam(self.outer)]

    def choose(
        self, observations: NDArray[np.uint8], masks: NDArray[Any], rng: np.random.Generator
    ) -> Choice:
        games, actions = np.divmod(np.flatnonzero(masks.view(bool)), masks.shape[1])
        firsts = np.searchsorted(games, np.arange(len(masks)))
        inputs = self.features.of(observations, games, actions)
        hidden = np.maximum(inputs @ self.inner, 0)
        scores = hidden @ self.outer

        weights = np.exp(scores - np.maximum.reduceat(scores, firsts)[games])
        chances = weights / np.add.reduceat(weights, firsts)[games]

        # The best score under Gumbel noise is a draw with those chances.
        noisy = scores + rng.gumbel(size=len(scores))
        chosen = noisy == np.maximum.reduceat(noisy, firsts)[games]
        picks = np.maximum.reduceat(actions * chosen, firsts)
        return Choice(games, inputs, hidden, chosen - chances, picks)

    def learn(self, choices: Sequence[Choice], advantages: Floats) -> None:
        """Make each choice more or less likely, as its advantage is above or below 0."""
        inner_slope, outer_slope = np.zeros_like(self.inner), np.zeros_like(self.outer)
        for choice, advantage in zip(choices, advantages):
            score_slope = choice.surprise * advantage[choice.games]
            outer_slope += score_slope @ choice.hidden
            inner_slope += choice.inputs.T @ (
                np.outer(score_slope, self.outer) * (choice.hidden > 0)
            )
        for optimiser, slope in zip(self.optimisers, (inner_slope, outer_slope)):
            optimiser.climb(slope)


class Adam:
    """The optimiser of Kingma and Ba. It changes the weights in place."""

    def __init__(self, weights: Floats) -> None:
        self.weights = weights
        self.mean = np.zeros_like(weights)
        self.square = np.zeros_like(weights)
        self.steps = 0

    def climb(self, slope: Floats) -> None:
        self.steps += 1
        self.mean += 0.1 * (slope - self.mean)
        self.square += 0.01 * (slope**2 - self.square)
        mean = self.mean / (1 - 0.9**self.steps)
        square = self.square / (1 - 0.99**self.steps)
        self.weights += LEARNING_RATE * mean / (np.sqrt(square) + 1e-8)
