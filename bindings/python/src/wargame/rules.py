"""A game, a scenario and a set of variants."""

from __future__ import annotations

import functools
import json
import math
import re
import warnings
import weakref
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, SupportsIndex, Union

import numpy as np
from numpy.typing import NDArray

from ._builder import Builder, as_variants, names_for
from ._convert import from_string, integer, to_mode, to_seed, to_string
from ._ffi import ffi, lib
from ._handle import SharedHandle, library
from .constants import ActionKind, Part
from .errors import ArgumentError, ScenarioWarning, SpecError
from .record import Record
from .state import State
from .variant import Plugin, Variant, VariantLike

OwnVariants = tuple[Union[Variant[Any], Plugin], ...]

# By spec and scenario. C copies states only within one handle, so equal rules share theirs.
_handles: weakref.WeakValueDictionary[tuple[str, str], SharedHandle] = weakref.WeakValueDictionary()


class Plane(NamedTuple):
    """One named part of an observation. Its floats are its bytes divided by `max`."""

    name: str
    offset: int
    shape: tuple[int, int, int]  # layers, rows, columns
    max: int


def read_plane(handle: SharedHandle, function: Any, *args: int) -> Plane:
    plane = ffi.new("wg_plane *", {"size": ffi.sizeof("wg_plane")})
    handle.check(function, handle.pointer, *args, plane)
    shape = (plane.layers, plane.rows, plane.columns)
    return Plane(from_string(plane.name), plane.offset, shape, plane.max)


def split_planes(
    observations: NDArray[Any], planes: Iterable[Plane], size: int
) -> dict[str, NDArray[Any]]:
    array = np.asarray(observations)
    if array.shape[-1:] != (size,):
        raise ArgumentError(
            f"an observation has {size} values, and the shape {array.shape} does not end so"
        )
    return {
        name: array[..., offset : offset + math.prod(shape)].reshape(*array.shape[:-1], *shape)
        for name, offset, shape, _ in planes
    }


class Rules:
    """Rules, built from a spec such as "battle-cry:antietam+facing". They never change.

    `scenario` is text to play in place of a shipped scenario; the spec may then be left out.
    `variants` are the caller's own. Each is on, unless the spec says otherwise.
    Each of the scenario's `warnings` is also issued through the module `warnings`.
    """

    def __init__(
        self,
        spec: str | None = None,
        *,
        scenario: str | bytes | None = None,
        variants: Iterable[VariantLike] = (),
    ) -> None:
        if hasattr(self, "_handle"):
            raise TypeError("rules cannot be built again")
        if spec is None and scenario is None:
            raise ArgumentError("rules need a spec or a scenario")
        own = as_variants(variants)
        if own:
            spec = spec or _build(None, scenario, own).spec
            spec = _switch_on(spec, re.split("[:+]", spec)[0].strip().lower(), own)
        self._build(spec, scenario, own)
        self._warn()

    def _build(self, spec: str | None, scenario: str | bytes | None, variants: OwnVariants) -> None:
        if spec is not None and scenario is None and not variants:
            pointer = library.produce("wg_rules **", lib.wg_rules_new, to_string(spec, "spec"))
            handle = SharedHandle(pointer, lib.wg_rules_free)
        else:
            handle = Builder(variants).build(spec, scenario)
        self._own(handle, scenario is None, variants)

    def _own(self, handle: SharedHandle, is_shipped: bool, variants: OwnVariants) -> None:
        self._handle = handle
        self._warnings: tuple[ScenarioWarning, ...] = tuple(_warnings_of(handle))
        self._is_shipped = is_shipped
        self._variants = variants
        self._calls_python = any(isinstance(each, Variant) for each in variants)
        self._spec = from_string(lib.wg_rules_spec(handle.pointer))
        if not variants:
            self._handle = _handles.setdefault((self._spec, self.scenario_text()), handle)
        self._action_count = self._ask(lib.wg_rules_action_count)
        self._observation_size = self._ask(lib.wg_rules_observation_size)

    @classmethod
    def load(cls, text: str | bytes, variants: Iterable[VariantLike] = ()) -> Rules:
        """Builds the rules that a scenario, position or record was written for."""
        own = as_variants(variants)
        rules = cls.__new__(cls)
        rules._own(Builder(own).load(text), False, own)
        rules._warn()
        return rules

    def _for_loaded(self, state: Any, text: str | bytes) -> Rules:
        """These, unless the library gave a state the text's own, from before a correction."""
        if lib.wg_state_rules(state) == self._handle.pointer:
            return self
        return Rules.load(text, self._variants)

    def _warn(self) -> None:
        for warning in self._warnings:
            warnings.warn(warning, stacklevel=3)

    def amended(self, options: str = "", variants: Iterable[VariantLike] = ()) -> Rules:
        """Builds these rules again, with options such as "facing+turn-cap=9" in place of their
        own, and with more of the caller's variants.
        """
        more = as_variants(variants)
        base = _build(self._spec, self._own_scenario(), self._variants + more) if more else self
        owner = base._handle
        switches = to_string(_switch_on(options, self.game, more), "options")
        pointer = owner.produce("wg_rules **", lib.wg_rules_amend, owner.pointer, switches)
        rules = Rules.__new__(Rules)
        handle = SharedHandle(pointer, lib.wg_rules_free, owner._needs)
        rules._own(handle, self._is_shipped, base._variants)
        return rules

    def new_state(
        self,
        seed: SupportsIndex | None = None,
        *,
        explicit_chance: bool = False,
        ask_forced: bool = False,
        whole_moves: bool = False,
    ) -> State:
        """Starts a game. The same seed and actions give the same game on every platform.

        With `explicit_chance` the caller picks each outcome of chance. With `ask_forced` the game
        stops even at a decision that has a single answer. With `whole_moves`, one action moves a
        piece of 1815 or 1776 to any hex in reach.
        """
        mode = to_mode(explicit_chance, ask_forced, whole_moves)
        start = (self._handle.pointer, to_seed(seed))
        if mode:
            return State._make(self, self._handle, lib.wg_state_new_in_mode, *start, mode)
        return State._make(self, self._handle, lib.wg_state_new, *start)

    def new_record(
        self,
        seed: SupportsIndex | None = None,
        *,
        explicit_chance: bool = False,
        ask_forced: bool = False,
        whole_moves: bool = False,
    ) -> Record:
        """Starts a game that keeps its history. The arguments are those of new_state."""
        mode = to_mode(explicit_chance, ask_forced, whole_moves)
        start = (self._handle.pointer, to_seed(seed), mode)
        return Record._make(self, self._handle, lib.wg_record_new, *start)

    @property
    def spec(self) -> str:
        """The canonical spec."""
        return self._spec

    @property
    def warnings(self) -> tuple[ScenarioWarning, ...]:
        """The lines of the caller's scenario that may not do what was meant, in order."""
        return self._warnings

    @property
    def game(self) -> str:
        """The game's name."""
        return self._spec.partition(":")[0]

    @property
    def revision(self) -> int:
        """Rises when a correction changes how the game plays."""
        return self._ask(lib.wg_rules_revision)

    def part_version(self, part: Part) -> int:
        """The version of one part for this game, to store beside a policy or a table of hashes."""
        return self._ask(lib.wg_rules_part_version, Part(part))

    @functools.cached_property
    def sides(self) -> tuple[str, str]:
        """The names of player 0's side and player 1's."""
        return self._name(lib.wg_rules_side_name, 0), self._name(lib.wg_rules_side_name, 1)

    @property
    def action_count(self) -> int:
        """Every action of a player is below this."""
        return self._action_count

    @property
    def outcome_count(self) -> int:
        """Every outcome of chance is below this."""
        return self._ask(lib.wg_rules_outcome_count)

    @property
    def observation_size(self) -> int:
        """The number of values in an observation."""
        return self._observation_size

    @property
    def has_callers_variant(self) -> bool:
        """Whether a variant from outside the library is on."""
        return self._ask(lib.wg_rules_has_callers_variant) == 1

    @property
    def state_size(self) -> int:
        """The bytes that copying a state moves."""
        return self._ask(lib.wg_rules_state_size)

    @property
    def search_budget(self) -> int:
        """The iterations that the bot "mcts" spends by default."""
        return self._ask(lib.wg_rules_search_budget)

    @functools.cached_property
    def cell_labels(self) -> tuple[str, ...]:
        """Each cell's printed label, such as "12,4"."""
        cells = range(self._ask(lib.wg_rules_cell_count))
        return tuple(self._name(lib.wg_rules_cell_label, cell) for cell in cells)

    def cell_named(self, name: str) -> int:
        """The cell for a label, or for another name that the game takes, such as "r4h7"."""
        text = to_string(name, "name")
        cell: int = self._handle.call(lib.wg_rules_cell_named, self._handle.pointer, text)
        if cell < 0:
            raise ArgumentError(f'there is no cell "{name}"')
        return cell

    @functools.cached_property
    def cell_places(self) -> tuple[int, ...]:
        """Where each cell lies in a layer of a board plane: row * columns + column."""
        cells = range(self._ask(lib.wg_rules_cell_count))
        return tuple(self._ask(lib.wg_rules_cell_place, cell) for cell in cells)

    @functools.cached_property
    def planes(self) -> tuple[Plane, ...]:
        """The parts of an observation, in order. The board planes come first."""
        count = self._ask(lib.wg_rules_plane_count)
        return tuple(read_plane(self._handle, lib.wg_rules_plane, index) for index in range(count))

    def split(self, observations: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """Gives each plane of an observation, or of an array of them, by name and in its shape."""
        return split_planes(observations, self.planes, self._observation_size)

    def decode(self, action: SupportsIndex) -> tuple[ActionKind, int]:
        """Tells what an action stands for: its kind, and which cell, piece or card it is."""
        value = ffi.new("int32_t *")
        number = integer(action, "action", 0, self._action_count - 1)
        return ActionKind(self._ask(lib.wg_rules_decode, number, value)), value[0]

    def describe(self) -> dict[str, Any]:
        """Titles, variants, parameters, blocks of actions and queries; see wargame-json(5)."""
        text = self._handle.text(lib.wg_rules_describe, self._handle.pointer, room=1 << 13)
        return dict(json.loads(text))

    def map(self) -> dict[str, Any]:
        """The board, the cells as they start and the fixed edges, which a view may leave out."""
        text = self._handle.text(lib.wg_rules_map, self._handle.pointer, room=1 << 18)
        return dict(json.loads(text))

    def rule_text(self, rule: str) -> str:
        """The text of any rule that these rules' errors and events can cite."""
        name = to_string(rule, "rule")
        text = self._handle.text(lib.wg_rules_rule_text, self._handle.pointer, name)
        if not text:
            raise SpecError(f'there is no rule "{rule}"')
        return text

    def scenario_text(self) -> str:
        """The scenario as self-contained text, to edit and pass back as `scenario`."""
        return self._handle.text(lib.wg_rules_scenario_text, self._handle.pointer, room=1 << 14)

    def _ask(self, function: Any, *args: Any) -> int:
        return self._handle.number(function, self._handle.pointer, *args)

    def _name(self, function: Any, index: int) -> str:
        return from_string(self._handle.call(function, self._handle.pointer, index))

    def _own_scenario(self) -> str | None:
        return None if self._is_shipped else self.scenario_text()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rules):
            return NotImplemented
        return self._handle is other._handle or (
            self._spec == other._spec and self.scenario_text() == other.scenario_text()
        )

    def __hash__(self) -> int:
        return hash(self._spec)

    def __copy__(self) -> Rules:
        return self

    def __deepcopy__(self, memo: object) -> Rules:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self._spec, self._own_scenario(), self._variants)

    def __repr__(self) -> str:
        return f"<Rules {self._spec}>"

    def _repr_svg_(self) -> str:
        return self.new_state(0).svg()


def as_rules(rules: Rules | str) -> Rules:
    """Takes rules as they are, or builds them from a spec."""
    if not isinstance(rules, (Rules, str)):
        raise TypeError(f"expected Rules or a spec, not {type(rules).__name__}")
    return rules if isinstance(rules, Rules) else Rules(rules)


def several_rules(rules: Rules | str | Iterable[Rules | str]) -> tuple[Rules, ...]:
    """Takes rules or a spec, or any number of them from one up."""
    if isinstance(rules, (str, bytes)) or not isinstance(rules, Iterable):
        return (as_rules(rules),)
    found = tuple(map(as_rules, rules))
    if not found:
        raise ArgumentError("the list of rules is empty")
    return found


def _switch_on(text: str, game: str, variants: OwnVariants) -> str:
    """Adds to a spec, or to options, the variants that it does not name."""
    named = {option.partition("=")[0].strip().lower() for option in text.split("+")}
    return "+".join([text, *(name for name in names_for(game, variants) if name not in named)])


def _warnings_of(handle: SharedHandle) -> Iterator[ScenarioWarning]:
    index = 0
    while found := handle.call(lib.wg_rules_warning, handle.pointer, index):
        yield ScenarioWarning(from_string(found.message), found.line, found.column)
        index += 1


def _build(spec: str | None, scenario: str | bytes | None, variants: OwnVariants) -> Rules:
    rules = Rules.__new__(Rules)
    rules._build(spec, scenario, variants)
    return rules


# A worker that is sent many states builds their rules once.
_build_shared = functools.lru_cache(maxsize=16)(_build)


def _unpickle(spec: str, scenario: str | None, variants: OwnVariants) -> Rules:
    return (_build if variants else _build_shared)(spec, scenario, variants)
