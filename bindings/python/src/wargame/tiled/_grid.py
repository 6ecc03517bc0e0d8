"""Tiled's grids: where each cell is drawn, and what lies next to it."""

from __future__ import annotations

import math
from typing import NamedTuple

Cell = tuple[int, int]  # a column and a row, from 0
Size = tuple[int, int]  # columns and rows
Point = tuple[float, float]

# The flags of a tile in a layer. On hexagons, Tiled mirrors a tile and then turns it clockwise.
MIRRORED, UPSIDE_DOWN, TURNED_60, TURNED_120 = 1 << 31, 1 << 30, 1 << 29, 1 << 28
FLAGS = MIRRORED | UPSIDE_DOWN | TURNED_60 | TURNED_120


class Grid(NamedTuple):
    """Squares, or hexagons whose odd rows (axis "y") or columns ("x") are shifted by a half."""

    axis: str
    width: int
    height: int
    side: int

    @property
    def orientation(self) -> str:
        return "hexagonal" if self.axis else "orthogonal"

    @property
    def angles(self) -> dict[str, int]:
        """Each side of a hexagon, in degrees clockwise from east."""
        return _ANGLES[self.axis]

    @property
    def pitch(self) -> Point:
        """The pixels from one column to the next, and from one row to the next."""
        across = (self.width + self.side) / 2 if self.axis == "x" else self.width
        down = (self.height + self.side) / 2 if self.axis == "y" else self.height
        return across, down

    def centre(self, cell: Cell) -> Point:
        (column, row), (across, down) = cell, self.pitch
        x = column * across + self.width / 2 * (1 + (self.axis == "y" and row % 2))
        y = row * down + self.height / 2 * (1 + (self.axis == "x" and column % 2))
        return x, y

    def cell_at(self, point: Point) -> Cell:
        column, row = (math.floor(at / step) for at, step in zip(point, self.pitch))
        near = [(column - left, row - up) for left in (0, 1) for up in (0, 1)]
        return min(near, key=lambda cell: math.dist(point, self.centre(cell)))

    def neighbour(self, cell: Cell, side: str) -> Cell:
        column, row = cell
        east, south = ("e" in side) - ("w" in side), ("s" in side) - ("n" in side)
        if east and south and self.axis == "y":
            return column + row % 2 - (east < 0), row + south
        if east and south:
            return column + east, row + column % 2 - (south < 0)
        return column + east, row + south

    def side_towards(self, cell: Cell, other: Cell) -> str | None:
        return next((side for side in self.angles if self.neighbour(cell, side) == other), None)

    def opposite(self, side: str) -> str:
        return self.shown(side, MIRRORED | UPSIDE_DOWN)

    def shown(self, side: str, flags: int) -> str:
        """Where a side of a tile is seen, once the tile has been flipped and turned."""
        angle = self.angles[side]
        angle = 180 - angle if flags & MIRRORED else angle
        angle = -angle if flags & UPSIDE_DOWN else angle
        angle += 60 * bool(flags & TURNED_60) + 120 * bool(flags & TURNED_120)
        return next(name for name, at in self.angles.items() if at == angle % 360)

    def in_order(self, sides: set[str]) -> tuple[str, ...]:
        return tuple(side for side in self.angles if side in sides)


_ANGLES = {
    "y": {"ne": 300, "e": 0, "se": 60, "sw": 120, "w": 180, "nw": 240},
    "x": {"n": 270, "ne": 330, "se": 30, "s": 90, "sw": 150, "nw": 210},
    "": {},
}

# These are within a thousandth of regular, so a scan needs no stretching.
POINTY = Grid("y", 52, 60, 30)
FLAT = Grid("x", 60, 52, 30)
SQUARE = Grid("", 56, 56, 0)
