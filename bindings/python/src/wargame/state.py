"""Positions: asking about them, and playing on from them."""

from __future__ import annotations

import json
from fractions import Fraction
from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ._callbacks import interrupt, keep_exception
from ._convert import (
    FLAG_TYPES,
    from_string,
    integer,
    observation_type,
    to_document,
    to_mode,
    to_output,
    to_player,
    to_seed,
    to_string,
    to_viewer,
)
from ._ffi import ffi, lib
from ._handle import Caller, Function, Guarded, Handle, Pair
from .constants import CHANCE, GAME_OVER, SPECTATOR, AttackStage, Ending
from .drawing import _draw
from .errors import ArgumentError, IllegalError, VariantError
from .marching import March, _march

if TYPE_CHECKING:
    from .rules import Rules

# Most lists of actions fit in this, and a longer one costs a second call.
_USUAL_COUNT = 128


def _with_fractions(members: dict[str, Any]) -> dict[str, Any] | Fraction:
    if members.keys() == {"numerator", "denominator", "value"}:
        return Fraction(int(members["numerator"]), int(members["denominator"]))
    return members


class StateView:
    """A position that can be read but not changed, such as that of a record, which it follows."""

    __slots__ = ("__weakref__", "_handle", "_pointer", "_rules")

    _handle: Handle | Guarded
    _pointer: Any
    _rules: Rules

    def __init__(self) -> None:
        raise TypeError("a state comes from Rules.new_state or State.load")

    @staticmethod
    def _within(rules: Rules, owner: Handle | Guarded, pointer: Any) -> StateView:
        view = StateView.__new__(StateView)
        view._rules, view._handle, view._pointer = rules, owner, pointer
        return view

    def _ask(self, function: Function, *args: Any) -> int:
        result: int = self._handle.call(function, self._pointer, *args)
        return result

    @property
    def rules(self) -> Rules:
        """The rules that it is played by."""
        return self._rules

    @property
    def player(self) -> int:
        """Who is to act: 0, 1, CHANCE or GAME_OVER. One player often acts many times in a row."""
        return self._ask(lib.wg_state_player)

    @property
    def is_over(self) -> bool:
        """Whether the game has ended, with or without a result."""
        return self._ask(lib.wg_state_player) == GAME_OVER

    @property
    def is_chance(self) -> bool:
        """Whether the caller is to pick an outcome of chance."""
        return self._ask(lib.wg_state_player) == CHANCE

    @property
    def ending(self) -> Ending:
        """How the game ended."""
        return Ending(self._ask(lib.wg_state_ending))

    @property
    def returns(self) -> tuple[int, int]:
        """Each player's result: 1 for a win, -1 for a loss, and otherwise 0."""
        result = self._ask(lib.wg_state_result, 0)
        return result, -result

    @property
    def winner(self) -> int | None:
        """The player who has won, if either has."""
        returns = self.returns
        return returns.index(1) if 1 in returns else None

    @property
    def scores(self) -> tuple[int, int]:
        """Each player's public score, in the game's own measure."""
        return self._ask(lib.wg_state_score, 0), self._ask(lib.wg_state_score, 1)

    @property
    def hash(self) -> int:
        """A portable 64-bit hash of the position, with its secrets but not its generator."""
        return self._ask(lib.wg_state_hash)

    @property
    def clock(self) -> int:
        """How far the game has gone, in stages such as players' turns."""
        return self._ask(lib.wg_state_clock)

    @property
    def attack_stage(self) -> AttackStage:
        """Whether the pending step is part of resolving an attack."""
        return AttackStage(self._ask(lib.wg_state_attack_stage))

    @property
    def explicit_chance(self) -> bool:
        """Whether the game stops at each chance step."""
        return bool(self._ask(lib.wg_state_mode) & lib.WG_EXPLICIT_CHANCE)

    @property
    def ask_forced(self) -> bool:
        """Whether the game stops at a decision that has a single answer."""
        return bool(self._ask(lib.wg_state_mode) & lib.WG_ASK_FORCED)

    @property
    def whole_moves(self) -> bool:
        """Whether one action can move a piece to any hex in reach."""
        return bool(self._ask(lib.wg_state_mode) & lib.WG_WHOLE_MOVES)

    def legal_actions(self) -> list[int]:
        """The legal actions in ascending order; at a chance step, the possible outcomes."""
        room = _USUAL_COUNT
        while True:
            actions = ffi.new("int32_t[]", room)
            count = self._handle.call(lib.wg_state_legal, self._pointer, actions, room)
            if count <= room:
                legal: list[int] = ffi.unpack(actions, count)
                return legal
            room = count

    def mask(self, out: NDArray[Any] | None = None) -> NDArray[Any]:
        """Marks the legal actions, or at a chance step the outcomes, in an array of bool.

        `out` is an array of bool, int8 or uint8 to fill in place of a new one.
        """
        size = self._rules.outcome_count if self.is_chance else self._rules._action_count
        mask = np.empty(size, np.bool_) if out is None else out
        if self._ask(lib.wg_state_mask, to_output(mask, "out", (size,), FLAG_TYPES), size) < 0:
            raise ArgumentError("the state changed while its mask was being made")
        return mask

    def outcomes(self) -> list[tuple[int, int]]:
        """The outcomes of the pending chance step, each with its exact weight."""
        return self._list_pairs(lib.wg_state_outcomes, "uint64_t[]")

    def ratings(self) -> dict[int, int]:
        """Rates each legal action with the game's heuristic. It reads hidden information."""
        return dict(self._list_pairs(lib.wg_state_rate, "int32_t[]"))

    def expert_ratings(self) -> dict[int, int]:
        """Rates each legal action with the policy of "expert". It reads hidden information.

        The best is rated 0, and each 256 less halves an action's chance.
        """
        return dict(self._list_pairs(lib.wg_state_expert_rate, "int32_t[]"))

    def _list_pairs(self, function: Function, ctype: str) -> list[tuple[int, int]]:
        room = _USUAL_COUNT
        while True:
            actions, values = ffi.new("int32_t[]", room), ffi.new(ctype, room)
            count = self._ask(function, actions, values, room)
            if count <= room:
                return list(zip(ffi.unpack(actions, count), ffi.unpack(values, count)))
            room = count

    def evaluate(self, player: SupportsIndex) -> int:
        """A player's estimated value, from -WIN_VALUE to WIN_VALUE. It reads hidden information."""
        return self._ask(lib.wg_state_evaluate, to_player(player))

    def expert_evaluate(self, player: SupportsIndex) -> int:
        """As `evaluate`, with the learned value of the bot "master"."""
        return self._ask(lib.wg_state_expert_evaluate, to_player(player))

    def action_text(self, action: SupportsIndex) -> str:
        """Writes an action of the pending step as text, such as "retreat 11,3"."""
        text = self._handle.text(lib.wg_state_action_text, self._pointer, integer(action, "action"))
        if not text:
            raise ArgumentError(f"{action} stands for no action here")
        return text

    def parse_action(self, text: str) -> int:
        """Reads the text of an action of the pending step, which need not be legal."""
        args = (self._pointer, to_string(text, "action"))
        return int(self._handle.produce("int32_t *", lib.wg_state_parse_action, *args))

    def _action(self, action: SupportsIndex | str) -> int:
        return self.parse_action(action) if isinstance(action, str) else integer(action, "action")

    def prompt(self, viewer: SupportsIndex = SPECTATOR) -> str:
        """Says what the pending step asks."""
        return from_string(self._handle.call(lib.wg_state_prompt, self._pointer, to_viewer(viewer)))

    @property
    def known_to(self) -> int:
        """The viewer whose own file it is from, so that all else is a guess; or the REFEREE."""
        return self._handle.number(lib.wg_state_known_to, self._pointer)

    def view(self, viewer: SupportsIndex = SPECTATOR, *, with_map: bool = True) -> dict[str, Any]:
        """What a player, the SPECTATOR or the REFEREE sees, in the shape of wargame-json(5).

        Without the map, it has only the cells and edges that differ from Rules.map.
        """
        function = lib.wg_state_view if with_map else lib.wg_state_view_without_map
        text = self._handle.text(function, self._pointer, to_viewer(viewer), room=1 << 18)
        if not text:
            raise VariantError("a variant failed while the view was being written")
        return dict(json.loads(text))

    def query(self, question: str, viewer: SupportsIndex = SPECTATOR) -> Any:
        """Answers a question such as "attack 13,5 12,4". Rules.describe lists them."""
        args = (self._pointer, to_viewer(viewer), to_string(question, "question"))
        return json.loads(self._handle.text(lib.wg_state_query, *args, room=1 << 13, explains=True))

    def odds_summary(
        self, action: SupportsIndex | str, *, trials: SupportsIndex = 0, seed: SupportsIndex = 0
    ) -> dict[str, Any]:
        """Who wins an attack and what each side loses, in the shape of wargame-json(5).

        Each chance and each expected loss is a Fraction. They are exact where that is in reach and
        `trials` is 0, and otherwise estimated from `seed`. It reads hidden information.
        """
        settings = {
            "size": ffi.sizeof("wg_odds_settings"),
            "trials": integer(trials, "trials", 0),
            "seed": to_seed(seed),
            "interrupt": interrupt,
        }
        args = (self._pointer, self._action(action), ffi.new("wg_odds_settings *", settings))
        text = self._handle.text(lib.wg_state_odds_summary, *args, room=1 << 20, explains=True)
        return dict(json.loads(text, object_hook=_with_fractions))

    def odds(self, action: SupportsIndex | str) -> dict[str, Any]:
        """The exact chances of each result of an action, in the shape of wargame-json(5).

        Each result's "numerator" and "denominator" are ints. It reads hidden information.
        """
        args = (self._pointer, self._action(action))
        odds = dict(
            json.loads(self._handle.text(lib.wg_state_odds, *args, room=1 << 18, explains=True))
        )
        for table in odds["tables"]:
            for result in table["results"]:
                result.update({key: int(result[key]) for key in ("numerator", "denominator")})
        return odds

    def observe(
        self,
        player: SupportsIndex | None = None,
        dtype: DTypeLike = np.uint8,
        out: NDArray[Any] | None = None,
    ) -> NDArray[Any]:
        """What a player may know, as a flat array of uint8, or of float32 from 0 to 1.

        The player is by default the one to act. `out` is an array of either type to fill in place
        of a new one. Rules.split gives the planes.
        """
        observer = self.player if player is None else to_player(player)
        if observer < 0:
            raise IllegalError("no player is to act, so say whose observation is wanted")
        size = self._rules._observation_size
        array = np.empty(size, observation_type(dtype)) if out is None else out
        target = to_output(array, "out", (size,), (np.uint8, np.float32))
        function = lib.wg_state_observe if array.itemsize == 1 else lib.wg_state_observe_floats
        self._ask(function, observer, target, size)
        return array

    def check(self) -> None:
        """Raises IllegalError unless the position keeps its game's invariants."""
        self._handle.check(lib.wg_state_check, self._pointer)

    def save(self) -> str:
        """Writes the position as text, with its scenario, its secrets and its generator."""
        return self._handle.text(lib.wg_state_save, self._pointer, room=1 << 16)

    def svg(self, viewer: SupportsIndex = SPECTATOR) -> str:
        """Draws what a viewer sees, small enough for a notebook."""
        return self.draw(viewer)

    def draw(self, viewer: SupportsIndex = SPECTATOR, form: str = "svg", **options: Any) -> str:
        """Draws what a viewer sees as "svg" or as "text", or tells of one "cell" in words.

        `width` is the most pixels of SVG, with 0 for its full size, or the columns of text. Text
        also takes `unicode`, `colour` and `brief`. With a `height` in lines it shows a window,
        which `cell`, `follow`, `east` and `south` place as wg_state_draw(3) says.
        """
        subject = (self._pointer, to_viewer(viewer))
        return _draw(self._handle, lib.wg_state_draw, subject, form, **options)

    def text(self, viewer: SupportsIndex = SPECTATOR) -> str:
        """Tells what a viewer sees in words, for a language model. wg_state_text(3) has more.

        For the player to act it ends with his choices, as `apply` takes them.
        """
        args = (self._pointer, to_viewer(viewer))
        return self._handle.text(lib.wg_state_text, *args, room=1 << 14, explains=True)

    def copy(self) -> State:
        """Makes an independent state that continues exactly like this one, dice included."""
        return State._make(self._rules, self._handle, lib.wg_state_clone, self._pointer)

    def _copy_for(self, rules: Rules) -> State:
        """Equal rules with the caller's variants can be built apart, as by unpickling."""
        if rules._handle is self._rules._handle:
            return State._make(rules, self._handle, lib.wg_state_clone, self._pointer)
        if rules != self._rules:
            raise ArgumentError(
                f"the state has other rules or scenario text: {self._rules.spec}, not {rules.spec}"
            )
        return State.load(self.save(), rules)

    def __copy__(self) -> State:
        return self.copy()

    def __deepcopy__(self, memo: object) -> State:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return State.load, (self.save(), self._rules)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._rules.spec}: {self.prompt()}>"

    def _repr_svg_(self) -> str:
        return self.svg()


class State(StateView):
    """One position with its random number generator, and no history."""

    __slots__ = ()

    @staticmethod
    def _make(rules: Rules, source: Caller, function: Function, *args: Any) -> State:
        state = State.__new__(State)
        state._rules = rules
        state._pointer = source.produce("wg_state **", function, *args)
        state._handle = Handle(state._pointer, lib.wg_state_free, rules._handle)
        return state

    @staticmethod
    def load(text: str | bytes, rules: Rules | str | None = None) -> State:
        """Reads what `save` wrote. Without `rules`, they are built from the text."""
        from .rules import Rules, as_rules

        rules = Rules.load(text) if rules is None else as_rules(rules)
        args = (rules._handle.pointer, *to_document(text))
        state = State._make(rules, rules._handle, lib.wg_state_load, *args)
        own = rules._for_loaded(state._pointer, text)
        return state if own is rules else State.load(text, own)

    def apply(self, action: SupportsIndex | str) -> None:
        """Applies an action or its text, and plays on to the next decision.

        IllegalError names the rule that forbids it.
        """
        self._handle.check(lib.wg_state_apply, self._pointer, self._action(action))

    def apply_and_listen(
        self, action: SupportsIndex | str, viewer: SupportsIndex = SPECTATOR
    ) -> list[dict[str, Any]]:
        """Applies an action, and gives the events that a viewer sees follow from it."""
        heard: list[bytes] = []
        user = ffi.new_handle(heard)
        args = (self._action(action), to_viewer(viewer), _hear, user)
        self._handle.check(lib.wg_state_apply_and_listen, self._pointer, *args)
        return [json.loads(event) for event in heard]

    def march(self, place: str) -> March:
        """Takes the piece that is moving to a far hex, by a cheapest path, until rules interrupt.

        IllegalError if the hex is out of reach. The query "reach" lists those that are not.
        """
        args = (self._pointer, to_string(place, "place"), ffi.NULL, 0)
        return _march(self._handle, lib.wg_state_march, *args)

    def roll(self) -> int:
        """Lets the state's own generator resolve the pending chance step, and gives the outcome."""
        return int(self._handle.produce("int32_t *", lib.wg_state_roll, self._pointer))

    def reset(self, seed: SupportsIndex | None = None) -> None:
        """Starts a new game in the same mode."""
        self._handle.check(lib.wg_state_reset, self._pointer, to_seed(seed))

    def resample(self, viewer: SupportsIndex, seed: SupportsIndex | None = None) -> None:
        """Redraws what is hidden from a viewer, and the generator; for the REFEREE, only that."""
        self._handle.check(lib.wg_state_resample, self._pointer, to_viewer(viewer), to_seed(seed))

    def set_mode(
        self,
        *,
        explicit_chance: bool | None = None,
        ask_forced: bool | None = None,
        whole_moves: bool | None = None,
    ) -> None:
        """Chooses what the game stops for, as in Rules.new_state. None leaves a setting alone."""
        mode = to_mode(
            self.explicit_chance if explicit_chance is None else explicit_chance,
            self.ask_forced if ask_forced is None else ask_forced,
            self.whole_moves if whole_moves is None else whole_moves,
        )
        self._handle.check(lib.wg_state_set_mode, self._pointer, mode)

    def copy_from(self, other: StateView) -> None:
        """Becomes a copy of another state of the same rules."""
        is_akin = as_state(other)._rules._handle is self._rules._handle
        source = other if is_akin else other._copy_for(self._rules)
        Pair(self._handle, source._handle).check(lib.wg_state_copy, self._pointer, source._pointer)


def _note_event(user: Any, text: Any, length: int) -> None:
    ffi.from_handle(user).append(ffi.unpack(text, length))


_hear = ffi.callback("wg_listener", _note_event, onerror=keep_exception)


def as_state(state: StateView) -> StateView:
    """Refuses anything but a state."""
    if not isinstance(state, StateView):
        raise TypeError(f"expected a State, not {type(state).__name__}")
    return state
