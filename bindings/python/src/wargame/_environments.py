"""What the PettingZoo and Gymnasium environments have in common."""

from __future__ import annotations

import operator
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import DTypeLike, NDArray

from wargame import ArgumentError, Observer, Rules, StateView, UsageError

RENDER_MODES = ["svg", "ansi"]


def observation_limits(rules: Rules, observer: Observer | None) -> NDArray[np.uint8]:
    """The greatest value of each byte of an observation."""
    if observer is not None:
        return observer.for_rules(rules).layout.maxima
    limits = np.empty(rules.observation_size, np.uint8)
    planes = rules.split(limits)
    for plane in rules.planes:
        planes[plane.name][...] = plane.max
    return limits


class Senses:
    """How an agent sees a game and numbers its actions: through an observer, or plainly."""

    def __init__(self, rules: Rules, observer: Observer | None, dtype: DTypeLike) -> None:
        if observer is not None and not isinstance(observer, Observer):
            raise TypeError(f"observer must be an Observer, not {type(observer).__name__}")
        if np.dtype(dtype) not in (np.float32, np.uint8):
            raise ArgumentError(f"dtype must be float32 or uint8, not {np.dtype(dtype)}")
        self.observer = None if observer is None else observer.for_rules(rules)
        self._limits = observation_limits(rules, observer)
        self._dtype = np.dtype(dtype)

    def space(self) -> spaces.Box:
        if self._dtype == np.float32:
            return spaces.Box(0, 1, self._limits.shape, np.float32)
        return spaces.Box(0, self._limits, dtype=np.uint8)

    def observe(self, state: StateView, player: int) -> NDArray[Any]:
        if self.observer is None:
            return state.observe(player, self._dtype)
        observation: NDArray[Any] = self.observer.observe(state, player)
        if self._dtype == np.float32:
            observation = np.divide(observation, self._limits, dtype=np.float32)
        return observation

    def mask(self, state: StateView) -> NDArray[np.bool_]:
        return state.mask() if self.observer is None else self.observer.mask(state)

    def action(self, state: StateView, action: Any) -> Any:
        """The rules' number for an agent's. Text, and what is no action, are left to `apply`."""
        if self.observer is None or isinstance(action, str):
            return action
        if not 0 <= operator.index(action) < state.rules.action_count:
            return action
        return self.observer.action(state.player, action)


def check_choice(name: str, value: Any, choices: list[Any]) -> None:
    if value not in choices:
        listed = ", ".join(map(repr, choices[:-1]))
        raise ArgumentError(f"{name} must be {listed} or {choices[-1]!r}, not {value!r}")


def render(render_mode: str | None, state: StateView, viewer: int) -> str:
    if render_mode is None:
        raise UsageError('to render, make the environment with render_mode="svg" or "ansi"')
    return state.text(viewer) if render_mode == "ansi" else state.svg(viewer)


def draw_seed(rng: np.random.Generator) -> int:
    return int(rng.integers(2**64, dtype=np.uint64))
