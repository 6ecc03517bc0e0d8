"""Observations for networks. docs/observers.md in libwargame is the manual."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable
from typing import Any, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._convert import integer, to_output, to_player
from ._ffi import ffi, lib
from ._handle import Function, SharedHandle
from .errors import ArgumentError, IllegalError, VariantError
from .rules import Plane, Rules, as_rules, read_plane, several_rules, split_planes
from .state import StateView, as_state

_FORMS = {"planes": 0, "tokens": lib.WG_OBSERVE_TOKENS}


class Layout:
    """The named parts of a flat array of bytes. Pictures of the board come first."""

    def __init__(self, handle: SharedHandle, array: int) -> None:
        count = handle.number(lib.wg_observer_plane_count, handle.pointer, array)
        read = functools.partial(read_plane, handle, lib.wg_observer_plane, array)
        self.planes: tuple[Plane, ...] = tuple(read(index) for index in range(count))
        self.size: int = sum(math.prod(plane.shape) for plane in self.planes)
        self._image = read(lib.WG_IMAGE)

    @property
    def image_shape(self) -> tuple[int, int, int]:
        """The layers, rows and columns of all the pictures together."""
        return self._image.shape

    @functools.cached_property
    def maxima(self) -> NDArray[np.uint8]:
        """The largest value of each byte. To divide by it gives floats from 0 to 1."""
        sizes = [math.prod(plane.shape) for plane in self.planes]
        return _frozen(np.repeat(np.array([plane.max for plane in self.planes], np.uint8), sizes))

    @functools.cached_property
    def slices(self) -> dict[str, slice]:
        """Where each part lies, by name."""
        return {name: slice(at, at + math.prod(shape)) for name, at, shape, _ in self.planes}

    def split(self, arrays: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """Views of each part of an array, or of many, by name and in its shape."""
        return split_planes(arrays, self.planes, self.size)

    def image(self, arrays: NDArray[Any]) -> NDArray[Any]:
        """A view of all the pictures, as layers, rows and columns. The flat parts follow them."""
        return split_planes(arrays, [self._image], self.size)[self._image.name]


class Symmetry(NamedTuple):
    """Permutations: `observations[..., symmetry.observation]` are those of the mirrored games.

    So too for the static part, and for masks and policies. `actions[action]` is the action's image.
    """

    observation: NDArray[np.int32]
    static: NDArray[np.int32]
    actions: NDArray[np.int32]


class Observer:
    """Writes what a player may know, as "planes" or as "tokens". It never changes.

    If it is `oriented`, each player sees the board and numbers his actions from his own edge. If it
    is `full` it also writes the other player's secrets: that is for a critic, never for a player.

    Given several rules of one game, it is made from the first whose layout serves them all.
    """

    def __init__(
        self,
        rules: Rules | str | Iterable[Rules | str],
        form: str = "planes",
        oriented: bool = False,
        full: bool = False,
    ) -> None:
        if hasattr(self, "_handle"):
            raise TypeError("an observer cannot be made again")
        if form not in _FORMS:
            raise ArgumentError(f'form must be "planes" or "tokens", not {form!r}')
        flags = _FORMS[form]
        flags |= lib.WG_OBSERVE_ORIENTED if oriented else 0
        flags |= lib.WG_OBSERVE_FULL if full else 0
        listed = several_rules(rules)
        settings = (form, bool(oriented), bool(full))
        own = listed[0] if len(listed) == 1 else _roomiest(listed, *settings)
        self._origin = (own, *settings)
        self._make(own, lib.wg_observer_new, own._handle.pointer, flags)

    def _make(self, rules: Rules, function: Function, *args: Any) -> None:
        pointer = rules._handle.produce("wg_observer **", function, *args)
        self._handle = SharedHandle(pointer, lib.wg_observer_free, rules._handle)
        self._rules = rules
        self._size = self._handle.number(lib.wg_observer_size, pointer)
        self._others: dict[SharedHandle, Observer] = {}

    def for_rules(self, rules: Rules | str) -> Observer:
        """An observer with this layout for other rules of the game, or an error if none fits."""
        own = as_rules(rules)
        if own._handle is self._rules._handle:
            return self
        other = self._others.get(own._handle)
        if other is None:
            other = Observer.__new__(Observer)
            other._origin = self._origin
            other._make(own, lib.wg_observer_for, self._handle.pointer, own._handle.pointer)
            if len(self._others) >= 256:  # a stream of generated maps must not be kept for ever
                self._others.clear()
            self._others[own._handle] = other
        return other

    @property
    def rules(self) -> Rules:
        """The rules whose cells and actions it describes."""
        return self._rules

    @property
    def form(self) -> str:
        """Either "planes" or "tokens"."""
        return self._origin[1]

    @property
    def oriented(self) -> bool:
        """Whether each player sees the board from his own edge."""
        return self._origin[2]

    @property
    def full(self) -> bool:
        """Whether it writes secrets."""
        return self._origin[3]

    @property
    def size(self) -> int:
        """The bytes in an observation."""
        return self._size

    @functools.cached_property
    def layout(self) -> Layout:
        """The parts of an observation."""
        return Layout(self._handle, lib.WG_ARRAY_DYNAMIC)

    @functools.cached_property
    def static_layout(self) -> Layout:
        """The parts of what `static` gives."""
        return Layout(self._handle, lib.WG_ARRAY_STATIC)

    @functools.cached_property
    def token_columns(self) -> Layout:
        """The columns of the table "tokens"."""
        self._tokens_only(self.layout)
        return Layout(self._handle, lib.WG_TOKEN_COLUMNS)

    @functools.cached_property
    def cell_columns(self) -> Layout:
        """The columns of the table "cells", in what `static` gives for tokens."""
        self._tokens_only(self.layout)
        return Layout(self._handle, lib.WG_CELL_COLUMNS)

    def split(self, observations: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """Views of each part of an observation, or of many, by name and in its shape."""
        return self.layout.split(observations)

    def observe(
        self, state: StateView, player: SupportsIndex | None = None, out: NDArray[Any] | None = None
    ) -> NDArray[np.uint8]:
        """What a player may know, as a flat array. The state may be of any rules that fit.

        The player is by default the one to act. `out` is an array to fill in place of a new one.
        """
        observer = self._for_state(state)
        whose = state.player if player is None else to_player(player)
        if whose < 0:
            raise IllegalError("no player is to act, so say whose observation is wanted")
        array = np.empty(self._size, np.uint8) if out is None else out
        target = to_output(array, "out", (self._size,), (np.uint8,))
        observer._ask_of(state, lib.wg_observer_observe, whose, target, self._size)
        return array

    def static(self, player: SupportsIndex) -> NDArray[np.uint8]:
        """What never changes under these rules, above all the map, as a player sees it."""
        array = np.empty(self.static_layout.size, np.uint8)
        self._ask(lib.wg_observer_static, to_player(player), _bytes(array), array.size)
        return array

    def mask(self, state: StateView) -> NDArray[np.bool_]:
        """The legal actions, by the numbers that the player to act sees."""
        observer = self._for_state(state)
        if state.is_chance:
            raise IllegalError("chance is to act, and its outcomes are no player's actions")
        array = np.empty(state.rules.action_count, np.bool_)
        observer._ask_of(state, lib.wg_observer_mask, _bytes(array), array.size)
        return array

    def action(self, player: SupportsIndex, action: SupportsIndex) -> int:
        """Translates between the rules' number for an action and a player's, in either way.

        The numbers are those of this observer's own rules: for others, use `for_rules`.
        """
        number = integer(action, "action", 0, self._rules.action_count - 1)
        return self._ask(lib.wg_observer_action, to_player(player), number)

    @functools.cached_property
    def cell_places(self) -> NDArray[np.int32]:
        """Where each cell lies in a layer of the image: row * columns + column."""
        return _frozen(self._table(lib.WG_TABLE_CELL_PLACES))

    @functools.cached_property
    def cell_points(self) -> NDArray[np.int32]:
        """A row for each cell, of its x and its y."""
        return _frozen(self._table(lib.WG_TABLE_CELL_POINTS).reshape(-1, 2))

    @functools.cached_property
    def neighbours(self) -> NDArray[np.int32]:
        """A row for each cell, of the cell in each direction, or -1."""
        return _frozen(self._table(lib.WG_TABLE_NEIGHBOURS).reshape(self.cell_places.size, -1))

    def action_cells(self, state: StateView | None = None) -> NDArray[np.int32]:
        """The cell that each action names, or -1.

        Given a state, a legal action such as a piece or a direction has the cell it touches.
        """
        return self._table(lib.WG_TABLE_ACTION_CELLS, state)

    def action_places(self, state: StateView | None = None) -> NDArray[np.int32]:
        """As action_cells, but each cell's place in a layer of the image."""
        return self._table(lib.WG_TABLE_ACTION_PLACES, state)

    @functools.cached_property
    def symmetries(self) -> tuple[Symmetry, ...]:
        """The identity, and then the mirror if these rules play the same in one."""
        arrays = (lib.WG_ARRAY_DYNAMIC, lib.WG_ARRAY_STATIC, lib.WG_ARRAY_ACTIONS)
        return tuple(
            Symmetry(*(_frozen(self._list(lib.wg_observer_symmetry, at, each)) for each in arrays))
            for at in range(self._ask(lib.wg_observer_symmetry_count))
        )

    def _list(self, function: Function, *args: Any) -> NDArray[np.int32]:
        array = np.empty(self._ask(function, *args, ffi.NULL, 0), np.int32)
        if self._ask(function, *args, ffi.from_buffer("int32_t[]", array), array.size) < 0:
            raise VariantError("a variant failed while the actions were looked up")
        return array

    def _table(self, table: int, state: StateView | None = None) -> NDArray[np.int32]:
        if state is None:
            return self._list(lib.wg_observer_table, table, ffi.NULL)
        ask = self._for_state(state)._list
        array: NDArray[np.int32] = state._handle.call(
            ask, lib.wg_observer_table, table, state._pointer
        )
        return array

    def tokens(self, observations: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        """Views of the global vector and of the table of tokens, of one observation or many."""
        table = self._tokens_only(self.layout)
        rows = split_planes(observations, [table], self._size)[table.name]
        return np.asarray(observations)[..., : table.offset], rows[..., 0, :, :]

    def cells(self, player: SupportsIndex) -> NDArray[np.uint8]:
        """What never changes, for tokens: a row for each cell, by the numbers that he sees."""
        return self.static(player).reshape(self._tokens_only(self.static_layout).shape[1:])

    def action_tokens(
        self, source: StateView | NDArray[np.uint8], player: SupportsIndex | None = None
    ) -> NDArray[np.int32]:
        """For each action, the row of "tokens" with the piece or cell that it names, or -1.

        `source` is a state, as `player` sees it, or any number of this observer's observations.
        Those of another size of board need `for_rules`, since their actions have other numbers.
        """
        self._tokens_only(self.layout)
        if isinstance(source, StateView):
            return self._for_state(source).action_tokens(self.observe(source, player))
        observations = np.ascontiguousarray(source)
        if observations.dtype != np.uint8 or observations.shape[-1:] != (self._size,):
            raise ArgumentError(f"expected a State, or rows of {self._size} bytes as uint8")
        count = self._rules.action_count
        tokens = np.empty((*observations.shape[:-1], count), np.int32)
        for observation, row in zip(
            observations.reshape(-1, self._size), tokens.reshape(-1, count)
        ):
            rows = ffi.from_buffer("int32_t[]", row)
            self._ask(lib.wg_observer_action_tokens, _bytes(observation), self._size, rows, count)
        return tokens

    def _tokens_only(self, layout: Layout) -> Plane:
        if self.form != "tokens":
            raise ArgumentError('only an observer of the form "tokens" has tables')
        return layout.planes[-1]

    def _for_state(self, state: StateView) -> Observer:
        return self.for_rules(as_state(state).rules)

    def _ask(self, function: Function, *args: Any) -> int:
        return self._handle.number(function, self._handle.pointer, *args)

    def _ask_of(self, state: StateView, function: Function, *args: Any) -> None:
        pointers = (self._handle.pointer, state._pointer)
        if state._handle.call(self._handle.call, function, *pointers, *args) < 0:
            raise ArgumentError("the state is not of the observer's rules")

    def __copy__(self) -> Observer:
        return self

    def __deepcopy__(self, memo: object) -> Observer:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self._origin, self._rules)

    def __repr__(self) -> str:
        traits = [self.form, *["oriented"] * self.oriented, *["full"] * self.full]
        return f"<Observer {self._rules.spec}: {', '.join(traits)}, {self._size} bytes>"


def _roomiest(listed: tuple[Rules, ...], form: str, oriented: bool, full: bool) -> Rules:
    """Rules that serve some also serve all that those do, so one pass finds the best there is."""
    best = Observer(listed[0], form, oriented, full)
    for rules in listed:
        try:
            best.for_rules(rules)
        except ArgumentError:
            best = Observer(rules, form, oriented, full)
    for rules in listed:
        best.for_rules(rules)
    return best.rules


def _bytes(array: NDArray[Any]) -> Any:
    return ffi.from_buffer("uint8_t[]", array)


def _frozen(array: NDArray[Any]) -> NDArray[Any]:
    array.flags.writeable = False
    return array


def _unpickle(origin: tuple[Rules, str, bool, bool], rules: Rules) -> Observer:
    return Observer(*origin).for_rules(rules)
