"""What is painted with tiles.

A feature is a set of facts, such as "this hexside is a river". It turns them into tiles and back,
and changes only the lines whose facts no longer hold.
"""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, NamedTuple

from ._errors import Problems
from ._game import Game
from ._grid import Cell, Grid
from ._script import Line, wrapped

Key = tuple[Cell, str]  # with a side of the cell, or with a layer's name for the whole cell
Facts = dict[Key, str]
Items = list[tuple[Key, str]]

ANY = "any"  # a road tile that joins the roads beside it


class Tile(NamedTuple):
    """What a tile means: its layer, and a value or some sides."""

    layer: str
    words: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join((self.layer, *self.words))


class Stroke(NamedTuple):
    """A tile as it is seen in a cell, and the name of the layer that it was painted on."""

    cell: Cell
    tile: Tile
    layer: str


class Feature:
    look: ClassVar[str]  # how its tiles are drawn

    def __init__(self, game: Game, palette: Iterable[Tile]) -> None:
        self.game = game
        self.palette = list(palette)
        self.layers = list(dict.fromkeys(tile.layer for tile in self.palette))

    def owns(self, line: Line) -> bool:
        raise NotImplementedError

    def facts(self) -> Facts:
        """What the scenario says."""
        raise NotImplementedError

    def tiles(self) -> Iterator[tuple[Cell, Tile]]:
        """The tiles that show what the scenario says."""
        raise NotImplementedError

    def gather(self, strokes: Sequence[Stroke], problems: Problems) -> Facts:
        """What some tiles say."""
        raise NotImplementedError

    def amend(self, facts: Facts) -> None:
        """Makes the scenario say these facts."""
        raise NotImplementedError

    def layer_of(self, line: Line) -> str:
        return next((word for word in line.words[:2] if word in self.layers), self.layers[0])

    def where(self, stroke: Stroke) -> str:
        return f'layer "{stroke.layer}", {self.game.name_tile(stroke.cell)}'


def differing(old: Facts, new: Facts) -> set[Key]:
    return {key for key, _ in old.items() ^ new.items()}


class Whole(Feature):
    """Layers that give a whole cell one of some values. A layer with no values marks the cell."""

    look = "whole"

    def __init__(self, game: Game, values: Mapping[str, Iterable[str]], plain: str = "") -> None:
        tiles = ([Tile(layer, (value,)) for value in each] for layer, each in values.items())
        palettes = (each or [Tile(layer, ())] for layer, each in zip(values, tiles))
        super().__init__(game, itertools.chain(*palettes))
        self.plain = plain  # what a cell with no tile has

    def tiles(self) -> Iterator[tuple[Cell, Tile]]:
        facts = self.facts()
        if self is self.game.features[0] and self.plain:
            facts = {**{(cell, self.layers[0]): self.plain for cell in self.game.viewed}, **facts}
        for (cell, layer), value in facts.items():
            yield cell, Tile(layer, () if value == layer else (value,))

    def gather(self, strokes: Sequence[Stroke], problems: Problems) -> Facts:
        facts = {}
        for stroke in strokes:  # an upper layer covers a lower one
            layer, words = stroke.tile
            value = words[0] if words else layer
            if value != self.plain and not self.game.fits(stroke.cell):
                problems.add(self.where(stroke), "this is off the board; erase it")
            facts[stroke.cell, layer] = value
        return {key: value for key, value in facts.items() if value != self.plain}


class Listed(Feature):
    """A feature whose lines list its facts."""

    plain = ""

    def parse(self, line: Line) -> Items | None:
        """The facts of a line, or None if it is not this feature's."""
        raise NotImplementedError

    def spell(self, items: Items) -> list[Line]:
        raise NotImplementedError

    def owns(self, line: Line) -> bool:
        return self.parse(line) is not None

    def listed(self) -> dict[Line, Items]:
        found = ((line, self.parse(line)) for line in self.game.script.lines)
        return {line: items for line, items in found if items is not None}

    def facts(self) -> Facts:
        facts = dict(itertools.chain(*self.listed().values()))
        return {key: value for key, value in facts.items() if value != self.plain}

    def amend(self, facts: Facts) -> None:
        old = self.facts()
        stale = differing(old, facts)
        if len(stale & old.keys()) > max(len(old) / 2, 20):
            stale |= old.keys()  # it is another map, and what the two share is chance
        for line, items in self.listed().items():
            if not all(map(self.game.has, self.cells(self.cell_words(line)))):
                stale |= {key for key, _ in items if self.is_cut_off(key)}
        self.change(stale, {key: facts[key] for key in stale if key in facts})

    def cell_words(self, line: Line) -> list[str]:
        """The words of a line that may name cells."""
        return "/".join(line.words[1:]).split("/")

    def is_cut_off(self, key: Key) -> bool:
        """Whether a fact touches a cell that is not on the map."""
        return not self.game.has(key[0])

    def standing(self, items: Items) -> Items:
        """Those of a line's facts that must be kept when it is written again."""
        return items

    def change(self, removed: set[Key], added: Facts) -> None:
        listed, replaced = self.listed(), {}
        for line, items in listed.items():
            kept = [item for item in items if item[0] not in removed]
            if kept != items:
                lines = self.spell(self.standing(kept))
                first = [Line.of(each.text, comment=line.comment) for each in lines[:1]]
                replaced[line] = first + lines[1:]
        new = self.spell(sorted(added.items())) if added else []
        self.game.script.rewrite(replaced, new, like=list(listed))

    def cells(self, words: Sequence[str]) -> list[Cell]:
        return [cell for cell in map(self.game.cell, words) if cell is not None]


def _by_value(items: Items) -> dict[str, list[Key]]:
    keys = defaultdict(list)
    for key, value in items:
        keys[value].append(key)
    return keys


class CellList(Whole, Listed):
    """Lines such as "hexes woods 0101 0102", or with no value, "exit 0101 0102"."""

    def __init__(
        self, game: Game, layer: str, keyword: str, values: Sequence[str] = (), plain: str = ""
    ) -> None:
        super().__init__(game, {layer: values}, plain)
        self._heads = {value: [keyword, value] for value in values} or {layer: [keyword]}

    def parse(self, line: Line) -> Items | None:
        for value, head in self._heads.items():
            if line.words[: len(head)] == head:
                cells = self.cells(line.words[len(head) :])
                return [((cell, self.layers[0]), value) for cell in cells]
        return None

    def spell(self, items: Items) -> list[Line]:
        return [
            line
            for value, keys in _by_value(items).items()
            for line in wrapped(" ".join(self._heads[value]), (self.game.label(c) for c, _ in keys))
        ]


def paint_over(feature: Whole, layer: str, keyword: str, facts: Facts) -> None:
    """Lists the cells that differ, and leaves the rows that draw them as they are."""
    keys = {key for key in differing(feature.facts(), facts) if key[1] == layer}
    values = [tile.words[0] for tile in feature.palette if tile.layer == layer]
    listed = CellList(feature.game, layer, keyword, values)
    listed.change(keys, {key: facts.get(key, feature.plain) for key in keys})


# Every shape that a set of sides can have. Each row of six tiles has the turns of one or two.
_BANKS = "0 01 012 0123 01234 02 013 014 0124 03 0134 024 012345"
_FORKS = "03 0134 02 0 01 013 014 012 0123 0124 01234 024 012345"


def _side_palette(grid: Grid, layer: str, shapes: str = _BANKS) -> list[Tile]:
    names = list(grid.angles)
    sets = (
        {names[(int(side) + turn) % 6] for side in shape}
        for shape in shapes.split()
        for turn in range(6)
    )
    return list(dict.fromkeys(Tile(layer, grid.in_order(sides)) for sides in sets))


def _sides_by_cell(sides: Iterable[Key]) -> dict[Cell, set[str]]:
    found = defaultdict(set)
    for cell, side in sides:
        found[cell].add(side)
    return found


class Cover(Listed):
    """Sides that belong to one hex alone, in lines such as "fieldworks 10,4 w sw"."""

    look = "cover"

    def __init__(self, game: Game, layer: str, head: str, adds_up: bool) -> None:
        super().__init__(game, _side_palette(game.grid, layer))
        self._head = head.split()
        self._adds_up = adds_up  # or else a later line for a hex replaces an earlier one

    def parse(self, line: Line) -> Items | None:
        words = ["marker", *line.words] if line.keyword == "fieldworks" else line.words
        if words[: len(self._head)] != self._head:
            return None
        rest = words[len(self._head) :]
        return [((cell, self.layers[0]), " ".join(rest[1:])) for cell in self.cells(rest[:1])]

    def spell(self, items: Items) -> list[Line]:
        head = "fieldworks" if "fieldworks" in self._head else " ".join(self._head)
        return [Line.of(head, self.game.label(cell), sides) for (cell, _), sides in items]

    def facts(self) -> Facts:
        items = list(itertools.chain(*self.listed().values()))
        items = items if self._adds_up else list(dict(items).items())
        return self._facts_of((cell, side) for (cell, _), sides in items for side in sides.split())

    def _facts_of(self, sides: Iterable[Key]) -> Facts:
        return {
            (cell, self.layers[0]): " ".join(self.game.grid.in_order(covered))
            for cell, covered in _sides_by_cell(sides).items()
        }

    def tiles(self) -> Iterator[tuple[Cell, Tile]]:
        for (cell, layer), sides in self.facts().items():
            yield cell, Tile(layer, tuple(sides.split()))

    def gather(self, strokes: Sequence[Stroke], problems: Problems) -> Facts:
        for stroke in strokes:
            if not self.game.has(stroke.cell):
                problems.add(self.where(stroke), "this is off the board; erase it")
        return self._facts_of((cell, side) for cell, tile, _ in strokes for side in tile.words)


class Hexsides(Listed):
    """Sides that two hexes share, with a layer for each kind. Either hex's tile may show one."""

    look = "hexside"

    def __init__(self, game: Game, *layers: str) -> None:
        super().__init__(game, (tile for each in layers for tile in _side_palette(game.grid, each)))

    def across(self, key: Key) -> Key:
        """The same hexside, from the other hex."""
        grid = self.game.grid
        return grid.neighbour(*key), grid.opposite(key[1])

    def key(self, cell: Cell, side: str) -> Key:
        return (cell, side) if 0 <= self.game.grid.angles[side] < 180 else self.across((cell, side))

    def on_map(self, key: Key) -> Key:
        return key if self.game.has(key[0]) else self.across(key)

    def is_cut_off(self, key: Key) -> bool:
        return not (self.game.has(key[0]) and self.game.has(self.across(key)[0]))

    def drawn(self, key: Key) -> list[Key]:
        """The sides of tiles that show a hexside."""
        return [self.on_map(key)]

    def tiles(self) -> Iterator[tuple[Cell, Tile]]:
        for layer, keys in _by_value(list(self.facts().items())).items():
            for cell, sides in _sides_by_cell(itertools.chain(*map(self.drawn, keys))).items():
                yield cell, Tile(layer, self.game.grid.in_order(sides))


class Directions(Hexsides):
    """Lines such as "sides river 28,7 sw  28,8 e se"."""

    plain = "plain"

    def parse(self, line: Line) -> Items | None:
        if line.keyword != "sides":
            return None
        items, cell = [], None
        for word in line.words[2:]:
            if word not in self.game.grid.angles:
                cell = self.game.cell(word)
            elif cell is not None:
                items.append((self.key(cell, word), line.words[1]))
        return items

    def standing(self, items: Items) -> Items:
        facts = self.facts()  # added below the others, an overridden side would come back
        return [(key, kind) for key, kind in items if facts.get(key, self.plain) == kind]

    def cell_words(self, line: Line) -> list[str]:
        return [word for word in line.words[2:] if word not in self.game.grid.angles]

    def spell(self, items: Items) -> list[Line]:
        lines = []
        for kind, keys in _by_value(items).items():
            sides = (f"{self.game.label(cell)} {side}" for cell, side in map(self.on_map, keys))
            lines += wrapped(f"sides {kind}", sides, gap="  ")
        return lines

    def gather(self, strokes: Sequence[Stroke], problems: Problems) -> Facts:
        first: dict[Key, Stroke] = {}
        for stroke in strokes:
            for side in stroke.tile.words:
                key = self.key(stroke.cell, side)
                other = first.setdefault(key, stroke)
                if not self.game.has(self.on_map(key)[0]):
                    problems.add(self.where(stroke), f"no hex with terrain has its {side} side")
                elif other.tile.layer != stroke.tile.layer:
                    problems.add(
                        self.where(stroke),
                        f"its {side} side cannot be both {stroke.tile.layer} and"
                        f" {other.tile.layer}; erase one, here or in {self.where(other)}",
                    )
        return {key: stroke.tile.layer for key, stroke in first.items()}


class Pairs(Hexsides):
    """Lines such as "brook 0305/0306". The rim of the map has no hexsides."""

    def pairs(self, line: Line) -> Iterable[Sequence[Cell]]:
        return (self.cells(word.split("/")) for word in line.words[1:])

    def parse(self, line: Line) -> Items | None:
        if line.keyword != self.layers[0]:
            return None
        pairs = (pair for pair in self.pairs(line) if len(pair) == 2)
        sides = ((cell, self.game.grid.side_towards(cell, other)) for cell, other in pairs)
        return [(self.key(cell, side), line.keyword) for cell, side in sides if side]

    def ends(self, key: Key) -> list[str]:
        return sorted(self.game.label(cell) for cell, _ in (key, self.across(key)))

    def spell(self, items: Items) -> list[Line]:
        return wrapped(self.layers[0], sorted("/".join(self.ends(key)) for key, _ in items))

    def gather(self, strokes: Sequence[Stroke], problems: Problems) -> Facts:
        keys = (self.key(cell, side) for cell, tile, _ in strokes for side in tile.words)
        return {key: self.layers[0] for key in keys if not self.is_cut_off(key)}


class Roads(Pairs):
    """Lines such as "road 0401 0402 0403". The tiles of both hexes show their half."""

    look = "road"
    _LONGEST = 19  # hexes in a line

    def __init__(self, game: Game, layer: str) -> None:
        super().__init__(game, layer)
        self.palette = [*_side_palette(game.grid, layer, _FORKS), Tile(layer, (ANY,))]

    def pairs(self, line: Line) -> Iterable[Sequence[Cell]]:
        cells = self.cells(line.words[1:])
        return zip(cells, cells[1:])

    def drawn(self, key: Key) -> list[Key]:
        return [key, self.across(key)]

    def spell(self, items: Items) -> list[Line]:
        links = defaultdict(list)
        for first, second in dict.fromkeys(tuple(self.ends(key)) for key, _ in items):
            links[first].append(second)
            links[second].append(first)
        lines = []
        for start in sorted(links, key=lambda label: len(links[label]) % 2 == 0):  # ends first
            while links[start]:
                path = [start]
                while links[path[-1]]:
                    path.append(links[path[-1]].pop(0))
                    links[path[-1]].remove(path[-2])
                for at in range(0, len(path) - 1, self._LONGEST - 1):
                    lines.append(Line.of(self.layers[0], *path[at : at + self._LONGEST]))
        return lines

    def gather(self, strokes: Sequence[Stroke], problems: Problems) -> Facts:
        halves = {(stroke.cell, side): stroke for stroke in strokes for side in stroke.tile.words}

        def leads(key: Key) -> bool:
            return key in halves or (key[0], ANY) in halves

        facts = {}
        for (cell, word), stroke in halves.items():
            for side in self.game.grid.angles if word == ANY else [word]:
                other = self.across((cell, side))
                if leads(other):
                    facts[self.key(cell, side)] = self.layers[0]
                elif word != ANY and self.game.has(other[0]):
                    problems.add(
                        self.where(stroke),
                        f"the road leads {side}, but none meets it in"
                        f" {self.game.name_tile(other[0])}",
                    )
        return facts
