"""A variant's state, which the library copies, hashes, hides and saves with each game."""

from __future__ import annotations

from enum import IntEnum
from typing import Any, NoReturn, overload

from ._ffi import lib
from .context import current
from .errors import UsageError


class Per(IntEnum):
    """What an array has a value for. Its index is player * count + n for SIDE."""

    GAME = lib.WG_PER_GAME
    SIDE = lib.WG_PER_SIDE
    PIECE = lib.WG_PER_PIECE
    CELL = lib.WG_PER_CELL


class FieldBase:
    """What Field and FieldArray share."""

    def __init__(
        self,
        min: int = 0,
        max: int = 1,
        initial: int | None = None,
        *,
        per: Per = Per.GAME,
        count: int = 1,
        value_names: str | None = None,
        each_turn: bool = False,
        secret: bool = False,
        unlisted: bool = False,
        borrowed: bool = False,
        reveals: bool = False,
    ) -> None:
        self.min, self.max = min, max
        self.initial = min if initial is None else initial
        self.per, self.count = per, count
        self.value_names = value_names
        self.flags = (
            (lib.WG_FIELD_EACH_TURN if each_turn else 0)
            | (lib.WG_FIELD_SECRET if secret else 0)
            | (lib.WG_FIELD_UNLISTED if unlisted else 0)
            | (lib.WG_FIELD_BORROWED if borrowed else 0)
            | (lib.WG_FIELD_REVEALS if reveals else 0)
        )

    def _use(self, function: Any, *args: int) -> Any:
        context = current()
        if self not in context._variant.fields:
            raise UsageError("a field can be used only in the hooks of its own variant")
        return context._call(function, context._variant.fields.index(self), *args)


class Field(FieldBase):
    """A number from `min` to `max`, which hooks read and write as an attribute of `self`.

    It starts as `initial`, or else `min`, and goes back to that after every turn if it is
    `each_turn`. `value_names` are words for its values, such as "none light thick". Only the
    referee's view lists one that is `unlisted`. Variants that declare an identical field share it,
    and one that is `borrowed` keeps its initial value while its owner is off. While a piece's
    value of one that `reveals` is not the initial one, both players see its `secret` fields.
    """

    def __set_name__(self, owner: type, name: str) -> None:
        if self.per != Per.GAME or self.count != 1:
            raise TypeError(f"{name} has several values, so it must be a FieldArray")

    @overload
    def __get__(self, variant: None, owner: type) -> Field: ...
    @overload
    def __get__(self, variant: object, owner: type) -> int: ...
    def __get__(self, variant: object, owner: type) -> Field | int:
        return self if variant is None else int(self._use(lib.wg_field_get, 0))

    def __set__(self, variant: object, value: int) -> None:
        self._use(lib.wg_field_set, 0, value)


class FieldArray(FieldBase):
    """As Field, but with a value `per` side, piece or cell, or `count` of them: self.name[index].

    Only a side, or a piece's owner, sees its value in one that is `secret`.
    """

    __iter__ = None  # it has no length, and so __getitem__ would go on for ever

    def __getitem__(self, index: int) -> int:
        return int(self._use(lib.wg_field_get, index))

    def __setitem__(self, index: int, value: int) -> None:
        self._use(lib.wg_field_set, index, value)

    def __set__(self, variant: object, value: NoReturn) -> None:
        raise AttributeError("set a FieldArray's values one by one")
