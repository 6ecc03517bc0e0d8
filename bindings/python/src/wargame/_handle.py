"""Owns what C allocates, and rejects calls that would be unsafe in C.

cffi gives up the GIL for every call, so an object that can change needs a lock of its own.
"""

from __future__ import annotations

import os
import sys
import threading
from typing import Any, Callable

from ._callbacks import raised, reraise
from ._ffi import ffi
from .errors import UsageError, from_c

Function = Callable[..., Any]

_FREED = "this object was freed, with the cycle of garbage that it was in"


class Caller:
    """Wraps C's calling conventions. This class is for functions that take no handle."""

    __slots__ = ()

    def call(self, function: Function, *args: Any) -> Any:
        result = function(*args)
        if raised:
            reraise()
        return result

    def number(self, function: Function, *args: Any) -> int:
        result: int = self.call(function, *args)
        return result

    def check(self, function: Function, *args: Any) -> None:
        """For a function that returns a status and fills in a wg_error."""
        err = ffi.new("wg_error *")
        if self.call(function, *args, err):
            raise from_c(err)

    def produce(self, ctype: str, function: Function, *args: Any) -> Any:
        """As check, for a function that gives its result through a pointer of type `ctype`."""
        out = ffi.new(ctype)
        self.check(function, *args, out)
        return out[0]

    def text(self, function: Function, *args: Any, room: int = 256, explains: bool = False) -> str:
        """For a function that works like snprintf, and that takes a wg_error if it `explains`."""
        err = [ffi.new("wg_error *")] if explains else []
        while True:
            buffer = ffi.new("char[]", room)
            length = self.call(function, *args, buffer, room, *err)
            if length == 0 and explains:
                raise from_c(err[0])
            if length < room:
                return str(ffi.unpack(buffer, length), "utf-8", "replace")
            room = length + 1


class SharedHandle(Caller):
    """Owns an object that never changes. `needs` is whatever it points into.

    The collector finalises a cycle's objects in any order, so another's __del__ can find a handle
    already freed. It releases no memory until all are finalised, so `needs` is still there.
    """

    __slots__ = ("__weakref__", "_free", "_needs", "pointer")

    def __init__(self, pointer: Any, free: Function, needs: object = None) -> None:
        self.pointer = pointer
        self._needs = needs
        self._free: Function | None = free

    def __del__(self) -> None:
        free, self._free = getattr(self, "_free", None), None
        if free is not None:
            free(self.pointer)

    def __reduce__(self) -> Any:
        raise TypeError("this object lives in the C library, and cannot be pickled or copied")

    def call(self, function: Function, *args: Any) -> Any:
        if self._free is None:
            raise UsageError(_FREED)
        return super().call(function, *args)


class _Process:
    """Tells a forked child from its parent more quickly than os.getpid does."""

    def __init__(self) -> None:
        self.forks = 0
        self.lock = threading.Lock()
        if sys.platform != "win32":  # which has no fork
            os.register_at_fork(after_in_child=self._forked)

    def _forked(self) -> None:
        self.forks += 1
        self.lock = threading.Lock()


class Handle(SharedHandle):
    """Owns an object that takes one call at a time. Other threads wait; a callback is refused."""

    __slots__ = ("_busy", "_forks", "_has_threads", "_lock")

    _process = _Process()

    def __init__(
        self, pointer: Any, free: Function, needs: object = None, has_threads: bool = False
    ) -> None:
        self._lock = threading.RLock()
        self._busy = False
        self._forks = self._process.forks
        self._has_threads = has_threads
        super().__init__(pointer, free, needs)

    def __del__(self) -> None:
        if not hasattr(self, "_free"):
            return
        # Its threads are in the parent, or a thread is inside it: only leaving it alone is safe.
        if self._has_threads and self._forks != self._process.forks:
            return
        if self._lock.acquire(blocking=False):
            super().__del__()
            self._lock.release()

    def call(self, function: Function, *args: Any) -> Any:
        if self._forks != self._process.forks:
            self._adopt()
        with self._lock:
            if self._busy:
                raise UsageError("a callback cannot use the object whose call it is serving")
            if self._free is None:
                raise UsageError(_FREED)
            try:
                self._busy = True
                result = function(*args)
            finally:
                self._busy = False
        if raised:
            reraise()
        return result

    def _adopt(self) -> None:
        """Makes sure that an object from before a fork is still usable."""
        if self._has_threads:
            raise UsageError("this object's threads do not survive a fork; make it in the child")
        with self._process.lock:
            if self._forks == self._process.forks:
                return
            if not self._lock.acquire(blocking=False):
                raise UsageError("another thread was using this object when the process forked")
            self._forks = self._process.forks
            self._lock.release()


class Guarded(Caller):
    """Calls through a handle, unless `guard`, which runs under its lock, raises."""

    __slots__ = ("_guard", "_lock", "_owner")

    def __init__(self, owner: Handle, guard: Callable[[], object]) -> None:
        self._owner, self._guard, self._lock = owner, guard, owner._lock

    def call(self, function: Function, *args: Any) -> Any:
        return self._owner.call(self._call_if_allowed, function, args)

    def _call_if_allowed(self, function: Function, args: tuple[Any, ...]) -> Any:
        self._guard()
        return function(*args)


class Pair(Caller):
    """Holds two handles for each call, in an order that cannot deadlock."""

    __slots__ = ("_first", "_second")

    def __init__(self, one: Handle | Guarded, other: Handle | Guarded) -> None:
        self._first, self._second = sorted((one, other), key=lambda each: id(each._lock))

    def call(self, function: Function, *args: Any) -> Any:
        if self._first is self._second:
            return self._first.call(function, *args)
        return self._first.call(self._second.call, function, *args)


library = Caller()
