"""The lines to add to a scenario, so that it reads as another does."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence

from ._game import Game
from ._script import Line, wrapped

# Lines from which "drop" takes single items, and how many words come before those.
_LISTS = {
    **dict.fromkeys(("brook", "unbridged", "exit", "roads", "commerce", "out-of-play"), 1),
    **dict.fromkeys(("hexes", "area-hexes", "cells", "fort"), 2),
}


class Edits:
    """It works on atoms: whole lines, but for lists, which are split into a line for each item."""

    def __init__(self, game: Game, old: Sequence[Line], new: Sequence[Line]) -> None:
        self._game = game
        self._old, self._new = self._atoms(old), self._atoms(new)

    def is_met_by(self, lines: Sequence[Line]) -> bool:
        """Whether some lines say all that the new ones do. "amend" may reorder their words."""
        counts = (
            Counter(frozenset(Counter(self._words(atom)).items()) for atom in atoms)
            for atoms in (self._new, self._atoms(lines))
        )
        return next(counts) == next(counts)

    def lines(self, in_place: bool) -> list[Line]:
        """With `in_place` they amend and replace, which keeps the order of pieces."""
        gone, come = self._beyond(self._old, self._new), self._beyond(self._new, self._old)
        changes = []
        for old in [*gone] if in_place else ():
            for new in come:
                if text := self._game.edit(old, new):
                    changes.append(Line.of(text, comment=new.comment))
                    gone.remove(old)
                    come.remove(new)
                    break

        # A row would cover the hexes listed above it, and a drop takes each line that starts alike.
        if any(atom.keyword in ("row", "area-row") for atom in come):
            gone += [atom for atom in self._old if atom.keyword in ("hexes", "area-hexes")]
        starts = {self._words(atom.unconditional) for atom in gone}

        def is_dropped(atom: Line) -> bool:
            words = self._words(atom.unconditional)
            return any(words[:count] in starts for count in range(1, len(words) + 1))

        bodies = [atom.unconditional for atom in self._old if is_dropped(atom)]
        drops = {self._words(body): Line(body.part(0)) for body in bodies}.values()
        longest_first = sorted(drops, key=lambda line: -len(line.words))
        added = [atom for atom in self._new if atom in come or is_dropped(atom)]
        return [
            *(Line(f"drop {line.text}") for line in self._joined(longest_first)),
            *changes,
            *self._joined(added),
        ]

    def _items_start(self, line: Line) -> int:
        body = line.unconditional
        start = _LISTS.get(body.keyword)
        if body.keyword == "objective" and not self._game.labelled("".join(body.words[1:2])):
            start = 2 + ("at-turn-start" in body.words)
        return len(line.words) - len(body.words) + start if start else 0

    def _atoms(self, lines: Iterable[Line]) -> list[Line]:
        atoms = []
        for line in lines:
            is_object = any(group.parse(line) for group in self._game.groups)
            comment = line.comment if is_object else ""
            if start := self._items_start(line):
                items = (line.part(at, at + 1) for at in range(start, len(line.words)))
                atoms += [Line.of(line.part(0, start), item, comment=comment) for item in items]
            elif line.words:
                atoms.append(Line.of("add" * line.is_meant, line.part(0), comment=comment))
        return atoms

    def _joined(self, atoms: Iterable[Line]) -> Iterator[Line]:
        def head(atom: Line) -> tuple[str, str]:
            return atom.part(0, self._items_start(atom)), atom.comment

        for (text, comment), run in itertools.groupby(atoms, head):
            if not text:
                yield from run
                continue
            for line in wrapped(text, (atom.part(-1) for atom in run)):
                yield Line.of(line.text, comment=comment)

    def _words(self, atom: Line) -> tuple[Hashable, ...]:
        """A cell or a hexside is the same however it is spelled."""
        return tuple(
            frozenset(self._game.labelled(part) or part for part in word.split("/"))
            for word in atom.words
        )

    def _beyond(self, atoms: Sequence[Line], others: Sequence[Line]) -> list[Line]:
        def key(atom: Line) -> Hashable:
            names = [each for each in atom.typed if not self._game.labelled(each)]
            return self._words(atom), atom.comment, () if self._items_start(atom) else tuple(names)

        left, beyond = Counter(map(key, others)), []
        for atom in atoms:
            left[key(atom)] -= 1
            if left[key(atom)] < 0:
                beyond.append(atom)
        return beyond
