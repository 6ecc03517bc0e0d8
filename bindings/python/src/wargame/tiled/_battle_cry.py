"""Battle Cry's map, whose odd rows are a hex short."""

from __future__ import annotations

from typing import ClassVar

from ._errors import MapError
from ._features import Cover, Facts, Feature, Whole, paint_over
from ._game import Game, number_pair
from ._grid import POINTY, Cell, Size
from ._groups import Group, places
from ._script import Line, word, wrapped

_SIDES = ("union", "confederate")


class _Rows(Whole):
    def owns(self, line: Line) -> bool:
        return line.keyword in ("row", "hexes")

    def facts(self) -> Facts:
        found = {(at, "terrain"): cell["terrain"] for at, cell in self.game.viewed.items()}
        return {key: terrain for key, terrain in found.items() if terrain != self.plain}

    def amend(self, facts: Facts) -> None:
        game = self.game
        if facts == self.facts() and game.size == game.first_size:
            return
        if game.is_appending and game.size == game.first_size:
            paint_over(self, "terrain", "hexes", facts)
            return
        letters, (columns, rows) = game.legend["terrains"], game.size
        lines = []
        for row in range(rows):
            names = (facts.get(((x, row), "terrain"), self.plain) for x in range(columns - row % 2))
            drawn = " ".join(word(letters[name] or letters[self.plain]) for name in names)
            lines.append(Line(f"row {row:<2} {' ' * (row % 2)}{drawn}"))
        for name in (name for name, letter in letters.items() if not letter):
            cells = sorted(cell for (cell, _), terrain in facts.items() if terrain == name)
            lines += wrapped(f"hexes {name}", map(game.label, cells))
        game.script.redraw(game.script.having("row", "hexes"), lines)


class BattleCry(Game):
    grid = POINTY
    size_keyword = "board"
    key_words: ClassVar = {"row": 2, "sides": 2, "place": 2}
    piece_cells: ClassVar = {"unit": 3, "general": 2}

    def list_features(self) -> list[Feature]:
        markers = {
            kind: kind if kind == "fieldworks" else f"{kind}-marker"
            for kind in self.legend["markers"]
        }
        return [
            _Rows(self, {"terrain": self.legend["terrains"]}, plain="clear"),
            Cover(self, "sides", "sides", adds_up=False),
            *(Cover(self, name, f"marker {kind}", adds_up=True) for kind, name in markers.items()),
        ]

    def list_groups(self) -> list[Group]:
        tests = ("", " at-turn-start")
        objectives = [f"objective {side}{when} HEX..." for when in tests for side in _SIDES]
        pieces = [
            form
            for side in _SIDES
            for form in (
                *(f"unit {side} {kind} HEX" for kind in self.legend["kinds"]),
                f"general {side} HEX",
            )
        ]
        return [
            places(self),
            Group(self, "places", dict.fromkeys(objectives, "")),
            Group(self, "units", dict.fromkeys(pieces, "")),
        ]

    def label(self, cell: Cell) -> str:
        return f"{2 * cell[0] + cell[1] % 2},{cell[1]}"

    def labelled(self, label: str) -> Cell | None:
        if counted := number_pair(r"(?i)r(\d{1,3})h(\d{1,3})", label):
            return counted[1] - 1, counted[0]
        pair = number_pair(r"(\d{1,3}),(\d{1,3})", label)
        return (pair[0] // 2, pair[1]) if pair and sum(pair) % 2 == 0 else None

    def usual(self, word: str) -> str:
        return dict(zip((side.lower() for side in self.rules.sides), _SIDES)).get(word, word)

    def fits(self, cell: Cell) -> bool:
        return super().fits(cell) and cell[0] < self.size[0] - cell[1] % 2

    def resize(self, size: Size) -> list[str]:
        variants = self.rules.describe()["variants"]
        if any(variant["name"] == "boards" for variant in variants):
            raise MapError(
                f'the map\'s size: the variant "boards" holds it at {self.size[0]} by'
                f" {self.size[1]} tiles, and it is {size[0]} by {size[1]}"
            )
        self.size = size
        for name, count, was in zip(("columns", "rows"), size, self.first_size):
            if count == was:
                continue
            boards = self.script.having("board")
            line = next((line for line in reversed(boards) if name in line.words), None)
            # The standard tables' line, which also gives the sets, cannot be dropped.
            if line is None or (self.is_appending and "sets" in line.words):
                self.script.rewrite({}, [Line(f"board {name} {count}")], like=boards)
            else:
                at = line.words.index(name) + 1
                self.script.rewrite({line: [line.spliced(at, at + 1, str(count))]})
        if size[0] == self.first_size[0]:
            return []
        return ['the sections have not moved with the width; set them with "board sections"']
