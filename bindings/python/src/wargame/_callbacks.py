"""Lets C call Python, and carries an exception past C to whoever made the call.

Callbacks run only on the thread that called C, so pending exceptions are stored by thread.
"""

from __future__ import annotations

import threading
from types import TracebackType
from typing import Any, Callable

from ._ffi import ffi, lib

# Python's own limit on recursion does not count the library's frames, which can be large.
MAX_DEPTH = 16

# By thread: an exception on its way out of C. It is nearly always empty, and so quick to test.
raised: dict[int, BaseException] = {}

_STOPPED = lib.WG_ERROR_STOPPED


class _Nesting(threading.local):
    depth = 0


_nesting = _Nesting()


def reraise() -> None:
    """Raises what a callback raised during this thread's last call to C, if anything."""
    if threading.get_ident() in raised:
        raise raised.pop(threading.get_ident())


def keep_exception(_: object, exception: BaseException, traceback: TracebackType | None) -> None:
    raised.setdefault(threading.get_ident(), exception.with_traceback(traceback))


def callback(struct: str, member: str, function: Callable[..., int | None]) -> Any:
    """Makes the pointer for a struct's member, which C may call while the result is referenced.

    `function` is not given the user pointer. It returns a status, or None for success.
    """

    def enter(_user: object, *args: Any) -> int:
        if threading.get_ident() in raised:
            return int(_STOPPED)
        depth = _nesting.depth
        if depth >= MAX_DEPTH:
            raise RecursionError(f"callbacks from the library are nested {MAX_DEPTH} deep")
        try:
            _nesting.depth = depth + 1
            return function(*args) or 0
        finally:
            _nesting.depth = depth

    signature = dict(ffi.typeof(struct).fields)[member].type
    return ffi.callback(signature, enter, error=_STOPPED, onerror=keep_exception)


def _let_signals_in(_user: object) -> int:
    return int(_STOPPED) if threading.get_ident() in raised else 0


# Python runs a signal's handler only when it runs code. This has a long call run some now and then,
# so that what the handler raises, such as KeyboardInterrupt, stops the call.
interrupt = ffi.callback("wg_interrupt", _let_signals_in, error=_STOPPED, onerror=keep_exception)
