"""What is placed as objects: each stands for a line, or for one hex of a line.

A form is the pattern of a line, such as "gate NAME HEX french", and is what an object's tile means.
"HEX..." takes any number of hexes; any other form may be followed by details.
"""

from __future__ import annotations

import difflib
import itertools
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from ._game import Game
from ._grid import Cell
from ._script import Line, quoted, word, wrapped

NAME, HEX, HEXES = "NAME", "HEX", "HEX..."


class Thing(NamedTuple):
    """What an object says."""

    form: str
    cell: Cell
    name: str = ""
    details: str = ""
    comment: str = ""
    counter: str = ""


def at_most_one_in_a_cell(thing: Thing) -> Hashable:
    return thing.cell


def at_most_one_of_a_name(thing: Thing) -> Hashable:
    return thing.name.lower()


class Group:
    """Lines of some forms. Their order is that of the objects' ids, and may matter to the game.

    `forms` gives each the details that a new object starts with. Lines with the same `identity`
    override each other. `mentions` tells whether a word of any line could be one of these names.
    """

    def __init__(
        self,
        game: Game,
        layer: str,
        forms: Mapping[str, str],
        identity: Callable[[Thing], Hashable] | None = None,
        mentions: Callable[[Line, int], bool] | None = None,
    ) -> None:
        self.game = game
        self.layer = layer
        self.forms = forms
        self.identity = identity
        self._mentions = mentions
        self._keywords = {form.split()[0] for form in forms}

    def properties(self, form: str) -> dict[str, str]:
        """Those that an object of a form has, with their first values."""
        details = {} if HEXES in form else {"details": self.forms[form]}
        return {**details, "comment": ""} if NAME in form else details

    def holds(self, thing: Thing) -> bool:
        """Whether a thing is of this group, even if the scenario lacks its kind."""
        return thing.form.split()[0] in self._keywords

    def owns(self, line: Line) -> bool:
        return bool(self.parse(line))

    def parse(self, line: Line) -> list[Thing]:
        forms = self.forms if line.keyword in self._keywords else ()
        return next(filter(None, (self._match(form, line) for form in forms)), [])

    def _match(self, form: str, line: Line) -> list[Thing]:
        pattern = form.split()
        if len(line.words) < len(pattern):
            return []
        name, places = "", []
        for at, wanted in enumerate(pattern):
            if wanted == NAME:
                name = line.typed[at]
            elif wanted in (HEX, HEXES):
                places = line.words[at:] if wanted == HEXES else [line.words[at]]
            elif wanted != self.game.usual(line.words[at]):
                return []
        cells = [cell for cell in map(self.game.cell, places) if cell is not None]
        if len(cells) < len(places):
            return []
        details = "" if HEXES in pattern else line.part(len(pattern))
        return [Thing(form, cell, name, details, line.comment) for cell in cells]

    def _spell(self, things: Iterable[Thing]) -> list[Line]:
        lines = []
        for (form, comment), run in itertools.groupby(things, lambda it: (it.form, it.comment)):
            if HEXES in form:
                cells = (self.game.cell_word(thing.cell) for thing in run)
                listed = wrapped(form.removesuffix(f" {HEXES}"), cells)
                lines += [Line.of(line.text, comment=comment) for line in listed]
            else:
                lines += map(self._line_for, run)
        return lines

    def _line_for(self, thing: Thing) -> Line:
        is_named = NAME in thing.form
        words = {
            NAME: word(thing.name) if thing.form.split()[1] == NAME else quoted(thing.name),
            HEX: self.game.label(thing.cell) if is_named else self.game.cell_word(thing.cell),
        }
        parts = (words.get(part, part) for part in thing.form.split())
        return Line.of(*parts, thing.details, comment=thing.comment)

    def _parsed(self) -> dict[Line, list[Thing]]:
        return {line: things for line in self.game.script.lines if (things := self.parse(line))}

    def _in_force(self, parsed: Mapping[Line, list[Thing]]) -> list[tuple[Line, Thing]]:
        found = [(line, thing) for line, things in parsed.items() for thing in things]
        if self.identity is None:
            return found
        last = {self.identity(thing): line for line, thing in found}
        return [(line, thing) for line, thing in found if last[self.identity(thing)] is line]

    def things(self) -> list[Thing]:
        """What the scenario says."""
        return [thing for _, thing in self._in_force(self._parsed())]

    def names(self) -> set[str]:
        return {thing.name.lower() for thing in self.things()}

    def amend(self, things: Sequence[Thing]) -> list[tuple[Thing, str]]:
        """Makes the scenario say these things, and gives any notes about them."""
        parsed = self._parsed()
        in_force = self._in_force(parsed)
        old = [thing for _, thing in in_force]
        if old == list(things):
            return []

        # Each thing goes on the line of the one whose place it takes, or of the one before.
        held: dict[Line, list[Thing]] = {line: [] for line in parsed}
        added = []
        matcher = difflib.SequenceMatcher(None, old, things, autojunk=False)
        for _, start, stop, first, last in matcher.get_opcodes():
            for at, thing in enumerate(things[first:last], start):
                if at >= stop == len(old):
                    added.append(thing)
                else:
                    held[in_force[max(min(at, stop - 1), 0)][0]].append(thing)
        replaced = {line: self._spell(now) for line, now in held.items() if now != parsed[line]}
        self.game.script.rewrite(replaced, self._spell(added), like=list(parsed))
        return []

    def rename(self, names: Mapping[str, str]) -> None:
        """Follows new names wherever lines use the old ones, which are given in lower case."""
        replaced = {}
        for line in self.game.script.lines:
            now = line
            for at, old in enumerate(line.words[1:], 1):
                if old in names and self._mentions and self._mentions(line, at):
                    now = now.spliced(at, at + 1, word(names[old]))
                    replaced[line] = [now]
        self.game.script.rewrite(replaced)


def places(game: Game) -> Group:
    return Group(game, "places", {"place HEX NAME": ""}, at_most_one_in_a_cell)
