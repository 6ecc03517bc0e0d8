"""TravelBattle's field. Painting changes the boards that lie there, so they can still be turned."""

from __future__ import annotations

import itertools
from typing import ClassVar

from ._errors import MapError
from ._features import CellList, Facts, Feature, Whole, differing
from ._game import Game
from ._grid import SQUARE, Cell, Size
from ._groups import Group, places
from ._script import Line, Script

_SPAN = 10  # of a board
_SLOTS = ("west", "east", "north-west", "north-east")
_AS_DRAWN = dict(zip(_SLOTS, (2, 4, 2, 4)))  # TB-5: the edge on the join
_SIGNS = {"open": ".", "field": "f", "hill": "h", "woods": "w", "built-up": "b"}


def _slot_of(cell: Cell) -> str:
    return _SLOTS[cell[1] // _SPAN * 2 + cell[0] // _SPAN]


def _drawn_at(cell: Cell, lay: Line) -> Cell:
    """TB-5: where a cell of the field is on its board, as the board is drawn."""
    as_drawn = _AS_DRAWN[lay.words[1]]
    column, row = cell[0] % _SPAN, cell[1] % _SPAN
    for _ in range((as_drawn - int(lay.words[4]) if len(lay.words) > 4 else 0) % 4):
        column, row = _SPAN - 1 - row, column
    return column, row


def _board_line(name: str, row: int, signs: list[str]) -> Line:
    return Line(f"board {name} {row + 1:2}  {' '.join(f'{sign:2}' for sign in signs).rstrip()}")


class _Field(Whole):
    def __init__(self, game: Game) -> None:
        super().__init__(game, {"terrain": _SIGNS, "road": ()}, plain="open")
        self._lists = [
            CellList(game, "terrain", "cells", list(_SIGNS)),
            CellList(game, "road", "roads"),
        ]

    def owns(self, line: Line) -> bool:
        return line.keyword in ("board", "lay", "cells", "roads")

    def layer_of(self, line: Line) -> str:
        return "road" if line.keyword == "roads" else "terrain"

    def facts(self) -> Facts:
        facts = {}
        for at, cell in self.game.viewed.items():
            if cell["terrain"] != self.plain:
                facts[at, "terrain"] = cell["terrain"]
            if "road" in cell.get("features", ()):
                facts[at, "road"] = "road"
        return facts

    def amend(self, facts: Facts) -> None:
        changed = {cell for cell, _ in differing(self.facts(), facts)}
        changed |= {cell for cell in self.game.viewed if not self.game.has(cell)}
        lays = {line.words[1]: line for line in self.game.script.having("lay")}
        on_boards = {cell for cell in changed if self.game.has(cell) and _slot_of(cell) in lays}
        for slot, lay in lays.items():
            cells = [cell for cell in on_boards if _slot_of(cell) == slot]
            if cells:
                self._paint_board(lay, {cell: self._sign(cell, facts) for cell in cells})

        # No sign is a road in woods. It is listed, for the library to refuse.
        wooded = {cell for cell in on_boards if facts.get((cell, "terrain")) == "woods"}
        for each, listed in zip(self._lists, (changed - on_boards, changed - on_boards | wooded)):
            keys = {(cell, each.layers[0]) for cell in listed}
            removed = {(cell, each.layers[0]) for cell in changed}
            each.change(removed, {key: facts[key] for key in keys if key in facts})

    def _sign(self, cell: Cell, facts: Facts) -> str:
        sign = _SIGNS[facts.get((cell, "terrain"), self.plain)]
        return sign.strip(".") + "r" if (cell, "road") in facts and sign != "w" else sign

    def _paint_board(self, lay: Line, signs: dict[Cell, str]) -> None:
        script, name = self.game.script, lay.words[2]
        old = [line for line in script.having("board") if line.words[1] == name]
        rows = {row: ["."] * _SPAN for row in reversed(range(_SPAN))}
        rows.update({int(line.words[2]) - 1: line.words[3:] for line in old})
        for cell, sign in signs.items():
            column, row = _drawn_at(cell, lay)
            rows[row][column] = sign
        laid = {line.words[1]: line.words[2] for line in script.having("lay")}
        if list(laid.values()).count(name) == 1:
            script.redraw(old, [_board_line(name, *row) for row in rows.items()])
        else:  # the board lies elsewhere too, and must stay as it is there
            copy = _add_board(script, lay.words[1], rows)
            script.rewrite({lay: [lay.spliced(2, 3, copy)]})


def _add_board(script: Script, slot: str, rows: dict[int, list[str]]) -> str:
    """Adds a board, and gives the name that was found for it."""
    boards = script.having("board")
    names = (f"{slot}-board" + (f"-{count}" if count > 1 else "") for count in itertools.count(1))
    name = next(name for name in names if all(line.words[1] != name for line in boards))
    script.rewrite({}, [_board_line(name, *row) for row in rows.items()], like=boards)
    return name


class TravelBattle(Game):
    """Its cells count rows from the south, so that they keep their labels as the field grows."""

    grid = SQUARE
    noun = "cell"
    size_keyword = "lay"
    key_words: ClassVar = {"board": 3, "lay": 2, "place": 2}
    piece_cells: ClassVar = {"unit": 3, "brigadier": 2}

    def list_features(self) -> list[Feature]:
        return [_Field(self)]

    def list_groups(self) -> list[Group]:
        brigadier, *kinds = self.legend["kinds"]
        pieces = [
            form
            for side in ("red", "blue")
            for form in (*(f"unit {side} {kind} HEX" for kind in kinds), f"{brigadier} {side} HEX")
        ]
        return [places(self), Group(self, "units", dict.fromkeys(pieces, "brigade 1"))]

    def label(self, cell: Cell) -> str:
        return f"{chr(ord('a') + cell[0])}{cell[1] + 1}"

    def labelled(self, label: str) -> Cell | None:
        column, row = label[:1].lower(), label[1:]
        is_label = "a" <= column <= "t" and row.isascii() and row.isdigit() and len(row) <= 2
        return (ord(column) - ord("a"), int(row) - 1) if is_label else None

    def turned(self, cell: Cell) -> Cell:
        return cell[0], self.size[1] - 1 - cell[1]

    def surveyed(self, line: Line) -> Line | None:
        """A board whose edge is rolled is shown as it is drawn."""
        if line.keyword == "lay" and len(line.words) == 3:
            return line.spliced(3, 3, f"edge {_AS_DRAWN[line.words[1]]}")
        return super().surveyed(line)

    def resize(self, size: Size) -> list[str]:
        if size not in ((2 * _SPAN, _SPAN), (2 * _SPAN, 2 * _SPAN)):
            raise MapError(
                f"the map's size: the field is 20 by 10 tiles, or 20 by 20 on four boards, and not"
                f" {size[0]} by {size[1]} [TB-1]"
            )
        self.size = size
        lays = self.script.having("lay")
        self.script.rewrite({lay: () for lay in lays if lay.words[1] in _SLOTS[2:]})
        for slot in _SLOTS[2:] if size[1] > _SPAN else ():
            name = _add_board(self.script, slot, {0: ["."] * _SPAN})
            lay = Line(f"lay {slot} {name} edge {_AS_DRAWN[slot]}")
            self.script.rewrite({}, [lay], like=self.script.having("lay"))
        return []
