"""What a map's layers show, and how to merge what was painted with what was typed."""

from __future__ import annotations

import base64
import functools
import json
import operator
import textwrap
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from ._document import MOST_BYTES
from ._errors import MapError
from ._features import Facts, Key, differing
from ._game import Game
from ._grid import Size
from ._groups import NAME, Group, Thing, at_most_one_of_a_name


class Layers(NamedTuple):
    size: Size
    facts: dict[str, Facts]  # by the first layer of each feature
    things: list[Thing]

    @classmethod
    def of(cls, game: Game) -> Layers:
        """What a game's scenario says, before any change."""
        if game.layers is None:
            facts = {feature.layers[0]: feature.facts() for feature in game.features}
            things = [thing for group in game.groups for thing in group.things()]
            game.layers = cls(game.size, facts, things)
        return game.layers

    def differences(self, other: Layers) -> Iterator[tuple[str, Key]]:
        for name in sorted({*self.facts, *other.facts}):
            for key in sorted(differing(self.facts.get(name, {}), other.facts.get(name, {}))):
                yield name, key

    def fact(self, name: str, key: Key) -> str:
        return self.facts.get(name, {}).get(key, "")

    def with_facts(self, changes: Sequence[tuple[str, Key, str]]) -> Layers:
        facts = defaultdict(dict, {name: dict(each) for name, each in self.facts.items()})
        for name, key, value in changes:
            facts[name][key] = value
            if not value:
                del facts[name][key]
        return self._replace(facts=dict(facts))

    def same(self, other: Layers) -> bool:
        return self[:2] == other[:2] and Counter(self.things) == Counter(other.things)


# ---- The receipt ------------------------------------------------------------------------------


class Receipt:
    """Comments in a scenario, which hold what a map showed when the scenario last took from it.

    They lie there, and not in the map, so that they stay true when either file is copied or
    restored. They hold only what differs from the export.
    """

    def __init__(self, export: str, exported: Layers) -> None:
        self._head, self._exported = f"#tiled {export} ", exported

    def owns(self, line: str) -> bool:
        return line.lstrip().startswith(self._head)

    def lines(self, shown: Layers) -> list[str]:
        if shown.same(self._exported):
            return []
        old, new = Counter(self._exported.things), Counter(shown.things)
        facts = [(*at, shown.fact(*at)) for at in shown.differences(self._exported)]
        data = json.dumps([shown.size, facts, [*(old - new).elements()], [*(new - old).elements()]])
        packed = base64.b64encode(zlib.compress(data.encode(), 9)).decode()
        return [self._head + part for part in textwrap.wrap(packed, 72)]

    def read(self, lines: Sequence[str]) -> Layers:
        packed = "".join(line.partition(self._head)[2] for line in lines if self.owns(line))
        if not packed:
            return self._exported
        try:
            data = zlib.decompressobj().decompress(base64.b64decode(packed), MOST_BYTES)
            size, facts, gone, new = _tupled(json.loads(data))
            things = Counter(self._exported.things) - Counter(Thing(*each) for each in gone)
            taken = [*things.elements(), *(Thing(*each) for each in new)]
            return self._exported.with_facts(facts)._replace(size=size, things=taken)
        except (ValueError, TypeError, RecursionError, zlib.error):
            raise MapError(
                f'the scenario\'s lines that start with "{self._head.strip()}" are damaged;'
                " restore them, or export the scenario again"
            ) from None


def _tupled(value: Any) -> Any:
    return tuple(map(_tupled, value)) if isinstance(value, list) else value


# ---- The merge --------------------------------------------------------------------------------


class Clash(NamedTuple):
    """Something that both sides changed. `typed` picks it out of what a scenario says."""

    about: tuple[str, Key] | Thing | None  # a fact, an object, or the size
    typed: Callable[[Game], object]


def _fact(name: str, key: Key, game: Game) -> str:
    return Layers.of(game).fact(name, key)


def _bare(thing: Thing) -> Thing:
    return thing._replace(comment="")


def _follow(group: Group, old: Sequence[Thing], new: Sequence[Thing]) -> list[int | None]:
    """Which of the new things each old one has become, by ever looser likenesses."""
    likenesses: list[Callable[[Thing], Hashable]] = [
        _bare,
        group.identity or (lambda it: (it.form, it.cell)),
        lambda it: _bare(it)._replace(cell=(0, 0)),
        lambda it: _bare(it)._replace(name=""),
        lambda it: (it.form, it.name.lower()),
    ]
    found: list[int | None] = [None] * len(old)
    for likeness in likenesses:
        free = defaultdict(list)
        for at in sorted(set(range(len(new))).difference(found)):
            free[likeness(new[at])].append(at)
        for at, thing in enumerate(old):
            if found[at] is None and free[likeness(thing)]:
                found[at] = free[likeness(thing)].pop(0)
    return found


class Merge:
    """What was typed, with each change that was painted since both were at `base`."""

    def __init__(
        self, groups: Sequence[Group], base: Layers, painted: Layers, typed: Layers
    ) -> None:
        self.clashes: list[Clash] = []
        self.sources: dict[Thing, Thing] = {}  # the painted thing that a merged one comes from
        sides = (base, painted, typed)
        size = typed.size if painted.size == base.size else painted.size
        if len({side.size for side in sides}) == 3:
            self.clashes.append(Clash(None, operator.attrgetter("size")))

        changed = list(painted.differences(base))
        for at in changed:
            if len({side.fact(*at) for side in sides}) == 3:
                self.clashes.append(Clash(at, functools.partial(_fact, *at)))
        for name, key in typed.differences(base) if size != typed.size else ():
            if typed.fact(name, key) and any(map(operator.ge, key[0], size)):  # it is cut off
                self.clashes.append(Clash(None, functools.partial(_fact, name, key)))

        things = []
        for group in groups:
            things += self._things(group, *([*filter(group.holds, it.things)] for it in sides))
        merged = typed.with_facts([(*at, painted.fact(*at)) for at in changed])
        self.layers = merged._replace(size=size, things=things)

    def _things(
        self, group: Group, base: list[Thing], painted: list[Thing], typed: list[Thing]
    ) -> list[Thing]:
        in_painted, in_typed = _follow(group, base, painted), _follow(group, base, typed)
        merged: list[Thing | None] = [*typed]
        for was, here, there in zip(base, in_painted, in_typed):
            drawn = None if here is None else painted[here]
            written = None if there is None else typed[there]
            if drawn == was or not (drawn or written):
                continue
            if there is None or written is None:
                self._clash(group, drawn or was, was)
            elif drawn is None:
                merged[there] = None
                if _bare(written) != _bare(was):
                    self._clash(group, was, was)
            else:
                fields = list(zip(was, drawn, written._replace(comment=was.comment)))
                if any(len(set(field)) == 3 for field in fields):
                    self._clash(group, drawn, was)
                changes: dict[str, Any] = {
                    key: it[1] for key, it in zip(Thing._fields, fields) if it[0] != it[1]
                }
                merged[there] = now = written._replace(**changes)
                self.sources[now] = drawn

        twins = [_bare(thing) for at, thing in enumerate(typed) if at not in in_typed]
        for thing in (thing for at, thing in enumerate(painted) if at not in in_painted):
            if _bare(thing) in twins:
                twins.remove(_bare(thing))
            else:
                merged.append(thing)
                self.sources[thing] = thing

        things = [thing for thing in merged if thing]
        if identity := group.identity:
            counts = Counter(map(identity, things))
            for thing in things:
                if counts[identity(thing)] > 1 and thing in self.sources:
                    self._clash(group, self.sources[thing], thing)
        return things

    def _clash(self, group: Group, shown: Thing, thing: Thing) -> None:
        def typed(game: Game) -> object:
            return [
                _bare(each)
                for each in filter(group.holds, Layers.of(game).things)
                if (NAME in thing.form and each.name.lower() == thing.name.lower())
                or (each.cell == thing.cell and group.identity is not at_most_one_of_a_name)
            ]

        self.clashes.append(Clash(shown, typed))
