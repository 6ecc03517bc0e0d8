"""What the PettingZoo and Gymnasium environments have in common."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import DTypeLike, NDArray

from wargame import ArgumentError, Rules, StateView, UsageError

RENDER_MODES = ["svg", "ansi"]


def observation_limits(rules: Rules) -> NDArray[np.uint8]:
    """The greatest value of each byte of an observation."""
    limits = np.empty(rules.observation_size, np.uint8)
    planes = rules.split(limits)
    for plane in rules.planes:
        planes[plane.name][...] = plane.max
    return limits


def observation_space(rules: Rules, dtype: DTypeLike) -> spaces.Box:
    shape = (rules.observation_size,)
    if np.dtype(dtype) == np.float32:
        return spaces.Box(0, 1, shape, np.float32)
    if np.dtype(dtype) == np.uint8:
        return spaces.Box(0, observation_limits(rules), shape, np.uint8)
    raise ArgumentError(f"dtype must be float32 or uint8, not {np.dtype(dtype)}")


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
