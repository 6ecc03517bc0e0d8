"""Balance studies: one scenario, played as it stands and with each of some changes."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, SupportsIndex

from ._builder import as_variants, names_for
from ._convert import integer, to_string
from ._ffi import ffi, lib
from ._handle import SharedHandle
from .bots import BotLike
from .errors import ArgumentError
from .estimates import Estimate
from .matches import Match, MatchPlan, Progress, play_each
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
            self._add_planned(ffi.NULL, lib.WG_ALL_ROWS)
        else:
            for variant in [variants] if isinstance(variants, str) else variants:
                if isinstance(variant, str):
                    self._add_planned([ffi.new("char[]", to_string(variant, "a variant"))], 1)
                else:
                    own = as_variants([variant])
                    name = "+".join(names_for(base.rules.game, own))
                    self._add(name, base.rules.amended(variants=own))

    def _add(self, options: str, rules: Rules) -> None:
        base = self.matches[0]
        self.variants.append(options)
        self.matches.append(MatchPlan(rules, base.bots, base.games, base.seed, base.keep_sides))

    def _add_planned(self, variants: Any, count: int) -> None:
        """Adds the rows that wg_study_new plans for these arguments."""
        base = self.matches[0].rules
        owner = base._handle
        pointer = owner.produce("wg_study **", lib.wg_study_new, owner.pointer, variants, count)
        study = SharedHandle(pointer, lib.wg_study_free, owner)
        plan = json.loads(study.text(lib.wg_study_summary, pointer, lib.WG_ALL_ROWS))
        for row in plan["rows"][1:]:
            self._add(row["variant"], base.amended(row["variant"]))
        self.left_out += plan["left_out"]

    def play(
        self, threads: SupportsIndex | None = None, progress: Progress | None = None
    ) -> Balance:
        """Plays every row here. `progress` is told how many games have been played in all."""
        return self.summarize(play_each(self.matches, threads, progress))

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
        base = self.rows[0].match.to_dict()
        return {
            **{key: base[key] for key in ("spec", "sides", "seed", "bots", "games", "titles")},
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


def _row(variant: str, result: Match, base: Match) -> BalanceRow:
    measures = result.to_dict(base if variant else None)["measures"]
    games_changed = measures.pop("games_changed", None)
    changes = {key: Estimate(**each.pop("change")) for key, each in measures.items() if variant}
    levels = {key: Estimate(**each) for key, each in measures.items()}
    return BalanceRow(variant, result, levels, changes, games_changed)


def _table(study: Balance) -> Iterator[str]:
    plan = study.rows[0].match.plan
    first, second = (bot.name for bot in plan.bots)
    titles = study.rows[0].match.to_dict()["titles"]
    width = max(16, *(len(row.variant) for row in study.rows))
    yield f"{plan.rules.spec}: {first} against {second}, {plan.games} games a row, seed {plan.seed}"
    for key in study.rows[0].levels:
        if key in ("draws", "cut_short") and not any(row.levels[key].value for row in study.rows):
            continue
        title = titles[key] + ("" if key == "decisions" else ", %")
        yield f"\n{title:{width + 9}} {'95% interval':>16} {'change':>7} {'95% interval':>16}"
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
