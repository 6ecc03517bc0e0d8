"""From Battle Cry's tokens to a network's inputs, in a form that fits a map of any size.

Each piece and legal action describes a cell: its ground, and what is in sight at each distance.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from arrays import Array, as_sets, column, named, padded, stacked
from atlas import FAR, SECTIONS, Atlas

# docs/tokens.md gives these numbers.
INFANTRY, CAVALRY, ARTILLERY, GENERAL, FIELDWORKS = range(5, 10)
OWN, ENEMY = 1, 2
MAY_BATTLE = 4
ORDER, STEPS = 8, 28

RINGS = 6  # what is in sight at distances 0 to 5 is counted: no range is longer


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


class Scene:
    """Some positions. All their tokens are in one list, and `owners` tells whose each is."""

    def __init__(self, atlas: Atlas, observations: Array, maps: Array, players: Array) -> None:
        self.atlas, self.maps, self.count = atlas, maps, len(observations)
        self.sheets = 2 * maps + players
        self.boards = atlas.board_of[self.sheets]
        vectors, tables = atlas.observer.tokens(observations)
        self.vector = named(atlas.observer.layout, vectors)

        types = np.ascontiguousarray(tables[:, : self.vector["rows-in-use"][0].max(), 0])
        self.owners, rows = np.nonzero((types >= INFANTRY) & (types <= FIELDWORKS))
        self.token = token = named(atlas.observer.token_columns, tables[self.owners, rows])
        self.cells = atlas.cell_at[self.boards[self.owners], token["place"][2], token["place"][0]]
        self.pieces = np.flatnonzero(token["type"] != FIELDWORKS)
        self.obstacles = atlas.obstacles[self.sheets]
        self.obstacles[self.owners[self.pieces], self.cells[self.pieces]] = 1
        self.sets = self._sets_of_cells()

        # A last column of zeros stands for no piece.
        traits = stacked(
            token["type"] == column(INFANTRY, GENERAL + 1),
            token["value"][0] > column(0, 4),
            token["marks"] >> column(0, 7) & 1,
            token["side"] == ENEMY,
        )
        self.traits = np.pad(traits, ((0, 0), (0, 1)))

    def _from_sheets(self, table: Array, owners: Array, cells: Array) -> Array:
        return table.take(self.sheets[owners] * self.atlas.cell_count + cells, axis=-1)

    def _sets_of_cells(self) -> Array:
        """For each class of token and each position, the cells that have one. Enemies are last."""
        types, sides = self.token["type"], self.token["side"]
        is_unit = types < GENERAL
        in_cover = self._from_sheets(self.atlas.cover, self.owners, self.cells) > 0
        classes = [*(types == column(INFANTRY, GENERAL + 1))]
        classes += [is_unit & (self.token["value"][0] == 1), is_unit & in_cover]
        classes = [each & (sides == side) for side in (OWN, ENEMY) for each in classes]
        classes += [is_unit & (self.token["marks"] & MAY_BATTLE != 0), types == FIELDWORKS]
        classes += [sides == ENEMY]

        places = self.owners * self.atlas.cell_count + self.cells
        flags = np.zeros((len(classes), self.count * self.atlas.cell_count), bool)
        for flag, members in zip(flags, classes):
            flag[places[members]] = True
        return as_sets(flags.reshape(len(classes), self.count, -1))

    def _look(self, owners: Array, cells: Array, obstacles: Array) -> Array:
        """The ground, how near an enemy is, and the count of each class in sight in each ring."""
        atlas = self.atlas
        on_board = self.boards[owners] * atlas.cell_count + cells
        blocks = obstacles.take(owners * atlas.cell_count + atlas.nearby.take(on_board, axis=1))
        counts = np.zeros((RINGS, self.sets.shape[1] - 1, len(cells)), np.uint8)
        enemies = np.zeros((FAR, len(cells)), bool)
        for word, sets in enumerate(self.sets):
            rings, members = atlas.rings[word].take(on_board, axis=1), sets.take(owners, axis=1)
            in_sight = ~np.bitwise_or.reduce(atlas.shadows[word].take(on_board, axis=1) * blocks)
            for total, ring in zip(counts, rings):
                total += np.bitwise_count(members[:-1] & (ring & in_sight))
            enemies |= members[-1] & rings != 0
        for near, far in zip(enemies, enemies[1:]):
            far |= near
        ground = self._from_sheets(atlas.ground, owners, cells)
        return stacked(ground, enemies[1:], counts.reshape(-1, len(cells)))

    def _of_positions(self) -> Array:
        vector = self.vector
        flags_left = vector["flags-needed"].astype(int) - vector["flags"]
        return stacked(
            *(vector[name] for name in ("hand", "acts-as", "others-last", "order-sections")),
            vector["step"] == column(0, STEPS),
            vector["orders-left"] > column(0, 4),
            *(left > column(1, 9) for left in flags_left),
            *(size > column(3, 6) for size in vector["hand-sizes"]),
            vector["retreats"],
            vector["active"] == OWN,
        )

    def _of_pieces(self) -> tuple[Array, ...]:
        vector, pieces = self.vector, self.pieces
        owners, cells, sides = self.owners[pieces], self.cells[pieces], self.token["side"][pieces]
        sections = self._from_sheets(self.atlas.sections, owners, cells)

        # The first twelve cards give 1, 2, 3 or any number of orders in each section.
        cards = vector["hand"][:12].reshape(4, len(SECTIONS), self.count).take(owners, axis=2)
        orders = (vector["orders-left"] > column(0, 4)) & (vector["step"] == ORDER)
        may_be_ordered = (sections & vector["order-sections"].take(owners, axis=1)).any(0)
        may_be_ordered &= (sides == OWN) & (self.token["marks"][pieces] == 0)
        features = stacked(
            self._look(owners, cells, self.obstacles),
            self.traits.take(pieces, axis=1),
            self.token["pending"][pieces] == 1,
            vector["active"][owners] == sides,
            (sections * cards).sum(1, np.uint8) * (sides == OWN),
            orders.take(owners, axis=1) & may_be_ordered,
        )
        armies = (2 * owners + (sides == ENEMY)).astype(np.int32)
        return padded(features), padded(armies, 2 * self.count), padded(sections)

    def _of_actions(self, masks: Array) -> tuple[Array, ...]:
        atlas, pieces = self.atlas, self.pieces
        piece_at = np.full((self.count, 2, atlas.cell_count), -1, np.int32)
        layers = self.token["type"][pieces] // GENERAL
        piece_at[self.owners[pieces], layers, self.cells[pieces]] = pieces

        # The piece that the step is about, if any. It does not block its own sight as it moves.
        acting = pieces[self.token["pending"][pieces] == 1]
        actor_of = np.full(self.count, -1)
        actor_of[self.owners[acting]] = acting
        obstacles = self.obstacles.copy()
        obstacles[self.owners[acting], self.cells[acting]] = 0

        indices = np.flatnonzero(masks).astype(np.int32)
        owners, numbers = np.divmod(indices, atlas.action_count)
        cells = atlas.action_cells[self.maps[owners], numbers]
        kinds = atlas.action_kinds[self.maps[owners], numbers]
        has_cell, actors = cells >= 0, actor_of[owners]
        apart = atlas.distances[self.boards[owners] * atlas.cell_count + cells, self.cells[actors]]
        features = stacked(
            self._look(owners, np.maximum(cells, 0), obstacles) * has_cell,
            self.traits.take(np.where(has_cell, piece_at[owners, kinds % 2, cells], -1), axis=1),
            self.traits.take(actors, axis=1),
            (apart == column(0, RINGS)) & has_cell & (actors >= 0),
        )
        return (
            padded(features),
            padded(owners, self.count),
            padded(kinds),
            padded(atlas.kind_sections[kinds]),
            padded(indices, masks.size),
        )

    def inputs(self, masks: Array) -> Inputs:
        return Inputs(self._of_positions(), *self._of_pieces(), *self._of_actions(masks))
