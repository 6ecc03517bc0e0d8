"""The decisions, rolls and deferred work that a variant adds to a game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Callable, Literal, NamedTuple, TypeVar, Union

from ._ffi import lib
from .constants import ActionKind

# The lowest rating: no bot searches such an action while there is another.
RULED_OUT: int = lib.WG_RULED_OUT


class Pending(NamedTuple):
    """A step that was pushed and, once it is answered, the answer."""

    player: int
    args: tuple[int, int, int]
    kind: ActionKind  # of the action taken
    value: int  # its cell, piece, card, direction or number; or the face drawn, from 0
    choice: str | None  # its name, if the action was a named choice such as "done"
    tally: tuple[int, ...]  # of several dice: how many show each face


class Roll(NamedTuple):
    """The chances of a roll: a weight for each of up to 64 faces, or of 6 for several dice."""

    weights: Sequence[int] = (1, 1, 1, 1, 1, 1)
    dice: int = 0  # 0 for a single draw, which gives a `value`; else up to 6, which give a `tally`
    seen_by: Iterable[int] | None = None  # viewers; None for all


Method = TypeVar("Method", bound=Callable[..., Any])

_Argument = Union[range, Literal["cell", "cell-or-none", "piece", "own-piece", "enemy-piece"]]

_PLAYERS = {
    None: lib.WG_EITHER_PLAYER,
    "active": lib.WG_ACTIVE_PLAYER,
    "waiting": lib.WG_WAITING_PLAYER,
}
_TYPES = {
    "cell": lib.WG_ARG_CELL,
    "cell-or-none": lib.WG_ARG_CELL_OR_NONE,
    "piece": lib.WG_ARG_PIECE,
    "own-piece": lib.WG_ARG_OWN_PIECE,
    "enemy-piece": lib.WG_ARG_ENEMY_PIECE,
}


def _declare(name: str, kind: _Argument) -> dict[str, int]:
    if isinstance(kind, range) and kind.step == 1 and kind:
        return {"type": lib.WG_ARG_NUMBER, "min": kind[0], "max": kind[-1]}
    if isinstance(kind, str) and kind in _TYPES:
        return {"type": _TYPES[kind]}
    raise ValueError(f"the argument {name} must be a range or one of {[*_TYPES]}, not {kind!r}")


class Step:
    """A step that a variant can push; see `step`."""

    def __init__(
        self, answer: Callable[..., None], words: dict[str, str | None], flags: int
    ) -> None:
        self.methods: dict[str, Callable[..., Any]] = {"answer": answer}
        self.words = words
        self.flags = flags
        self.whose: int = lib.WG_EITHER_PLAYER
        self.args: dict[str, dict[str, int]] = {}

    def offer(self, method: Method) -> Method:
        """Makes it a decision, whose method(game, pending) calls game.offer for each answer."""
        self.methods["offer"] = method
        return method

    def roll(self, method: Method) -> Method:
        """Makes it chance, whose method(game, pending) returns a Roll."""
        self.methods["roll"] = method
        return method

    def rate(self, method: Method) -> Method:
        """Tells bots how good an answer is. method(game, pending) returns 0 for as good as "done",
        and about 100 for as good as an attack worth making.
        """
        self.methods["rate"] = method
        return method

    def check(self, method: Method) -> Method:
        """Adds a test of the pending step: method(game, pending) refuses it with game.fail."""
        self.methods["check"] = method
        return method


def step(
    prompt: str | None = None,
    *,
    rule: str | None = None,
    verb: str | None = None,
    roll: Roll | None = None,
    faces: str | None = None,
    joins: str | None = None,
    always_ask: bool = False,
    veiled: bool = False,
    cards: bool = False,
    lies_on: str | None = None,
    whose: Literal["active", "waiting"] | None = None,
    on_top: bool = False,
    restarts: bool = False,
    in_passing: bool = False,
    args: Mapping[str, _Argument] | None = None,
) -> Callable[[Callable[..., None]], Step]:
    """Makes a step of a method(game, pending), which is told the step's answer.

    It is chance if it has a roll, a decision if it has an offer, and otherwise work that waits for
    the steps above it. `verb` opens the text of its actions, and `faces` are words for its roll.
    One that `joins` a step of the game's is never pushed, and adds choices to that step.
    `always_ask` stops even for a single answer, `veiled` hides from others what is being decided,
    and `cards` draws from the generator for cards rather than that for dice. A veiled step that
    `restarts` goes back to args of 0 in another's resample, to hide how far it has got. A march
    declines a question that is asked `in_passing`, by "done", in every hex but its last.

    The rest say where the step can be pending, and a position that differs is refused. `lies_on`
    names the game's steps that can be nearest below it, `on_top` says that none lies above it, and
    `args` gives the name and type of up to three arguments, in order.
    """
    if callable(prompt):
        raise TypeError("write @step(), with the brackets")
    if whose not in _PLAYERS:
        raise ValueError(f'whose must be "active", "waiting" or None, not {whose!r}')
    declared = {name: _declare(name, kind) for name, kind in (args or {}).items()}
    if len(declared) > 3:
        raise ValueError(f"a step has at most 3 arguments, not {len(declared)}")
    words = {"prompt": prompt, "rule": rule, "verb": verb, "faces": faces, "joins": joins}
    words["lies_on"] = lies_on
    flags = (
        (lib.WG_STEP_ALWAYS_ASK if always_ask else 0)
        | (lib.WG_STEP_VEILED if veiled else 0)
        | (lib.WG_STEP_CARDS if cards else 0)
        | (lib.WG_STEP_ON_TOP if on_top else 0)
        | (lib.WG_STEP_RESTARTS if restarts else 0)
        | (lib.WG_STEP_IN_PASSING if in_passing else 0)
    )

    def decorate(answer: Callable[..., None]) -> Step:
        made = Step(answer, words, flags)
        made.whose, made.args = _PLAYERS[whose], declared
        if roll is not None:
            made.roll(lambda variant, game, pending: roll)
        return made

    return decorate
