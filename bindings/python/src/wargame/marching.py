"""What came of a march to a far hex."""

from __future__ import annotations

from typing import Any, NamedTuple

from ._ffi import ffi
from ._handle import Caller, Function
from .errors import Error, from_c


class March(NamedTuple):
    """How many steps were taken and, if the march stopped short, why."""

    steps: int
    stop: Error | None


def _march(caller: Caller, function: Function, *args: Any) -> March:
    why = ffi.new("wg_error *")
    steps = caller.number(function, *args, why)
    if steps == 0:
        raise from_c(why)
    return March(steps, from_c(why) if why.status else None)
