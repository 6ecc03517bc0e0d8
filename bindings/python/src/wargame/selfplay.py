"""Games between bots, as arrays to learn from."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wargame import ArgumentError, Bot, BotLike, Ending, Rng, Rules, as_rules

__all__ = ["Trajectory", "play", "play_one"]


@dataclass(frozen=True, eq=False)
class Trajectory:
    """One game. Each array has a row for each decision.

    `rules.new_state(seed)` and `actions` play it again.
    """

    number: int
    seed: int
    ending: Ending
    returns: tuple[int, int]
    """Each player's result."""
    players: NDArray[np.int8]
    observations: NDArray[np.uint8]
    """Of the player to act."""
    masks: NDArray[np.bool_]
    actions: NDArray[np.int32]

    @property
    def values(self) -> NDArray[np.float32]:
        """The result of the game for the player to act."""
        return np.array(self.returns, np.float32)[self.players]

    def __len__(self) -> int:
        return len(self.actions)


def play_one(
    rules: Rules | str,
    bots: Sequence[BotLike] = ("greedy", "greedy"),
    *,
    seed: int = 1,
    number: int = 0,
) -> Trajectory:
    """Play one game of a series. It depends on the series' seed and its own number alone."""
    rules = as_rules(rules)
    pair = bots.split(",") if isinstance(bots, str) else bots
    if len(pair) != 2:
        raise ArgumentError(f"bots must be a pair, one for each player, not {bots!r}")
    if number < 0:
        raise ArgumentError(f"games are numbered from 0, not {number}")
    seeds = Rng(Rng(seed).next64() ^ operator.index(number))
    game_seed = seeds.next64()
    seated = [Bot(rules, bot, seeds.next64()) for bot in pair]

    state = rules.new_state(game_seed)
    actions: list[int] = []
    while not state.is_over:
        actions.append(seated[state.player].choose(state))
        state.apply(actions[-1])

    # Now that the length is known, a replay writes each observation straight into its place.
    players = np.empty(len(actions), np.int8)
    observations = np.empty((len(actions), rules.observation_size), np.uint8)
    masks = np.empty((len(actions), rules.action_count), np.bool_)
    state.reset(game_seed)
    for row, action in enumerate(actions):
        players[row] = state.player
        state.observe(out=observations[row])
        state.mask(out=masks[row])
        state.apply(action)
    return Trajectory(
        number=number,
        seed=game_seed,
        ending=state.ending,
        returns=state.returns,
        players=players,
        observations=observations,
        masks=masks,
        actions=np.array(actions, np.int32),
    )


def play(
    rules: Rules | str,
    bots: Sequence[BotLike] = ("greedy", "greedy"),
    games: int = 100,
    *,
    seed: int = 1,
    first_game: int = 0,
) -> Iterator[Trajectory]:
    """Play a series of games, one each time the iterator is asked. Bot 0 is always player 0."""
    rules = as_rules(rules)
    return (
        play_one(rules, bots, seed=seed, number=number)
        for number in game_numbers(first_game, games)
    )


def game_numbers(first_game: int, games: int) -> range:
    """The numbers of a run of games."""
    if first_game < 0 or games < 1:
        raise ArgumentError(
            f"first_game must be at least 0 and games at least 1, not {first_game} and {games}"
        )
    return range(first_game, first_game + games)
