"""Pictures of a view: SVG, or characters for a terminal. wg_state_draw(3) has the details."""

from __future__ import annotations

import json
from typing import Any

from ._convert import integer, to_document, to_string
from ._ffi import ffi, lib
from ._handle import Caller, Function
from .errors import ArgumentError

Json = dict[str, Any]

_FORMS = {"svg": lib.WG_DRAW_SVG, "text": lib.WG_DRAW_TEXT, "cell": lib.WG_DRAW_CELL}
_NOTEBOOK_WIDTH = 960


def draw(view: Json, form: str = "svg", **options: Any) -> str:
    """Draws what StateView.view gave. The arguments are those of StateView.draw."""
    text = to_document(json.dumps(view, default=int))
    return _draw(Caller(), lib.wg_view_draw, text, form, **options)


def _draw(
    caller: Caller,
    function: Function,
    subject: tuple[Any, ...],
    form: str,
    *,
    width: int | None = None,
    height: int = 0,
    east: int = 0,
    south: int = 0,
    cell: str | None = None,
    unicode: bool = False,
    colour: bool = False,
    brief: bool = False,
    follow: bool = False,
) -> str:
    if form not in _FORMS:
        raise ArgumentError(f"form must be one of {', '.join(_FORMS)}, not {form!r}")
    if width is None:
        width = _NOTEBOOK_WIDTH if form == "svg" else 0
    flags = {
        lib.WG_DRAW_UNICODE: unicode,
        lib.WG_DRAW_COLOUR: colour,
        lib.WG_DRAW_BRIEF: brief,
        lib.WG_DRAW_FOLLOW: follow,
    }
    name = ffi.NULL if cell is None else ffi.new("char[]", to_string(cell, "cell"))
    members = {
        "size": ffi.sizeof("wg_drawing"),
        "form": _FORMS[form],
        "flags": sum(flag for flag, is_on in flags.items() if is_on),
        "width": integer(width, "width"),
        "height": integer(height, "height"),
        "east": integer(east, "east"),
        "south": integer(south, "south"),
        "cell": name,
    }
    how = ffi.new("wg_drawing *", members)
    return caller.text(function, *subject, how, room=1 << 19, explains=True)
