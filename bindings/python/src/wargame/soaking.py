"""Tests rules, and above all a caller's variants, by playing games under them."""

from __future__ import annotations

import warnings
from dataclasses import dataclass, field
from typing import Any, SupportsIndex

from ._callbacks import callback, interrupt
from ._convert import integer, to_seed
from ._ffi import ffi, lib
from .errors import VariantError
from .matches import Progress, as_reporter
from .rules import Rules, as_rules


@dataclass(frozen=True)
class Soak:
    """A soak that found no fault. `cut_short` counts the games that reached the turn cap.

    `cited` has, for each variant that is on, the number of events that cited its rules.
    """

    spec: str
    seed: int
    games: int
    cut_short: int
    steps: int
    cited: dict[str, int] = field(hash=False)


class SoakError(VariantError):
    """A soak found a fault, after `step` actions of the game with this `seed`.

    `promise` is "invariants", "progress", "ending", "repeating", "saving" or "secrecy", and
    `detail` says how it was broken. If a hook raised an exception, that is the cause of this one.
    """

    spec: str
    seed: int
    step: int
    promise: str
    detail: str


def soak(
    rules: Rules | str,
    games: SupportsIndex = 8,
    *,
    seed: SupportsIndex | None = 1,
    progress: Progress | None = None,
) -> Soak:
    """Holds rules to the library's contract, as `wargame soak` does, or raises SoakError.

    `seed` is the first game's, and the others count up from it. `progress` is told after each game
    how many have been played. wg_soak_play(3) lists what is checked. It warns of each variant
    whose rules no event cited, as that one may never have applied.
    """
    rules, first = as_rules(rules), to_seed(seed)

    cited: dict[str, int] = {}

    def note(variant: Any, events: int) -> None:
        cited[_text(variant)] = events

    counter = callback("wg_soak", "cited", note)
    reporter = as_reporter("wg_soak", progress)
    terms = {
        "size": ffi.sizeof("wg_soak"),
        "games": integer(games, "games", 1),
        "seed": first,
        "progress": reporter,
        "cited": counter,
        "interrupt": interrupt,
    }
    report = ffi.new("wg_soak_report *", {"size": ffi.sizeof("wg_soak_report")})
    owner = rules._handle
    try:
        owner.check(lib.wg_soak_play, owner.pointer, ffi.new("wg_soak *", terms), report)
    except Exception as error:
        if not _text(report.promise):
            raise
        # The library's own error only repeats the report.
        is_repeat = isinstance(error, VariantError) and error.message.startswith("seed ")
        raise _failure(rules, report) from None if is_repeat else error
    for variant, events in cited.items():
        if events == 0:
            message = f"{variant}: no event cited its rules, so it may never have applied"
            warnings.warn(message, stacklevel=2)
    return Soak(rules.spec, first, report.games, report.cut_short, report.steps, cited)


def _text(chars: Any) -> str:
    return str(ffi.string(chars), "utf-8", "replace")


def _failure(rules: Rules, report: Any) -> SoakError:
    promise, detail = _text(report.promise), _text(report.detail)
    error = SoakError(
        f"{rules.spec}: seed {report.seed}, step {report.step}: the promise of {promise} is broken"
        f"\n{detail}\nTo repeat that game: wargame.soak(rules, games=1, seed={report.seed})"
    )
    error.spec, error.seed, error.step = rules.spec, report.seed, report.step
    error.promise, error.detail = promise, detail
    return error
