"""Draws a view as SVG, small enough for a notebook. `wargame show --svg` draws a finer one.

It uses no ids or style sheets, which pictures in one page would share.
"""

from __future__ import annotations

import html
import math
import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]
Point = tuple[float, float]

_PAGE_WIDTH = 760  # the least; a large map gets more, to keep its counters legible
_MARGIN = 16
_LINE = 20
_LETTER = 7  # a generous guess at its width, since fonts differ
_INK, _FAINT, _PAPER = "#2b2820", "#7a7160", "#faf6e9"

# A step of 1 in x and in y, in units that put neighbours 40 apart, and the step to each neighbour.
_DIAGONALS = {"ne": (1, -1), "se": (1, 1), "sw": (-1, 1), "nw": (-1, -1)}
_SHAPES = {
    "hex-pointy": ((20.0, 34.64), {**_DIAGONALS, "e": (2, 0), "w": (-2, 0)}),
    "hex-flat": ((34.64, 20.0), {**_DIAGONALS, "n": (0, -2), "s": (0, 2)}),
    "square": ((40.0, 40.0), {**_DIAGONALS, "n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}),
}

_PLAIN = ("clear", "open")
_GROUND = {
    name: colour
    for names, colour in {
        "clear open": "#e9e5c6",
        "woods forest-road": "#8fb26c",
        "orchard": "#c8da94",
        "field": "#eed788",
        "hill hill-road high-ground": "#d3b780",
        "partial-high-ground": "#e2d2a2",
        "mountain": "#a8957a",
        "rough": "#cdc3a8",
        "swamp": "#b2cfb8",
        "buildings built-up town homestead": "#c98a74",
        "river lake sea": "#9cc3d9",
        "bridge": "#7f9fb0",
        "road": "#e8cfa0",
        "sunken-road": "#b99f6e",
        "railroad wall": "#bdb9ae",
        "fence": "#d9d49c",
        "out-of-play": "#bfbcb0",
    }.items()
    for name in names.split()
}
_EDGES = {
    "road": ("#a5834e", 3),
    "brook": ("#6aa5cb", 2),
    "river": ("#4a8bb8", 4),
    "major-river": ("#4a8bb8", 6),
    "water": ("#9cc3d9", 6),
    "wall": ("#5f5c56", 3),
    "fence": ("#7a5230", 1.5),
    "fieldworks": ("#5d3f22", 3.5),
    "entrenchment": ("#5d3f22", 5),
    "screen": ("#7b3f8c", 2),
}
_SIDES = {"Confederate": "#6e6a66", "Red": "#b2332b", "Allied": "#b2332b", "British": "#b2332b"}
_BLUE = "#2a4d8f"
_LEADERS = ("general", "brigadier", "leader")
_LIT = {"selected": "#ff8a1e", "ordered": "#ffd23e", "fighting": "#ffd23e"}


def draw(view: Json) -> str:
    """Draws what StateView.view gave."""
    board = _Board(view)
    scale = min(max((_PAGE_WIDTH - 2 * _MARGIN) / board.width, 0.5), 1.5)
    width = max(board.width * scale + 2 * _MARGIN, _PAGE_WIDTH)
    columns = int((width - 2 * _MARGIN) / _LETTER)

    parts = [_text((_MARGIN, 32), view["title"], 'font-size="20"')]
    y = 32.0
    for line in textwrap.wrap(_status(view), columns):
        y += _LINE
        parts.append(_text((_MARGIN, y), line, f'fill="{_FAINT}"'))
    parts += [
        f'<g transform="translate({(width - board.width * scale) / 2:.1f} {y + 12:.1f})'
        f' scale({scale:.3f})" text-anchor="middle">',
        *board.ground(),
        *board.edges(),
        *board.places(),
        *board.names(),
        *board.counters(),
        "</g>",
    ]

    x, y = float(_MARGIN), y + 12 + board.height * scale + 26
    for name, colour in board.legend.items():
        room = 30 + len(name) * _LETTER
        if x > _MARGIN and x + room > width - _MARGIN:
            x, y = _MARGIN, y + _LINE
        parts.append(f'<rect x="{x:.0f}" y="{y - 11:.0f}" width="13" height="13" fill="{colour}"/>')
        parts.append(_text((x + 17, y), name))
        x += room
    for line in textwrap.wrap(" · ".join(_notes(view)), columns, break_on_hyphens=False):
        y += _LINE
        parts.append(_text((_MARGIN, y), line, f'fill="{_FAINT}"'))

    height = y + _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}"'
        f' viewBox="0 0 {width:.0f} {height:.0f}" font-family="Helvetica, Arial, sans-serif"'
        f' font-size="13" fill="{_INK}" stroke-linecap="round">'
        f'<rect width="100%" height="100%" rx="6" fill="{_PAPER}"/>\n'
        + "\n".join(parts)
        + "\n</svg>\n"
    )


class _Board:
    """The map, in layers. Drawing them fills `legend`."""

    def __init__(self, view: Json) -> None:
        self._view = view
        self._cells = view["cells"]
        self._is_small = len(self._cells) <= 400  # with room for a label in each cell
        self._shape = view["board"]["shape"]
        (across, down), steps = _SHAPES[self._shape]
        self._steps = {name: (x * across, y * down) for name, (x, y) in steps.items()}
        left, top = (min(cell[axis] for cell in self._cells) for axis in "xy")
        self._centres = [
            (24 + (cell["x"] - left) * across, 24 + (cell["y"] - top) * down)
            for cell in self._cells
        ]
        self.width, self.height = (24 + max(axis) for axis in zip(*self._centres))
        self._colours = [_SIDES.get(side, _BLUE) for side in view["sides"]]
        self.legend = dict(zip(view["sides"], self._colours))

    def ground(self) -> Iterator[str]:
        start, outline = {
            "hex-pointy": ((0, -23.1), "l20 11.55v23.1l-20 11.55-20-11.55v-23.1z"),
            "hex-flat": ((-23.1, 0), "l11.55 20h23.1l11.55-20-11.55-20h-23.1z"),
            "square": ((-20, -20), "h40v40h-40z"),
        }[self._shape]
        paths = defaultdict(list)
        for cell, (x, y) in zip(self._cells, self._centres):
            paths[_ground_of(cell)].append(f"M{x + start[0]:.1f} {y + start[1]:.1f}{outline}")
        for name, cells in paths.items():
            colour = _GROUND.get(name, "#cfc2d6")
            if name not in _PLAIN:
                self.legend[name] = colour
            yield f'<path d="{"".join(cells)}" fill="{colour}" stroke="#b5ae8c" stroke-width=".6"/>'

    def edges(self) -> Iterator[str]:
        paths = defaultdict(list)
        for edge in [*self._view["edges"], *self._road_links()]:
            (x, y), (dx, dy) = self._centres[edge["cell"]], self._steps[edge["direction"]]
            if edge["kind"] in ("bridge", "ferry"):
                line = (x + dx * 0.35, y + dy * 0.35, dx * 0.3, dy * 0.3)
            elif edge["kind"] == "road":
                line = (x, y, dx, dy)
            else:
                side = 1 if self._shape == "square" else math.tan(math.pi / 6)
                along = (-dy * side, dx * side)
                line = (x + (dx - along[0]) / 2, y + (dy - along[1]) / 2, *along)
            paths[edge["kind"]].append("M{:.1f} {:.1f}l{:.1f} {:.1f}".format(*line))
        for kind in sorted(paths, key=lambda kind: kind in ("road", "bridge", "ferry")):
            colour, width = _EDGES.get(kind, ("#3b3428", 3))
            self.legend.setdefault(kind, colour)
            yield f'<path d="{"".join(paths[kind])}" stroke="{colour}" stroke-width="{width}"/>'

    def _road_links(self) -> Iterator[Json]:
        """Joins neighbours that have a road as a feature, without cutting corners."""
        roads = {(c["x"], c["y"]): c["id"] for c in self._cells if "road" in c.get("features", [])}
        for (x, y), cell in roads.items():
            for direction, (dx, dy) in _SHAPES[self._shape][1].items():
                cuts_corner = dx and dy and ((x + dx, y) in roads or (x, y + dy) in roads)
                if (x + dx, y + dy) in roads and not cuts_corner:
                    yield {"cell": cell, "direction": direction, "kind": "road"}

    def places(self) -> Iterator[str]:
        """Features that are no kind of ground, objectives, and labels."""
        for cell, (x, y) in zip(self._cells, self._centres):
            for side in cell.get("objective", []):
                yield (
                    f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{17 + 2 * side}" fill="none"'
                    f' stroke="{self._colours[side]}" stroke-width="1.5" stroke-dasharray="3 3"/>'
                )
            features = [name for name in cell.get("features", []) if name not in _GROUND]
            if features:
                self.legend.setdefault("other feature", _INK)
                yield (
                    f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4">'
                    f"<title>{_escape(', '.join(features))}</title></circle>"
                )
            if self._is_small:
                yield _text((x, y - 13.5), cell["label"], 'font-size="6" opacity=".6"')

    def names(self) -> Iterator[str]:
        """Each goes below its cell, or else above. One that would cover another is left out."""
        size, drops = (6.5, (17, -5)) if self._is_small else (17, (34, -22))
        taken: list[tuple[float, float, float]] = []
        for cell, (x, y) in zip(self._cells, self._centres):
            if "name" not in cell:
                continue
            reach = len(cell["name"]) * size * 0.28
            x = max(reach, min(x, self.width - reach))
            for line in (y + drop for drop in drops):
                if all(abs(x - u) > reach + r or abs(line - v) > size for u, v, r in taken):
                    taken.append((x, line, reach))
                    yield _text((x, line), cell["name"], f'font-size="{size}" font-style="italic"')
                    break

    def counters(self) -> Iterator[str]:
        stacks: dict[int, dict[int, list[Json]]] = defaultdict(lambda: defaultdict(list))
        for piece in self._view["pieces"]:
            if piece["cell"] is not None:
                stacks[piece["cell"]][piece["side"]].append(piece)
        for cell, sides in stacks.items():
            x, y = self._centres[cell]
            size = (1 if self._is_small else 1.3) * (0.8 if len(sides) > 1 else 1)
            for side, pieces in sides.items():
                shift = (22 * side - 11) * size if len(sides) > 1 else 0
                caption = "; ".join(map(_caption, pieces))
                yield f'<g transform="translate({x:.1f} {y + shift:.1f}) scale({size:.2f})">'
                yield f"<title>{_escape(self._cells[cell]['label'])}: {_escape(caption)}</title>"
                yield from self._stack(pieces, self._colours[side])
                yield "</g>"

    def _stack(self, pieces: list[Json], colour: str) -> Iterator[str]:
        """One counter for a side's units in a cell, with a star for any leader."""
        units = [piece for piece in pieces if piece.get("arm", piece["kind"]) not in _LEADERS]
        marks = {mark for piece in pieces for mark in piece["marks"]}
        rim = next((_LIT[mark] for mark in _LIT if mark in marks), None)
        paint = f'fill="{colour}" stroke="{rim or "#fff"}" stroke-width="{2.5 if rim else 0.8}"'
        if len(units) > 1:
            yield f'<rect x="-12" y="-7" width="28" height="21" rx="3" {paint}/>'
        if units:
            yield f'<rect x="-14" y="-10" width="28" height="21" rx="3" {paint}/>'
            yield _text((0, 4.5), _label(units), 'fill="#fff" font-size="11" font-weight="bold"')
            facing = units[0].get("fields", {}).get("facing")
            if facing in self._steps:
                dx, dy = self._steps[facing]
                yield f'<circle cx="{dx * 0.42:.1f}" cy="{dy * 0.42:.1f}" r="3" {paint}/>'
        if len(units) < len(pieces):
            x, y, radius = (13, -10, 6) if units else (0, 0, 10)
            yield f'<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>'
            yield _text((x, y + radius / 2), "★", f'fill="#fff" font-size="{radius * 1.4:.1f}"')


def _ground_of(cell: Json) -> str:
    features = [name for name in cell.get("features", []) if name in _GROUND and name != "road"]
    shows_feature = features and (cell["terrain"] in _PLAIN or "high-ground" not in features[-1])
    return str(features[-1] if shows_feature else cell["terrain"])


def _label(units: list[Json]) -> str:
    """The initials of the strongest unit's kind, and the strength of all."""
    kind = max(units, key=lambda unit: unit.get("strength", 0))["kind"]
    if any(unit.get("hidden") and "strength" not in unit for unit in units):
        return "?"
    strength = sum(unit.get("strength", 0) for unit in units)
    initials = "".join(word[:1] for word in kind.split("-")).upper()
    return f"{initials[: 2 if strength < 10 else 1]}{strength or ''}"


def _caption(piece: Json) -> str:
    words = [piece.get("name"), piece["kind"], piece.get("strength"), *piece["marks"]]
    return " ".join(str(word) for word in words if word)


def _status(view: Json) -> str:
    sides = view["sides"]
    score = f"{sides[0]} {view['score'][0]}, {sides[1]} {view['score'][1]}"
    actor = f"{sides[view['player']]}: " if view["player"] >= 0 else ""
    return f"Turn {view['turn']} · {score} · {actor}{view['prompt']}"


def _notes(view: Json) -> Iterator[str]:
    for line in view["info"]:
        yield f"{line['name']}: {line['value']}"
    for hand in view["hands"]:
        cards = ", ".join(hand.get("cards", [])) or hand["count"]
        yield f"{view['sides'][hand['side']]} hand: {cards}"


def _escape(text: str) -> str:
    """XML has no way to write control characters, so they are replaced."""
    return html.escape(re.sub("[\x00-\x1f\ufffe\uffff]", "\ufffd", text))


def _text(at: Point, text: str, style: str = "") -> str:
    return f'<text x="{at[0]:.1f}" y="{at[1]:.1f}" {style}>{_escape(text)}</text>'
