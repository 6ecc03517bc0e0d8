"""A scenario's file as its owner typed it, to which lines are only added."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from ..errors import Error
from ..rules import Rules
from ._append import Edits
from ._errors import MapError
from ._game import Game, build
from ._games import open_game
from ._merge import Layers, Receipt
from ._script import Line, Script

_MOST_SUSPECTS = 50  # each costs a build


def codec_of(data: bytes) -> str:
    """The encoding that the library takes a file to have. Any byte order mark is kept as text."""
    if data.startswith(b"\xfe\xff") or data[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if data.startswith(b"\xff\xfe") or data[1:2] == b"\0" else "utf-8"


def _open(rules: Rules) -> Game:
    return open_game(Script(rules.scenario_text()), rules)


class Owned:
    def __init__(self, scenario: str | bytes) -> None:
        self.game = _open(build(scenario))
        self.game.is_appending = True
        self.text = scenario if isinstance(scenario, str) else scenario.decode(codec_of(scenario))
        self.lines: list[str] = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", self.text)
        self._without: dict[int, Game] = {}
        self._flat = self.game.script.lines
        self._newline = self.lines[0][len(self.lines[0].rstrip("\r\n")) :]

    def blame(self, exported: Script, part: Callable[[Game], object]) -> str:
        """Names the last line typed since the export that bears on a part of the game."""
        known = {tuple(line.words) for line in exported.lines} | {()}
        lines = (Line(text.rstrip("\r\n")) for text in self.lines)
        suspects = [(at, line) for at, line in enumerate(lines) if tuple(line.words) not in known]
        for at, line in suspects[::-1][:_MOST_SUSPECTS]:
            if at not in self._without:
                try:
                    self._without[at] = _open(
                        build("".join(self.lines[:at] + self.lines[at + 1 :]))
                    )
                except Error:
                    self._without[at] = self.game
            if part(self._without[at]) != part(self.game):
                return f"line {at + 1} of the scenario, `{line.part(0)}`,"
        return "the scenario"

    def extended(self, wanted: Rules, receipt: Receipt, shown: Layers) -> tuple[str, Rules]:
        """Adds lines for the changes that were made in the game's script, and gave `wanted`."""
        edits = Edits(self.game, self._flat, self.game.script.lines)
        goal = Layers.of(_open(wanted))
        kept = "".join(line for line in self.lines if not receipt.owns(line))
        kept += "" if kept.endswith(("\r", "\n")) else self._newline
        first = len(re.findall("\r\n?|\n", kept)) + 3  # the number of the first line to be added

        def attempt(lines: Sequence[Line]) -> tuple[str, Rules]:
            texts = ["", "# Painted in Tiled", *(line.text for line in lines)] if lines else []
            text = kept + "".join(each + self._newline for each in texts + receipt.lines(shown))
            return text, build(text)

        cause = "they would not give the map that is painted"
        for in_place in (True, False):
            lines = edits.lines(in_place)
            try:
                text, rules = attempt(lines)
                for at in {(each.line or 0) - first for each in rules.warnings}:
                    if at >= 0 and lines[at].keyword not in ("amend", "replace", "drop"):
                        lines[at] = Line("add " * (not lines[at].is_meant) + lines[at].text)
                text, rules = attempt(lines)
            except Error as error:
                cause = error.message
                continue
            game = _open(rules)
            if edits.is_met_by(game.script.lines) and not any(Layers.of(game).differences(goal)):
                return text, rules
        raise MapError(
            f"the changes cannot be added to the scenario as lines ({cause}); import the map as a"
            " new file, and copy your lines to that"
        )
