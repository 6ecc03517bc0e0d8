"""What happens in a game, as variants hear, amend and cause it. See docs/variants.md."""

from __future__ import annotations

import dataclasses
from enum import IntEnum

from ._ffi import lib


class EffectType(IntEnum):
    """Each game's header says which it has, and the members of an Effect that each uses."""

    ATTACK = lib.WG_EFFECT_ATTACK
    RESULT = lib.WG_EFFECT_RESULT
    LOSS = lib.WG_EFFECT_LOSS
    RESTORATION = lib.WG_EFFECT_RESTORATION
    RETREAT = lib.WG_EFFECT_RETREAT
    MOVE = lib.WG_EFFECT_MOVE
    MARK = lib.WG_EFFECT_MARK
    CAPTURE = lib.WG_EFFECT_CAPTURE
    BUILDING = lib.WG_EFFECT_BUILDING
    DRAW = lib.WG_EFFECT_DRAW
    DISCARD = lib.WG_EFFECT_DISCARD
    ARRIVAL = lib.WG_EFFECT_ARRIVAL
    REMOVAL = lib.WG_EFFECT_REMOVAL
    SCORE = lib.WG_EFFECT_SCORE
    END = lib.WG_EFFECT_END


@dataclasses.dataclass
class Effect:
    """Something that happens. A member that its type does not use is None."""

    type: EffectType
    player: int | None = None
    piece: int | None = None
    units: int = 0  # in 1776: a filter for the units in `cell`
    cell: int | None = None  # where it happens, or starts
    to: int | None = None  # where it leads, or is aimed
    kind: int | None = None  # of the card, unit, mark or works
    amount: int = 1  # where it may be amended, 0 cancels the effect
    result: int | None = None
    by_variant: bool = False  # whether `cause` brought it about at once, or started this attack
    rule: str | None = None  # the id that its events cite; by default the variant's first
