"""Reading a Tiled map, in TMX or JSON, as tiles and objects. It knows nothing of the games."""

from __future__ import annotations

import base64
import bisect
import contextlib
import json
import math
import struct
import sys
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from xml.etree import ElementTree

from ._errors import MapError
from ._grid import FLAGS, Cell, Grid, Point, Size

MOST_BYTES = 8 << 20  # in a map and its tilesets together
MOST_CELLS = 16_384  # in its width times its height
MOST_TILES = 500_000  # in all its layers, empty or not
MOST_OBJECTS = 4_096
DEEPEST = 16  # groups within groups

Json = dict[str, Any]
_Value = TypeVar("_Value", int, float, str, list[Any])


class Painted(NamedTuple):
    layer: str
    cell: Cell
    properties: dict[str, str]  # of its tile
    flags: int


class Placed(NamedTuple):
    layer: str
    id: int
    name: str
    centre: Point
    properties: dict[str, str]  # of its tile, and its own
    problem: str


class _Tileset(NamedTuple):
    first: int
    alignment: str
    tiles: dict[int, dict[str, str]]


def _whole(value: Any) -> int:
    """A number that is written as 7 or as 7.0."""
    number = float(value)
    if not number.is_integer():
        raise ValueError(value)
    return int(number)


def _get(node: Any, key: str, kind: type[_Value], where: str, usual: Any = None) -> _Value:
    """A member of a node. Its numbers are text if the node came from XML."""
    value: Any = node.get(key, usual) if isinstance(node, dict) else None
    with contextlib.suppress(TypeError, ValueError, OverflowError):
        if kind in (int, float):
            number = _whole(value) if kind is int else float(value)
            value = number if abs(number) < 2**32 else None
    if not isinstance(value, kind):
        raise MapError(f'{where}: its "{key}" is missing or damaged')
    return value


def _properties(node: Json, where: str) -> dict[str, str]:
    listed = _get(node, "properties", list, where, [])
    return {_get(each, "name", str, where): str(each.get("value", "")) for each in listed}


class _Builder(ElementTree.TreeBuilder):
    def doctype(self, name: str, pubid: str, system: str) -> None:
        raise ValueError("it has a DOCTYPE, which Tiled does not write")


_LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}
_LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects", "chunk": "chunks"}


def _from_xml(element: ElementTree.Element) -> Json:
    """Gives an element the shape that it has in Tiled's JSON."""
    node: Json = {key: value for key, value in element.attrib.items() if key != "layers"}
    lists: dict[str, list[Json]] = {}
    if element.tag == "data" and "encoding" not in node and element.find("chunk") is None:
        return {"data": [tile.get("gid", 0) for tile in element]}
    if element.tag in ("data", "chunk"):
        text = (element.text or "").strip()
        node["data"] = [tile.get("gid", 0) for tile in element.findall("tile")] or text
    for child in element:
        if child.tag == "properties":
            lists["properties"] = [{"value": each.text or "", **each.attrib} for each in child]
        elif child.tag == "data":
            node.update(_from_xml(child))
        elif child.tag in _LAYER_TYPES:
            layer = {**_from_xml(child), "type": _LAYER_TYPES[child.tag]}
            lists.setdefault("layers", []).append(layer)
        elif child.tag in _LISTS and element.tag != "chunk":
            lists.setdefault(_LISTS[child.tag], []).append(_from_xml(child))
    return {**node, **lists}


def _unpack(data: bytes, compression: str, length: int, where: str) -> bytes:
    """Gives no more than a byte beyond the length, however much the data would grow to."""
    if not compression:
        return data
    unpacker: Any
    if compression in ("zlib", "gzip"):
        unpacker = zlib.decompressobj(zlib.MAX_WBITS + 16 * (compression == "gzip"))
        failure: type[Exception] = zlib.error
    elif compression == "zstd":
        if sys.version_info >= (3, 14):
            from compression import zstd
        else:
            from backports import zstd
        unpacker, failure = zstd.ZstdDecompressor(), zstd.ZstdError
    else:
        raise MapError(f'{where}: there is no compression "{compression[:40]}"')
    try:
        data = bytes(unpacker.decompress(data, length + 1))
    except failure as error:
        raise MapError(f"{where}: its {compression} data is damaged: {error}") from None
    if len(data) <= length and not unpacker.eof:
        raise MapError(f"{where}: its {compression} data is cut short")
    return data


def _gids(layer: Json, chunk: Json, count: int, where: str) -> Sequence[int]:
    data = chunk.get("data")
    try:
        if isinstance(data, str) and layer.get("encoding") == "base64":
            packed = base64.b64decode("".join(data.split()), validate=True)
            raw = _unpack(packed, _get(layer, "compression", str, where, ""), 4 * count, where)
            if len(raw) == 4 * count:
                return struct.unpack(f"<{count}I", raw)
        elif isinstance(data, (str, list)):
            values = data.split(",", count) if isinstance(data, str) else data
            if len(values) == count:
                gids = [_whole(value) for value in values]
                if all(0 <= gid < 2**32 for gid in gids):
                    return gids
    except MapError:
        raise
    except (TypeError, ValueError, OverflowError):
        pass
    raise MapError(f"{where}: its data is not the numbers of {count} tiles")


class Document:
    """Layers whose names start with "#" are left out. Hidden ones are not."""

    def __init__(self, path: Path) -> None:
        self._bytes = self._tiles = 0
        self._tilesets: list[_Tileset] = []
        self._shifts: dict[str, Point] = {}
        self.painted: list[Painted] = []
        self.placed: list[Placed] = []

        node, where = self._load(path, "the file"), "the map"
        self.orientation = _get(node, "orientation", str, where)
        self.properties = _properties(node, where)
        is_hexagonal = self.orientation == "hexagonal"
        self.shifted = _get(node, "staggerindex", str, where) if is_hexagonal else "odd"
        self.grid = Grid(
            _get(node, "staggeraxis", str, where) if is_hexagonal else "",
            max(_get(node, "tilewidth", int, where), 1),
            max(_get(node, "tileheight", int, where), 1),
            max(_get(node, "hexsidelength", int, where, 0), 0),
        )
        self.size: Size = (_get(node, "width", int, where), _get(node, "height", int, where))
        self._is_infinite = node.get("infinite") in ("1", True)
        self._check_size()
        for each in _get(node, "tilesets", list, where, []):
            self._tilesets.append(self._tileset(each, path))
        self._tilesets.sort(key=lambda tileset: tileset.first)
        self._firsts = [tileset.first for tileset in self._tilesets]
        for layer, shift in self._layers(node, (0, 0), 0):
            self._read_layer(layer, shift)
        self._line_up()
        if self._is_infinite:
            self._grow()

    def _load(self, path: Path, where: str) -> Json:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1 - self._bytes)
        self._bytes += len(data)
        if self._bytes > MOST_BYTES:
            raise MapError(
                f"{where}: a map and its tilesets may have {MOST_BYTES >> 20} MiB in all"
            )
        is_json = path.suffix.lower() in (".json", ".tmj", ".tsj")
        try:
            if is_json:
                return dict(json.loads(data))
            return _from_xml(ElementTree.fromstring(data, ElementTree.XMLParser(target=_Builder())))
        except (
            ElementTree.ParseError,
            ValueError,
            TypeError,
            LookupError,
            RecursionError,
        ) as error:
            kind = "JSON" if is_json else "XML"
            raise MapError(f"{where} is not Tiled's {kind}: {error}") from None

    def _check_size(self) -> None:
        columns, rows = self.size
        if min(columns, rows) < 1 or columns * rows > MOST_CELLS:
            raise MapError(
                f"the map's size: it is {columns} by {rows}, and may have from 1 to"
                f" {MOST_CELLS:,} tiles"
            )

    def _tileset(self, node: Json, path: Path) -> _Tileset:
        first, source = _get(node, "firstgid", int, "a tileset"), node.get("source")
        where = f'tileset "{source or node.get("name")}"'
        if source is not None:
            file = path.parent / _get(node, "source", str, where)
            if not file.is_file():
                raise MapError(f"{where}: there is no such file beside the map")
            node = self._load(file, where)
        tiles = _get(node, "tiles", list, where, [])
        return _Tileset(
            first,
            _get(node, "objectalignment", str, where, ""),
            {_get(tile, "id", int, where): _properties(tile, where) for tile in tiles},
        )

    def _look_up(self, gid: int) -> tuple[dict[str, str], str]:
        """The properties of a tile, and the point of it by which an object is placed."""
        gid &= ~FLAGS
        at = bisect.bisect_right(self._firsts, gid) - 1
        if at < 0:
            return {}, ""
        first, alignment, tiles = self._tilesets[at]
        return tiles.get(gid - first, {}), alignment

    def _layers(self, group: Json, shift: Point, depth: int) -> Iterator[tuple[Json, Point]]:
        if depth > DEEPEST:
            raise MapError(f'layer "{group.get("name")}": groups may lie {DEEPEST} deep')
        for layer in _get(group, "layers", list, "the map", []):
            name = _get(layer, "name", str, "a layer", "")
            x, y = (_get(layer, f"offset{axis}", float, f'layer "{name}"', 0) for axis in "xy")
            if name.startswith("#"):
                continue
            if _get(layer, "type", str, f'layer "{name}"') == "group":
                yield from self._layers(layer, (shift[0] + x, shift[1] + y), depth + 1)
            else:
                yield layer, (shift[0] + x, shift[1] + y)

    def _read_layer(self, layer: Json, shift: Point) -> None:
        name = layer.get("name", "")
        where = f'layer "{name}"'
        if layer.get("type") == "tilelayer":
            count = len(self.painted)
            is_empty = self._is_infinite and not layer.get("data")
            for chunk in _get(layer, "chunks", list, where, [] if is_empty else [layer]):
                self._read_chunk(layer, chunk, name, where)
            if len(self.painted) > count:
                self._shifts[name] = shift
        for node in _get(layer, "objects", list, where, []):
            if len(self.placed) == MOST_OBJECTS:
                raise MapError(f"{where}: a map may have {MOST_OBJECTS:,} objects")
            self.placed.append(self._object(node, name, shift))

    def _read_chunk(self, layer: Json, chunk: Json, name: str, where: str) -> None:
        left, top = (_get(chunk, axis, int, where, 0) for axis in "xy")
        width, height = (max(_get(chunk, key, int, where), 0) for key in ("width", "height"))
        self._tiles += width * height
        if self._tiles > MOST_TILES:
            raise MapError(f"{where}: a map's layers may have {MOST_TILES:,} tiles in all")
        for at, gid in enumerate(_gids(layer, chunk, width * height, where)):
            if gid & ~FLAGS:
                cell = (left + at % width, top + at // width)
                self.painted.append(Painted(name, cell, self._look_up(gid)[0], gid & FLAGS))

    def _object(self, node: Json, layer: str, shift: Point) -> Placed:
        number = _get(node, "id", int, f'layer "{layer}", an object', 0)
        where = f'layer "{layer}", object {number}'
        keys = ("x", "y", "width", "height", "rotation")
        x, y, width, height, degrees = (_get(node, key, float, where, 0) for key in keys)
        gid = _get(node, "gid", int, where, 0)
        inherited, alignment = self._look_up(gid)
        if alignment in ("", "unspecified"):
            alignment = "bottomleft" if gid else "topleft"
        middle = complex(
            width / 2 * (("left" in alignment) - ("right" in alignment)),
            height / 2 * (("top" in alignment) - ("bottom" in alignment)),
        ) * complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
        return Placed(
            layer,
            number,
            _get(node, "name", str, where, ""),
            (shift[0] + x + middle.real, shift[1] + y + middle.imag),
            {**inherited, **_properties(node, where)},
            "it is made from a template; detach it" if "template" in node else "",
        )

    def _line_up(self) -> None:
        """The layers may have been moved over a scan, but only all together."""
        first, origin = next(iter(self._shifts.items()), ("", (0, 0)))
        for name, shift in self._shifts.items():
            if math.dist(shift, origin) > self.grid.width / 4:
                raise MapError(f'layer "{name}": its offset puts it out of line with "{first}"')
        self.placed = [
            each._replace(centre=(each.centre[0] - origin[0], each.centre[1] - origin[1]))
            for each in self.placed
        ]

    def _grow(self) -> None:
        """An infinite map reaches as far east and south as it is painted."""
        for layer, (column, row), _, _ in self.painted:
            self.size = (max(self.size[0], column + 1), max(self.size[1], row + 1))
            if self.size[0] * self.size[1] > MOST_CELLS:
                raise MapError(
                    f'layer "{layer}", tile {column}, {row}: it takes the map past'
                    f" {MOST_CELLS:,} tiles"
                )
