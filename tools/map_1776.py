"""Draws the map of 1776 from gazetteer_1776.txt, and prints it as scenario text.

Usage: map_1776.py > lib/games/1776/scenarios/map.txt
"""

from __future__ import annotations

import shlex
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

GAZETTEER = Path(__file__).with_name("gazetteer_1776.txt")
COLUMNS, ROWS = range(41), range(1, 67)
SIDES_PER_LINE = 8
MAINLAND = "New York"
OPEN_WATER = "3"
SIDES = {"1": "brook", "2": "river", OPEN_WATER: "water"}
LETTERS = {"clear": ".", "rough": "r", "swamp": "s", "mountain": "m", "sea": "~", "lake": "l"}
DIRECTIONS = {"ne": (1, -1), "e": (2, 0), "se": (1, 1), "sw": (-1, 1), "w": (-2, 0), "nw": (-1, -1)}


class Point(NamedTuple):
    """Kilometres east and south of the map's north-west corner."""

    x: float
    y: float


class Hex(NamedTuple):
    """Hexes have a point at the top, and odd rows lie half a hex further east."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{self.column},{self.row}"

    def centre(self) -> Point:
        return Point(30 * self.column + 15 * (self.row % 2), 26 * self.row)

    def neighbours(self) -> Iterator[tuple[str, Hex]]:
        for direction, (dx, dy) in DIRECTIONS.items():
            yield direction, Hex(self.row + dy, (2 * self.column + self.row % 2 + dx) // 2)


HEXES = [Hex(row, column) for row in ROWS for column in COLUMNS]


class Shape(NamedTuple):
    """A named outline or line. Its kind is a terrain, or a class of water."""

    name: str
    kind: str
    points: list[Point]


class Town(NamedTuple):
    name: str
    area: str
    traits: list[str]


@dataclass
class Gazetteer:
    shapes: dict[str, list[Shape]] = field(default_factory=dict)
    towns: dict[Hex, Town] = field(default_factory=dict)
    peninsulas: dict[Hex, Hex] = field(default_factory=dict)

    def hex_of(self, name: str) -> Hex:
        return {town.name: place for place, town in self.towns.items()}[name]


def project(word: str) -> Point:
    north, west = map(float, word.split(","))
    return Point((83.2 - west) * 85, (47.2 - north) * 111)


def read_gazetteer(text: str) -> Gazetteer:
    gazetteer = Gazetteer()
    for line in text.replace("\n ", " ").splitlines():
        keyword, *words = shlex.split(line, comments=True) or [""]
        if keyword == "town":
            column, row = map(int, words[1].split(","))
            gazetteer.towns[Hex(row, column)] = Town(words[0], words[2], words[3:])
        elif keyword == "peninsula":
            gazetteer.peninsulas[gazetteer.hex_of(words[0])] = gazetteer.hex_of(words[1])
        elif keyword:
            name, kind, *_ = [word for word in words if "," not in word] + ["", ""]
            points = [project(word) for word in words if "," in word]
            gazetteer.shapes.setdefault(keyword, []).append(Shape(name, kind, points))
    return gazetteer


def is_left(a: Point, b: Point, point: Point) -> bool:
    return (b.x - a.x) * (point.y - a.y) < (b.y - a.y) * (point.x - a.x)


def parts(line: Sequence[Point], a: Point, b: Point) -> bool:
    """Whether the way from a to b crosses the line an odd number of times."""
    crossings = sum(
        is_left(a, b, c) != is_left(a, b, d) and is_left(c, d, a) != is_left(c, d, b)
        for c, d in zip(line, line[1:])
    )
    return crossings % 2 == 1


def holding(shapes: Sequence[Shape], place: Hex) -> Shape | None:
    """The first outline that holds the centre of the hex."""
    centre = place.centre()
    outside = Point(10_000, centre.y)
    return next((s for s in shapes if parts([*s.points, s.points[0]], centre, outside)), None)


def water_between(gazetteer: Gazetteer, a: Hex, b: Hex) -> Shape | None:
    for town, neck in gazetteer.peninsulas.items():
        if town in (a, b):
            harbour = Shape(f"{gazetteer.towns[town].name} harbour", OPEN_WATER, [])
            return None if neck in (a, b) else harbour
    ends = min(a, b).centre(), max(a, b).centre()
    waters = [water for water in gazetteer.shapes["water"] if parts(water.points, *ends)]
    return max(waters, key=lambda water: water.kind, default=None)


def has_ferry(gazetteer: Gazetteer, a: Hex, b: Hex) -> bool:
    return bool({a, b} & gazetteer.towns.keys()) and not {a, b} & gazetteer.peninsulas.keys()


def is_passable(gazetteer: Gazetteer, a: Hex, b: Hex) -> bool:
    water = water_between(gazetteer, a, b)
    return water is None or water.kind != OPEN_WATER or has_ferry(gazetteer, a, b)


def find_land(gazetteer: Gazetteer) -> list[Hex]:
    """The towns, and the hexes within the coast, that an army can march to."""
    dry = {h for h in HEXES if h in gazetteer.towns or holding(gazetteer.shapes["land"], h)}
    reached = [gazetteer.hex_of(MAINLAND)]
    dry.remove(reached[0])
    for place in reached:
        for _, other in place.neighbours():
            if other in dry and is_passable(gazetteer, place, other):
                dry.remove(other)
                reached.append(other)
    return sorted(reached)


def terrain_of(gazetteer: Gazetteer, place: Hex) -> str:
    region = holding(gazetteer.shapes["region"], place)
    return "clear" if region is None or place in gazetteer.towns else region.kind


def area_of(gazetteer: Gazetteer, place: Hex) -> str:
    if place in gazetteer.towns:
        return gazetteer.towns[place].area
    area = holding(gazetteer.shapes["area"], place)
    if area is None:
        sys.exit(f"{GAZETTEER}: no area holds hex {place}")
    return area.name


def rows(keyword: str, letters: dict[Hex, str]) -> Iterator[str]:
    for row in ROWS:
        text = "".join(letters.get(Hex(row, column), "-") for column in COLUMNS).rstrip("-")
        first = len(text) - len(text.lstrip("-"))
        yield f"{keyword} {row:2} {first:2} {' ' * first}{text[first:]}"


def terrain_lines(gazetteer: Gazetteer, land: Sequence[Hex]) -> Iterator[str]:
    terrain = {h: sea.kind for h in HEXES if (sea := holding(gazetteer.shapes["sea"], h))}
    terrain.update({place: terrain_of(gazetteer, place) for place in land})
    return rows("row", {place: LETTERS[name] for place, name in terrain.items()})


def side_lines(gazetteer: Gazetteer, land: Sequence[Hex]) -> Iterator[str]:
    courses: dict[str, dict[str, list[str]]] = {}
    dry = set(land)
    for place in land:
        for direction, other in place.neighbours():
            if other > place and other in dry and (water := water_between(gazetteer, place, other)):
                ferry = water.kind == OPEN_WATER and has_ferry(gazetteer, place, other)
                sides = courses.setdefault(water.name, {})
                kind = "ferry" if ferry else SIDES[water.kind]
                sides.setdefault(kind, []).append(f"{place} {direction}")
    for name, sides in courses.items():
        yield f"\n# {name}"
        for kind, places in sides.items():
            for first in range(0, len(places), SIDES_PER_LINE):
                yield f"sides {kind} {'  '.join(places[first : first + SIDES_PER_LINE])}"


def map_lines(gazetteer: Gazetteer) -> Iterator[str]:
    land = find_land(gazetteer)
    yield "# The eastern seaboard, at 30 km to the hex. This is our own map, not the printed one."
    yield "# tools/map_1776.py writes this file from tools/gazetteer_1776.txt."
    yield f"board {COLUMNS.stop} {ROWS.stop}\n"
    yield from terrain_lines(gazetteer, land)
    yield ""
    yield from rows("area-row", {place: area_of(gazetteer, place)[0] for place in land})
    yield ""
    for place, town in gazetteer.towns.items():
        yield " ".join([f'town {place} "{town.name}"', *town.traits])
    yield from side_lines(gazetteer, land)


if __name__ == "__main__":
    print("\n".join(map_lines(read_gazetteer(GAZETTEER.read_text()))))
