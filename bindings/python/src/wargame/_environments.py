"""What the PettingZoo and Gymnasium environments have in common."""

from __future__ import annotations

import io
import operator
from functools import cached_property
from typing import Any, Union
from xml.etree import ElementTree

import numpy as np
from gymnasium import spaces
from numpy.typing import DTypeLike, NDArray

from wargame import ArgumentError, Observer, Rules, StateView, UsageError

RENDER_MODES = ["svg", "ansi", "rgb_array"]
RENDER_FPS = 4

Frame = Union[str, NDArray[np.uint8]]

_CAPTION_ROOM = 80  # pixels


def _observation_limits(rules: Rules, observer: Observer | None) -> NDArray[np.uint8]:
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
        self.limits = _observation_limits(rules, observer)
        self._dtype = np.dtype(dtype)

    def space(self) -> spaces.Box:
        if self._dtype == np.float32:
            return spaces.Box(0, 1, self.limits.shape, np.float32)
        return spaces.Box(0, self.limits, dtype=np.uint8)

    def observe(self, state: StateView, player: int) -> NDArray[Any]:
        if self.observer is None:
            return state.observe(player, self._dtype)
        observation: NDArray[Any] = self.observer.observe(state, player)
        if self._dtype == np.float32:
            observation = np.divide(observation, self.limits, dtype=np.float32)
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


class Screen:
    """Shows games in one of RENDER_MODES."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def render(self, render_mode: str | None, state: StateView, viewer: int) -> Frame:
        if render_mode is None:
            raise UsageError(f"to render, give the environment a render_mode: {RENDER_MODES}")
        if render_mode == "ansi":
            return state.text(viewer)
        picture = state.svg(viewer)
        return picture if render_mode == "svg" else self._pixels(picture)

    @cached_property
    def _size(self) -> tuple[int, int]:
        """A video's frames need one size, in multiples of 16, but a picture's caption may grow."""
        first = ElementTree.fromstring(self._rules.new_state(0).svg()).attrib
        width, height = int(first["width"]), int(first["height"]) + _CAPTION_ROOM
        return width + -width % 16, height + -height % 16

    def _pixels(self, picture: str) -> NDArray[np.uint8]:
        # Most programs never ask for a frame, even if their framework sets this mode.
        from PIL import Image, ImageOps
        from resvg_py import svg_to_bytes

        png = svg_to_bytes(picture, background="white", sans_serif_family="DejaVu Sans")
        image = Image.open(io.BytesIO(png)).convert("RGB")
        return np.array(ImageOps.pad(image, self._size, color="white", centering=(0.5, 0)))


def draw_seed(rng: np.random.Generator) -> int:
    return int(rng.integers(2**64, dtype=np.uint64))
