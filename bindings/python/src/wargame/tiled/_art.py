"""The tilesets' pictures."""

from __future__ import annotations

import cmath
import colorsys
import functools
import io
import math
import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from ._features import ANY, Tile
from ._grid import Grid

TILE, COUNTER = 68, 32  # pixels a side
_COLUMNS = 6  # the turns of a shape make a row
_FINE = 3  # drawn this much larger, to be smooth

_INK, _WHITE, _ROAD = "#2b2820", "#ffffff", "#8a5a20"
_COLOURS = {
    name: colour
    for names, colour in {
        "clear open level": "#ece6c0",
        "woods forest-road": "#4f9a3c",
        "orchard": "#b4d65e",
        "field": "#f2c83c",
        "hill hill-road high-ground": "#b9833c",
        "partial-high-ground": "#dcb468",
        "mountain": "#7d6046",
        "rough": "#b3a078",
        "swamp": "#6cbfa2",
        "buildings built-up town homestead": "#cf5a3c",
        "lake sea": "#58a8e0",
        "bridge": "#70879c",
        "road": "#e0b070",
        "sunken-road": "#96763c",
        "railroad wall": "#99968e",
        "fence": "#cfc76a",
        "brook": "#35b0e6",
        "river": "#2a7fd4",
        "water": "#12357f",
        "ferry": "#9b3fc4",
        "sides": "#6b4423",
        "fieldworks": "#33261a",
        "unbridged exit": "#d92020",
        "out-of-play": "#555555",
        "union american french blue": "#2a4d8f",
        "confederate": "#6e6a66",
        "british anglo-allied red": "#b2332b",
        "prussian": "#30343a",
        "canada": "#c2308a",
        "new-england": "#1d7a3a",
        "middle-states": "#d9730d",
        "south-central": "#5a3fc4",
        "deep-south": "#0f8f96",
    }.items()
    for name in names.split()
}
_SIDES = {
    *("union", "confederate", "red", "blue"),
    *("french", "anglo-allied", "prussian", "british", "american"),
}
_WIDTHS = {"brook": 3, "water": 7}


class Picture(NamedTuple):
    png: bytes
    width: int
    height: int

    @classmethod
    def of(cls, image: Image.Image) -> Picture:
        file = io.BytesIO()
        image.save(file, "PNG", compress_level=1)
        return cls(file.getvalue(), *image.size)


class Sheet(NamedTuple):
    picture: Picture
    span: int  # of a tile
    tiles: int  # with any blank ones in the last row


@functools.lru_cache(32)
def tile_sheet(grid: Grid, look: str, tiles: tuple[Tile, ...]) -> Sheet:
    return _sheet([_tile(grid, look, tile) for tile in tiles])


def counter_sheet(forms: Iterable[str]) -> Sheet:
    return _sheet([_counter(form) for form in forms])


def _sheet(tiles: Sequence[Image.Image]) -> Sheet:
    span, columns = tiles[0].width, min(len(tiles), _COLUMNS)
    rows = math.ceil(len(tiles) / columns)
    image = Image.new("RGBA", (columns * span, rows * span))
    for at, each in enumerate(tiles):
        image.paste(each, (at % columns * span, at // columns * span))
    return Sheet(Picture.of(image), span, columns * rows)


def _colour(name: str) -> str:
    """A name that a scenario has made up always gets the same colour."""
    parts = colorsys.hsv_to_rgb(zlib.crc32(name.encode()) / 2**32, 0.6, 0.75)
    return _COLOURS.get(name) or "#" + "".join(f"{round(255 * part):02x}" for part in parts)


@functools.cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size * _FINE)


def _ray(length: float, degrees: float) -> complex:
    return cmath.rect(length, math.radians(degrees))


class _Pen:
    """Draws on a square. A point is a complex number of pixels from its centre."""

    def __init__(self, span: int) -> None:
        self._image = Image.new("RGBA", (span * _FINE, span * _FINE))
        self._draw = ImageDraw.Draw(self._image)

    def _at(self, point: complex) -> tuple[float, float]:
        middle = self._image.width / 2
        return middle + point.real * _FINE, middle + point.imag * _FINE

    def shape(self, points: Iterable[complex], fill: str | None, rim: str | None = None) -> None:
        corners = [self._at(point) for point in points]
        self._draw.polygon(corners, fill)
        if rim:
            self._draw.line([*corners, *corners[:2]], rim, _FINE, "curve")

    def dot(self, centre: complex, radius: float, fill: str) -> None:
        corner = complex(radius, radius)
        self._draw.ellipse((self._at(centre - corner), self._at(centre + corner)), fill)

    def line(self, start: complex, end: complex, colour: str, width: float) -> None:
        self._draw.line((self._at(start), self._at(end)), colour, round(width * _FINE))
        for point in (start, end):
            self.dot(point, width / 2 - 0.2, colour)

    def text(self, centre: complex, text: str, size: int, colour: str) -> None:
        self._draw.text(self._at(centre), text, colour, _font(size), "mm", 0, "center")

    def done(self) -> Image.Image:
        return self._image.reduce(_FINE)


def _outline(grid: Grid, scale: float = 1) -> list[complex]:
    if not grid.axis:
        return [_ray(scale * grid.width / math.sqrt(2), 45 + 90 * turn) for turn in range(4)]
    return [_ray(scale * grid.side, angle + 30) for angle in grid.angles.values()]


def _initials(name: str) -> str:
    return "".join(part[:1] for part in name.split("-"))[:3].upper()


def _tile(grid: Grid, look: str, meaning: Tile) -> Image.Image:
    pen, (layer, words) = _Pen(TILE), meaning
    if look == "whole":
        _draw_whole(pen, grid, layer, words[0] if words else layer)
    elif words == (ANY,):
        for angle in grid.angles.values():
            pen.dot(_ray(16, angle), 2.5, _ROAD)
        pen.dot(0, 8, _ROAD)
    else:
        pen.shape(_outline(grid), None, "#00000030")
        for side in words:
            _draw_side(pen, look, layer, grid.side, grid.angles[side])
    return pen.done()


def _draw_whole(pen: _Pen, grid: Grid, layer: str, name: str) -> None:
    colour = _colour(name)
    caption = name.replace("partial-high-ground", "partial").replace("-", "-\n", len(name) > 9)
    if layer == "terrain":
        pen.shape(_outline(grid), colour, "#6b6448")
        if name not in ("clear", "open"):
            pen.text(13j if grid.axis == "y" or "\n" in caption else 19j, caption, 9, "#000000")
    elif layer == "height":
        pen.shape(_outline(grid, 0.6), colour, "#6b4a1c")
        pen.text(0, caption.split("-")[0], 9, "#000000")
    elif layer == "area":
        pen.dot(-17 + 0j, 7, colour)
        pen.text(-17 + 0j, _initials(name), 7, _WHITE)
    elif layer == "road":
        pen.shape(_outline(grid, 0.45), _ROAD)
        pen.text(0, "road", 9, _WHITE)
    else:
        pen.shape(_outline(grid, 0.85), colour + "50", colour)
        pen.text(0, caption, 10, _INK)


def _draw_side(pen: _Pen, look: str, layer: str, side: float, angle: float) -> None:
    reach = side * math.sqrt(3) / 2
    if look == "road":
        pen.line(0, _ray(reach, angle), _ROAD, 4)
        return
    colour = _colour(layer)
    if look == "cover":
        side *= 0.9 if layer == "sides" else 0.74
    else:  # a tick points to the hex whose tile it is
        pen.line(_ray(reach - 7, angle), _ray(reach, angle), colour, 2)
    pen.line(_ray(side, angle - 30), _ray(side, angle + 30), colour, _WIDTHS.get(layer, 4.5))


def _counter(form: str) -> Image.Image:
    pen, (keyword, *words) = _Pen(COUNTER), [word for word in form.split() if word.islower()]
    side = next((word for word in words[:1] if word in _SIDES), "")
    colour, kind = _colour(side) if side else _INK, "-".join(words[bool(side) :])
    box = [-14 - 11j, 14 - 11j, 14 + 12j, -14 + 12j]
    if keyword == "unit":
        pen.shape(box, colour, _WHITE)
        _draw_kind(pen, kind or "infantry")
        pen.text(7.5j, kind.replace("-artillery", "").replace("-cavalry", "")[:10], 6, _WHITE)
    elif keyword in ("general", "brigadier", "leader"):
        pen.dot(0, 10, _WHITE)
        pen.dot(0, 9, colour)
        pen.shape((_ray(3 if at % 2 else 7.5, 36 * at - 90) for at in range(10)), _WHITE)
    elif keyword == "fort":
        pen.shape((_ray(9 if at % 2 else 15, 45 * at + 45) for at in range(8)), colour, _WHITE)
    elif keyword == "gate":
        pen.shape([-9 + 7j, -10j, 9 + 7j], colour, _WHITE)
    elif keyword == "objective":
        pen.line(-6 - 10j, -6 + 10j, _INK, 1.5)
        pen.shape([-6 - 10j, 10 - 5j, -6 + 0j], colour if side else "#e6b400", _INK)
        pen.text(4 + 6j, "start" if kind else "", 7, _INK)
    elif kind == "strategic":
        pen.shape((_ray(10, 45 + 90 * at) for at in range(4)), "#c41e1e", _WHITE)
    else:
        is_place = keyword in ("place", "town")
        pen.dot(0, 7, _WHITE)
        pen.dot(0, 5.5, _INK if is_place else _colour(keyword))
        pen.text(0, "" if is_place else _initials(keyword), 8, _WHITE)
    return pen.done()


def _draw_kind(pen: _Pen, kind: str) -> None:
    """The usual sign of an arm, or the initials of a kind that has none."""
    corners = [-8 - 8j, 8 - 8j, 8 + 3j, -8 + 3j]
    pen.shape(corners, None, _WHITE)
    is_foot = kind in ("infantry", "line", "guard", "cadets")
    if is_foot or "cavalry" in kind:
        pen.line(corners[3], corners[1], _WHITE, 1)
    if is_foot:
        pen.line(corners[0], corners[2], _WHITE, 1)
    elif "artillery" in kind:
        pen.dot(-2.5j, 2.5, _WHITE)
    elif "cavalry" not in kind:
        pen.text(-2.5j, _initials(kind), 8, _WHITE)
