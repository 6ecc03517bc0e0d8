"""Draws the map of 1815 from its gazetteer, and prints it as scenario text.

python3 tools/map_1815.py > lib/games/1815/scenarios/map.txt
"""

from __future__ import annotations

import math
import re
import shlex
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

GAZETTEER = Path(__file__).with_name("gazetteer_1815.txt")
COLUMNS, ROWS = 56, 60
HEX_KM = 0.5486  # W-1
COLUMN_KM = 0.4751
FRINGE_KM = 0.22  # of partial high ground around a ridge
WIDTH = 100

OPENING = f"""\
# The country between Charleroi and Brussels, at 600 yards a hex (W-1). The map is our own, and
# not the printed one. tools/map_1815.py draws it from a gazetteer (W-78), but these lists are
# what counts (W-79).
map {COLUMNS} {ROWS}"""

ERRATA = """\
# W-E12, W-E13: the errata's two corrections to the map.
without w-e12 hexes high-ground 1527
without w-e13 unbridged 3713/3813"""

# Kilometres east (real) and south (imaginary) of the centre of hex 0101.
Point = complex


class Hex(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{self.column:02}{self.row:02}"

    @property
    def centre(self) -> Point:
        drop = 0.5 if self.column % 2 == 0 else 0
        return Point(COLUMN_KM * (self.column - 1), HEX_KM * (self.row - 1 + drop))

    def distance(self, other: Hex) -> int:
        across = other.column - self.column
        down = other.row - self.row - (other.column + 1) // 2 + (self.column + 1) // 2
        return max(abs(across), abs(down), abs(across + down))

    def later_neighbours(self) -> list[Hex]:
        """The neighbours with a higher number, so that each hexside is met once."""
        column, row = self
        upper = row - column % 2
        around = [Hex(column, row + 1), Hex(column + 1, upper), Hex(column + 1, upper + 1)]
        return [cell for cell in around if cell.column <= COLUMNS and 1 <= cell.row <= ROWS]

    def rim_position(self) -> int:
        """The steps along the map's edge, clockwise from 0101."""
        steps = self.column - 1 + self.row - 1
        if self.row == 1 or self.column == COLUMNS:
            return steps
        return 2 * (COLUMNS - 1 + ROWS - 1) - steps


HEXES = [Hex(column, row) for column in range(1, COLUMNS + 1) for row in range(1, ROWS + 1)]

# ---- Geometry ----


def parse_hex(word: str) -> Hex:
    return Hex(int(word[:2]), int(word[2:]))


def parse_point(word: str) -> Point:
    latitude, longitude = map(float, word.split(","))
    return Point((longitude - 4.330) * 70.6, (50.753 - latitude) * 111.2)


def parse_line(words: Sequence[str]) -> list[tuple[Point, Point]]:
    """Returns a line's segments. A single point is a segment of no length."""
    points = [parse_point(word) for word in words]
    return list(zip(points, points[1:] or points))


def hex_at(point: Point) -> Hex:
    column = round(point.real / COLUMN_KM)
    near = HEXES[max(column - 1, 0) * ROWS : (column + 2) * ROWS]
    return min(near, key=lambda cell: abs(cell.centre - point))


def distance_to(point: Point, start: Point, end: Point) -> float:
    along = ((point - start) / (end - start)).real if start != end else 0
    return abs(start + (end - start) * min(max(along, 0), 1) - point)


def hexes_near(words: Sequence[str], least: float, most: float) -> list[Hex]:
    line = parse_line(words)
    return [
        cell
        for cell in HEXES
        if least < min(distance_to(cell.centre, *leg) for leg in line) <= most
    ]


def separates(start: Point, end: Point, one: Point, other: Point) -> bool:
    """Whether two points are on opposite sides of the line through start and end."""
    return (((one - start) / (end - start)).imag > 0) != (
        ((other - start) / (end - start)).imag > 0
    )


def hexsides_along(words: Sequence[str]) -> Iterator[str]:
    line = parse_line(words)
    for cell in HEXES:
        for other in cell.later_neighbours():
            step = (cell.centre, other.centre)
            if any(separates(*leg, *step) and separates(*step, *leg) for leg in line):
                yield f"{cell}/{other}"


def hexes_through(stops: Sequence[Hex]) -> Iterator[Hex]:
    nudge = Point(-1e-6, -1e-6)  # a road along a hexside takes the north or west hex
    yield stops[0]
    for start, end in zip(stops, stops[1:]):
        steps = start.distance(end)
        for step in range(1, steps + 1):
            yield hex_at(start.centre + (end.centre - start.centre) * step / steps + nudge)


# ---- Scenario text ----


def listed(opening: str, items: Sequence[object], overlap: int = 0) -> Iterator[str]:
    """Yields as many lines as the items need. Each repeats the last `overlap` of the one before."""
    words = [str(item) for item in items]
    room = (WIDTH - len(opening)) // (len(words[0]) + 1)
    for first in range(0, len(words) - overlap, room - overlap):
        yield " ".join([opening, *words[first : first + room]])


class Gazetteer:
    def __init__(self, text: str) -> None:
        lines = re.sub(r"\n +", " ", text).splitlines()
        self.entries = [words for line in lines if (words := shlex.split(line, comments=True))]
        self.places = {
            name: hex_at(parse_point(point)) for name, point, *_ in self.all("town", "landmark")
        }
        self.towns = [self.places[name] for name, *_ in self.all("town")]
        self.towns += [parse_hex(word) for entry in self.all("town") for word in entry[2:]]

    def all(self, *kinds: str) -> list[list[str]]:
        return [words for kind, *words in self.entries if kind in kinds]

    def write_places(self) -> Iterator[str]:
        yield from listed("hexes town", sorted(self.towns))
        for name, cell in self.places.items():
            yield f'place {cell} "{name}"'

    def write_gates(self) -> Iterator[str]:
        yield "# T5: the gates (W-69)."
        for name, cell, army in self.all("gate"):
            word = unicodedata.normalize("NFD", name.lower()).encode("ascii", "ignore").decode()
            yield f"gate {word} {cell} {army} rim {parse_hex(cell).rim_position()}"
            yield f'place {cell} "To {name}"'

    def write_roads(self) -> Iterator[str]:
        yield "# A road over a brook has a bridge (W-80)."
        for stops in self.all("road"):
            yield f"# {stops[0]} to {stops[-1]}"
            cells = [self.places.get(stop) or parse_hex(stop) for stop in stops]
            yield from listed("road", list(hexes_through(cells)), overlap=1)

    def write_brooks(self) -> Iterator[str]:
        for name, *course in self.all("brook"):
            yield f"# The {name}"
            yield from listed("brook", list(hexsides_along(course)))

    def write_woods(self) -> Iterator[str]:
        for name, radius, *line in self.all("wood"):
            yield f"# {name}"
            cells = hexes_near(line, -math.inf, float(radius))
            yield from listed("hexes woods", [cell for cell in cells if cell not in self.towns])

    def write_ridges(self) -> Iterator[str]:
        for name, radius, *crest in self.all("ridge"):
            yield f"# {name}"
            top = float(radius)
            yield from listed("hexes high-ground", hexes_near(crest, -math.inf, top))
            yield from listed("hexes partial-high-ground", hexes_near(crest, top, top + FRINGE_KM))


def draw_map() -> str:
    country = Gazetteer(GAZETTEER.read_text(encoding="utf-8"))
    sections = [
        country.write_places(),
        country.write_gates(),
        country.write_roads(),
        country.write_brooks(),
        country.write_woods(),
        country.write_ridges(),
    ]
    return "\n\n".join([OPENING, *map("\n".join, sections), ERRATA]) + "\n"


if __name__ == "__main__":
    sys.stdout.buffer.write(draw_map().encode())
