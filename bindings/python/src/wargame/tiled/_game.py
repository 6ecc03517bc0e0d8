"""A scenario, seen as things to paint and things to place. Each game fills in its own."""

from __future__ import annotations

import contextlib
import functools
import re
import zlib
from typing import TYPE_CHECKING, Any, ClassVar

from ..errors import Error
from ..rules import Rules, _build
from ._grid import Cell, Grid, Size
from ._script import Line, Script

if TYPE_CHECKING:
    from ._features import Feature
    from ._groups import Group
    from ._merge import Layers


def build(scenario: str | bytes) -> Rules:
    """Builds rules without issuing their warnings, whose lines a painter has not seen."""
    return _build(None, scenario, ())


class Game:
    grid: ClassVar[Grid]
    noun: ClassVar[str] = "hex"
    size_keyword: ClassVar[str]
    key_words: ClassVar[dict[str, int]]  # how many words say what a line that sets is about
    piece_cells: ClassVar[dict[str, int]] = {}  # which word of a piece's line is its cell
    is_appending = False  # the changes will be added to a text, and not made in it

    def __init__(self, script: Script, rules: Rules) -> None:
        self.script = script
        self.rules = rules
        self.legend: dict[str, Any] = rules.describe()["legend"]
        _, rows, columns = rules.planes[0].shape
        self.size = self.first_size = (columns, rows)
        self.layers: Layers | None = None  # kept by Layers.of
        self.features = self.list_features()
        self.groups = self.list_groups()

    def list_features(self) -> list[Feature]:
        """What is painted, from the bottom layer up. The first is the ground."""
        raise NotImplementedError

    def list_groups(self) -> list[Group]:
        """What is placed. A group comes before those whose lines use its names."""
        raise NotImplementedError

    def label(self, cell: Cell) -> str:
        raise NotImplementedError

    def labelled(self, label: str) -> Cell | None:
        """The cell that has a label, or would have it on a larger map."""
        raise NotImplementedError

    def cell(self, word: str) -> Cell | None:
        """The cell that a word of the scenario names."""
        return self.labelled(word)

    def cell_word(self, cell: Cell) -> str:
        """What a piece's line calls a cell."""
        return self.label(cell)

    def usual(self, word: str) -> str:
        """A word in lower case, or the game's own for it if the scenario has renamed it."""
        return word

    def turned(self, cell: Cell) -> Cell:
        """Converts between the game's cells and Tiled's, which are counted from the top."""
        return cell

    def fits(self, cell: Cell) -> bool:
        """Whether a map of the present size has room for a cell."""
        return 0 <= cell[0] < self.size[0] and 0 <= cell[1] < self.size[1]

    def has(self, cell: Cell) -> bool:
        """Whether a cell is on the map."""
        return self.fits(cell)

    def resize(self, size: Size) -> list[str]:
        """Changes the map's size, and gives any notes for its painter."""
        self.size = size
        line = Line(f"{self.size_keyword} {size[0]} {size[1]}")
        self.script.redraw(self.script.having(self.size_keyword), [line])
        return []

    def edit(self, old: Line, new: Line) -> str:
        """The line that turns one line into another in its place, if there is one."""
        if old.keyword != new.keyword:
            return ""
        if count := self.key_words.get(old.keyword):
            return f"replace {new.part(0)}" if old.words[:count] == new.words[:count] else ""
        at = self.piece_cells.get(old.keyword)
        if not at or old.words[:at] != new.words[:at]:
            return ""
        if old.words[at] == new.words[at]:
            return f"replace {new.part(0)}"
        is_moved = old.words[at + 1 :] == new.words[at + 1 :]
        return f"amend {old.part(0, at + 1)} {self.noun} {new.part(at, at + 1)}" if is_moved else ""

    def off_map(self, name: str) -> list[str]:
        """The words that say where a piece starts, if that is not on the map."""
        return []

    def settle(self) -> None:
        """Is told that lines have changed."""

    def surveyed(self, line: Line) -> Line | None:
        """What stands for a line when the ground is looked at. No layer shows a condition."""
        body = line.unconditional
        return None if body is not line and self.features[0].owns(body) else line

    @functools.cached_property
    def viewed(self) -> dict[Cell, dict[str, Any]]:
        """What the library tells of each cell, before any change."""
        rules, lines = self.rules, Script(self.rules.scenario_text()).lines
        shown = [line for line in map(self.surveyed, lines) if line]
        if shown != lines:
            with contextlib.suppress(Error):  # else the map cannot do without its conditions
                rules = build("\n".join(line.text for line in shown))
        return {at: cell for cell in rules.map()["cells"] if (at := self.labelled(cell["label"]))}

    def is_painted(self, line: Line) -> bool:
        """Whether a layer stands for a line."""
        parts: list[Feature | Group] = [*self.features, *self.groups]
        return any(part.owns(line) for part in parts)

    def check(self) -> str:
        """Two checksums: of the lines that layers stand for, and of the whole text."""
        lines = (" ".join(line.words) for line in self.script.lines if self.is_painted(line))
        texts = (" ".join(lines), str(self.script))
        return " ".join(f"{zlib.crc32(text.encode(errors='replace')):08x}" for text in texts)

    def name_tile(self, cell: Cell) -> str:
        """A cell as Tiled's status bar numbers it, and as the game does."""
        column, row = self.turned(cell)
        label = f" ({self.noun} {self.label(cell)})" if self.fits(cell) else ""
        return f"tile {column}, {row}{label}"


def number_pair(pattern: str, label: str) -> tuple[int, int] | None:
    found = re.fullmatch(pattern, label, re.ASCII)
    return (int(found[1]), int(found[2])) if found else None
