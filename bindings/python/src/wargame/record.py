"""Games that keep their history."""

from __future__ import annotations

import json
from collections.abc import Iterator, MutableMapping
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex

from ._convert import from_string, integer, to_document, to_player, to_string, to_viewer
from ._ffi import ffi, lib
from ._handle import Caller, Function, Handle
from .constants import SPECTATOR, Ending
from .errors import Error, UsageError, from_c
from .marching import March, _march
from .state import StateView

if TYPE_CHECKING:
    from .rules import Rules


class Played(NamedTuple):
    """One of a record's actions. It has no number if it concedes, or no longer replays."""

    player: int
    action: int | None
    text: str


class _Tags(MutableMapping[str, str]):
    def __init__(self, handle: Handle) -> None:
        self._handle = handle

    def _read(self, function: Function, key: bytes | int) -> str | None:
        def copy(record: Any) -> str | None:
            chars = function(record, key)
            return None if chars == ffi.NULL else from_string(chars)

        # The library only lends the string, so it is copied while the record is locked.
        text: str | None = self._handle.call(copy, self._handle.pointer)
        return text

    def __getitem__(self, name: str) -> str:
        value = self._read(lib.wg_record_tag, to_string(name, "name"))
        if value is None:
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: str) -> None:
        self._set(name, to_string(value, "value"))

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._set(name, ffi.NULL)

    def _set(self, name: str, value: Any) -> None:
        args = (self._handle.pointer, to_string(name, "name"), value)
        self._handle.check(lib.wg_record_set_tag, *args)

    def _names(self) -> list[str]:
        names: list[str] = []
        while (name := self._read(lib.wg_record_tag_name, len(names))) is not None:
            names.append(name)
        return names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names())

    def __len__(self) -> int:
        return len(self._names())

    def __repr__(self) -> str:
        return repr(dict(self))


class Record:
    """A game being played: its start, actions, chance outcomes and events, and a cursor."""

    __slots__ = ("__weakref__", "_handle", "_state")

    _handle: Handle
    _state: StateView

    def __init__(self) -> None:
        raise TypeError("a record comes from Rules.new_record, Record.from_state or Record.load")

    @staticmethod
    def _make(rules: Rules, source: Caller, function: Function, *args: Any) -> Record:
        record = Record.__new__(Record)
        pointer = source.produce("wg_record **", function, *args)
        record._handle = Handle(pointer, lib.wg_record_free, rules._handle)
        record._state = StateView._within(rules, record._handle, lib.wg_record_state(pointer))
        return record

    @staticmethod
    def from_state(state: StateView) -> Record:
        """Starts a record from a copy of a position."""
        return Record._make(state._rules, state._handle, lib.wg_record_from_state, state._pointer)

    @staticmethod
    def load(text: str | bytes, rules: Rules | str | None = None) -> Record:
        """Reads what `save` or `export` wrote. Without `rules`, they are built from the text.

        A log that does not replay still opens; see `divergence`.
        """
        from .rules import Rules, as_rules

        rules = Rules.load(text) if rules is None else as_rules(rules)
        args = (rules._handle.pointer, *to_document(text))
        record = Record._make(rules, rules._handle, lib.wg_record_load, *args)
        own = rules._for_loaded(record._state._pointer, text)
        return record if own is rules else Record.load(text, own)

    def _ask(self, function: Function, *args: Any) -> int:
        return self._handle.number(function, self._handle.pointer, *args)

    def _change(self, function: Function, *args: Any) -> None:
        self._handle.check(function, self._handle.pointer, *args)

    def _entry(self, function: Function, *args: Any) -> str:
        text = self._handle.text(function, self._handle.pointer, *args, room=1024)
        if not text:
            raise UsageError("another thread shortened the record while it was being read")
        return text

    @property
    def rules(self) -> Rules:
        """The rules that it is played by."""
        return self._state.rules

    @property
    def state(self) -> StateView:
        """The position at the cursor. It changes with the record; its `copy` does not."""
        return self._state

    @property
    def length(self) -> int:
        """The number of actions, those past the cursor included."""
        return self._ask(lib.wg_record_length)

    @property
    def cursor(self) -> int:
        """The number of actions that lead to `state`."""
        return self._ask(lib.wg_record_cursor)

    @property
    def can_undo(self) -> bool:
        """Whether the player to act may undo the last action, which must have revealed nothing."""
        return bool(self._ask(lib.wg_record_can_undo))

    @property
    def divergence(self) -> tuple[int, Error] | None:
        """If a loaded log stopped replaying: how many actions did replay, and why no more."""
        why = ffi.new("wg_error *")
        count = self._ask(lib.wg_record_divergence, why)
        return None if count < 0 else (count, from_c(why))

    @property
    def tags(self) -> MutableMapping[str, str]:
        """The caller's own notes, such as names and dates. They are saved, but not exported."""
        return _Tags(self._handle)

    def apply(self, action: SupportsIndex | str) -> None:
        """Applies an action or its text at the cursor, and drops any actions past it."""
        self._change(lib.wg_record_apply, self._state._action(action))

    def march(self, place: str) -> March:
        """As State.march, with each step an action of the record."""
        args = (self._handle.pointer, to_string(place, "place"))
        return _march(self._handle, lib.wg_record_march, *args)

    def concede(self, player: SupportsIndex, ending: Ending = Ending.RESIGNED) -> None:
        """Ends the game because a player has RESIGNED or TIMED_OUT."""
        self._change(lib.wg_record_concede, to_player(player), integer(ending, "ending"))

    def undo(self) -> None:
        """Takes back the last action, if a player may."""
        self._change(lib.wg_record_undo)

    def redo(self) -> None:
        """Plays the action after the cursor again, with the same dice."""
        self._change(lib.wg_record_redo)

    def seek(self, cursor: SupportsIndex) -> None:
        """Moves the cursor anywhere from 0 to `length`, as a referee or a replay may."""
        self._change(lib.wg_record_seek, integer(cursor, "cursor"))

    def actions(self) -> list[Played]:
        """Every action, past the cursor too. Some are secrets, so show a player `events`."""
        return [self._played(index) for index in range(self.length)]

    def _played(self, index: int) -> Played:
        action = self._ask(lib.wg_record_action, index)
        text = self._entry(lib.wg_record_action_text, index)
        return Played(self._ask(lib.wg_record_player, index), action if action >= 0 else None, text)

    def event_count(self, viewer: SupportsIndex = SPECTATOR) -> int:
        """The number of events that a viewer has seen up to the cursor."""
        return self._ask(lib.wg_record_event_count, to_viewer(viewer))

    def events(
        self, viewer: SupportsIndex = SPECTATOR, start: SupportsIndex = 0
    ) -> list[dict[str, Any]]:
        """The events that a viewer has seen up to the cursor, skipping the first `start`."""
        who = to_viewer(viewer)
        indices = range(integer(start, "start", 0), self.event_count(who))
        return [json.loads(self._entry(lib.wg_record_event, who, index)) for index in indices]

    def information(self, player: SupportsIndex) -> str:
        """All that a player has seen and done up to the cursor, as a key with perfect recall."""
        args = (self._handle.pointer, to_player(player))
        return self._handle.text(lib.wg_record_information, *args, room=1 << 13)

    def serial(self, viewer: SupportsIndex) -> int:
        """The present moment as a viewer sees it: a number that never falls or tells a secret."""
        return self._ask(lib.wg_record_serial, to_viewer(viewer))

    def submit(self, player: SupportsIndex, serial: SupportsIndex, move: str) -> None:
        """Takes an action's text, "undo" or "resign" from a client, who may be shown any error.

        It raises StaleError unless `serial` is that player's present one.
        """
        args = (to_player(player), integer(serial, "serial"), to_string(move, "move"))
        self._change(lib.wg_record_submit, *args)

    def catch_up(self, viewer: SupportsIndex, serial: SupportsIndex = 0) -> dict[str, Any]:
        """The news since a serial. A client does `events[news["keep"]:] = news["events"]`."""
        args = (self._handle.pointer, to_viewer(viewer), integer(serial, "serial", 0))
        return dict(json.loads(self._handle.text(lib.wg_record_catch_up, *args, room=1 << 14)))

    def export(self, viewer: SupportsIndex) -> str:
        """Writes the game as a player or the SPECTATOR saw it, with no seed or secret."""
        args = (self._handle.pointer, to_viewer(viewer))
        return self._handle.text(lib.wg_record_export, *args, room=1 << 20, explains=True)

    def save(self) -> str:
        """Writes the record as self-contained text, which holds every secret."""
        return self._handle.text(lib.wg_record_save, self._handle.pointer, room=1 << 17)

    def copy(self) -> Record:
        """Makes an independent record, with the same log and cursor."""
        return Record._make(self.rules, self._handle, lib.wg_record_clone, self._handle.pointer)

    def __copy__(self) -> Record:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Record:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return Record.load, (self.save(), self.rules)

    def __repr__(self) -> str:
        return f"<Record {self.rules.spec}: at action {self.cursor} of {self.length}>"

    def _repr_svg_(self) -> str:
        return self._state.svg()
