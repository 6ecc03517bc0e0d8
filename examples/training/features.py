"""From Battle Cry's tokens to a network's inputs, in a form that fits a map of any size.

Each piece and each legal action describes a cell: its ground, and what can be seen at each
distance. A table of features has a row for each feature, which is the quick way round for NumPy.
"""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import wargame

Array = Any  # NumPy's, or JAX's inside a compiled function

# docs/tokens.md gives these numbers.
INFANTRY, CAVALRY, ARTILLERY, GENERAL, FIELDWORKS = range(5, 10)
OWN, ENEMY = 1, 2
MAY_BATTLE = 4
ORDER, STEPS = 8, 28
SECTIONS = ("left", "centre", "right")

RINGS = 6  # what is in sight at distances 0 to 5 is counted: no range is longer
NEARBY = 18  # only so many of the nearest cells are taken to block sight
FAR = 9  # the nearest enemy is looked for so far
ACTION_KINDS = 41


class Inputs(NamedTuple):
    """N positions. The lists of pieces and actions are padded, with those of a position N."""

    positions: Array
    pieces: Array
    piece_owners: Array  # twice the position, plus 1 for an enemy
    piece_sections: Array
    actions: Array
    action_owners: Array  # the position
    action_kinds: Array
    action_sections: Array
    action_indices: Array  # in the flattened masks


def padded(table: Array, filler: int = 0) -> Array:
    """JAX compiles again for each new shape, so the last axis grows in steps."""
    count = table.shape[-1]
    length = math.ceil(1.25 ** math.ceil(math.log(max(count, 1024), 1.25)))
    longer = np.full((*table.shape[:-1], length), filler, table.dtype)
    longer[..., :count] = table
    return longer


def named(layout: wargame.Layout, rows: Array) -> dict[str, Array]:
    """The parts of some rows of bytes, as features. A part of one byte has one axis."""
    table = np.ascontiguousarray(rows.T)
    parts = {name: table[part] for name, part in layout.slices.items()}
    return {name: part[0] if len(part) == 1 else part for name, part in parts.items()}


def stacked(*features: Array) -> Array:
    return np.vstack(features, dtype=np.uint8, casting="unsafe")


def column(first: int, end: int) -> Array:
    return np.arange(first, end, dtype=np.uint8)[:, None]


def as_sets(flags: Array) -> Array:
    """Packs the last axis into 64-bit words, which become the first axis."""
    words = np.packbits(flags, axis=-1).view(np.uint64)
    return np.ascontiguousarray(np.moveaxis(words, -1, 0))


class Features:
    """Holds what never changes in some maps, as each player sees it."""

    def __init__(self, maps: Sequence[wargame.Rules]) -> None:
        self.maps = maps
        self.observer = wargame.Observer(maps[0], form="tokens", oriented=True)
        observers = [self.observer.for_rules(rules) for rules in maps]
        self.action_count = max(rules.action_count for rules in maps)
        self.cell_count = math.ceil(max(len(rules.cell_labels) for rules in maps) / 64) * 64

        tables = np.zeros(
            (len(maps), 2, self.cell_count, self.observer.cell_columns.size), np.uint8
        )
        self.action_cells = np.full((len(maps), self.action_count), -1)
        for index, observer in enumerate(observers):
            count = len(observer.rules.cell_labels)
            tables[index, :, :count] = [observer.cells(player)[:count] for player in (0, 1)]
            self.action_cells[index, : observer.rules.action_count] = observer.action_cells()

        # Kinds 0 and 1 are the two blocks of cells: for units, and for generals.
        blocks = np.cumsum(self.action_cells == 0, axis=1) - 1
        others = np.minimum(np.arange(self.action_count) + 2, ACTION_KINDS - 1)
        self.action_kinds = np.where(self.action_cells >= 0, blocks, others).astype(np.int32)

        cell = named(self.observer.cell_columns, tables.reshape(-1, tables.shape[-1]))
        _, _, from_top, from_home = cell["place"]
        self.cover, self.sections = cell["cover"], cell["section"]
        self.obstacles = cell["obstacle"].reshape(-1, self.cell_count)
        self.ground = stacked(
            *(
                cell[name]
                for name in ("cover", "section", "stops", "obstacle", "hill", "objective")
            ),
            cell["fence"].any(0),
            from_top == 1,
            from_home > column(1, 7),
        )
        self._measure_boards(cell["place"][[0, 2]].T.reshape(2 * len(maps), -1, 2))

        # The section that each kind of action names, as a card or a choice; 3 for the others.
        self.kind_sections = np.full(ACTION_KINDS, len(SECTIONS), np.int32)
        for block in maps[0].describe()["actions"]:
            for at, name in enumerate(block.get("names", ()), block["first"] + 2):
                if (last := re.split("[- ]", name)[-1]) in SECTIONS:
                    self.kind_sections[at] = SECTIONS.index(last)

    def _measure_boards(self, points: Array) -> None:
        """Works out distances, once for each shape of board."""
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

    def inputs(self, observations: Array, masks: Array, rules: Array, players: Array) -> Inputs:
        """`rules` tells which of the maps each position is on."""
        count = len(observations)
        maps = 2 * rules + players
        boards = self.board_of[maps]
        vectors, tables = self.observer.tokens(observations)
        parts = self.observer.layout.slices
        vector = named(self.observer.layout, vectors)

        types = np.ascontiguousarray(tables[:, : vectors[:, parts["rows-in-use"].start].max(), 0])
        owners, rows = np.nonzero((types >= INFANTRY) & (types <= FIELDWORKS))
        token = named(self.observer.token_columns, tables[owners, rows])
        types, figures, marks = token["type"], token["value"][0], token["marks"]
        cells = self.cell_at[boards[owners], token["place"][2], token["place"][0]]
        is_unit, is_enemy = types < GENERAL, token["side"] == ENEMY

        # For each class of token and each position, the set of cells that have one.
        in_cover = self.cover[maps[owners] * self.cell_count + cells] > 0
        classes = [*(types == column(INFANTRY, GENERAL + 1))]
        classes += [is_unit & each for each in (figures == 1, in_cover)]
        classes = [each & (token["side"] == side) for side in (OWN, ENEMY) for each in classes]
        classes += [is_unit & (marks & MAY_BATTLE != 0), types == FIELDWORKS, is_enemy]
        flags = np.zeros((len(classes), count * self.cell_count), bool)
        for flag, members in zip(flags, classes):
            flag[(owners * self.cell_count + cells)[members]] = True
        sets = as_sets(flags.reshape(len(classes), count, -1))

        obstacles = self.obstacles[maps]
        obstacles[owners[types != FIELDWORKS], cells[types != FIELDWORKS]] = 1

        def look(owners: Array, cells: Array) -> Array:
            on_board = boards[owners] * self.cell_count + cells
            blocks = obstacles.take(owners * self.cell_count + self.nearby.take(on_board, axis=1))
            counts = np.zeros((RINGS, len(classes) - 1, len(cells)), np.uint8)
            enemies = np.zeros((FAR, len(cells)), bool)
            for word in range(len(sets)):
                rings = self.rings[word].take(on_board, axis=1)
                members = sets[word].take(owners, axis=1)
                in_sight = ~np.bitwise_or.reduce(self.shadows[word].take(on_board, axis=1) * blocks)
                for total, ring in zip(counts, rings):
                    total += np.bitwise_count(members[:-1] & (ring & in_sight))
                enemies |= members[-1] & rings != 0
            for near, far in zip(enemies, enemies[1:]):
                far |= near
            ground = self.ground.take(maps[owners] * self.cell_count + cells, axis=1)
            return stacked(ground, enemies[1:], counts.reshape(-1, len(cells)))

        # A last column of zeros stands for no piece.
        traits = stacked(
            types == column(INFANTRY, GENERAL + 1),
            figures > column(0, 4),
            marks >> column(0, 7) & 1,
            is_enemy,
        )
        traits = np.pad(traits, ((0, 0), (0, 1)))
        pieces = np.flatnonzero(types != FIELDWORKS)
        owners, cells, is_acting = owners[pieces], cells[pieces], token["pending"][pieces] == 1
        piece_at = np.full((count, 2, self.cell_count), -1, np.int32)
        piece_at[owners, 1 - is_unit[pieces], cells] = pieces
        actor, actors_cell = np.full(count, -1), np.zeros(count, int)
        actor[owners[is_acting]], actors_cell[owners[is_acting]] = (
            pieces[is_acting],
            cells[is_acting],
        )

        # The first twelve cards give 1, 2, 3 or any number of orders in each section.
        section_cards = vector["hand"][:12].reshape(4, len(SECTIONS), count)
        sections = self.sections.take(maps[owners] * self.cell_count + cells, axis=1)
        is_own = ~is_enemy[pieces]
        orders = (vector["orders-left"] > column(0, 4)) & (vector["step"] == ORDER)
        orders_left = orders.take(owners, axis=1) & is_own & (marks[pieces] == 0)
        piece_features = stacked(
            look(owners, cells),
            traits.take(pieces, axis=1),
            is_acting,
            vector["active"][owners] == token["side"][pieces],
            (sections * section_cards.take(owners, axis=2)).sum(1, np.uint8) * is_own,
            orders_left * (sections & vector["order-sections"].take(owners, axis=1)).any(0),
        )
        piece_owners = (2 * owners + is_enemy[pieces]).astype(np.int32)

        # A piece that moves does not block its own sight.
        obstacles[owners[is_acting], cells[is_acting]] = 0
        indices = np.flatnonzero(masks).astype(np.int32)
        owners, numbers = np.divmod(indices, self.action_count)
        cells = self.action_cells[rules[owners], numbers]
        kinds = self.action_kinds[rules[owners], numbers]
        has_cell = cells >= 0
        from_actor = self.distances[boards[owners] * self.cell_count + cells, actors_cell[owners]]
        action_features = stacked(
            look(owners, np.maximum(cells, 0)) * has_cell,
            traits.take(np.where(has_cell, piece_at[owners, kinds % 2, cells], -1), axis=1),
            traits.take(actor[owners], axis=1),
            (from_actor == column(0, RINGS)) & has_cell & (actor[owners] >= 0),
        )

        flags_left = vector["flags-needed"].astype(int) - vector["flags"]
        position_features = stacked(
            *(vector[name] for name in ("hand", "acts-as", "others-last", "order-sections")),
            vector["step"] == column(0, STEPS),
            vector["orders-left"] > column(0, 4),
            *(left > column(1, 9) for left in flags_left),
            *(size > column(3, 6) for size in vector["hand-sizes"]),
            vector["retreats"],
            vector["active"] == OWN,
        )
        return Inputs(
            position_features,
            padded(piece_features),
            padded(piece_owners, 2 * count),
            padded(sections),
            padded(action_features),
            padded(owners, count),
            padded(kinds),
            padded(self.kind_sections[kinds]),
            padded(indices, masks.size),
        )
