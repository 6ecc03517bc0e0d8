"""House rules of the caller's own: written in Python, or loaded from a C plug-in."""

from __future__ import annotations

import ctypes
import difflib
import inspect
import itertools
import os
import re
import warnings
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar, Union

from . import _ffi
from ._codecs import EFFECT, INT, RNG, Value, answer, hook
from .context import Context
from .effects import Effect
from .errors import VariantError
from .rng import Rng
from .steps import Pending

Game = TypeVar("Game", bound=Context)
Words = Union[str, Sequence[str]]


class Variant(Generic[Game]):
    """What every game's variants share. Subclass that of a game, such as battle_cry.Variant.

    Override only the hooks that the rule needs. A question hook may be called at any time,
    and must not change the game. It answers by returning a new value for its last argument, or by
    changing that in place; None leaves it as it is. A notification hook is called once per
    occurrence, and may write fields, act, emit events and push steps.

    One instance serves every game played by its rules, so whatever belongs to a game must be a
    Field, and all chance must be a step.
    """

    game: ClassVar[str]
    _context: ClassVar[type[Context]]
    _table: ClassVar[str]

    name: str  # by default the class's, as in "morning-fog" for MorningFog
    summary: str  # by default the first line of the docstring
    author: str = ""
    version: int = 1  # raise it when play changes: saved games name it
    rules: Words = ()  # the ids of its rules; by default those of `rule_text`
    rule_text: Mapping[str, str] = {}  # the text of each, by id
    values: Words = ()  # what may follow "=" in a spec
    several_values: bool = False  # whether more than one may be on
    needs: Words = ()  # variants that must be on with it
    conflicts: Words = ()  # variants that must be off
    conflict_rule: str = ""  # the id that says so
    choices: Words = ()  # the names of its own actions
    action_rules: Mapping[str, str] = {}  # the id that refuses each at the wrong step, by its text
    keywords: Words = ()  # that start its own lines in a scenario
    priority: int = 0  # hooks run from the lowest priority, then in order of name

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "name" not in vars(cls):
            cls.name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", "-", cls.__name__.strip("_")).lower()
        if "summary" not in vars(cls):
            cls.summary = (cls.__doc__ or "").strip().partition("\n")[0]
        hooks = hooks_of(cls)
        for name, member in vars(cls).items():
            if inspect.isfunction(member) and name not in hooks and not name.startswith("_"):
                for near in difflib.get_close_matches(name, hooks, n=1, cutoff=0.85):
                    warnings.warn(f'"{name}" is no hook; did you mean "{near}"?', stacklevel=2)

    @hook()
    def configure(self, game: Game) -> None:
        """Rules are being built. There is no board or state yet."""

    @hook()
    def prepare(self, game: Game) -> None:
        """The board is built, and still empty. This is the place to fill game.config."""

    @hook(Value(list))
    def read(self, game: Game, words: list[str]) -> None:
        """The pieces are set up, and the scenario has a line of the variant's, in lower case."""

    @hook()
    def start(self, game: Game) -> None:
        """The set-up is done. Called once for all games. Steps pushed here come first."""

    @hook(INT)
    def view(self, game: Game, viewer: int) -> None:
        """A view is being written. Add to it with game.show."""

    @hook(INT, RNG)
    def resample(self, game: Game, viewer: int, rng: Rng) -> None:
        """Secret fields that `viewer` cannot see were reset. Give them values that fit the view."""

    @hook()
    def check(self, game: Game) -> None:
        """A position is being checked. Refuse one that cannot arise with game.fail."""

    @hook(
        EFFECT.changing("player", "units", "cell", "to", "kind", "amount", "result", "rule"),
        since="1.1",
    )
    def before(self, game: Game, effect: Effect) -> Effect | None:
        """An effect is about to happen, and may be amended. To act here, use game.cause."""

    @hook(EFFECT.shown(), since="1.1")
    def after(self, game: Game, effect: Effect) -> None:
        """An effect has happened, and the step that brought it about is over."""

    @hook(EFFECT.shown(), answer(INT), since="1.1")
    def rate_effect(self, game: Game, effect: Effect, rating: int) -> int | None:
        """For bots: how good is an attack or a move? Doing nothing is 0, a good attack 100."""

    @hook(since="1.1")
    def rate_action(self, game: Game, step: str, pending: Pending, rating: int) -> int | None:
        """For bots: how good is a legal action of any step, on the same scale?"""

    @hook(answer(INT), since="1.1")
    def evaluate(self, game: Game, value: int) -> int | None:
        """For bots: how does player 0 stand, on the scale of State.evaluate?"""

    @hook(since="1.1")
    def describe(self, game: Game, step: str, pending: Pending) -> None:
        """A view is listing a legal action of any step. Word it for its player with game.show."""


def hooks_of(kind: type) -> dict[str, Any]:
    """The hooks that a variant can fill, as its game's class declares them."""
    members = (item for base in kind.__mro__ for item in vars(base).items())
    return {
        name: member
        for name, member in members
        if inspect.isfunction(member) and hasattr(member, "codecs")
    }


class Plugin:
    """The variants in a shared object, such as `wargame --plugin` loads. It is never unloaded."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = os.path.abspath(path)
        # So that the plug-in's calls reach this copy of the library, whichever it was linked with.
        ctypes.CDLL(_ffi.__file__, mode=ctypes.RTLD_GLOBAL)
        variant_at = getattr(ctypes.CDLL(self.path), "wg_plugin_variant", None)
        if variant_at is None:
            raise VariantError(f"{self.path} is no plug-in: it does not export wg_plugin_variant")
        variant_at.argtypes, variant_at.restype = [ctypes.c_int32], ctypes.c_void_p
        addresses = itertools.takewhile(bool, map(variant_at, itertools.count()))
        self._pointers = [_ffi.ffi.cast("wg_variant *", address) for address in addresses]

    def __reduce__(self) -> tuple[Any, ...]:
        return Plugin, (self.path,)

    def __repr__(self) -> str:
        return f"Plugin({self.path!r})"


VariantLike = Union[Variant[Any], type[Variant[Any]], Plugin]
