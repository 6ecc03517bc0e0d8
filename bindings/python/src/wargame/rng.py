"""The library's random number generator."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, SupportsIndex, TypeVar

from ._convert import integer, to_seed
from ._ffi import ffi, lib
from .errors import ArgumentError

Item = TypeVar("Item")


class Rng:
    """A xoshiro256** generator, which gives the same numbers in every language and release."""

    __slots__ = ("_pointer",)

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        self._pointer = ffi.new("wg_rng *")
        lib.wg_rng_seed(self._pointer, to_seed(seed))

    @classmethod
    def _copy_of(cls, pointer: Any) -> Rng:
        rng = cls.__new__(cls)
        rng._pointer = ffi.new("wg_rng *", pointer[0])
        return rng

    def next64(self) -> int:
        """Draws 64 random bits."""
        return int(lib.wg_rng_next(self._pointer))

    def below(self, bound: SupportsIndex) -> int:
        """Draws a number from 0 to `bound` - 1, without bias."""
        return int(lib.wg_rng_below(self._pointer, integer(bound, "bound", 1)))

    def choice(self, items: Sequence[Item]) -> Item:
        """Picks one of the items."""
        if len(items) == 0:
            raise ArgumentError("there is nothing to choose from")
        return items[self.below(len(items))]

    def __getstate__(self) -> list[int]:
        return list(self._pointer.words)

    def __setstate__(self, words: list[int]) -> None:
        self._pointer = ffi.new("wg_rng *", [words])
