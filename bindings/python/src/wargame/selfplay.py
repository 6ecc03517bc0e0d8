"""Games between bots, as arrays to learn from."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wargame import ArgumentError, Bot, BotLike, Ending, Observer, Rng, Rules, State, as_rules

__all__ = ["Trajectory", "play", "play_one"]


@dataclass(frozen=True, eq=False)
class Trajectory:
    """One game. Each array has a row for each decision.

    `rules.new_state(seed)`, in the same mode, and `actions` play it again. Under an oriented
    observer the actions are in the mover's numbering, which `observer.action` translates. With no
    observer, `observations` and `masks` take no memory until they are read.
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


@dataclass(frozen=True)
class Moves:
    """All that is needed to play a game again, in five bytes a decision."""

    number: int
    seed: int
    ending: Ending
    returns: tuple[int, int]
    players: NDArray[np.int8]
    actions: NDArray[np.int32]


@dataclass(frozen=True)
class Series:
    """The terms of a series of games. It pickles, so that any process can play or observe one."""

    rules: Rules
    bots: Sequence[BotLike]
    seed: int
    whole_moves: bool
    observer: Observer | None

    @staticmethod
    def of(
        rules: Rules | str,
        bots: Sequence[BotLike],
        seed: int,
        whole_moves: bool,
        observer: Observer | None,
    ) -> Series:
        """Checks a caller's terms."""
        rules = as_rules(rules)
        pair = bots.split(",") if isinstance(bots, str) else bots
        if len(pair) != 2:
            raise ArgumentError(f"bots must be a pair, one for each player, not {bots!r}")
        if observer is not None and not isinstance(observer, Observer):
            raise TypeError(f"observer must be an Observer, not {type(observer).__name__}")
        fitted = None if observer is None else observer.for_rules(rules)
        return Series(rules, pair, seed, whole_moves, fitted)

    def play(self, number: int) -> Moves:
        """Plays one game."""
        if number < 0:
            raise ArgumentError(f"games are numbered from 0, not {number}")
        seeds = Rng(Rng(self.seed).next64() ^ operator.index(number))
        seed = seeds.next64()
        seated = [Bot(self.rules, bot, seeds.next64()) for bot in self.bots]

        state = self.rules.new_state(seed, whole_moves=self.whole_moves)
        players: list[int] = []
        actions: list[int] = []
        while not state.is_over:
            players.append(state.player)
            actions.append(seated[players[-1]].choose(state))
            state.apply(actions[-1])
        arrays = np.array(players, np.int8), np.array(actions, np.int32)
        return Moves(number, seed, state.ending, state.returns, *arrays)

    def positions(self, moves: Moves) -> Iterator[State]:
        """The position before each decision. It is one state, which changes."""
        state = self.rules.new_state(moves.seed, whole_moves=self.whole_moves)
        for action in moves.actions.tolist():
            yield state
            state.apply(action)

    def trajectory(self, moves: Moves) -> Trajectory:
        """A game with its arrays: the observer's now, or the rules' own when they are read."""
        observer = self.observer
        if observer is None:
            return _LazyTrajectory.of(self, moves)
        observations = np.empty((len(moves.actions), observer.size), np.uint8)
        masks = np.empty((len(moves.actions), self.rules.action_count), np.bool_)
        actions = np.empty_like(moves.actions)
        for row, state in enumerate(self.positions(moves)):
            observer.observe(state, out=observations[row])
            masks[row] = observer.mask(state)
            actions[row] = observer.action(state.player, moves.actions[row])
        members = {**vars(moves), "actions": actions}
        return Trajectory(**members, observations=observations, masks=masks)


class _LazyTrajectory(Trajectory):
    """Replays its game for `observations` or `masks` when each is first read.

    To pickle, copy or list its members it acts as the plain Trajectory that it stands for.
    """

    _origin: tuple[Series, Moves]

    @staticmethod
    def of(series: Series, moves: Moves) -> _LazyTrajectory:
        game = object.__new__(_LazyTrajectory)
        for name, value in {**vars(moves), "_origin": (series, moves)}.items():
            object.__setattr__(game, name, value)
        object.__setattr__(game, "actions", moves.actions.copy())  # the caller may change his
        return game

    def __getattr__(self, name: str) -> NDArray[Any]:
        if name not in ("observations", "masks"):
            raise AttributeError(f"'Trajectory' object has no attribute {name!r}")
        series, moves = self._origin
        array: NDArray[Any]
        write: Callable[..., object]
        if name == "masks":
            array, write = np.empty((len(self), series.rules.action_count), np.bool_), State.mask
        else:
            size = series.rules.observation_size
            array, write = np.empty((len(self), size), np.uint8), State.observe
        for row, state in zip(array, series.positions(moves)):
            write(state, out=row)
        object.__setattr__(self, name, array)
        return array

    @property
    def __dict__(self) -> dict[str, Any]:  # type: ignore[override]
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __reduce__(self) -> tuple[Any, ...]:
        return Trajectory, tuple(vars(self).values())


def play_one(
    rules: Rules | str,
    bots: Sequence[BotLike] = ("greedy", "greedy"),
    *,
    seed: int = 1,
    number: int = 0,
    observer: Observer | None = None,
    whole_moves: bool = False,
) -> Trajectory:
    """Play one game of a series. It depends on the series' seed and its own number alone."""
    series = Series.of(rules, bots, seed, whole_moves, observer)
    return series.trajectory(series.play(number))


def play(
    rules: Rules | str,
    bots: Sequence[BotLike] = ("greedy", "greedy"),
    games: int = 100,
    *,
    seed: int = 1,
    first_game: int = 0,
    observer: Observer | None = None,
    whole_moves: bool = False,
) -> Iterator[Trajectory]:
    """Play a series of games, one each time the iterator is asked. Bot 0 is always player 0.

    With an `observer`, the observations, masks and actions are as it gives them. `whole_moves` is
    as for Rules.new_state.
    """
    series = Series.of(rules, bots, seed, whole_moves, observer)
    return (series.trajectory(series.play(number)) for number in game_numbers(first_game, games))


def game_numbers(first_game: int, games: int) -> range:
    """The numbers of a run of games."""
    if first_game < 0 or games < 1:
        raise ArgumentError(
            f"first_game must be at least 0 and games at least 1, not {first_game} and {games}"
        )
    return range(first_game, first_game + games)
