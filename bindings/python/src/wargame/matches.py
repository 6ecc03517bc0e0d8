"""Games between two bots, played whole or in parts."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Sequence
from typing import Any, Callable, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._callbacks import callback, interrupt
from ._convert import integer, to_seed, to_threads
from ._ffi import ffi, lib
from ._lockstep import play_in_lockstep, policies_of
from .bots import Bot, BotLike, CompiledStrategy, as_strategy
from .errors import ArgumentError
from .estimates import Estimate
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


GAME = _numpy_type(ffi.typeof("wg_match_game"))


class MatchPlan:
    """The settings of a match. It pickles, so its parts can be played anywhere and merged.

    A game's seeds follow from `seed` and its number alone, and the numbers start at `first_game`.
    Unless they `keep_sides`, the bots play each deal twice and change sides between.
    `whole_moves` is as for Rules.new_state.
    """

    whole_moves = False  # for a plan that release 1.0 pickled

    def __init__(
        self,
        rules: Rules | str,
        bots: Sequence[BotLike] = ("random", "random"),
        games: SupportsIndex = 100,
        seed: SupportsIndex | None = 1,
        keep_sides: bool = False,
        first_game: SupportsIndex = 0,
        *,
        whole_moves: bool = False,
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
        self.whole_moves = bool(whole_moves)

    def split(self, games_per_part: SupportsIndex) -> list[MatchPlan]:
        """Divides the games among plans that can be played apart."""
        for bot in self.bots:
            Bot(self.rules, bot, 0)  # a misspelt bot is better refused here than in every part
        size = integer(games_per_part, "games_per_part", 1)
        end = self.first_game + self.games
        return [
            MatchPlan(
                self.rules,
                self.bots,
                min(size, end - at),
                self.seed,
                self.keep_sides,
                at,
                whole_moves=self.whole_moves,
            )
            for at in range(self.first_game, end, size)
        ]

    def play(self, threads: SupportsIndex | None = None, progress: Progress | None = None) -> Match:
        """Plays the games, by default on every core. The result does not depend on `threads`.

        `progress` is told now and then how many have been played.
        """
        workers = _cores() if threads is None else to_threads(threads)
        if policies_of(self.bots):
            return self._play_batched(progress)
        bots = [CompiledStrategy(bot, self.rules) for bot in self.bots]
        if self.rules._calls_python or any(bot.calls_python for bot in bots):
            workers = 1

        reporter = as_reporter("wg_match", progress)
        games = np.zeros(self.games, GAME)
        digests = np.zeros(self.games, np.uint64)
        terms = self._terms(
            threads=workers,
            bots=[bot.spec for bot in bots],
            strategies=[bot.pointer for bot in bots],
            progress=reporter,
            digests=ffi.from_buffer("uint64_t[]", digests),
            interrupt=interrupt,
        )
        owner = self.rules._handle
        out = ffi.from_buffer("wg_match_game[]", games)
        owner.check(lib.wg_match_play, owner.pointer, terms, out)
        return Match(self, games, digests)

    def _play_batched(self, progress: Progress | None) -> Match:
        games = np.zeros(self.games, GAME)
        numbers = range(self.first_game, self.first_game + self.games)
        results = play_in_lockstep(
            self.rules, self.bots, self.seed, numbers, self.keep_sides, self.whole_moves
        )
        for played, (number, members) in enumerate(results, 1):
            for name, value in members.items():
                games[name][number - self.first_game] = value
            if progress is not None:
                progress(played)
        return Match(self, games)

    def _terms(self, **members: Any) -> Any:
        """Makes a wg_match, which is good for as long as what `members` point to is kept."""
        own = {key: getattr(self, key) for key in ("first_game", "games", "keep_sides", "seed")}
        own["mode"] = lib.WG_WHOLE_MOVES if self.whole_moves else 0
        return ffi.new("wg_match *", {"size": ffi.sizeof("wg_match"), **own, **members})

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
        names = [bot.name for bot in self.bots]
        return self.rules, names, self.seed, self.keep_sides, self.whole_moves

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
        first, second = self.to_dict()["wins"]
        return first, second

    @property
    def side_wins(self) -> tuple[int, int]:
        """The games that each side won."""
        first, second = self.to_dict()["side_wins"]
        return first, second

    @property
    def draws(self) -> int:
        """The games that were drawn by the rules."""
        return int(self.to_dict()["draws"])

    @property
    def cut_short(self) -> int:
        """The games that reached the turn cap."""
        return int(self.to_dict()["cut_short"])

    @property
    def decisions(self) -> int:
        """The decisions in all games."""
        return int(self.to_dict()["decisions"])

    @property
    def score(self) -> Estimate:
        """The first bot's share of the points. A game without a winner gives each half."""
        return Estimate(**self.to_dict()["score"])

    def to_dict(self, base: Match | None = None) -> dict[str, Any]:
        """What `wargame match --json` prints.

        With `base`, the same match under other rules, each measure also has its change from that.
        """
        if base is not None and len(base.games) != len(self.games):
            raise ArgumentError(f"the base has {len(base.games)} games, not {len(self.games)}")
        games, digests = self._arrays()
        names = [ffi.new("char[]", bot.name.encode()) for bot in self.plan.bots]
        terms = self.plan._terms(games=len(games), threads=1, bots=names, digests=digests)
        before = (ffi.NULL, ffi.NULL) if base is None else base._arrays()
        owner = self.plan.rules._handle
        args = (owner.pointer, terms, games, *before)
        return dict(json.loads(owner.text(lib.wg_match_summary, *args, room=4096, explains=True)))

    def _arrays(self) -> tuple[Any, Any]:
        """The games and any digests, for C."""
        games = ffi.from_buffer("wg_match_game[]", np.ascontiguousarray(self.games, GAME))
        if self.digests is None or len(self.digests) != len(games):
            return games, ffi.NULL
        return games, ffi.from_buffer("uint64_t[]", np.ascontiguousarray(self.digests, np.uint64))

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
    whole_moves: bool = False,
    threads: SupportsIndex | None = None,
    progress: Progress | None = None,
) -> Match:
    """Plays two bots against each other, as `wargame match` does. See MatchPlan."""
    plan = MatchPlan(rules, bots, games, seed, keep_sides, whole_moves=whole_moves)
    return plan.play(threads, progress)


def play_each(
    plans: Sequence[MatchPlan], threads: SupportsIndex | None, progress: Progress | None
) -> list[Match]:
    """Plays matches of one length in turn. `progress` counts the games of them all."""
    results: list[Match] = []

    def report(played: int) -> None:
        if progress is not None:
            progress(len(results) * plans[0].games + played)

    for plan in plans:
        results.append(plan.play(threads, report))
    return results


def as_reporter(struct: str, progress: Progress | None) -> Any:
    """The member `progress` of a struct. What the caller's function returns is ignored."""
    if progress is None:
        return ffi.NULL

    def report(played: int) -> None:
        progress(played)

    return callback(struct, "progress", report)


def _cores() -> int:
    return int(min(os.cpu_count() or 1, lib.WG_MAX_THREADS))
