"""Tree search that a network guides, on many states at once."""

from __future__ import annotations

import dataclasses
import numbers
import threading
import warnings
from collections.abc import Callable, Iterable
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._convert import integer, to_seed, to_threads
from ._ffi import ffi, lib
from ._halves import idle_state
from ._handle import Handle, library
from .batch import Batch
from .errors import ArgumentError, UsageError
from .observer import Observer
from .rng import Rng
from .rules import Rules, several_rules
from .state import State, StateView

# From observations and masks to logits and values, as anything that numpy.asarray takes.
Evaluator = Callable[[NDArray[np.uint8], NDArray[np.bool_]], "tuple[Any, Any]"]

_METHODS = {"gumbel": lib.WG_SEARCH_GUMBEL, "puct": lib.WG_SEARCH_PUCT}


@dataclasses.dataclass(frozen=True, eq=False)
class SearchResult:
    """New arrays with a row for each state. Values are for its mover; illegal actions have 0."""

    actions: NDArray[np.int32]  # (N,): what to play
    policy: NDArray[np.float32]  # (N, action_count): the target for the network's policy
    values: NDArray[np.float32]  # (N,): the mean of action_values under that policy
    visits: NDArray[np.int32]  # (N, action_count)
    action_values: NDArray[np.float32]  # (N, action_count): a guess where there was no visit


class Search:
    """Searches up to `roots` states together, and asks for their leaves' evaluations in one call.

    It works on copies that are resampled for each root's mover, so it reads no secret. With an
    oriented `observer`, every action is in the numbering of the player to act. The method "gumbel"
    uses the four settings from `considered`, and "puct" the three from `exploration`;
    docs/search.md explains them. Gumbel's actions are drawn at random, for self-play, unless
    `gumbel_scale` is 0. `least_spread=1e-8` gives the rule of mctx.
    """

    def __init__(
        self,
        rules: Rules | str | Iterable[Rules | str],
        roots: SupportsIndex = 1,
        simulations: SupportsIndex = 32,
        method: str = "gumbel",
        seed: SupportsIndex | None = None,
        *,
        observer: Observer | None = None,
        threads: SupportsIndex = 1,
        considered: SupportsIndex = 16,
        gumbel_scale: float = 1.0,
        value_scale: float = 0.1,
        least_spread: float = 0.2,
        exploration: float = 1.0,
        dirichlet_share: float = 0.0,
        dirichlet_alpha: float = 0.3,
    ) -> None:
        if hasattr(self, "_handle"):
            raise TypeError("a search cannot be made again")
        listed = several_rules(rules)
        if method not in _METHODS:
            raise ArgumentError(f'the method is "gumbel" or "puct", not {method!r}')
        if observer is not None and not isinstance(observer, Observer):
            raise TypeError(f"observer must be an Observer, not {type(observer).__name__}")
        self._roots = roots = integer(roots, "roots")
        self._simulations = integer(simulations, "simulations")
        self._threads = to_threads(threads)
        if any(each._calls_python for each in listed):
            self._threads = 1
        self._seeds = Rng(seed)
        self._oriented = _is_oriented(observer)

        pointers = ffi.new("wg_rules *[]", [each._handle.pointer for each in listed])
        settings = {
            "size": ffi.sizeof("wg_search_settings"),
            "rules_count": len(listed),
            "rules": pointers,
            "roots": roots,
            "simulations": self._simulations,
            "observer": ffi.NULL if observer is None else observer._handle.pointer,
            "method": _METHODS[method],
            "threads": self._threads,
            "considered": integer(considered, "considered", 1),
            "gumbel_scale": _real(gumbel_scale, "gumbel_scale"),
            "value_scale": _positive(value_scale, "value_scale"),
            "least_spread": _positive(least_spread, "least_spread"),
            "exploration": _positive(exploration, "exploration"),
            "dirichlet_share": _real(dirichlet_share, "dirichlet_share"),
            "dirichlet_alpha": _positive(dirichlet_alpha, "dirichlet_alpha"),
        }
        owners = [each._handle for each in listed]
        for owner in owners if observer is None else [*owners, observer._handle]:
            owner.call(bool)  # which refuses a handle that the collector has freed
        pointer = library.produce(
            "wg_search **", lib.wg_search_new, ffi.new("wg_search_settings *", settings)
        )
        self._rules = [listed[index % len(listed)] for index in range(roots)]  # of each root
        self._kept = set(listed)
        needs = (self._rules, self._kept)
        self._handle = Handle(pointer, lib.wg_search_free, needs, self._threads > 1)
        self._running = threading.Lock()

        size = listed[0].observation_size if observer is None else observer.size
        self._observations = np.zeros((roots, size), np.uint8)
        self._masks = np.zeros((roots, max(each.action_count for each in listed)), np.bool_)
        self._players = np.zeros(roots, np.int32)
        self._waiting = np.zeros(roots, np.bool_)
        self._leaves = ffi.new("wg_search_leaves *", {"size": ffi.sizeof("wg_search_leaves")})
        self._leaves.observations = ffi.from_buffer("uint8_t[]", self._observations)
        self._leaves.masks = ffi.from_buffer("uint8_t[]", self._masks)
        self._leaves.players = ffi.from_buffer("int32_t[]", self._players)
        self._leaves.waiting = ffi.from_buffer("uint8_t[]", self._waiting)

    @property
    def players(self) -> NDArray[np.int32]:
        """(roots,): during an evaluation, who is to act at each leaf."""
        return self._players.view()

    @property
    def waiting(self) -> NDArray[np.bool_]:
        """(roots,): during an evaluation, the rows that hold a leaf. The others are ignored."""
        return self._waiting.view()

    def leaf(self, index: SupportsIndex) -> State:
        """During an evaluation, a copy of the state in a row that is `waiting`."""
        row = integer(index, "index", 0, self._roots - 1)

        def clone(out: Any, err: Any) -> Any:
            state = lib.wg_search_leaf(self._handle.pointer, row)
            if state == ffi.NULL:
                raise ArgumentError(f"no leaf waits in row {row}")
            return lib.wg_state_clone(state, out, err)

        return State._make(self._rules[row], self._handle, clone)

    def run(
        self,
        states: Batch | StateView | Iterable[StateView],
        evaluate: Evaluator,
        seed: SupportsIndex | None = None,
    ) -> SearchResult:
        """Searches some states, in each of which a player is to act. They are not changed.

        `evaluate(observations, masks)` is called up to `simulations` + 1 times, always with `roots`
        rows, in arrays that the next call overwrites. Row i is a leaf of state i. It returns
        `(logits, values)`: logits in the shape of the masks, and a value from -1 to 1 for the
        player to act at each leaf. Without a `seed`, each run draws one from the search's own.
        """
        if not callable(evaluate):
            raise TypeError(f"evaluate must be a function, not {type(evaluate).__name__}")
        if isinstance(states, Batch) and _is_oriented(states.observer) != self._oriented:
            warnings.warn(
                "only one of the batch and the search has an oriented observer, so they may number "
                "actions differently; give both the same observer",
                stacklevel=2,
            )
        if not self._running.acquire(blocking=False):
            raise UsageError("this search is already running")
        try:
            own_seed = self._seeds.next64() if seed is None else to_seed(seed)
            count = self._start(states, own_seed)
            handle, leaves = self._handle, self._leaves
            while not leaves.is_finished:
                if leaves.count > 0:  # as it always is at first
                    evaluations = self._evaluate(evaluate)
                handle.check(lib.wg_search_advance, handle.pointer, *evaluations, leaves)
            return self._finish(count)
        finally:
            self._running.release()

    def _start(self, states: Batch | StateView | Iterable[StateView], seed: int) -> int:
        self._waiting[:] = False
        if isinstance(states, Batch):
            return states._handle.number(self._start_batch, states, seed)
        # Copies need no locks, as no other thread can change them.
        copies = [_copy(each) for each in (states if isinstance(states, Iterable) else [states])]
        pointers = [each._pointer for each in copies]
        return self._start_at(pointers, [each.rules for each in copies], seed)

    def _start_batch(self, batch: Batch, seed: int) -> int:
        pointers = [idle_state(batch._handle.pointer, at) for at in range(len(batch))]
        rules = [batch._by_pointer[lib.wg_state_rules(each)] for each in pointers]
        return self._start_at(pointers, rules, seed)

    def _start_at(self, pointers: list[Any], rules: list[Rules], seed: int) -> int:
        if self._threads > 1 and any(each._calls_python for each in rules):
            raise ArgumentError("a search with threads cannot play a variant written in Python")
        handle, count = self._handle, len(rules)
        try:
            handle.check(lib.wg_search_start, handle.pointer, pointers, count, seed, self._leaves)
        except BaseException:
            self._kept.update(each for each in rules if each._variants)  # C may still hold them
            raise
        self._rules[:count] = rules
        return count

    def _evaluate(self, evaluate: Evaluator) -> tuple[Any, Any]:
        answer = evaluate(self._observations.view(), self._masks.view())
        if not isinstance(answer, (tuple, list)):
            raise TypeError(f"evaluate must return (logits, values), not {type(answer).__name__}")
        if len(answer) != 2:
            raise TypeError(f"evaluate must return (logits, values), not {len(answer)} items")
        with np.errstate(over="ignore"):  # the lowest float64, as a mask, becomes -inf
            logits, values = (np.asarray(each, np.float32, order="C") for each in answer)
        if logits.shape != self._masks.shape:
            raise ArgumentError(
                f"logits must have the shape {self._masks.shape}, not {logits.shape}"
            )
        if values.shape not in ((self._roots,), (self._roots, 1)):
            raise ArgumentError(f"values must have the shape ({self._roots},), not {values.shape}")
        return ffi.from_buffer("float[]", logits), ffi.from_buffer("float[]", values)

    def _finish(self, count: int) -> SearchResult:
        rows = (count, self._masks.shape[1])
        result = SearchResult(
            actions=np.empty(count, np.int32),
            policy=np.empty(rows, np.float32),
            values=np.empty(count, np.float32),
            visits=np.empty(rows, np.int32),
            action_values=np.empty(rows, np.float32),
        )
        targets = ffi.new("wg_search_results *", {"size": ffi.sizeof("wg_search_results")})
        for name, array in vars(result).items():
            ctype = "float[]" if array.dtype == np.float32 else "int32_t[]"
            setattr(targets, name, ffi.from_buffer(ctype, array))
        self._handle.check(lib.wg_search_finish, self._handle.pointer, targets)
        return result

    def __reduce__(self) -> Any:
        raise TypeError("a Search cannot be pickled or copied; send its settings instead")

    def __repr__(self) -> str:
        return f"<Search of {self._roots} roots, {self._simulations} simulations each>"


def _is_oriented(observer: Observer | None) -> bool:
    return observer is not None and observer.oriented


def _copy(state: StateView) -> State:
    if not isinstance(state, StateView):
        raise TypeError(f"a search takes a Batch or states, not {type(state).__name__}")
    return state.copy()


def _real(value: float, name: str) -> float:
    if not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    return float(value)


def _positive(value: float, name: str) -> float:
    """C would take 0 for the default."""
    if _real(value, name) < 1e-30:
        raise ArgumentError(f"{name} must be above 0, not {value}")
    return float(value)
