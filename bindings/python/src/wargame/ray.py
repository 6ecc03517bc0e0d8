"""Matches, tournaments, balance studies and self-play on a Ray cluster.

Each function gives exactly what the local function of that name does from the same seed, however
the games are divided and whichever workers die. Call `ray.init` first, and install this package on
every node.

`games_per_task` should make a task last some seconds. `options` go to each task, as for
`ray.remote`: for instance {"max_retries": 10}.
"""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, Generic, TypeVar

import numpy as np
import ray

from wargame import (
    ArgumentError,
    Balance,
    BalancePlan,
    BotLike,
    Match,
    MatchPlan,
    Observer,
    Rules,
    Tournament,
    TournamentPlan,
    UsageError,
)
from wargame.selfplay import Moves, Series, Trajectory, game_numbers

__all__ = ["balance", "match", "self_play", "tournament"]

_Part = TypeVar("_Part")
_Result = TypeVar("_Result")

_TASKS_PER_CPU = 4
_BYTES_A_DECISION = 5  # its player and its action
_BYTES_A_GAME = 1024  # more than the rest of it takes, pickled
_LONG_GAME = 20_000  # decisions, which are assumed until a game has come back


def match(
    rules: Rules | str,
    bots: Sequence[BotLike] = ("random", "random"),
    games: int = 100,
    *,
    seed: int = 1,
    keep_sides: bool = False,
    whole_moves: bool = False,
    games_per_task: int = 100,
    options: Mapping[str, Any] | None = None,
) -> Match:
    """Play `wargame.match` on the cluster."""
    plan = MatchPlan(rules, bots, games, seed=seed, keep_sides=keep_sides, whole_moves=whole_moves)
    return _play_matches([plan], games_per_task, options)[0]


def tournament(
    rules: Rules | str,
    bots: Sequence[BotLike] | Mapping[str, BotLike],
    games: int = 100,
    *,
    seed: int = 1,
    whole_moves: bool = False,
    games_per_task: int = 100,
    options: Mapping[str, Any] | None = None,
) -> Tournament:
    """Play `wargame.tournament` on the cluster. A Policy batches the games of one task."""
    plan = TournamentPlan(rules, bots, games, seed, whole_moves=whole_moves)
    return plan.summarize(_play_matches(plan.matches, games_per_task, options))


def balance(
    rules: Rules | str,
    variants: Iterable[str] | None = None,
    bots: Sequence[BotLike] = ("greedy", "greedy"),
    games: int = 1000,
    *,
    seed: int = 1,
    games_per_task: int = 100,
    options: Mapping[str, Any] | None = None,
) -> Balance:
    """Run `wargame.balance` on the cluster."""
    plan = BalancePlan(rules, variants, bots=bots, games=games, seed=seed)
    return plan.summarize(_play_matches(plan.matches, games_per_task, options))


def self_play(
    rules: Rules | str,
    bots: Sequence[BotLike] = ("greedy", "greedy"),
    games: int = 100,
    *,
    seed: int = 1,
    first_game: int = 0,
    observer: Observer | None = None,
    whole_moves: bool = False,
    games_per_task: int = 1,
    max_bytes: int = 2**30,
    options: Mapping[str, Any] | None = None,
) -> Iterator[Trajectory]:
    """Run `wargame.selfplay.play` on the cluster. The games come in order.

    Workers send only actions, from which a game's arrays are made here when they are read. With an
    `observer`, they then make its observations too.

    Tasks run ahead of the reader only while their results fit in `max_bytes`, though one of each
    sort may always run. The size of observations is known before they are made. That of actions is
    judged by the longest game so far.
    """
    _check_job(games_per_task)
    if max_bytes < 1:
        raise ArgumentError(f"max_bytes must be at least 1, not {max_bytes}")
    series = Series.of(rules, bots, seed, whole_moves, observer)
    numbers = game_numbers(first_game, games)
    parts = (numbers[at : at + games_per_task] for at in range(0, games, games_per_task))
    if observer is None:
        played = _Games(series, parts, options, max_bytes)
        return (series.trajectory(moves) for part in iter(played.take, []) for moves in part)
    played = _Games(series, parts, options, max_bytes / 8)
    return _observe(series, observer.size, played, options, max_bytes * 7 / 8)


def _check_job(games_per_task: int) -> None:
    # Left to itself, Ray would quietly start a cluster of one machine.
    if not ray.is_initialized():
        raise UsageError("call ray.init first, to choose the cluster")
    if games_per_task < 1:
        raise ArgumentError(f"games_per_task must be at least 1, not {games_per_task}")


def _play_part(part: MatchPlan) -> Match:
    return part.play(threads=1)


def _play_matches(
    plans: Sequence[MatchPlan], games_per_task: int, options: Mapping[str, Any] | None
) -> list[Match]:
    _check_job(games_per_task)
    splits = [plan.split(games_per_task) for plan in plans]
    results = _play_ahead((part for split in splits for part in split), options)
    return [plan.merge(list(islice(results, len(split)))) for plan, split in zip(plans, splits)]


def _play_ahead(parts: Iterable[MatchPlan], options: Mapping[str, Any] | None) -> Iterator[Match]:
    tasks = _Tasks(_play_part, options)
    for part in parts:
        while not tasks.has_room():
            yield tasks.take()
        tasks.start(part)
    while tasks:
        yield tasks.take()


class _Tasks(Generic[_Part, _Result]):
    """Tasks that run ahead of the reader: a few for each CPU, whose results fit in `max_bytes`.

    A task depends on its part alone, so Ray can run it again if its worker dies. If the reader
    gives up, those few are left to finish: cancelling a task as it ends can abort Ray's driver.
    """

    def __init__(
        self,
        function: Callable[[_Part], _Result],
        options: Mapping[str, Any] | None,
        max_bytes: float = math.inf,
    ) -> None:
        self._task = ray.remote(function).options(**(options or {}))
        self._running: deque[tuple[Any, int]] = deque()
        self._free_bytes = max_bytes
        self._count_cpus()

    def _count_cpus(self) -> None:
        # A cluster may grow, even from no CPUs at all.
        self._most = _TASKS_PER_CPU * max(int(ray.cluster_resources().get("CPU", 0)), 1)

    def __len__(self) -> int:
        return len(self._running)

    def has_room(self, size: int = 0) -> bool:
        return not self or (len(self) < self._most and size <= self._free_bytes)

    def start(self, part: _Part, size: int = 0) -> None:
        self._running.append((self._task.remote(part), size))
        self._free_bytes -= size

    def is_ready(self) -> bool:
        """Whether `take` would not wait."""
        return bool(self and ray.wait([self._running[0][0]], timeout=0)[0])

    def take(self) -> _Result:
        """The result of the oldest task."""
        reference, size = self._running.popleft()
        result: _Result = ray.get(reference)
        self._free_bytes += size
        self._count_cpus()
        return result


class _Games:
    """The moves of a series, a part at a time."""

    def __init__(
        self,
        series: Series,
        parts: Iterator[range],
        options: Mapping[str, Any] | None,
        max_bytes: float,
    ) -> None:
        def play(part: range) -> list[Moves]:
            return [series.play(number) for number in part]

        self.tasks = _Tasks(play, options, max_bytes)
        self._parts = parts
        self._next = next(parts, None)
        self._longest = 0

    def take(self) -> list[Moves]:
        """The next part, or no games once they are over."""
        size = _BYTES_A_GAME + _BYTES_A_DECISION * (self._longest or _LONG_GAME)
        while self._next is not None and self.tasks.has_room(size * len(self._next)):
            self.tasks.start(self._next, size * len(self._next))
            self._next = next(self._parts, None)
        part = self.tasks.take() if self.tasks else []
        self._longest = max([self._longest, *(len(moves.actions) for moves in part)])
        return part


def _observe(
    series: Series,
    observation_size: int,
    played: _Games,
    options: Mapping[str, Any] | None,
    max_bytes: float,
) -> Iterator[Trajectory]:
    """Sends games that have been played back to the cluster, now that their sizes are known."""
    actions = series.rules.action_count
    row = _BYTES_A_DECISION + observation_size + (actions + 7) // 8

    def size_of(moves: Moves) -> int:
        return _BYTES_A_GAME + row * len(moves.actions)

    def observe(part: list[Moves]) -> list[dict[str, Any]]:
        games = map(series.trajectory, part)
        return [{**vars(game), "masks": np.packbits(game.masks, axis=1)} for game in games]

    tasks = _Tasks(observe, options, max_bytes)
    waiting: deque[tuple[list[Moves], int]] = deque()
    while True:
        if not waiting and (not tasks or played.tasks.is_ready()):
            waiting.extend(_divide(played.take(), size_of, max_bytes / 16))
        if waiting and tasks.has_room(waiting[0][1]):
            tasks.start(*waiting.popleft())
        elif not tasks:
            return
        else:
            for game in tasks.take():
                game["masks"] = np.unpackbits(game["masks"], axis=1, count=actions).view(np.bool_)
                yield Trajectory(**game)


def _divide(
    games: list[Moves], size_of: Callable[[Moves], int], max_bytes: float
) -> Iterator[tuple[list[Moves], int]]:
    """Runs of games, each with its size. Only a run of one game can pass `max_bytes`."""
    run: list[Moves] = []
    size = 0
    for moves in games:
        if run and size + size_of(moves) > max_bytes:
            yield run, size
            run, size = [], 0
        run.append(moves)
        size += size_of(moves)
    if run:
        yield run, size
