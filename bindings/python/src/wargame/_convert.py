"""Checks Python's values on their way to C, and reads C's on their way back."""

from __future__ import annotations

import operator
import os
from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import DTypeLike

from ._ffi import ffi, lib
from .errors import ArgumentError

INT32_MIN = -(2**31)
INT32_MAX = 2**31 - 1


def integer(value: SupportsIndex, name: str, low: int = INT32_MIN, high: int = INT32_MAX) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not low <= number <= high:
        raise ArgumentError(f"{name} must be from {low} to {high}, not {number}")
    return number


def _someone(value: SupportsIndex, name: str, last: int) -> int:
    """The usual mistake is to pass `state.player` when it is nobody."""
    try:
        return integer(value, name, 0, last)
    except ArgumentError as error:
        nobody = {lib.WG_CHANCE: "chance is to act", lib.WG_GAME_OVER: "the game is over"}
        when = nobody.get(operator.index(value))
        if when is None:
            raise
        raise ArgumentError(f"{error}, which is a state's player when {when}") from None


def to_player(player: SupportsIndex) -> int:
    return _someone(player, "player", 1)


def to_viewer(viewer: SupportsIndex) -> int:
    return _someone(viewer, "viewer", lib.WG_REFEREE)


def to_seed(seed: SupportsIndex | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(8), "little")
    return integer(seed, "seed", 0, 2**64 - 1)


def to_threads(threads: SupportsIndex) -> int:
    return integer(threads, "threads", 1, lib.WG_MAX_THREADS)


def to_mode(explicit_chance: bool, ask_forced: bool, whole_moves: bool) -> int:
    chance: int = lib.WG_EXPLICIT_CHANCE if explicit_chance else 0
    forced: int = lib.WG_ASK_FORCED if ask_forced else 0
    whole: int = lib.WG_WHOLE_MOVES if whole_moves else 0
    return chance | forced | whole


def to_string(text: str, name: str) -> bytes:
    """For a parameter that ends at its first NUL."""
    if not isinstance(text, str):
        raise TypeError(f"{name} must be a str, not {type(text).__name__}")
    if "\0" in text:
        raise ArgumentError(f"{name} holds a NUL character")
    return text.encode()


def to_document(text: str | bytes) -> tuple[bytes, int]:
    """For a scenario, position or record, which C takes as a pointer and a length."""
    if not isinstance(text, (str, bytes)):
        raise TypeError(f"expected the text itself, as str or bytes, not {type(text).__name__}")
    data = text.encode() if isinstance(text, str) else bytes(memoryview(text))
    return data, len(data)


def from_string(chars: Any) -> str:
    return "" if chars == ffi.NULL else str(ffi.string(chars), "utf-8", "replace")


def observation_type(dtype: DTypeLike) -> np.dtype[Any]:
    if np.dtype(dtype) not in (np.uint8, np.float32):
        raise ArgumentError(f"observations are uint8 or float32, not {np.dtype(dtype)}")
    return np.dtype(dtype)


def to_output(array: Any, name: str, shape: tuple[int, ...], dtypes: Sequence[DTypeLike]) -> Any:
    """Points C at an array that it may fill. The pointer keeps the array alive."""
    if not isinstance(array, np.ndarray):
        raise TypeError(f"{name} must be a NumPy array, not {type(array).__name__}")
    array = np.asarray(array)  # a subclass could report another shape than its memory has
    if array.dtype not in dtypes:
        wanted = " or ".join(np.dtype(dtype).name for dtype in dtypes)
        raise ArgumentError(f"{name} must have the dtype {wanted}, not {array.dtype}")
    if array.shape != shape:
        raise ArgumentError(f"{name} must have the shape {shape}, not {array.shape}")
    if not array.flags.carray:
        raise ArgumentError(f"{name} must be C-contiguous, aligned and writeable")
    return ffi.from_buffer(_C_ARRAYS[array.dtype], array)


FLAG_TYPES = (np.bool_, np.int8, np.uint8)

# By dtype, not by its letter: that names a C type, and int32 may be an int or a long.
_C_ARRAYS: dict[np.dtype[Any], str] = {
    **dict.fromkeys(map(np.dtype, FLAG_TYPES), "uint8_t[]"),
    np.dtype(np.int32): "int32_t[]",
    np.dtype(np.float32): "float[]",
}
