"""1776's map, which need not fill its board, and whose lines may call a hex by its town."""

from __future__ import annotations

import functools
from collections import defaultdict
from collections.abc import Sequence
from typing import ClassVar

from ._errors import Problems
from ._features import CellList, Directions, Facts, Feature, Stroke, Whole, paint_over
from ._game import Game, number_pair
from ._grid import POINTY, Cell
from ._groups import Group, at_most_one_in_a_cell
from ._script import Line, word, wrapped

_SIDES = ("british", "american")
_NOWHERE = (-2, -2)  # where a town is once it has been deleted
_AT_SEA = ("sea", "sea-to")
_ROWS = {"terrain": ("row", "hexes", "fill"), "area": ("area-row", "area-hexes")}
_NAMING_TOWNS = {
    *("unit", "fort", "commerce", "free", "arrive", "victory", "sudden-victory"),
    *("fought", "sighted", "screen"),
}


class _Rows(Whole):
    game: Revolution

    def owns(self, line: Line) -> bool:
        return any(line.keyword in keywords for keywords in _ROWS.values())

    def layer_of(self, line: Line) -> str:
        return "area" if line.keyword in _ROWS["area"] else "terrain"

    def facts(self) -> Facts:
        facts = {}
        for at, cell in self.game.viewed.items():
            facts[at, "terrain"] = cell["terrain"]
            for area in cell.get("zones", ()):
                facts[at, "area"] = area
        return facts

    def amend(self, facts: Facts) -> None:
        game, script, old = self.game, self.game.script, self.facts()
        game.hexes = {cell for cell, layer in facts if layer == "terrain"}
        if facts == old and game.size == game.first_size:
            return
        for layer, keywords in _ROWS.items():
            if game.is_appending and game.size == game.first_size and old.keys() <= facts.keys():
                paint_over(self, layer, keywords[1], facts)
                continue
            names = {cell: name for (cell, each), name in facts.items() if each == layer}
            script.redraw(script.having(*keywords), self._draw(layer, names))

    def _draw(self, layer: str, names: dict[Cell, str]) -> list[Line]:
        (row_keyword, list_keyword, *_), (columns, rows) = _ROWS[layer], self.game.size

        # Of two that have the same letter, it stands for the later.
        by_letter = {letter: name for name, letter in self.game.legend[f"{layer}s"].items()}
        letters = {name: letter for letter, name in by_letter.items() if letter}
        lines = []
        for row in range(rows):
            drawn = "".join(letters.get(names.get((x, row), ""), "-") for x in range(columns))
            start = columns - len(drawn.lstrip("-"))
            if start < columns:
                head = f"{row_keyword} {row:2} {start:2} {' ' * start}"
                lines.append(Line(head + word(drawn.strip("-"))))
        for name in sorted(set(names.values()) - set(letters)):
            cells = sorted(cell for cell in names if names[cell] == name)
            lines += wrapped(f"{list_keyword} {name}", map(self.game.label, cells))
        return lines

    def gather(self, strokes: Sequence[Stroke], problems: Problems) -> Facts:
        facts = super().gather(strokes, problems)
        self.game.hexes = {cell for cell, layer in facts if layer == "terrain"}
        return {key: value for key, value in facts.items() if self.game.has(key[0])}


class Revolution(Game):
    grid = POINTY
    size_keyword = "board"
    key_words: ClassVar = {"board": 1, "row": 3, "area-row": 3, "town": 2}
    piece_cells: ClassVar = {"unit": 2}

    def list_features(self) -> list[Feature]:
        return [
            _Rows(self, {"terrain": self.legend["terrains"], "area": self.legend["areas"]}),
            Directions(self, "brook", "river", "water", "ferry"),
            CellList(self, "out-of-play", "out-of-play"),
        ]

    def list_groups(self) -> list[Group]:
        def mentions_town(line: Line, at: int) -> bool:
            return line.keyword in _NAMING_TOWNS and line.words[at] not in _SIDES

        towns = {"town HEX NAME strategic": "", "town HEX NAME": ""}
        units = {"unit british HEX": "1 br", "unit american HEX": "1 ca"}
        return [
            Group(self, "places", towns, at_most_one_in_a_cell, mentions_town),
            Group(self, "places", {"commerce HEX...": ""}),
            Group(self, "units", {f"fort {side} HEX...": "" for side in _SIDES}),
            Group(self, "units", units),
        ]

    @functools.cached_property
    def hexes(self) -> set[Cell]:
        """The places that have terrain."""
        return set(self.viewed)

    def has(self, cell: Cell) -> bool:
        return cell in self.hexes

    def label(self, cell: Cell) -> str:
        return f"{cell[0]},{cell[1]}"

    def labelled(self, label: str) -> Cell | None:
        return number_pair(r"(\d{1,3}),(\d{1,3})", label)

    @functools.cached_property
    def _towns(self) -> dict[Cell, str]:
        lines = [line for line in self.script.having("town") if line.words[2:]]
        return {cell: line.typed[2] for line in lines if (cell := self.labelled(line.words[1]))}

    @functools.cached_property
    def _namesakes(self) -> dict[str, list[Cell]]:
        cells = defaultdict(list)
        for cell in sorted(self._towns, key=lambda cell: cell[::-1]):
            cells[self._towns[cell].lower()].append(cell)
        return dict(cells)

    def settle(self) -> None:
        for cached in ("_towns", "_namesakes"):
            vars(self).pop(cached, None)

    def cell(self, word: str) -> Cell | None:
        if word in _AT_SEA or word[:1].isdigit():
            return self.labelled(word)
        return self._namesakes.get(word, [_NOWHERE])[0]

    def cell_word(self, cell: Cell) -> str:
        name = self._towns.get(cell, "")
        is_plain = (
            name and self.cell(name.lower()) == cell and len(self._namesakes[name.lower()]) == 1
        )
        return word(name) if is_plain else self.label(cell)
