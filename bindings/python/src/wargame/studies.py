"""Balance studies: one scenario, played as it stands and with each of some changes."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._builder import as_variants, names_for
from ._convert import integer
from .bots import BotLike
from .constants import Ending
from .errors import ArgumentError, Error
from .estimates import Estimate, estimate_mean, estimate_rate
from .library import catalog
from .matches import Match, MatchPlan, Progress, describe_terms
from .rules import Rules
from .variant import VariantLike


class BalancePlan:
    """What a study compares. `matches` holds a plan for each row, which can be played anywhere.

    Each of `variants` is options such as "facing" or "charges=off+mulligan", or a variant of the
    caller's own. Without any, every variant of the game is tried. All rows are played on the same
    seeds, and bots that differ change sides.
    """

    def __init__(
        self,
        rules: Rules | str,
        variants: Iterable[str | VariantLike] | None = None,
        bots: Sequence[BotLike] = ("greedy", "greedy"),
        games: SupportsIndex = 1000,
        seed: SupportsIndex | None = 1,
    ) -> None:
        base = MatchPlan(rules, bots, integer(games, "games", 4), seed)
        base.keep_sides = base.bots[0] == base.bots[1]
        if not base.keep_sides and base.games % 2 != 0:
            raise ArgumentError("bots that differ change sides, so games must be even")
        self.variants = [""]
        self.matches = [base]
        self.left_out: list[str] = []
        if variants is None:
            for setting, needs in _every_setting(base.rules):
                self._offer(setting, needs)
        else:
            for variant in [variants] if isinstance(variants, str) else variants:
                if isinstance(variant, str):
                    self._add_named(variant)
                else:
                    own = as_variants([variant])
                    name = "+".join(names_for(base.rules.game, own))
                    self._add(name, base.rules.amended(variants=own))

    def _add(self, options: str, rules: Rules) -> None:
        base = self.matches[0]
        self.variants.append(options)
        self.matches.append(MatchPlan(rules, base.bots, base.games, base.seed, base.keep_sides))

    def _add_named(self, options: str) -> None:
        base = self.matches[0].rules
        rules = base.amended(options)
        if rules.spec == base.spec:
            raise ArgumentError(
                f'"{options}" changes nothing in {base.spec}; NAME=off switches a variant off'
            )
        self._add(options.removeprefix("+"), rules)

    def _offer(self, setting: str, needs: list[str]) -> None:
        """Tries one setting of a variant, alone or else with the variants that it needs."""
        base = self.matches[0].rules
        for options in (setting, "+".join([setting, *needs])):
            try:
                rules = base.amended(options)
            except Error:
                continue
            if rules.spec != base.spec:
                self._add(options, rules)
            return
        self.left_out.append(setting)

    def play(
        self, threads: SupportsIndex | None = None, progress: Progress | None = None
    ) -> Balance:
        """Plays every row here. `progress` is told how many games have been played in all."""
        results: list[Match] = []

        def report(played: int) -> None:
            if progress is not None:
                progress(len(results) * self.matches[0].games + played)

        for plan in self.matches:
            results.append(plan.play(threads, report))
        return self.summarize(results)

    def summarize(self, results: Sequence[Match]) -> Balance:
        """Measures the results of `matches`, which must be complete and in the same order."""
        if len(results) != len(self.matches):
            raise ArgumentError(f"the study has {len(self.matches)} rows, not {len(results)}")
        checked = [plan.merge([result]) for plan, result in zip(self.matches, results)]
        rows = [_row(name, each, checked[0]) for name, each in zip(self.variants, checked)]
        return Balance(tuple(rows), tuple(self.left_out))


@dataclass(frozen=True)
class BalanceRow:
    """One row of a study. The base has the `variant` "", and no `changes`.

    The measures are "side_0_wins", "side_1_wins", "draws", "cut_short" and "decisions"; and where
    the bots differ, "bot_a_wins", "bot_b_wins" and "bot_a_score".

    `games_changed` counts the games that differ from the base's in any action, or in result or
    score. It is None for the base, and for matches without digests.
    """

    variant: str
    match: Match
    levels: dict[str, Estimate]
    changes: dict[str, Estimate]  # from the base, paired deal by deal
    games_changed: int | None = None

    def to_dict(self) -> dict[str, Any]:
        """The row as `wargame balance --json` prints it."""
        measures = {key: level._asdict() for key, level in self.levels.items()}
        for key, change in self.changes.items():
            measures[key]["change"] = change._asdict()
        count = {} if self.games_changed is None else {"games_changed": self.games_changed}
        return {"variant": self.variant, "spec": self.match.plan.rules.spec, **measures, **count}


@dataclass(frozen=True, repr=False)
class Balance:
    """The result of a study. `left_out` names the variants that the scenario refuses."""

    rows: tuple[BalanceRow, ...]
    left_out: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        """What `wargame balance --json` prints."""
        return {
            **describe_terms(self.rows[0].match.plan),
            "rows": [row.to_dict() for row in self.rows],
            "left_out": list(self.left_out),
        }

    def __repr__(self) -> str:
        return "\n".join(_table(self))


def balance(
    rules: Rules | str,
    variants: Iterable[str | VariantLike] | None = None,
    bots: Sequence[BotLike] = ("greedy", "greedy"),
    games: SupportsIndex = 1000,
    *,
    seed: SupportsIndex | None = 1,
    threads: SupportsIndex | None = None,
    progress: Progress | None = None,
) -> Balance:
    """Measures what variants do to each side's chances, as `wargame balance` does.

    See BalancePlan.
    """
    return BalancePlan(rules, variants, bots, games, seed).play(threads, progress)


def _every_setting(rules: Rules) -> Iterator[tuple[str, list[str]]]:
    """Each way to switch one variant on, off or to another value, with those that it needs."""
    on = {variant["name"] for variant in rules.describe()["variants"]}
    game = next(game for game in catalog(rules._variants)["games"] if game["name"] == rules.game)
    for variant in game["variants"]:
        name, needs = variant["name"], variant["needs"]
        if name in on:
            yield f"{name}=off", needs
        elif not variant["values"]:
            yield name, needs
        for value in variant["values"]:
            yield f"{name}={value}", needs


def _measures(result: Match) -> dict[str, NDArray[np.float64]]:
    """Each measure's value in each game."""
    games = result.games
    measures = {
        "side_0_wins": games["winner"] == 0,
        "side_1_wins": games["winner"] == 1,
        "draws": games["ending"] == Ending.DRAWN,
        "cut_short": games["ending"] == Ending.CUT_SHORT,
        "decisions": games["decisions"],
    }
    if not result.plan.keep_sides:
        bots = result.winning_bots
        measures["bot_a_wins"] = bots == 0
        measures["bot_b_wins"] = bots == 1
        measures["bot_a_score"] = np.where(bots < 0, 0.5, bots == 0)
    return {key: values.astype(np.float64) for key, values in measures.items()}


def _row(variant: str, result: Match, base: Match) -> BalanceRow:
    def mean_by_deal(values: NDArray[np.float64]) -> Estimate:
        # Bots that change sides play each deal twice, and only the deals are independent.
        return estimate_mean(values.reshape(-1, 1 if base.plan.keep_sides else 2).mean(axis=1))

    levels, changes = {}, {}
    before = _measures(base)
    for key, values in _measures(result).items():
        change = mean_by_deal(values - before[key])
        if key == "decisions":
            levels[key], changes[key] = mean_by_deal(values).within(0.0, math.inf), change
        else:
            levels[key] = estimate_rate(float(values.sum()), len(values))
            changes[key] = change.within(-1.0, 1.0)
    if not variant:
        return BalanceRow(variant, result, levels, {})
    return BalanceRow(variant, result, levels, changes, _count_changed(result, base))


def _count_changed(result: Match, base: Match) -> int | None:
    if result.digests is None or base.digests is None:
        return None
    return int(np.count_nonzero(result.digests != base.digests))


def _table(study: Balance) -> Iterator[str]:
    plan = study.rows[0].match.plan
    first, second = (bot.name for bot in plan.bots)
    titles = {
        "side_0_wins": f"{plan.rules.sides[0]} wins, %",
        "side_1_wins": f"{plan.rules.sides[1]} wins, %",
        "draws": "Draws, %",
        "cut_short": "Games cut short, %",
        "decisions": "Decisions a game",
        "bot_a_wins": f"{first} wins, %",
        "bot_b_wins": f"{second} wins, %",
        "bot_a_score": f"{first}'s score, %",
    }
    width = max(16, *(len(row.variant) for row in study.rows))
    yield f"{plan.rules.spec}: {first} against {second}, {plan.games} games a row, seed {plan.seed}"
    for key in study.rows[0].levels:
        if key in ("draws", "cut_short") and not any(row.levels[key].value for row in study.rows):
            continue
        yield f"\n{titles[key]:{width + 9}} {'95% interval':>16} {'change':>7} {'95% interval':>16}"
        for row in study.rows:
            yield f"  {row.variant or '(base)':{width}} {_figures(row, key)}"
    counted = [row for row in study.rows if row.games_changed is not None]
    if counted:
        yield "\nGames changed, in any action or in result or score"
    for row in counted:
        yield f"  {row.variant:{width}} {row.games_changed:7} of {plan.games}"
    yield "\n* The interval of the change leaves out 0. Luck alone marks about 1 row in 20."
    if study.left_out:
        yield f"Left out, since these rules refuse them: {', '.join(study.left_out)}"


def _figures(row: BalanceRow, key: str) -> str:
    scale = 1 if key == "decisions" else 100
    text = "{:6.1f} {:6.1f} to {:6.1f}".format(*(scale * figure for figure in row.levels[key]))
    if key in row.changes:
        change = row.changes[key]
        text += " {:+7.1f} {:+6.1f} to {:+6.1f}".format(*(scale * figure for figure in change))
        text += " *" if change.excludes_zero else ""
    return text
