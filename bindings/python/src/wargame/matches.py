"""Games between two bots, played whole or in parts."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from typing import Any, Callable, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._callbacks import callback
from ._convert import integer, to_seed, to_threads
from ._ffi import ffi, lib
from .bots import Bot, BotLike, CompiledStrategy, as_strategy
from .constants import Ending
from .errors import ArgumentError
from .estimates import Estimate, estimate_rate
from .rules import Rules, as_rules

Progress = Callable[[int], object]

_MAX_GAMES = 2**30


def _numpy_type(ctype: Any) -> Any:
    if ctype.kind == "struct":
        members = [(name, _numpy_type(field.type)) for name, field in ctype.fields]
        return np.dtype(members, align=True)
    if ctype.kind == "array":
        return np.dtype((_numpy_type(ctype.item), ctype.length))
    return np.dtype(ctype.cname.removesuffix("_t"))


_GAME = _numpy_type(ffi.typeof("wg_match_game"))


class MatchPlan:
    """The settings of a match. It pickles, so its parts can be played anywhere and merged.

    A game's seeds follow from `seed` and its number alone, and the numbers start at `first_game`.
    Unless they `keep_sides`, the bots play each deal twice and change sides between.
    """

    def __init__(
        self,
        rules: Rules | str,
        bots: Sequence[BotLike] = ("random", "random"),
        games: SupportsIndex = 100,
        seed: SupportsIndex | None = 1,
        keep_sides: bool = False,
        first_game: SupportsIndex = 0,
    ) -> None:
        if isinstance(bots, str):
            bots = bots.split(",")
        if len(bots) != 2:
            raise ArgumentError('a match needs two bots, as in ("greedy", "random")')
        self.rules = as_rules(rules)
        self.bots = (as_strategy(bots[0]), as_strategy(bots[1]))
        self.first_game = integer(first_game, "first_game", 0, _MAX_GAMES - 1)
        self.games = integer(games, "games", 1, _MAX_GAMES - self.first_game)
        self.seed = to_seed(seed)
        self.keep_sides = bool(keep_sides)

    def split(self, games_per_part: SupportsIndex) -> list[MatchPlan]:
        """Divides the games among plans that can be played apart."""
        for bot in self.bots:
            Bot(self.rules, bot, 0)  # a misspelt bot is better refused here than in every part
        size = integer(games_per_part, "games_per_part", 1)
        end = self.first_game + self.games
        return [
            MatchPlan(self.rules, self.bots, min(size, end - at), self.seed, self.keep_sides, at)
            for at in range(self.first_game, end, size)
        ]

    def play(self, threads: SupportsIndex | None = None, progress: Progress | None = None) -> Match:
        """Plays the games, by default on every core. The result does not depend on `threads`.

        `progress` is told now and then how many have been played.
        """
        bots = [CompiledStrategy(bot, self.rules) for bot in self.bots]
        workers = _cores() if threads is None else to_threads(threads)
        if self.rules._calls_python or any(bot.calls_python for bot in bots):
            workers = 1

        def report(played: int) -> None:
            if progress is not None:
                progress(played)

        # Even with nothing to report, running Python now and then lets Ctrl-C through.
        reporter = callback("wg_match", "progress", report)
        games = np.zeros(self.games, _GAME)
        digests = np.zeros(self.games, np.uint64)
        terms = {
            "size": ffi.sizeof("wg_match"),
            "first_game": self.first_game,
            "games": len(games),
            "threads": workers,
            "keep_sides": self.keep_sides,
            "seed": self.seed,
            "bots": [bot.spec for bot in bots],
            "strategies": [bot.pointer for bot in bots],
            "progress": reporter,
            "digests": ffi.from_buffer("uint64_t[]", digests),
        }
        owner = self.rules._handle
        out = ffi.from_buffer("wg_match_game[]", games)
        owner.check(lib.wg_match_play, owner.pointer, ffi.new("wg_match *", terms), out)
        return Match(self, games, digests)

    def merge(self, parts: Iterable[Match]) -> Match:
        """Joins the results of this plan's parts, in any order, into what `play` would give."""
        ordered = sorted(parts, key=lambda part: part.plan.first_game)
        expected = self.first_game
        for part in ordered:
            if part.plan._identity() != self._identity():
                raise ArgumentError(f"{part.plan} is no part of {self}")
            if part.plan.first_game != expected:
                raise ArgumentError(
                    f"a part starts at game {part.plan.first_game}, where game {expected} is due"
                )
            expected += part.plan.games
        if expected != self.first_game + self.games:
            count = expected - self.first_game
            raise ArgumentError(f"the parts hold {count} games, and the match has {self.games}")
        games = np.concatenate([part.games for part in ordered])
        digests = [part.digests for part in ordered if part.digests is not None]
        return Match(self, games, np.concatenate(digests) if len(digests) == len(ordered) else None)

    def _identity(self) -> tuple[object, ...]:
        """What all parts share. Functions go by name, since a pickled one is another object."""
        return self.rules, self.bots[0].name, self.bots[1].name, self.seed, self.keep_sides

    def __repr__(self) -> str:
        return (
            f"<MatchPlan {self.rules.spec}: {self.bots[0].name} against {self.bots[1].name},"
            f" games {self.first_game} to {self.first_game + self.games - 1}, seed {self.seed}>"
        )


class Match:
    """The result of a match.

    `games` is a NumPy array with a record for each game, whose members are those of wg_match_game:
    "seed", "ending", "winner" (a player, or -1), "swapped", "decisions", "scores" and "clock".
    `digests` has a hash of each game's actions, result and scores, if the library played them.
    """

    digests: NDArray[np.uint64] | None = None  # for a match that release 1.0 pickled

    def __init__(
        self, plan: MatchPlan, games: NDArray[np.void], digests: NDArray[np.uint64] | None = None
    ) -> None:
        self.plan = plan
        self.games = games
        self.digests = digests

    @property
    def winning_bots(self) -> NDArray[np.int32]:
        """For each game, the bot that won it, or -1."""
        winners = self.games["winner"]
        return np.where(winners < 0, winners, winners ^ self.games["swapped"])

    @property
    def wins(self) -> tuple[int, int]:
        """The games that each bot won."""
        bots = self.winning_bots
        return _count(bots == 0), _count(bots == 1)

    @property
    def side_wins(self) -> tuple[int, int]:
        """The games that each side won."""
        return _count(self.games["winner"] == 0), _count(self.games["winner"] == 1)

    @property
    def draws(self) -> int:
        """The games that were drawn by the rules."""
        return _count(self.games["ending"] == Ending.DRAWN)

    @property
    def cut_short(self) -> int:
        """The games that reached the turn cap."""
        return _count(self.games["ending"] == Ending.CUT_SHORT)

    @property
    def decisions(self) -> int:
        """The decisions in all games."""
        return int(self.games["decisions"].sum(dtype=np.int64))

    @property
    def score(self) -> Estimate:
        """The first bot's share of the points. A game without a winner gives each half."""
        return estimate_rate(self.wins[0] + (self.draws + self.cut_short) / 2, len(self.games))

    def to_dict(self) -> dict[str, Any]:
        """What `wargame match --json` prints."""
        return {
            **describe_terms(self.plan),
            "wins": list(self.wins),
            "draws": self.draws,
            "cut_short": self.cut_short,
            "score": self.score._asdict(),
            "side_wins": list(self.side_wins),
            "decisions": self.decisions,
        }

    def __repr__(self) -> str:
        first, second = (bot.name for bot in self.plan.bots)
        value, low, high = self.score
        return (
            f"<Match {self.plan.rules.spec}: {first} scores {value:.1%} ({low:.1%} to {high:.1%})"
            f" against {second} in {len(self.games)} games>"
        )


def match(
    rules: Rules | str,
    bots: Sequence[BotLike] = ("random", "random"),
    games: SupportsIndex = 100,
    *,
    seed: SupportsIndex | None = 1,
    keep_sides: bool = False,
    threads: SupportsIndex | None = None,
    progress: Progress | None = None,
) -> Match:
    """Plays two bots against each other, as `wargame match` does. See MatchPlan."""
    return MatchPlan(rules, bots, games, seed, keep_sides).play(threads, progress)


def describe_terms(plan: MatchPlan) -> dict[str, Any]:
    return {
        "spec": plan.rules.spec,
        "seed": str(plan.seed),
        "bots": [bot.name for bot in plan.bots],
        "games": plan.games,
        "sides": list(plan.rules.sides),
    }


def _count(flags: NDArray[np.bool_]) -> int:
    return int(np.count_nonzero(flags))


def _cores() -> int:
    return int(min(os.cpu_count() or 1, lib.WG_MAX_THREADS))
