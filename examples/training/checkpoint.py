"""All that a run needs to go on, in one file."""

from __future__ import annotations

import dataclasses
import json
from pathlib import Path
from typing import NamedTuple

import jax
import numpy as np
from network import Learner


class Point(NamedTuple):
    """A test against "greedy"."""

    seconds: float
    decisions: int
    simulations: int
    wins: int
    games: int


@dataclasses.dataclass
class Checkpoint:
    settings: dict[str, int]
    learner: Learner
    rounds: int = 0
    seconds: float = 0
    curve: list[Point] = dataclasses.field(default_factory=list)

    def save(self, path: Path) -> None:
        """A run that is killed meanwhile keeps its last checkpoint."""
        facts = json.dumps([self.settings, self.rounds, self.seconds, self.curve])
        draft = path.with_name(f"new-{path.name}")
        np.savez(draft, *jax.tree.leaves(self.learner), facts=facts)
        draft.replace(path)

    def load(self, path: Path) -> None:
        leaves, structure = jax.tree.flatten(self.learner)
        with np.load(path) as file:
            settings, self.rounds, self.seconds, curve = json.loads(str(file["facts"]))
            saved = [file[f"arr_{index}"] for index in range(len(file) - 1)]
        if [each.shape for each in saved] != [each.shape for each in leaves]:
            raise ValueError("it is of another network")
        for name, value in settings.items():
            if self.settings[name] != value:
                raise ValueError(f"it was made with --{name} {value}")
        self.learner = jax.tree.unflatten(structure, saved)
        self.curve = [Point(*point) for point in curve]
