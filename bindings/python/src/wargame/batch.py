"""Many games, stepped in one call."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _halves
from ._callbacks import interrupt
from ._convert import (
    FLAG_TYPES,
    INT32_MAX,
    INT32_MIN,
    integer,
    observation_type,
    to_mode,
    to_output,
    to_seed,
    to_threads,
    to_viewer,
)
from ._ffi import ffi, lib
from ._handle import Guarded, Handle, library
from .bots import BotLike, CompiledStrategy
from .constants import ALTERNATE, REFEREE
from .errors import ArgumentError
from .observer import Observer
from .rules import Rules, several_rules
from .state import StateView, as_state

Arrays = Mapping[str, "NDArray[Any] | None"]

_LABELS = ("bot_actions", "bot_ratings")


class Batch:
    """N states that are stepped together, without the GIL, into arrays that the batch reuses.

    A game that ends is replaced in the same call: the rewards and flags are of the old game, and
    the observation, mask and player of the new. Each state's games depend only on `seed` and its
    index, whatever the number of `threads`.

    `rules` may be several of one game, and the state at index i plays `rules[i % len(rules)]`. An
    `observer` that fits them all writes the observations in place of State.observe. If it is
    oriented, every action, mask and rating is in the numbering of the player to act.

    `dtype` is that of the observations: uint8, float32, or None to do without them. With an
    `opponent`, which is anything that Bot takes, the caller plays only `player`: 0, 1 or ALTERNATE.
    A `bot` does not play, but labels each position in `bot_actions` and `bot_ratings`.
    `ask_forced` and `whole_moves` are as for Rules.new_state.
    """

    def __init__(
        self,
        rules: Rules | str | Iterable[Rules | str],
        count: SupportsIndex,
        *,
        seed: SupportsIndex | None = None,
        threads: SupportsIndex = 1,
        dtype: DTypeLike | None = np.uint8,
        last_observations: bool = False,
        opponent: BotLike | None = None,
        player: SupportsIndex = ALTERNATE,
        observer: Observer | None = None,
        bot: BotLike | None = None,
        scores: bool = False,
        ask_forced: bool = False,
        whole_moves: bool = False,
    ) -> None:
        if hasattr(self, "_handle"):
            raise TypeError("a batch cannot be made again")
        if observer is not None and not isinstance(observer, Observer):
            raise TypeError(f"observer must be an Observer, not {type(observer).__name__}")
        self._rules = all_rules = several_rules(rules)
        self._by_pointer = {each._handle.pointer: each for each in all_rules}
        self._observer = observer
        self._count = integer(count, "count")
        self._halves = slice(0, self._count // 2), slice(self._count // 2, self._count)
        rival, labeller = (
            None if each is None else CompiledStrategy(each, *all_rules) for each in (opponent, bot)
        )
        bots = [each for each in (rival, labeller) if each is not None]
        workers = to_threads(threads)
        if any(each._calls_python for each in all_rules) or any(each.calls_python for each in bots):
            workers = 1

        owners = [each._handle for each in all_rules]
        pointers = ffi.new("const wg_rules *[]", [owner.pointer for owner in owners])
        settings = ffi.new("wg_batch_settings *", {"size": ffi.sizeof("wg_batch_settings")})
        settings.rules, settings.rules_count = pointers, len(owners)
        settings.count, settings.threads, settings.seed = self._count, workers, to_seed(seed)
        settings.mode = to_mode(False, ask_forced, whole_moves)
        if observer is not None:
            settings.observer = observer._handle.pointer
            owners.append(observer._handle)
        if labeller is not None:
            settings.bot, settings.strategy = labeller.spec, labeller.pointer
        for owner in owners:
            owner.call(bool)  # which refuses a handle that the collector has freed
        pointer = library.produce("wg_batch **", lib.wg_batch_new_with, settings)
        self._handle = Handle(pointer, _halves.free, (owners, bots), workers > 1)
        if bots:
            lib.wg_batch_set_interrupt(pointer, interrupt, ffi.NULL)
        if rival is not None:
            side = integer(player, "player", ALTERNATE, 1)
            self._change(lib.wg_batch_set_opponent, rival.spec, rival.pointer, side)

        size = all_rules[0]._observation_size if observer is None else observer.size
        self._layout = _layout(self._count, size, max(each._action_count for each in all_rules))
        is_wanted = {
            "observations": dtype is not None,
            "last_observations": last_observations,
            **dict.fromkeys(("scores", "last_scores"), scores),
            **dict.fromkeys(_LABELS, bot is not None),
        }
        types = {name: row[1][0] for name, row in self._layout.items() if is_wanted.get(name, True)}
        if dtype is not None:
            types["observations"] = observation_type(dtype)
        self._arrays = {name: np.zeros(self._layout[name][0], types[name]) for name in types}
        self._pins = [_halves.pin(array) for array in self._arrays.values()]
        self._pointers = {name: self._point_at(name, self._arrays[name]) for name in types}
        self._targets = _targets(self._pointers)
        self.observe()

    @property
    def rules(self) -> Rules:
        """The rules of every game; if there are several, the first."""
        return self._rules[0]

    @property
    def all_rules(self) -> tuple[Rules, ...]:
        """All its rules, in the order given."""
        return self._rules

    @property
    def observer(self) -> Observer | None:
        """What writes the observations, if not State.observe."""
        return self._observer

    @property
    def halves(self) -> tuple[slice, slice]:
        """The rows of each half, for `start_half`: the first N // 2, and the rest."""
        return self._halves

    @property
    def rules_indices(self) -> NDArray[np.int32]:
        """(N,): which of `all_rules` each state plays."""
        return self._array("rules_indices")

    @property
    def observations(self) -> NDArray[Any]:
        """(N, observation_size): what each player to act may know."""
        return self._array("observations")

    @property
    def masks(self) -> NDArray[np.bool_]:
        """(N, action_count): the legal actions. The count is the greatest among the rules."""
        return self._array("masks")

    @property
    def players(self) -> NDArray[np.int32]:
        """(N,): who is to act."""
        return self._array("players")

    @property
    def rewards(self) -> NDArray[np.float32]:
        """(N, 2): each player's result where a game has just ended, and otherwise 0."""
        return self._array("rewards")

    @property
    def ended(self) -> NDArray[np.bool_]:
        """(N,): where a game has just been won or drawn."""
        return self._array("ended")

    @property
    def truncated(self) -> NDArray[np.bool_]:
        """(N,): where a game has just been cut short by the turn cap."""
        return self._array("truncated")

    @property
    def last_observations(self) -> NDArray[np.uint8]:
        """(N, 2, observation_size): both players' final ones, written only where a game stops."""
        return self._array("last_observations")

    @property
    def scores(self) -> NDArray[np.int32]:
        """(N, 2): each player's score, in the position that the observation shows."""
        return self._array("scores")

    @property
    def last_scores(self) -> NDArray[np.int32]:
        """(N, 2): the same, but the final ones where a game has just been replaced.

        What a step gained is always this less the `scores` from before it.
        """
        return self._array("last_scores")

    @property
    def bot_actions(self) -> NDArray[np.int32]:
        """(N,): what the bot would play, knowing only what the player to act knows."""
        return self._array("bot_actions")

    @property
    def bot_ratings(self) -> NDArray[np.int32]:
        """(N, action_count): its rating of each action, and the least int32 for illegal ones."""
        return self._array("bot_ratings")

    def step(self, actions: ArrayLike, out: Arrays | None = None) -> None:
        """Applies one action to each state, and writes the arrays. If any fails, none is applied.

        A state that is given NO_ACTION waits. `out` names arrays of the caller's to write in place
        of the batch's, as in {"observations": rollout[t]}. None for an array saves writing it.

        After a failure the arrays are as `observe` writes them, but for the labels after Ctrl-C.
        """
        numbers = ffi.from_buffer("int32_t[]", _to_actions(actions, self._count))
        try:
            self._write(lib.wg_batch_step, out, numbers)
        except BaseException as error:
            # The games are as they were, but some rows were written as if they had gone on.
            with contextlib.suppress(Exception):
                if not any(map(self._is_stepping, self._halves)):
                    self.observe({**(out or {}), **dict.fromkeys(_too_slow_after(error))})
            raise

    def start_half(
        self, half: SupportsIndex, actions: ArrayLike, out: Arrays | None = None
    ) -> None:
        """Sets the other threads stepping half 0 or 1, with one action for each of its states.

        Until `finish_half`, that half's rows of the arrays mean nothing, its states raise
        UsageError, and `step`, `reset` and `restart` are refused. The arrays in `out` have the
        whole batch's shape, and only this half's rows are written.

        To keep every thread busy, start one half before finishing the other. The games are those
        that `step` would give.
        """
        number = integer(half, "half", 0, 1)
        rows = self._halves[number]
        numbers = np.empty(self._count, np.int32)
        numbers[rows] = _to_actions(actions, rows.stop - rows.start)
        arrays, pointers, targets, pins = self._arrays, self._pointers, self._targets, self._pins
        if out is not None:
            given = dict(out)
            pointers = self._redirect(given)
            targets = _targets(pointers)
            arrays = {name: each for name, each in {**arrays, **given}.items() if each is not None}
            pins = [_halves.pin(np.asarray(each)) for each in arrays.values()]
        kept = self._handle.pointer, pointers, pins
        step = _halves.Step(ffi.from_buffer("int32_t[]", numbers), arrays, kept)
        self._change(_halves.start, number, rows, step, targets)

    def finish_half(self, half: SupportsIndex) -> None:
        """Does this thread's share of a half's step, and waits for the rest.

        Halves are finished in the order that they were started. If any action fails, none of that
        half's is applied, and its rows are as after a failed `step`. The other half goes on.
        """
        number = integer(half, "half", 0, 1)
        rows = self._halves[number]
        failed: list[_halves.Step] = []
        try:
            self._change(_halves.finish, number, rows, failed)
        except BaseException as error:
            with contextlib.suppress(Exception):
                for step in failed:
                    self._observe_rows(rows, step.arrays, _too_slow_after(error))
            raise

    def observe(self, out: Arrays | None = None) -> None:
        """Writes the arrays without stepping, but not for a half that is being stepped.

        Rewards and flags are written as 0.
        """
        self._write(lib.wg_batch_observe, out)

    def reset(self, seed: SupportsIndex | None = None, out: Arrays | None = None) -> None:
        """Restarts every state, as a new batch would, and writes the arrays."""
        self._redirect(out or {})  # a faulty array must be refused before anything changes
        self._change(lib.wg_batch_reset, to_seed(seed))
        self.observe(out)

    def restart(
        self,
        which: SupportsIndex | Iterable[SupportsIndex],
        start: StateView | None = None,
        out: Arrays | None = None,
        *,
        seed: SupportsIndex | Sequence[SupportsIndex] | None = None,
        resample_for: SupportsIndex | None = None,
    ) -> None:
        """Abandons the games at some indices, or where a mask is true, and writes the arrays.

        Each is replaced by the game that would have come next, or by a copy of `start`, whose rules
        that index plays from then on. Copies roll the same dice, unless a `seed` gives each index
        its own. With `resample_for`, a viewer, all that is hidden from him is redrawn too.

        With a `seed` and no `start`, an index plays from then on the games that `reset(seed)` would
        give it. A list has a seed for each of the games that are restarted.

        They are restarted one by one, so if a variant or the opponent fails, those before stay
        restarted.
        """
        chosen = np.atleast_1d(list(which) if isinstance(which, Iterable) else np.array(which))
        if chosen.dtype == np.bool_:
            if chosen.shape != (self._count,):
                raise ArgumentError(f"a mask must have the shape ({self._count},)")
            chosen = np.flatnonzero(chosen)
        indices = [self._index(index) for index in chosen]
        if start is None and resample_for is not None:
            raise ArgumentError("resample_for needs a state to start from")
        own = None if start is None else as_state(start)._copy_for(self._own_rules(start.rules))
        source = ffi.NULL if own is None else own._pointer
        self._redirect(out or {})
        if seed is None and resample_for is None:
            for index in indices:
                self._change(lib.wg_batch_restart, index, source)
        else:
            viewer = to_viewer(REFEREE if resample_for is None else resample_for)
            for index, its_seed in zip(indices, _to_seeds(seed, len(indices))):
                self._change(lib.wg_batch_restart_with_seed, index, source, viewer, its_seed)
        self.observe(out)

    def state(self, index: SupportsIndex) -> StateView:
        """One of the states. It changes with the batch while the index plays its rules."""
        find = functools.partial(_halves.idle_state, self._handle.pointer, self._index(index))
        pointer, guarded = self._handle.call(find), Guarded(self._handle, find)
        rules = self._by_pointer[guarded.call(lib.wg_state_rules, pointer)]
        return StateView._within(rules, guarded, pointer)

    def _is_stepping(self, rows: slice) -> bool:
        return bool(self._handle.call(_halves.is_stepping, self._handle.pointer, rows))

    def _observe_rows(
        self, rows: slice, arrays: Mapping[str, NDArray[Any]], skipped: Iterable[str]
    ) -> None:
        """Goes through spare arrays, so that the other half keeps its rewards."""
        wanted = arrays.keys() - {"last_observations", *skipped}
        spare = {name: np.empty_like(arrays[name]) for name in wanted}
        self.observe({**dict.fromkeys(self._layout), **spare})
        for name in wanted:
            arrays[name][rows] = spare[name][rows]

    def _own_rules(self, rules: Rules) -> Rules:
        """Those of the batch's rules that equal these."""
        own = self._by_pointer.get(rules._handle.pointer)
        if own is None and rules not in self._rules:
            raise ArgumentError(
                f"the state has other rules or scenario text than the batch: {rules.spec}"
            )
        return self._rules[self._rules.index(rules)] if own is None else own

    def _index(self, index: SupportsIndex) -> int:
        return integer(index, "index", 0, self._count - 1)

    def _array(self, name: str) -> NDArray[Any]:
        if name not in self._arrays:
            raise AttributeError(f"this batch was made without {name}")
        return self._arrays[name].view()  # which cannot be resized from under C

    def _point_at(self, name: str, array: NDArray[Any] | None) -> Any:
        if name not in self._layout:
            raise ArgumentError(f'a batch has no array "{name}"; it has {", ".join(self._layout)}')
        return None if array is None else to_output(array, name, *self._layout[name])

    def _redirect(self, out: Arrays) -> dict[str, Any]:
        return {**self._pointers, **{name: self._point_at(name, out[name]) for name in out}}

    def _write(self, function: Any, out: Arrays | None, *args: Any) -> None:
        if out is None:
            self._change(function, *args, self._targets)
        else:
            pointers = self._redirect(out)
            self._change(function, *args, _targets(pointers))

    def _change(self, function: Any, *args: Any) -> None:
        self._handle.check(function, self._handle.pointer, *args)

    def __len__(self) -> int:
        return self._count

    def __reduce__(self) -> Any:
        raise TypeError("a Batch cannot be pickled or copied; send its rules and a seed instead")

    def __repr__(self) -> str:
        others = f" and {len(self._rules) - 1} more" if len(self._rules) > 1 else ""
        return f"<Batch of {self._count} {self.rules.spec}{others}>"


def _to_actions(actions: ArrayLike, count: int) -> NDArray[np.int32]:
    """A copy, which nobody else can change while C reads it."""
    chosen = np.asarray(actions)
    if chosen.shape != (count,):
        raise ArgumentError(f"actions must have the shape ({count},), not {chosen.shape}")
    if chosen.dtype != np.int32 and count > 0:
        if chosen.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {chosen.dtype}")
        if chosen.min() < INT32_MIN or chosen.max() > INT32_MAX:
            raise ArgumentError("actions must fit in 32 bits")
    return chosen.astype(np.int32)


def _to_seeds(seed: SupportsIndex | Sequence[SupportsIndex] | None, count: int) -> list[int]:
    if not isinstance(seed, Sequence):
        return [to_seed(seed)] * count
    if len(seed) != count:
        raise ArgumentError(f"{count} games need {count} seeds, not {len(seed)}")
    return [to_seed(each) for each in seed]


def _too_slow_after(error: BaseException) -> tuple[str, ...]:
    """Labels may be slow, so an interrupt does not wait for them to be written again."""
    return () if isinstance(error, Exception) else _LABELS


def _layout(
    count: int, size: int, actions: int
) -> dict[str, tuple[tuple[int, ...], tuple[DTypeLike, ...]]]:
    """Each array's shape, and the types that it may have. The first is the batch's own."""
    return {
        "observations": ((count, size), (np.uint8, np.float32)),
        "masks": ((count, actions), FLAG_TYPES),
        "players": ((count,), (np.int32,)),
        "rewards": ((count, 2), (np.float32,)),
        "ended": ((count,), FLAG_TYPES),
        "truncated": ((count,), FLAG_TYPES),
        "last_observations": ((count, 2, size), (np.uint8,)),
        "rules_indices": ((count,), (np.int32,)),
        "scores": ((count, 2), (np.int32,)),
        "last_scores": ((count, 2), (np.int32,)),
        "bot_actions": ((count,), (np.int32,)),
        "bot_ratings": ((count, actions), (np.int32,)),
    }


def _targets(pointers: dict[str, Any]) -> Any:
    """Makes a wg_batch_arrays, which is good for as long as `pointers` is kept."""
    members = {name: pointer for name, pointer in pointers.items() if pointer is not None}
    if "observations" in members and ffi.typeof(members["observations"]).item.cname == "float":
        members["float_observations"] = members.pop("observations")
    return ffi.new("wg_batch_arrays *", {"size": ffi.sizeof("wg_batch_arrays"), **members})
