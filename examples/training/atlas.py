"""What never changes in some maps of Battle Cry, as each player sees it."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence

import numpy as np
import wargame
from arrays import Array, as_sets, column, named, stacked

SECTIONS = ("left", "centre", "right")
FAR = 9  # distances are told apart up to here
NEARBY = 18  # only so many of the nearest cells are taken to block sight
ACTION_KINDS = 41


class Atlas:
    """A sheet is a map as one player sees it: twice the map's index, plus the player.

    A board is an outline, which many sheets share. Either has `cell_count` columns in a table.
    """

    def __init__(self, maps: Sequence[wargame.Rules]) -> None:
        self.maps = maps
        self.observer = wargame.Observer(maps[0], form="tokens", oriented=True)
        self.action_count = max(rules.action_count for rules in maps)
        self.cell_count = math.ceil(max(len(rules.cell_labels) for rules in maps) / 64) * 64
        observers = [self.observer.for_rules(rules) for rules in maps]
        self._read_ground(observers)
        self._read_actions(observers)

    def _read_ground(self, observers: list[wargame.Observer]) -> None:
        columns = self.observer.cell_columns
        sheets = np.zeros((len(observers), 2, self.cell_count, columns.size), np.uint8)
        for pair, observer in zip(sheets, observers):
            count = len(observer.rules.cell_labels)
            pair[:, :count] = [observer.cells(player)[:count] for player in (0, 1)]

        cell = named(columns, sheets.reshape(-1, columns.size))
        from_left, _, from_top, from_home = cell["place"]
        self.cover, self.sections = cell["cover"], cell["section"]
        self.obstacles = cell["obstacle"].reshape(-1, self.cell_count)
        names = ("cover", "section", "stops", "obstacle", "hill", "objective")
        self.ground = stacked(
            *(cell[name] for name in names),
            cell["fence"].any(0),
            from_top == 1,
            from_home > column(1, 7),
        )
        self._measure(np.stack([from_left, from_top], 1).reshape(-1, self.cell_count, 2))

    def _measure(self, points: Array) -> None:
        boards, self.board_of = np.unique(points.astype(int), axis=0, return_inverse=True)
        x, y = np.moveaxis(boards, -1, 0)
        self.cell_at = np.zeros((len(boards), y.max() + 1, x.max() + 1), int)
        self.cell_at[np.arange(len(boards))[:, None], y, x] = np.arange(self.cell_count)
        across, down = (abs(axis[:, :, None] - axis[:, None]) for axis in (x, y))
        self.distances = (down + np.maximum(across - down, 0) // 2).reshape(-1, self.cell_count)
        self.rings = as_sets(self.distances == np.arange(FAR)[:, None, None])

        # A nearby cell hides those beyond it whose line passes through it.
        self.nearby = np.argsort(self.distances, axis=1, kind="stable")[:, 1 : NEARBY + 1].T.copy()
        centres = x / 2 + 1j * y * 3**0.5 / 2
        offsets = (centres[:, None] - centres[:, :, None]).reshape(-1, self.cell_count)
        blockers = np.take_along_axis(offsets, self.nearby.T, 1).T[:, :, None]
        along = blockers * np.exp(-1j * np.angle(offsets))
        is_between = (along.real > 0) & (abs(blockers) < abs(offsets) - 0.1)
        self.shadows = as_sets(is_between & (abs(along.imag) < 0.49))

    def _read_actions(self, observers: list[wargame.Observer]) -> None:
        self.action_cells = np.full((len(observers), self.action_count), -1)
        for row, observer in zip(self.action_cells, observers):
            row[: observer.rules.action_count] = observer.action_cells()

        # Kinds 0 and 1 are the two blocks of cells: for units, and for generals.
        blocks = np.cumsum(self.action_cells == 0, axis=1) - 1
        others = np.minimum(np.arange(self.action_count) + 2, ACTION_KINDS - 1)
        self.action_kinds = np.where(self.action_cells >= 0, blocks, others).astype(np.int32)

        # The section that each kind names, as a card or a choice; 3 for the others.
        self.kind_sections = np.full(ACTION_KINDS, len(SECTIONS), np.int32)
        for block in self.maps[0].describe()["actions"]:
            for kind, name in enumerate(block.get("names", ()), block["first"] + 2):
                if (last := re.split("[- ]", name)[-1]) in SECTIONS:
                    self.kind_sections[kind] = SECTIONS.index(last)
