"""Keeps memory safe while a half of a batch is being stepped, between two calls from Python.

Each function takes a wg_batch, and its caller holds the batch's lock. Only C knows whether a half
is being stepped, since Ctrl-C can come between a call and any note of it.
"""

from __future__ import annotations

import weakref
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._ffi import ffi, lib
from .errors import UsageError


class Step(NamedTuple):
    """What C reads and writes during the step of a half."""

    actions: Any
    arrays: dict[str, NDArray[Any]]
    kept: object  # the batch's pointer, so that its id is not reused, and the arrays' pins


# By the id of the batch's pointer, and the half. They are kept here, not in the batch, so that if
# Ctrl-C cuts its finaliser short they leak, and are not freed under its threads.
_steps: dict[tuple[int, int], Step] = {}


def pin(array: NDArray[Any]) -> object:
    """NumPy will not resize an array that has a weak reference, even with refcheck=False."""
    while isinstance(array.base, np.ndarray):
        array = array.base
    return weakref.ref(array)


def idle_state(batch: Any, index: int) -> Any:
    state = lib.wg_batch_state(batch, index)
    if state == ffi.NULL:
        raise UsageError(f"state {index} of the batch is being stepped; call finish_half first")
    return state


def is_stepping(batch: Any, rows: slice) -> bool:
    return bool(rows.start < rows.stop and lib.wg_batch_state(batch, rows.start) == ffi.NULL)


def start(batch: Any, half: int, rows: slice, step: Step, targets: Any, err: Any) -> int:
    if not is_stepping(batch, rows):
        _steps[id(batch), half] = step
    status: int = lib.wg_batch_start_half(batch, half, step.actions, targets, err)
    if not is_stepping(batch, rows):
        del _steps[id(batch), half]
    return status


def finish(batch: Any, half: int, rows: slice, failed: list[Step], err: Any) -> int:
    """Adds the step to `failed` if it was undone."""
    was_stepping = is_stepping(batch, rows)
    status: int = lib.wg_batch_finish_half(batch, half, err)
    if was_stepping and not is_stepping(batch, rows):
        step = _steps.pop((id(batch), half))
        if status:
            failed.append(step)
    return status


def free(
    batch: Any, release: Any = lib.wg_batch_free, steps: dict[tuple[int, int], Step] = _steps
) -> None:
    """The defaults keep what it needs, since at exit a batch may outlast this module's names."""
    release(batch)
    for half in (0, 1):
        steps.pop((id(batch), half), None)
