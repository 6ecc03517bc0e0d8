"""From a Tiled map to a scenario."""

from __future__ import annotations

import operator
import os
import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Union

from ..errors import Error, ScenarioWarning, TextError
from ..rules import Rules
from ._document import Document, Painted, Placed
from ._errors import MOST_PROBLEMS, MapError, MapWarning, Problems
from ._features import Feature, Key, Stroke, Tile
from ._game import Game, build
from ._games import open_game
from ._groups import NAME, Group, Thing
from ._merge import Clash, Layers, Merge, Receipt
from ._owned import Owned
from ._script import Line, Script

_CONTROL = re.compile("[\x00-\x08\x0a-\x1f\ud800-\udfff]")
_FRAME = ("wargame", "game", "include", "board", "map", "lay")  # lines that give the map its shape
_HEADINGS = ("game", "name", "title", "summary")  # in which 1815 is no hex
_STORED = 'the map\'s property "scenario"'
_FROM_TILESET = 'use the map\'s own tilesets, or start the name of a layer of notes with "#"'

_Complaint = Union[Error, ScenarioWarning]


class _Object(NamedTuple):
    id: int
    thing: Thing
    where: str


def import_map(path: str | os.PathLike[str], scenario: str | bytes | None = None) -> str:
    """Gives the text of the scenario that a Tiled map shows. The library has accepted it.

    Given a `scenario`, it is that text, with lines added for what has been changed in Tiled since
    the text last took from the map. Raises MapError, and may warn with MapWarning.
    """
    work = _Import(Document(Path(path)))
    text = work.rewrite() if scenario is None else work.update(Owned(scenario))
    for note in work.notes:
        warnings.warn(note, MapWarning, stacklevel=2)
    return text


def _said(error: Error) -> str:
    return f"{error.message} [{error.rule}]" if error.rule else error.message


def _open_stored(text: str) -> Game:
    """Opens the text in a map. A line may name what is only now painted, so a few may fail."""
    lines, first = text.split("\n"), None
    for _ in range(MOST_PROBLEMS):
        try:
            rules = build("\n".join(lines).encode(errors="replace"))
        except Error as error:
            first = first or error
            if not isinstance(error, TextError) or not error.line:
                break
            if Line(lines[error.line - 1]).keyword in ("", *_FRAME):
                break
            lines[error.line - 1] = ""
        else:
            return open_game(Script(text if first else rules.scenario_text()), rules)
    raise MapError(f"{_STORED}: {first}")


class _Import:
    def __init__(self, document: Document) -> None:
        self.notes: list[str] = []
        self._document = document
        self._problems = Problems()
        if "scenario" not in document.properties:
            raise MapError('the map has no property "scenario"; start from one that was exported')
        text = re.sub("\r\n?", "\n", document.properties["scenario"])
        self._game = self._stored = stored = _open_stored(text)
        self._source = _STORED

        exported = Layers.of(stored)
        self._receipt = Receipt(document.properties.get("export", ""), exported)
        check, now = document.properties.get("check", ""), stored.check()
        self._is_edited, self._is_redrawn = check != now, check.split()[:1] != now.split()[:1]
        # By the id that each object was given.
        self._exported = {} if self._is_redrawn else dict(enumerate(exported.things, 1))
        self._read_layers()

    def _read_layers(self) -> None:
        game = self._game
        self._check_grid()
        if self._document.size != game.size:
            open_game(Script(str(game.script)), game.rules).resize(self._document.size)  # or refuse
            game.size = self._document.size
        strokes = self._strokes()
        facts = {it.layers[0]: it.gather(strokes[it], self._problems) for it in game.features}
        self._placed = self._objects()
        self._problems.check()
        self._shown_now = Layers(game.size, facts, [each.thing for each in self._placed])

    def rewrite(self) -> str:
        """The exported text, changed in place."""
        if self._is_redrawn:
            self.notes.append(
                f"{_STORED}: its lines for the map or the set-up have been edited, but the layers"
                " replace them"
            )
        rules, objects = self._amend(self._shown_now, self._placed)
        self.notes += [f"{self._trace(each, objects)}: {each.message}" for each in rules.warnings]
        receipt = self._receipt.lines(self._shown_now)
        return str(self._game.script) + "".join(f"{line}\n" for line in receipt)

    def update(self, owned: Owned) -> str:
        """The owner's text, with lines added."""
        stored, game, shown = self._stored, owned.game, self._shown_now
        if game.rules.game != stored.rules.game:
            raise MapError(
                f"the map is of {stored.rules.game}, and the scenario of {game.rules.game}"
            )
        if self._is_redrawn:
            raise MapError(
                f"{_STORED}: its lines for the map or the set-up have been edited, so it no longer"
                " tells what was painted; undo that, or import the map as a new file"
            )
        if self._is_edited:
            self.notes.append(f"{_STORED} has been edited, but an update takes only the layers")
        base = self._base = self._receipt.read(owned.lines)
        if shown.same(base):
            return owned.text

        merge = Merge(game.groups, base, shown, Layers.of(game))
        self._check_merge(owned, merge)
        self._game, self._source = game, "the scenario"
        by_thing = {each.thing: each for each in self._placed}
        placed = []
        for thing in merge.layers.things:
            source = by_thing.get(merge.sources.get(thing, thing))
            placed.append((source or _Object(0, thing, self._source))._replace(thing=thing))
        wanted, _ = self._amend(merge.layers, placed)
        text, rules = owned.extended(wanted, self._receipt, shown)
        self.notes += [f"the scenario, line {it.line}: {it.message}" for it in rules.warnings]
        return text

    def _amend(
        self, layers: Layers, placed: list[_Object]
    ) -> tuple[Rules, dict[Group, list[_Object]]]:
        """Makes the game's script say what some layers do."""
        game = self._game
        if layers.size != game.first_size:
            self._note_numbered_cells()
            self.notes += game.resize(layers.size)
        objects = {group: [it for it in placed if group.holds(it.thing)] for group in game.groups}
        for group in game.groups:
            self._follow_new_names(group, objects[group])
            where = {each.thing: each.where for each in objects[group]}
            for thing, note in group.amend([each.thing for each in objects[group]]):
                self.notes.append(f"{where[thing]}: {note}")
            game.settle()
        for feature in game.features:
            feature.amend(layers.facts[feature.layers[0]])
        try:
            # What the scenario lacks is reported at its last line, which must be no object's.
            return build(f"{game.script}\n"), objects
        except Error as error:
            raise MapError(f"{self._trace(error, objects)}: {_said(error)}") from error

    # ---- What was both painted and typed --------------------------------------------------------

    def _check_merge(self, owned: Owned, merge: Merge) -> None:
        typed = Layers.of(owned.game)
        for clash in [*merge.clashes, *self._clashes_off_map(owned.game, merge)]:
            line = owned.blame(self._stored.script, clash.typed)
            self._problems.add(self._where(clash), f"{line} has changed this too; make them agree")
        lost = {tile for feature in self._stored.features for tile in feature.palette}
        lost -= {tile for feature in owned.game.features for tile in feature.palette}
        for name, key in merge.layers.differences(typed):
            if name not in typed.facts or Tile(key[1], (merge.layers.fact(name, key),)) in lost:
                self._problems.add(self._where_fact(name, key), "the scenario no longer has this")
        self._problems.check()

    def _clashes_off_map(self, game: Game, merge: Merge) -> Iterator[Clash]:
        """Pieces that were put on the map or deleted, and have also been given a new arrival."""
        before = {thing.name: thing for thing in self._base.things}
        now = {thing.name: thing for thing in self._shown_now.things}
        exported = {thing.name for thing in self._exported.values()}
        for name in sorted(before.keys() ^ now.keys()):
            unchanged = [self._stored.off_map(name)]
            if name in exported or name in before:
                unchanged += [[], ["absent"]]
            if game.off_map(name) not in unchanged and (
                name in before or now[name] in merge.sources
            ):
                yield Clash(now.get(name) or before[name], operator.methodcaller("off_map", name))

    def _where(self, clash: Clash) -> str:
        about = clash.about
        if not isinstance(about, Thing):
            return self._where_fact(*about) if about else "the map's size"
        layer = next(group.layer for group in self._stored.groups if group.holds(about))
        name = f' "{about.name}"' if about.name else ""
        gone = (
            f'layer "{layer}", the object{name} deleted from {self._stored.name_tile(about.cell)}'
        )
        return next((each.where for each in self._placed if each.thing == about), gone)

    def _where_fact(self, name: str, key: Key) -> str:
        cell, part = key
        if part not in self._stored.grid.angles:
            return f'layer "{part}", {self._stored.name_tile(cell)}'
        layer = self._shown_now.fact(name, key) or self._base.fact(name, key)
        return f'layer "{layer}", the {part} side of {self._stored.name_tile(cell)}'

    def _check_grid(self) -> None:
        document, grid = self._document, self._game.grid
        found = (document.orientation, document.grid.axis, document.shifted)
        if found != (grid.orientation, grid.axis, "odd"):
            stagger = f", with stagger axis {grid.axis.upper()} and stagger index Odd"
            raise MapError(
                f"the map's properties: a map of {self._game.rules.game} is {grid.orientation}"
                + (stagger if grid.axis else "")
            )

    def _note_numbered_cells(self) -> None:
        """A map that has grown to the north or west has moved from under these lines."""
        game, exported = self._game, {tuple(line.words) for line in self._stored.script.lines}
        for line in game.script.lines:
            has_moved = game.is_painted(line) and tuple(line.words) in exported
            words = "/".join(line.words[1:]).split("/")
            names_cell = any(game.labelled(word) in game.viewed for word in words)
            if names_cell and line.keyword not in _HEADINGS and not has_moved:
                self.notes.append(
                    f"the map has been resized; see that this line still names the right"
                    f" {game.noun}: {line.part(0)}"
                )

    # ---- Tiles ----------------------------------------------------------------------------------

    def _strokes(self) -> dict[Feature, list[Stroke]]:
        game = self._game
        features = {tile: feature for feature in game.features for tile in feature.palette}
        layers = {tile.layer for tile in features}
        forms = {form for group in game.groups for form in group.forms}
        strokes = defaultdict(list)
        for painted in self._document.painted:
            stroke = Stroke(game.turned(painted.cell), self._shown(painted), painted.layer)
            if not stroke.tile.layer:
                problem = f"this tile means nothing; {_FROM_TILESET}"
            elif painted.properties["means"] in forms:
                problem = "this tile is for objects; erase it, and insert it in an object layer"
            elif stroke.tile not in features:
                problem = f'the scenario has no "{stroke.tile}"'
            elif stroke.layer in layers and stroke.layer != stroke.tile.layer:
                problem = f'"{stroke.tile}" belongs in the layer "{stroke.tile.layer}"'
            elif not all(0 <= at < span for at, span in zip(painted.cell, game.size)):
                problem = "this is off the map; resize the map to take it in"
            else:
                strokes[features[stroke.tile]].append(stroke)
                continue
            self._problems.add(f'layer "{stroke.layer}", {game.name_tile(stroke.cell)}', problem)
        return strokes

    def _shown(self, painted: Painted) -> Tile:
        """What a tile means, as it has been flipped and turned."""
        grid = self._game.grid
        layer, *words = painted.properties.get("means", "").split() or [""]
        if layer not in ("terrain", "area") and set(words) <= set(grid.angles):
            return Tile(layer, grid.in_order({grid.shown(side, painted.flags) for side in words}))
        return Tile(layer, tuple(words))

    # ---- Objects --------------------------------------------------------------------------------

    def _objects(self) -> list[_Object]:
        game = self._game
        groups = {form: group for group in game.groups for form in group.forms}
        objects = []
        taken: dict[object, str] = {}
        for placed in sorted(self._document.placed, key=lambda placed: placed.id):
            cell = game.turned(self._document.grid.cell_at(placed.centre))
            name = f' "{_CONTROL.sub(" ", placed.name)[:60]}"' if placed.name else ""
            where = f'layer "{placed.layer}", object {placed.id}{name} on {game.name_tile(cell)}'
            form = placed.properties.get("means", "")
            group = groups.get(form)
            problem = placed.problem or next(self._faults(placed, group), "")
            if not problem and not game.has(cell):
                problem = "it is off the map"
            if problem or group is None:
                self._problems.add(where, problem)
                continue

            values = {key: placed.properties.get(key, "").strip() for key in group.properties(form)}
            values["name" if NAME in form else "comment"] = placed.name
            thing = Thing(form, cell, **values)
            if group.identity and taken.setdefault((group, group.identity(thing)), where) != where:
                other = taken[group, group.identity(thing)]
                advice = "rename" if group.identity(thing) == thing.name.lower() else "move"
                self._problems.add(where, f"it would replace {other}; {advice} or delete one")
            objects.append(_Object(placed.id, thing, where))
        return objects

    def _faults(self, placed: Placed, group: Group | None) -> Iterator[str]:
        form = placed.properties.get("means", "")
        if group is None:
            yield (
                f'"{form}" is no place or unit of this scenario'
                if form
                else f"this object means nothing; insert it as a tile, and {_FROM_TILESET}"
            )
            return
        if NAME in form and not placed.name:
            yield "it needs a name"
        known = group.properties(form)
        for key in placed.properties.keys() - {"means", *known}:
            yield f'nothing reads its property "{key}"' + (
                '; write that in "details"' if "details" in known else ""
            )
        for key, text in {"name": placed.name, **placed.properties}.items():
            if _CONTROL.search(text):
                yield f"its {key} must be one line of text"
            if key in ("details", "counter") and Line(text).part(0) != text.strip():
                yield f'its {key} cannot have a word that starts with "#"'

    def _follow_new_names(self, group: Group, objects: list[_Object]) -> None:
        """An object is known by its id since the export, or else by being otherwise unchanged."""
        known, now = group.names(), {each.thing.name.lower() for each in objects}
        unnamed = {thing._replace(name=""): thing for thing in group.things()}
        names = {}
        for number, thing, _ in objects:
            for was in (self._exported.get(number), unnamed.get(thing._replace(name=""))):
                is_gone = was and was.form in group.forms and was.name.lower() in known - now
                if was and is_gone and thing.name.lower() not in known:
                    names[was.name.lower()] = thing.name
                    break
        if names:
            group.rename(names)

    # ---- The library's errors and warnings ------------------------------------------------------

    def _trace(self, error: _Complaint, objects: dict[Group, list[_Object]]) -> str:
        """Says which layer, and which tile or object, gave the line of an error."""
        game = self._game
        if not error.line or error.line > len(game.script.lines):
            return "the map"
        line = game.script.lines[error.line - 1]
        for group in game.groups:
            if found := self._culprits(group, line, error, objects[group]):
                return found[-1].where
        for feature in game.features:
            if feature.owns(line):
                words = [*re.findall(r"[\w,]*\w", error.message), line.word_at(error.column or 0)]
                cells = [cell for cell in map(game.labelled, words) if cell is not None]
                tile = f", {game.name_tile(cells[0])}" if cells else ""
                return f'layer "{feature.layer_of(line)}"{tile}'
        if line.keyword == game.size_keyword and game.size != game.first_size:
            return "the map's size"
        return f"{self._source}, at `{line.part(0)}`"

    def _culprits(
        self, group: Group, line: Line, error: _Complaint, objects: list[_Object]
    ) -> list[_Object]:
        things = group.parse(line)
        cell = self._game.cell(line.word_at(error.column or 0).lower())
        for thing in [thing for thing in things if thing.cell == cell] or things[:1]:
            identity = group.identity or (lambda thing: (thing.form, thing.cell))
            alike = [each for each in objects if identity(each.thing) == identity(thing)]
            return [each for each in alike if each.thing == thing] or alike
        return []
