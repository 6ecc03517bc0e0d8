"""Many games, stepped in one call."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ._callbacks import interrupt
from ._convert import (
    FLAG_TYPES,
    INT32_MAX,
    INT32_MIN,
    integer,
    observation_type,
    to_output,
    to_seed,
    to_threads,
)
from ._ffi import ffi, lib
from ._handle import Handle
from .bots import BotLike, CompiledStrategy
from .constants import ALTERNATE
from .errors import ArgumentError
from .rules import Rules, as_rules
from .state import StateView

Arrays = Mapping[str, "NDArray[Any] | None"]


class Batch:
    """N states that are stepped together, without the GIL, into arrays that the batch reuses.

    A game that ends is replaced in the same call: the rewards and flags are of the old game, and
    the observation, mask and player of the new. Each state's games depend only on `seed` and its
    index, whatever the number of `threads`.

    `dtype` is that of the observations: uint8, float32, or None to do without them. With an
    `opponent`, which is anything that Bot takes, the caller plays only `player`: 0, 1 or ALTERNATE.
    """

    def __init__(
        self,
        rules: Rules | str,
        count: SupportsIndex,
        *,
        seed: SupportsIndex | None = None,
        threads: SupportsIndex = 1,
        dtype: DTypeLike | None = np.uint8,
        last_observations: bool = False,
        opponent: BotLike | None = None,
        player: SupportsIndex = ALTERNATE,
    ) -> None:
        if hasattr(self, "_handle"):
            raise TypeError("a batch cannot be made again")
        self._rules = rules = as_rules(rules)
        self._count = count = integer(count, "count")
        strategy = None if opponent is None else CompiledStrategy(opponent, rules)
        workers = to_threads(threads)
        if rules._calls_python or (strategy is not None and strategy.calls_python):
            workers = 1

        owner = rules._handle
        args = (owner.pointer, count, workers, to_seed(seed))
        pointer = owner.produce("wg_batch **", lib.wg_batch_new, *args)
        self._handle = Handle(pointer, lib.wg_batch_free, (owner, strategy), workers > 1)
        if strategy is not None:
            side = integer(player, "player", ALTERNATE, 1)
            lib.wg_batch_set_interrupt(pointer, interrupt, ffi.NULL)
            self._change(lib.wg_batch_set_opponent, strategy.spec, strategy.pointer, side)

        size = rules._observation_size
        self._layout: dict[str, tuple[tuple[int, ...], tuple[DTypeLike, ...]]] = {
            "observations": ((count, size), (np.uint8, np.float32)),
            "masks": ((count, rules._action_count), FLAG_TYPES),
            "players": ((count,), (np.int32,)),
            "rewards": ((count, 2), (np.float32,)),
            "ended": ((count,), FLAG_TYPES),
            "truncated": ((count,), FLAG_TYPES),
            "last_observations": ((count, 2, size), (np.uint8,)),
        }
        types = {name: dtypes[0] for name, (_, dtypes) in self._layout.items()}
        if dtype is None:
            del types["observations"]
        else:
            types["observations"] = observation_type(dtype)
        if not last_observations:
            del types["last_observations"]
        self._arrays = {name: np.zeros(self._layout[name][0], types[name]) for name in types}
        self._pointers = {name: self._point_at(name, self._arrays[name]) for name in types}
        self._targets = _targets(self._pointers)
        self.observe()

    @property
    def rules(self) -> Rules:
        """The rules of every game."""
        return self._rules

    @property
    def observations(self) -> NDArray[Any]:
        """(N, observation_size): what each player to act may know."""
        return self._array("observations")

    @property
    def masks(self) -> NDArray[np.bool_]:
        """(N, action_count): the legal actions."""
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

    def step(self, actions: ArrayLike, out: Arrays | None = None) -> None:
        """Applies one action to each state, and writes the arrays. If any fails, none is applied.

        `out` names arrays of the caller's to write in place of the batch's, as in
        {"observations": rollout[t]}. None in place of an array saves the work of writing it.
        """
        chosen = np.asarray(actions)
        if chosen.shape != (self._count,):
            raise ArgumentError(f"actions must have the shape ({self._count},), not {chosen.shape}")
        if chosen.dtype != np.int32:
            if chosen.dtype.kind not in "iu":
                raise TypeError(f"actions must be integers, not {chosen.dtype}")
            if chosen.min() < INT32_MIN or chosen.max() > INT32_MAX:
                raise ArgumentError("actions must fit in 32 bits")
        self._write(lib.wg_batch_step, out, ffi.from_buffer("int32_t[]", chosen.astype(np.int32)))

    def observe(self, out: Arrays | None = None) -> None:
        """Writes the arrays without stepping. Rewards and flags are written as 0."""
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
    ) -> None:
        """Abandons the games at some indices, or where a mask is true, and writes the arrays.

        Each is replaced by the game that would have come next, or by a copy of `start`. They are
        restarted one by one, so if a variant or the opponent fails, those before stay restarted.
        """
        chosen = np.atleast_1d(list(which) if isinstance(which, Iterable) else np.array(which))
        if chosen.dtype == np.bool_:
            if chosen.shape != (self._count,):
                raise ArgumentError(f"a mask must have the shape ({self._count},)")
            chosen = np.flatnonzero(chosen)
        indices = [self._index(index) for index in chosen]
        own = None if start is None else start._copy_for(self._rules)
        self._redirect(out or {})
        for index in indices:
            self._change(lib.wg_batch_restart, index, ffi.NULL if own is None else own._pointer)
        self.observe(out)

    def state(self, index: SupportsIndex) -> StateView:
        """One of the states. It changes with the batch; its `copy` does not."""
        pointer = self._handle.call(lib.wg_batch_state, self._handle.pointer, self._index(index))
        return StateView._within(self._rules, self._handle, pointer)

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
        return f"<Batch of {self._count} {self._rules.spec}>"


def _targets(pointers: dict[str, Any]) -> Any:
    """Makes a wg_batch_arrays, which is good for as long as `pointers` is kept."""
    members = {name: pointer for name, pointer in pointers.items() if pointer is not None}
    if "observations" in members and ffi.typeof(members["observations"]).item.cname == "float":
        members["float_observations"] = members.pop("observations")
    return ffi.new("wg_batch_arrays *", {"size": ffi.sizeof("wg_batch_arrays"), **members})
