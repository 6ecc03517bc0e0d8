"""What a variant's hook can ask and do, whatever its game."""

from __future__ import annotations

import itertools
import threading
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn, SupportsIndex

from ._convert import integer, to_string, to_viewer
from ._ffi import ffi, lib
from ._handle import Function, library
from .constants import ActionKind
from .effects import Effect
from .errors import ArgumentError, UsageError

if TYPE_CHECKING:
    from ._compile import CompiledVariant
    from .steps import Step

NONE = -1  # C's value for no piece, cell or card, in every game


class Cell(int):
    """Marks a number in an event as a cell, which its sentence then gives by label."""


class Side(int):
    """Marks a number in an event as a player, which its sentence then gives by name."""


class Modifier(NamedTuple):
    """Something that went into a roll, for an event."""

    rule: str
    reason: str
    amount: int


class Refusal(BaseException):
    """Leaves a hook after Context.fail, with the status that C is to be given."""


class _Running(threading.local):
    context: Context | None = None  # of the innermost hook


running = _Running()

_config_numbers = itertools.count(1)


def current() -> Context:
    if running.context is None:
        raise UsageError("a variant's fields belong to a game, and exist only within its hooks")
    return running.context


class Context:
    """The game as a hook sees it. It is valid only until the hook returns.

    A call that the library refuses gives a harmless value, and VariantError follows when the hook
    returns. None stands for no cell, piece or card.
    """

    __slots__ = ("_pointer", "_variant")

    _pointer: Any
    _variant: CompiledVariant

    def __init__(self) -> None:
        raise TypeError("a context is only ever given to a hook")

    def _call(self, function: Function, *args: Any) -> Any:
        if running.context is not self:
            raise UsageError("a context serves only within the hook that was given it")
        return library.call(function, self._pointer, *map(_argument, args))

    def _ask(self, function: Function, *args: Any) -> int:
        return int(self._call(function, *args))

    def _test(self, function: Function, *args: Any) -> bool:
        return bool(self._call(function, *args))

    def _find(self, function: Function, *args: Any) -> int | None:
        found = self._ask(function, *args)
        return None if found == NONE else found

    def _constant(self, text: str | None) -> Any:
        return self._variant.constant(text)

    def __reduce__(self) -> Any:
        raise TypeError("a context cannot be pickled or copied")

    @property
    def config(self) -> dict[str, Any]:
        """What the variant keeps with these rules. Write it only in configure, prepare and read."""
        number = ffi.cast("int64_t *", self._call(lib.wg_config))
        if number[0] == 0:
            number[0] = next(_config_numbers)
        return self._variant.configs.setdefault(number[0], {})

    @property
    def values(self) -> set[str]:
        """Those of the variant's `values` that are on."""
        bits = self._ask(lib.wg_values_on)
        return {value for at, value in enumerate(self._variant.values) if bits >> at & 1}

    @property
    def revision(self) -> int:
        """The revision of the rules that this game began under, and so is played by."""
        return self._ask(lib.wg_revision)

    def is_on(self, variant: str) -> bool:
        """Whether another variant is on."""
        return self._test(lib.wg_variant_is_on, to_string(variant, "variant"))

    def define(self, text: str) -> None:
        """Adds scenario lines to the game's tables, from `configure`. See wg_define(3)."""
        self._call(lib.wg_define, to_string(text, "text"))

    def push(self, step: Step, player: int, a: int = 0, b: int = 0, c: int = 0) -> None:
        """Pushes a step to be done next. `a`, `b` and `c` have 16 bits, and come back as args."""
        if step not in self._variant.steps:
            raise ArgumentError(f"{step!r} is no step of the variant {self._variant.name}")
        self._call(lib.wg_push_step, self._variant.steps.index(step), player, a, b, c)

    def offer(self, kind: ActionKind, value: int) -> None:
        """Makes a cell, piece, card, direction or number a legal answer, from a step's `offer`."""
        self._call(lib.wg_offer, kind, value)

    def offer_choice(self, name: str) -> None:
        """Makes "done" or one of the variant's `choices` a legal answer, from a step's `offer`."""
        choices = self._variant.choices
        if name != "done" and name not in choices:
            raise ArgumentError(f'"{name}" is not among the choices of {self._variant.name}')
        self.offer(ActionKind.CHOICE, choices.index(name) if name in choices else lib.WG_DONE)

    def cause(self, effect: Effect) -> None:
        """Has the base rules carry out an effect after the present step. See wg_cause(3)."""
        self._call(lib.wg_cause, self._effect(effect))

    def can_cause(self, effect: Effect) -> bool:
        """Whether the base rules could carry out an effect now."""
        return self._test(lib.wg_can_cause, self._effect(effect))

    def _effect(self, effect: Effect) -> Any:
        if not isinstance(effect, Effect):
            raise TypeError(f"expected an Effect, not {type(effect).__name__}")
        members = {
            name: NONE if value is None else integer(value, name)
            for name, value in vars(effect).items()
            if name != "rule"
        }
        size, rule = ffi.sizeof("wg_effect"), self._constant(effect.rule)
        return ffi.new("wg_effect *", {"size": size, "rule": rule, **members})

    @property
    def is_listening(self) -> bool:
        """Whether anyone is listening for events."""
        return self._test(lib.wg_is_listening)

    def emit(
        self,
        kind: str,
        sentence: str,
        /,
        *,
        rules: str | None = None,
        seen_by: Iterable[SupportsIndex] | None = None,
        modifiers: Iterable[Modifier] = (),
        **values: int | str,
    ) -> None:
        """Reports an event to the viewers in `seen_by`, or to all.

        Each of `values` becomes a member of it, and "{key}" in the sentence stands for it. `rules`
        are the ids at work; by default, all the variant's.
        """
        members = [self._event_value(key, value) for key, value in values.items()]
        for rule, reason, amount in modifiers:
            members.append((lib.WG_VALUE_MODIFIER, integer(amount, "amount"), rule, reason))
        strings = [(_chars(key), _chars(text)) for _, _, key, text in members]
        array = ffi.new("wg_value[]", [(*at[:2], *chars) for at, chars in zip(members, strings)])
        self._call(
            lib.wg_emit,
            audience(seen_by),
            to_string(kind, "kind"),
            to_string(self._variant.rules if rules is None else rules, "rules"),
            to_string(sentence, "sentence"),
            array,
            len(array),
        )

    @staticmethod
    def _event_value(key: str, value: int | str) -> tuple[int, int, str, str]:
        if isinstance(value, str):
            return lib.WG_VALUE_TEXT, 0, key, value
        kinds: dict[type, int] = {Cell: lib.WG_VALUE_CELL, Side: lib.WG_VALUE_SIDE}
        return kinds.get(type(value), lib.WG_VALUE_NUMBER), integer(value, key), key, ""

    def cite(self, rule: str, reason: str) -> None:
        """Gives the error for a player who tries something that this hook takes away."""
        self._call(lib.wg_cite, self._constant(rule), self._constant(reason))

    def fail(self, reason: str, rule: str = "") -> NoReturn:
        """Leaves the hook, and refuses the spec, scenario, position or action at hand."""
        raise Refusal(self._call(lib.wg_fail, to_string(rule, "rule"), to_string(reason, "reason")))

    def reveal(self) -> None:
        """Notes that a player has just learnt a secret, so that the action cannot be undone."""
        self._call(lib.wg_reveal)

    def show(self, name: str, value: object) -> None:
        """From `view`, adds a line to the status panel.

        From `describe`, sets the action's "label" or "hint", or adds a sentence to its "warning".
        """
        self._call(lib.wg_show, to_string(name, "name"), to_string(str(value), "value"))

    def neighbour(self, cell: int, direction: int) -> int | None:
        """The next cell in a direction, unless that is off the board."""
        return self._find(lib.wg_neighbour, cell, direction)

    def distance(self, origin: int, to: int) -> int:
        """The steps between two cells, whatever lies between."""
        return self._ask(lib.wg_distance, origin, to)

    def cell_named(self, label: str) -> int | None:
        """The cell with a printed label, or with a name such as a town's, in any letter case."""
        return self._find(lib.wg_cell_named, to_string(label, "label"))


def audience(viewers: Iterable[SupportsIndex] | None) -> int:
    if viewers is None:
        return int(lib.WG_SEEN_BY_ALL)
    return sum({1 << to_viewer(viewer) for viewer in viewers})


def _chars(text: str) -> Any:
    return ffi.new("char[]", to_string(text, "an event's text"))


def _argument(value: Any) -> Any:
    if value is None:
        return NONE
    return value if isinstance(value, (bytes, ffi.CData)) else integer(value, "an argument")
