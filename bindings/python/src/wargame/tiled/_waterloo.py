"""1815's map, and its pieces, which one line defines and another may place."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from ._features import CellList, Feature, Pairs, Roads
from ._game import Game, number_pair
from ._grid import FLAT, Cell
from ._groups import NAME, Group, Thing, at_most_one_in_a_cell, at_most_one_of_a_name, places
from ._script import Line, word

_ARMIES = ("french", "anglo-allied", "prussian")
_TYPES = ("infantry", "cavalry", "foot-artillery", "horse-artillery")
_PLACINGS = ("at", "due", "absent", "eliminated", "exited", "away")
_DEFINING = ("unit", "leader")


def _placing_start(line: Line) -> int:
    """Where a line's placing starts, which is its end if it has none."""
    at = 2
    while at < len(line.words) and line.words[at] not in _PLACINGS:
        at += 2 if line.words[at] in ("name", "nation") else 1
    return min(at, len(line.words))


def _placed(line: Line, placing: str) -> Line:
    return line.spliced(_placing_start(line), len(line.words), placing)


def _mentions_piece(line: Line, at: int) -> bool:
    return line.words[at - 1] in (*_DEFINING, "piece") or "grants" in line.words[:at]


class _Pieces(Group):
    """An object is named by its piece's id. A deleted one is absent, if other lines name it."""

    def __init__(self, game: Game) -> None:
        forms = {}
        for army in _ARMIES:
            forms.update({f"unit NAME {army} {kind}": "4 morale 3" for kind in _TYPES})
            forms[f"leader NAME {army}"] = "radius 6"
        super().__init__(game, "units", forms, at_most_one_of_a_name, _mentions_piece)

    def properties(self, form: str) -> dict[str, str]:
        return {"counter": self.forms[form], "details": ""}

    def _lines(self) -> tuple[dict[str, Line], dict[str, list[Line]]]:
        """By id: the line that defines each piece, and those that place it."""
        lines = [line for line in self.game.script.having(*_DEFINING, "piece") if line.words[2:]]
        placing: dict[str, list[Line]] = {line.words[1]: [] for line in lines}
        for line in lines:
            if _placing_start(line) < len(line.words):
                placing[line.words[1]].append(line)
        return {line.words[1]: line for line in lines if line.keyword in _DEFINING}, placing

    def _lines_about(self, name: str) -> list[Line]:
        return [
            line
            for line in self.game.script.lines
            if any(each == name and _mentions_piece(line, at) for at, each in enumerate(line.words))
        ]

    def _counter(self, defined: Line) -> tuple[str, str]:
        """The form of a definition, and the rest of what is printed on its counter."""
        count = 4 if defined.keyword == "unit" else 3
        form = " ".join([defined.keyword, NAME, *defined.words[2:count]])
        return form, defined.part(count, _placing_start(defined))

    def _on_map(self) -> dict[str, Thing]:
        defining, placing = self._lines()
        things = {}
        for name, defined in defining.items():
            for line in placing[name][-1:]:
                at = _placing_start(line)
                cell = self.game.cell("".join(line.words[at + 1 : at + 2]))
                form, counter = self._counter(defined)
                if line.words[at] == "at" and cell is not None and form in self.forms:
                    things[name] = Thing(
                        form, cell, defined.typed[1], line.part(at + 2), "", counter
                    )
        return things

    def things(self) -> list[Thing]:
        return list(self._on_map().values())

    def names(self) -> set[str]:
        return set(self._lines()[0])

    def owns(self, line: Line) -> bool:
        at = _placing_start(line)
        return line.keyword in (*_DEFINING, "piece") and line.words[at : at + 1] == ["at"]

    def parse(self, line: Line) -> list[Thing]:
        """The object that a line is about."""
        name = line.words[1] if line.keyword in (*_DEFINING, "piece") and line.words[1:] else ""
        return [Thing("", (0, 0), name)] if name else []

    def amend(self, things: Sequence[Thing]) -> list[tuple[Thing, str]]:
        (defining, placing), old = self._lines(), self._on_map()
        edited: dict[Line, Line | None] = {}
        new_pieces, new_placings, notes = [], [], []

        def place(lines: list[Line], where: str) -> None:
            """Leaves only the last line's placing, and changes it."""
            for line in lines:
                text = where if line is lines[-1] else ""
                edited[line] = _placed(line, text) if text or line.keyword != "piece" else None

        for name in old.keys() - {thing.name.lower() for thing in things}:
            place(placing[name], "absent")
            if self._lines_about(name) == [defining[name]]:
                edited[defining[name]] = None
        for thing in things:
            name = thing.name.lower()
            was, defined = old.get(name), defining.get(name)
            where = f"at {self.game.label(thing.cell)} {thing.details}".rstrip()
            keyword, _, *kind = thing.form.split()
            counter = " ".join([word(thing.name), *kind, thing.counter]).rstrip()
            if defined is None:
                new_pieces.append(Line.of(keyword, counter, where))
                continue
            if not placing[name]:
                new_placings.append(Line.of("piece", word(thing.name), where))
            elif was is None or (was.cell, was.details) != (thing.cell, thing.details):
                place(placing[name], where)
            if was is None and self._counter(defined) != (thing.form, thing.counter):
                own = defined.part(0, _placing_start(defined))
                notes.append((thing, f"it keeps the counter that the scenario gives it: {own}"))
            elif was is not None and was._replace(cell=thing.cell, details=thing.details) != thing:
                line = edited.get(defined) or defined
                rest = line.part(_placing_start(line))
                edited[defined] = Line.of(keyword, counter, rest, comment=line.comment)

        script = self.game.script
        script.rewrite({line: [now] if now else [] for line, now in edited.items()})
        script.rewrite({}, new_pieces, like=script.having(*_DEFINING))
        script.rewrite({}, new_placings, like=script.having("piece"))
        return notes


class Waterloo(Game):
    grid = FLAT
    size_keyword = "map"
    key_words: ClassVar = {
        "map": 1,
        **dict.fromkeys(("place", "gate", "objective", "piece", *_DEFINING), 2),
    }

    def list_features(self) -> list[Feature]:
        heights = ("level", "partial-high-ground", "high-ground")
        return [
            CellList(self, "terrain", "hexes", ("clear", "town", "woods"), plain="clear"),
            CellList(self, "height", "hexes", heights, plain="level"),
            Pairs(self, "brook"),
            Roads(self, "road"),
            Pairs(self, "unbridged"),
            CellList(self, "exit", "exit"),
        ]

    def list_groups(self) -> list[Group]:
        gates = {f"gate NAME HEX {army}": "" for army in _ARMIES}

        def mentions_gate(line: Line, at: int) -> bool:
            return line.words[at - 2] == "due" or (line.keyword, at) == ("gate", 1)

        return [
            places(self),
            Group(self, "places", gates, at_most_one_of_a_name, mentions_gate),
            Group(self, "places", {"objective HEX": "5"}, at_most_one_in_a_cell),
            Group(self, "places", {"reputation at HEX": ""}, lambda thing: thing.form),
            _Pieces(self),
        ]

    def off_map(self, name: str) -> list[str]:
        lines = self.script.having(*_DEFINING, "piece")
        own = [it.words[_placing_start(it) :] for it in lines if it.words[1:2] == [name.lower()]]
        placing = next(filter(None, reversed(own)), [])
        return [] if placing[:1] == ["at"] else placing

    def edit(self, old: Line, new: Line) -> str:
        """A piece that has only moved leaves its counter to the lines above."""
        at = _placing_start(old) + 1
        rests = [line.typed[:at] + line.typed[at + 1 :] for line in (old, new)]
        if old.keyword in _DEFINING and old.words[at - 1 : at] == ["at"] and rests[0] == rests[1]:
            return f"amend {new.part(0, 2)} {new.part(at - 1, at + 1)}"
        return super().edit(old, new)

    def label(self, cell: Cell) -> str:
        return f"{cell[0] + 1:02}{cell[1] + 1:02}"

    def labelled(self, label: str) -> Cell | None:
        pair = number_pair(r"(\d\d)(\d\d)", label)
        return (pair[0] - 1, pair[1] - 1) if pair and all(pair) else None
