"""Writing a game as a TMX map, with its tilesets' pictures."""

from __future__ import annotations

import secrets
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from . import _art
from ._art import COUNTER, Picture, Sheet
from ._features import Feature, Tile
from ._game import Game
from ._grid import Cell
from ._groups import NAME, Group

_PAPER = "#faf6e9"

LaidScan = tuple[Picture, tuple[int, int]]  # with where its corner lies


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    texts = {
        key: f"{value:g}" if isinstance(value, float) else str(value)
        for key, value in attributes.items()
    }
    return ElementTree.SubElement(parent, tag, texts)


def _add_properties(parent: Element, properties: Mapping[str, str]) -> None:
    listed = _add(parent, "properties") if properties else parent
    for name, value in properties.items():
        if "\n" in value:
            _add(listed, "property", name=name).text = value
        else:
            _add(listed, "property", name=name, value=value)


class Tmx:
    def __init__(self, game: Game, folder: str, scans: Sequence[LaidScan]) -> None:
        self.pictures: dict[str, bytes] = {}
        self._game, self._folder = game, folder
        self._gids: dict[str, int] = {}
        self._tile_count = self._layers = self._objects = 0
        self._map = self._open_map()

        for feature in game.features:
            for layer in feature.layers:
                tiles = tuple(tile for tile in feature.palette if tile.layer == layer)
                sheet = _art.tile_sheet(game.grid, feature.look, tiles)
                self._add_tileset(layer, sheet, [{"means": str(tile)} for tile in tiles], False)
        by_layer = defaultdict(list)
        for group in game.groups:
            by_layer[group.layer].append(group)
        for layer, groups in by_layer.items():
            meanings = [
                {"means": form, **group.properties(form)}
                for group in groups
                for form in group.forms
            ]
            sheet = _art.counter_sheet(each["means"] for each in meanings)
            self._add_tileset(layer, sheet, meanings, True)

        self._add_scans(scans)
        for feature in game.features:
            self._add_tile_layers(feature)
        for layer, groups in by_layer.items():
            self._add_objects(layer, groups)

    def to_bytes(self) -> bytes:
        self._map.set("nextlayerid", str(self._layers + 1))
        self._map.set("nextobjectid", str(self._objects + 1))
        ElementTree.indent(self._map, " ")
        return bytes(ElementTree.tostring(self._map, "UTF-8", xml_declaration=True)) + b"\n"

    def _open_map(self) -> Element:
        game, grid = self._game, self._game.grid
        stagger = {"hexsidelength": grid.side, "staggeraxis": grid.axis, "staggerindex": "odd"}
        root = _add(
            Element(""),
            "map",
            version="1.8",
            orientation=grid.orientation,
            renderorder="right-down",
            width=game.size[0],
            height=game.size[1],
            tilewidth=grid.width,
            tileheight=grid.height,
            infinite=0,
            **(stagger if grid.axis else {}),
            backgroundcolor=_PAPER,
        )
        properties = {
            "check": game.check(),
            "export": secrets.token_hex(4),  # tells it from other maps of the same scenario
            "scenario": str(game.script),
        }
        _add_properties(root, properties)
        return root

    def _add_picture(self, parent: Element, name: str, picture: Picture) -> None:
        source = f"{self._folder}/{name}.png"
        self.pictures[source] = picture.png
        _add(parent, "image", source=source, width=picture.width, height=picture.height)

    def _add_tileset(
        self, name: str, sheet: Sheet, tiles: Sequence[dict[str, str]], is_for_objects: bool
    ) -> None:
        first, grid = 1 + self._tile_count, self._game.grid
        self._tile_count += sheet.tiles
        tileset = _add(
            self._map,
            "tileset",
            firstgid=first,
            name=name,
            tilewidth=sheet.span,
            tileheight=sheet.span,
            tilecount=sheet.tiles,
            columns=sheet.picture.width // sheet.span,
        )
        if is_for_objects:
            tileset.set("objectalignment", "center")
        else:  # a tile is larger than its cell, so that a river can lie along the edge
            x, y = (grid.width - sheet.span) // 2, (sheet.span - grid.height) // 2
            _add(tileset, "tileoffset", x=x, y=y)
        self._add_picture(tileset, name, sheet.picture)
        for number, properties in enumerate(tiles):
            self._gids[properties["means"]] = first + number
            _add_properties(_add(tileset, "tile", id=number), properties)

    def _add_layer(self, tag: str, name: str, **attributes: object) -> Element:
        self._layers += 1
        return _add(self._map, tag, id=self._layers, name=name, **attributes)

    def _add_scans(self, scans: Sequence[LaidScan]) -> None:
        for number, (picture, (x, y)) in enumerate(scans, 1):
            name = f"scan-{number}" if len(scans) > 1 else "scan"
            layer = self._add_layer("imagelayer", name, locked=1, offsetx=x, offsety=y)
            self._add_picture(layer, name, picture)
        if not scans:
            self._add_layer("imagelayer", "scan")

    def _add_tile_layers(self, feature: Feature) -> None:
        game, (columns, rows) = self._game, self._game.size
        tiles: dict[str, dict[Cell, Tile]] = {layer: {} for layer in feature.layers}
        for cell, tile in feature.tiles():
            tiles[tile.layer][game.turned(cell)] = tile
        for name, cells in tiles.items():
            opacity = 0.5 if name in ("terrain", "height") else 0.8
            layer = self._add_layer("layer", name, width=columns, height=rows, opacity=opacity)
            gids = [["0"] * columns for _ in range(rows)]
            for (column, row), tile in cells.items():
                gids[row][column] = str(self._gids[str(tile)])
            _add(layer, "data", encoding="csv").text = "\n" + ",\n".join(map(",".join, gids)) + "\n"

    def _add_objects(self, name: str, groups: Sequence[Group]) -> None:
        """Places lie high in a cell, and a stack fans out, so that each can be picked."""
        game, layer = self._game, self._add_layer("objectgroup", name, draworder="index")
        things = [(group, thing) for group in groups for thing in group.things()]
        stacks, seen = Counter(thing.cell for _, thing in things), Counter[Cell]()
        for group, thing in things:
            fan = min(6, 16 / stacks[thing.cell]) * (
                seen[thing.cell] - (stacks[thing.cell] - 1) / 2
            )
            seen[thing.cell] += 1
            x, y = game.grid.centre(game.turned(thing.cell))
            x, y = (x + fan, y + fan + 3) if name == "units" else (x + 2 * fan, y - 13)
            self._objects += 1
            placed = _add(
                layer,
                "object",
                id=self._objects,
                name=thing.name if NAME in thing.form else thing.comment,
                gid=self._gids[thing.form],
                x=round(x),
                y=round(y),
                width=COUNTER,
                height=COUNTER,
            )
            usual = group.properties(thing.form)
            own = {key: getattr(thing, key) for key in usual}
            _add_properties(placed, {key: own[key] for key in own if own[key] or usual[key]})
