"""Tournaments: a match between every two bots, and their Elo ratings."""

from __future__ import annotations

import copy
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, SupportsIndex, Union

import numpy as np
from numpy.typing import NDArray

from ._convert import integer, to_string
from ._ffi import ffi, lib
from .bots import Bot, BotLike, as_strategy
from .errors import ArgumentError
from .estimates import Estimate
from .matches import GAME, Match, MatchPlan, Progress, play_each
from .rules import Rules

Entrants = Union[Sequence[BotLike], Mapping[str, BotLike]]

_MAX_BOTS = 32


class TournamentPlan:
    """Who plays whom. `matches` holds a plan for each pairing, which can be played anywhere.

    `bots` are specs, functions, strategies and policies, or a mapping from names to those. Every
    two play `games` games, on the same deals and from both sides. `pairs` has the two entrants'
    numbers for each of `matches`.
    """

    def __init__(
        self,
        rules: Rules | str,
        bots: Entrants,
        games: SupportsIndex = 100,
        seed: SupportsIndex | None = 1,
        *,
        whole_moves: bool = False,
    ) -> None:
        if isinstance(bots, str):
            bots = bots.split(",")
        entrants = [
            as_strategy(bot) for bot in (bots.values() if isinstance(bots, Mapping) else bots)
        ]
        if not 2 <= len(entrants) <= _MAX_BOTS:
            raise ArgumentError(
                f"a tournament takes from 2 to {_MAX_BOTS} bots, not {len(entrants)}"
            )
        if integer(games, "games", 2) % 2 != 0:
            raise ArgumentError("each deal is played from both sides, so games must be even")
        self.names = list(bots) if isinstance(bots, Mapping) else [bot.name for bot in entrants]
        first = MatchPlan(rules, entrants[:2], games, seed)
        for name, bot in zip(self.names, entrants):
            to_string(name, "a bot's name")
            Bot(
                first.rules, bot, 0
            )  # a misspelt bot is better refused now than when its turn comes
        self.pairs = list(combinations(range(len(entrants)), 2))
        self.matches = [
            MatchPlan(
                first.rules, (entrants[a], entrants[b]), games, first.seed, whole_moves=whole_moves
            )
            for a, b in self.pairs
        ]

    def play(
        self, threads: SupportsIndex | None = None, progress: Progress | None = None
    ) -> Tournament:
        """Plays every pairing here. `progress` is told how many games have been played in all."""
        return self.summarize(play_each(self.matches, threads, progress))

    def summarize(self, results: Sequence[Match | None]) -> Tournament:
        """Rates the results of `matches`, in the same order.

        A result may be only a part of its match, or None if that was not played.
        """
        if len(results) != len(self.matches):
            raise ArgumentError(f"there are {len(self.matches)} pairings, not {len(results)}")
        games = np.zeros((len(results), self.matches[0].games), GAME)
        for row, plan, result in zip(games, self.matches, results):
            if result is None:
                continue
            start, end = result.plan.first_game, result.plan.first_game + len(result.games)
            if result.plan._identity() != plan._identity() or end > plan.games:
                raise ArgumentError(f"{result.plan} is no part of {plan}")
            row[start:end] = result.games
        played = {pair: each for pair, each in zip(self.pairs, results) if each is not None}
        return Tournament(self._rate(games), played)

    def _rate(self, games: NDArray[np.void]) -> dict[str, Any]:
        names = [ffi.new("char[]", name.encode()) for name in self.names]
        owner = self.matches[0].rules._handle
        terms = self.matches[0]._terms(threads=1)
        args = (owner.pointer, terms, names, len(names), ffi.from_buffer("wg_match_game[]", games))
        room = 1024 * len(names) ** 2
        return dict(
            json.loads(owner.text(lib.wg_tournament_summary, *args, room=room, explains=True))
        )


@dataclass(frozen=True)
class Rating:
    """One bot's place on a ladder. `entrant` is its number in the order of entry.

    `scores` and `leads` have its share of the points against each opponent that it met, and its
    lead in Elo over each, by the opponent's `entrant`.
    """

    bot: str
    entrant: int
    elo: Estimate
    games: int
    wins: int
    losses: int
    scores: dict[int, Estimate]
    leads: dict[int, Estimate]


class Tournament:
    """The result of a tournament. `ratings` are best first, and their mean is 0.

    `matches` has each pairing's games, by the two entrants' numbers, the lower first.
    """

    def __init__(self, summary: dict[str, Any], matches: dict[tuple[int, int], Match]) -> None:
        self._summary = summary
        self.matches = matches
        self.ratings = tuple(_rating(row, summary["ratings"]) for row in summary["ratings"])

    def to_dict(self) -> dict[str, Any]:
        """What `wargame tournament --json` prints."""
        return copy.deepcopy(self._summary)

    def __repr__(self) -> str:
        heading = (
            "{spec}: {games} games, seed {seed}, rules revision {revision},"
            " bots version {bots_version}"
        )
        return "\n".join([heading.format_map(self._summary), *_tables(self.ratings)])


def tournament(
    rules: Rules | str,
    bots: Entrants,
    games: SupportsIndex = 100,
    *,
    seed: SupportsIndex | None = 1,
    whole_moves: bool = False,
    threads: SupportsIndex | None = None,
    progress: Progress | None = None,
) -> Tournament:
    """Rates bots by Elo, as `wargame tournament` does. See TournamentPlan."""
    return TournamentPlan(rules, bots, games, seed, whole_moves=whole_moves).play(threads, progress)


def _rating(row: dict[str, Any], rows: list[dict[str, Any]]) -> Rating:
    against = {other["entrant"]: cell for other, cell in zip(rows, row["against"]) if cell}
    return Rating(
        **{key: row[key] for key in ("bot", "entrant", "games", "wins", "losses")},
        elo=Estimate(**row["elo"]),
        scores={
            other: Estimate(**cell["score"]) for other, cell in against.items() if cell["score"]
        },
        leads={other: Estimate(**cell["lead"]) for other, cell in against.items()},
    )


def _tables(ratings: Sequence[Rating]) -> Iterator[str]:
    def figures(elo: Estimate) -> str:
        return " {:+6} {:+6} to {:+5}".format(*map(round, elo))

    width = max(12, *(len(rating.bot) for rating in ratings))
    yield f"\n    {'':{width}}   {'Elo':>6} {'95% interval':>15} {'Lead':>6} {'95% interval':>15}"
    one_sided = [
        rating.games > 0 and rating.games in (rating.wins, rating.losses) for rating in ratings
    ]
    for place, (rating, is_marked) in enumerate(zip(ratings, one_sided), 1):
        lead = figures(rating.leads[ratings[place].entrant]) if place < len(ratings) else ""
        mark = "*" if is_marked else " "
        yield f"{place:2}  {rating.bot:{width}} {mark}{figures(rating.elo)}{lead}"
    yield "\nThe ratings' mean is 0. A lead is over the next bot."
    if any(one_sided):
        yield "* It won or lost every game, so its true rating may lie much further out."

    yield f"\n    {'Score, %':{width}}" + "".join(f" {1 + at:6}" for at in range(len(ratings)))
    for place, rating in enumerate(ratings, 1):
        scores = (rating.scores.get(other.entrant) for other in ratings)
        cells = (f" {100 * score.value:6.1f}" if score else f" {'-':>6}" for score in scores)
        yield f"{place:2}  {rating.bot:{width}}{''.join(cells)}"
