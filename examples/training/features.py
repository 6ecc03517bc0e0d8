"""Describes each legal action of Battle Cry by a few numbers, taken from the observation.

A network that scores actions one at a time from these is tiny, and what it learns in one place
holds all over the board.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray
from wargame import ActionKind, Rules

FAR = 8  # hexes; all greater distances look alike
ARMS = 3  # layers of the plane "figures" for each side


def hex_distances(rules: Rules) -> NDArray[np.uint8]:
    """From each cell to each place in a picture of the board."""
    x, y = np.array([label.split(",") for label in rules.cell_labels], int).T
    across, down = abs(x[:, None] - x), abs(y[:, None] - y)
    _, rows, columns = rules.planes[0].shape
    distances = np.full((len(x), rows * columns), FAR, np.uint8)
    distances[:, rules.cell_places] = np.minimum(down + np.maximum(across - down, 0) // 2, FAR)
    return distances


class Features:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.distances = hex_distances(rules)
        self.places = np.array(rules.cell_places)

        # Each card and choice has a name of its own. The hexes of a block share one.
        kinds, values = np.array([rules.decode(action) for action in range(rules.action_count)]).T
        self.is_hex = kinds == ActionKind.CELL
        self.cells = np.where(self.is_hex, values, 0)
        names = np.where(kinds == ActionKind.UNUSED, 0, np.arange(len(kinds)) - self.cells)
        self.names = np.unique(names, return_inverse=True)[1]
        self.one_hot_names = np.eye(self.names.max() + 1, dtype=np.float32)
        self.one_hot_distances = np.eye(FAR + 1, dtype=np.float32)

        blank = np.zeros((1, rules.observation_size), np.uint8)
        self.count = self.of(blank, np.zeros(1, int), np.zeros(1, int)).shape[1]

    def of(
        self, observations: NDArray[np.uint8], games: NDArray[Any], actions: NDArray[Any]
    ) -> NDArray[np.float32]:
        """One row for each pair of a game, which is a row of `observations`, and an action."""
        planes = self.rules.split(observations)
        figures = planes["figures"].reshape(len(observations), 2 * ARMS, -1)
        selected = planes["selected"][:, 0].reshape(len(observations), -1)
        cover = planes["cover"].reshape(len(observations), -1)

        cells = self.cells[actions]
        places = self.places[cells]
        no_enemy = np.uint8(FAR) * (figures[:, ARMS:].max(axis=1) == 0)
        nearest_enemy = np.maximum(self.distances[cells], no_enemy[games]).min(axis=1)
        about_hex = np.column_stack(
            [
                self.one_hot_distances[nearest_enemy],
                figures[games, :, places] / np.float32(4),
                selected[games, places],
                cover[games, places],
            ]
        )
        selected_arm = (figures[:, :ARMS] * selected[:, None]).any(axis=2)
        return np.column_stack(
            [
                planes["step"].reshape(len(observations), -1)[games],
                selected_arm[games],
                self.one_hot_names[self.names[actions]],
                about_hex * self.is_hex[actions, None],
            ]
        )

    def lead(self, observations: NDArray[np.uint8]) -> NDArray[np.int32]:
        """The observer's figures less the enemy's, in each game."""
        figures = self.rules.split(observations)["figures"].reshape(len(observations), 2, -1)
        own, enemy = figures.sum(axis=2, dtype=np.int32).T
        return np.asarray(own - enemy)
