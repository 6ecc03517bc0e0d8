"""Games that make examples to learn from, and games against the bot "greedy" as a test."""

from __future__ import annotations

import math

import numpy as np
import wargame
from arrays import Array
from atlas import Atlas
from features import Inputs, Scene
from network import Example, Weights, evaluate

LAMBDA = 0.9  # the share of a value's target that comes from the next position's
SEARCHED = 0.25  # the share of steps; values need many more games than search could play
TEST_PLACES = 100


class Table:
    """Games that are played side by side, and a search that a network guides in all of them."""

    def __init__(
        self, atlas: Atlas, batch: wargame.Batch, simulations: int, noise: float, seed: int
    ) -> None:
        self.atlas, self.batch = atlas, batch
        self.search = wargame.Search(
            atlas.maps,
            roots=len(batch),
            simulations=simulations,
            seed=seed,
            observer=atlas.observer,
            considered=4,
            gumbel_scale=noise,
        )

    def inputs(self) -> Inputs:
        batch = self.batch
        scene = Scene(self.atlas, batch.observations, batch.rules_indices, batch.players)
        return scene.inputs(batch.masks)

    def guess(self, weights: Weights, inputs: Inputs) -> tuple[Array, Array]:
        return evaluate(weights, inputs, self.atlas.action_count)

    def think(self, weights: Weights) -> wargame.SearchResult:
        def evaluate_leaves(observations: Array, masks: Array) -> tuple[Array, Array]:
            scene = Scene(self.atlas, observations, self.batch.rules_indices, self.search.players)
            return self.guess(weights, scene.inputs(masks))

        return self.search.run(self.batch, evaluate_leaves)


class SelfPlay:
    """A game on each of some maps, in which one player takes both sides."""

    def __init__(self, atlas: Atlas, simulations: int, rng: np.random.Generator) -> None:
        self.rng = rng
        games, seed = len(atlas.maps), int(rng.integers(2**63))
        self.batch = batch = wargame.Batch(
            atlas.maps, games, seed=seed, observer=atlas.observer, bot="greedy"
        )
        self.table = Table(atlas, batch, simulations, noise=1, seed=seed)

        # Otherwise every game would be at the same stage.
        for _ in range(256):
            batch.step(batch.bot_actions)
            batch.restart(rng.random(games) < 0.002)

    # Each way to choose gives the actions, the policy to learn and the positions' values.

    def as_greedy(self, weights: Weights, inputs: Inputs) -> tuple[Array, Array, Array]:
        """A little of the policy goes to every legal action, so that search will still try it."""
        ratings, masks = self.batch.bot_ratings, self.batch.masks
        best = ratings == ratings.max(1, keepdims=True)
        policy = 0.9 * best / best.sum(1)[:, None] + 0.1 * masks / masks.sum(1)[:, None]
        return self.batch.bot_actions.copy(), policy, self.table.guess(weights, inputs)[1]

    def as_itself(self, weights: Weights, inputs: Inputs) -> tuple[Array, Array, Array]:
        if self.rng.random() < SEARCHED:
            result = self.table.think(weights)
            return result.actions, result.policy, result.values
        logits, values = self.table.guess(weights, inputs)
        logits[self.batch.masks] += self.rng.gumbel(size=self.batch.masks.sum())
        return logits.argmax(1), np.zeros_like(logits), values

    def play(self, weights: Weights, steps: int, imitates: bool) -> list[Example]:
        """An example for each step."""
        batch, choose = self.batch, self.as_greedy if imitates else self.as_itself
        history = []
        for _ in range(steps):
            inputs, signs = self.table.inputs(), 1 - 2 * batch.players
            actions, policy, values = choose(weights, inputs)
            listed = np.append(policy, 0)[inputs.action_indices].astype(np.float32)
            batch.step(actions)
            is_over, results = batch.ended | batch.truncated, batch.rewards[:, 0].copy()
            history.append((inputs, listed, signs, signs * values, is_over, results))

        # A player often acts many times running, so targets are carried back as player 0's.
        examples = []
        target = (1 - 2 * batch.players) * self.table.guess(weights, self.table.inputs())[1]
        for inputs, listed, signs, values, is_over, results in reversed(history):
            target = (1 - LAMBDA) * values + LAMBDA * np.where(is_over, results, target)
            examples.append(Example(inputs, listed, (signs * target).astype(np.float32)))
        return examples


def against_greedy(
    atlas: Atlas, weights: Weights, games: int, simulations: int, seed: int
) -> Array:
    """Whether the network won, by map, side and game. With 0 simulations it does not search.

    Each place plays a set number of games, or short games would count for too much.
    """
    rounds = math.ceil(games * len(atlas.maps) / TEST_PLACES)
    places = math.ceil(games / rounds) * len(atlas.maps)
    wins = np.zeros((2, rounds, places), bool)
    for side in (0, 1):
        batch = wargame.Batch(
            atlas.maps,
            places,
            seed=seed + side,
            observer=atlas.observer,
            opponent="greedy",
            player=side,
        )
        table = Table(atlas, batch, max(simulations, 1), noise=0, seed=seed)
        played = np.zeros(places, int)
        while played.min() < rounds:
            if simulations > 0:
                batch.step(table.think(weights).actions)
            else:
                batch.step(table.guess(weights, table.inputs())[0].argmax(1))
            (over,) = np.nonzero((batch.ended | batch.truncated) & (played < rounds))
            wins[side, played[over], over] = batch.rewards[over, side] > 0
            played[over] += 1
    return np.moveaxis(wins.reshape(2, -1, len(atlas.maps))[:, :games], 2, 0)
