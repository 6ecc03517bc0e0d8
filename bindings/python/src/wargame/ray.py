"""Matches, balance studies and self-play on a Ray cluster.

Each function gives exactly what the local function of that name does from the same seed, however
the games are divided and whichever workers die. Call `ray.init` first, and install this package on
every node.

`games_per_task` should make a task last some seconds. `options` go to each task, as for
`ray.remote`: for instance {"max_retries": 10}.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, TypeVar

import ray

from wargame import (
    ArgumentError,
    Balance,
    BalancePlan,
    BotLike,
    Match,
    MatchPlan,
    Rules,
    UsageError,
    as_rules,
    selfplay,
)

__all__ = ["balance", "match", "self_play"]

_Part = TypeVar("_Part")
_Result = TypeVar("_Result")

_TASKS_PER_CPU = 4


def match(
    rules: Rules | str,
    bots: Sequence[BotLike] = ("random", "random"),
    games: int = 100,
    *,
    seed: int = 1,
    keep_sides: bool = False,
    games_per_task: int = 100,
    options: Mapping[str, Any] | None = None,
) -> Match:
    """Play `wargame.match` on the cluster."""
    plan = MatchPlan(rules, bots, games, seed=seed, keep_sides=keep_sides)
    return _play_matches([plan], games_per_task, options)[0]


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
    games_per_task: int = 1,
    options: Mapping[str, Any] | None = None,
) -> Iterator[selfplay.Trajectory]:
    """Run `wargame.selfplay.play` on the cluster. The games come in order."""
    _check_job(games_per_task)
    played = as_rules(rules)
    numbers = selfplay.game_numbers(first_game, games)

    def play(part: range) -> list[selfplay.Trajectory]:
        return [selfplay.play_one(played, bots, seed=seed, number=number) for number in part]

    parts = (numbers[at : at + games_per_task] for at in range(0, games, games_per_task))
    return (game for part in _map_ahead(play, parts, options) for game in part)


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
    results = _map_ahead(_play_part, (part for split in splits for part in split), options)
    return [plan.merge(list(islice(results, len(split)))) for plan, split in zip(plans, splits)]


def _map_ahead(
    function: Callable[[_Part], _Result], parts: Iterable[_Part], options: Mapping[str, Any] | None
) -> Iterator[_Result]:
    """Give the results in order, with only a few tasks for each CPU running ahead of the reader.

    A task depends on its part alone, so Ray can run it again if its worker dies. If the reader
    gives up, those few are left to finish: cancelling a task as it ends can abort Ray's driver.
    """
    task = ray.remote(function).options(**(options or {}))
    waiting = iter(parts)
    running: deque[Any] = deque()
    while True:
        # A cluster may grow, even from no CPUs at all.
        cpus = max(int(ray.cluster_resources().get("CPU", 0)), 1)
        room = max(_TASKS_PER_CPU * cpus - len(running), 0)
        running.extend(task.remote(part) for part in islice(waiting, room))
        if not running:
            return
        yield ray.get(running.popleft())
