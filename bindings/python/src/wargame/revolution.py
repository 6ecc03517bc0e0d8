"""1776 for authors of variants: its hooks, and the functions they can call.

Player 0 is the British and player 1 the American. Units have no numbers: they are counted, by hex
and by Filter. A variant sees everything, so what it offers or tells the British must not depend on
a concealed stack. The names follow <wargame/1776.h>, whose man pages say more.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum, IntFlag
from typing import Final

from . import variant
from ._codecs import (
    BOOL,
    CONSTANT_TEXT,
    DIRECTIONS,
    INT,
    OPTIONAL,
    Struct,
    Value,
    answer,
    bit_set,
    hook,
    members_of,
)
from ._convert import integer, to_player, to_string
from ._ffi import lib
from .context import Context

BRITISH: Final[int] = lib.WG_AR_BRITISH
AMERICAN: Final[int] = lib.WG_AR_AMERICAN


class Direction(IntEnum):
    NE = lib.WG_AR_NE
    E = lib.WG_AR_E
    SE = lib.WG_AR_SE
    SW = lib.WG_AR_SW
    W = lib.WG_AR_W
    NW = lib.WG_AR_NW


class Kind(IntEnum):
    """The kinds of unit. The first six are counted in strength points (SP)."""

    BR = lib.WG_AR_BR
    TM = lib.WG_AR_TM
    IN = lib.WG_AR_IN
    CA = lib.WG_AR_CA
    RM = lib.WG_AR_RM
    FR = lib.WG_AR_FR
    ART = lib.WG_AR_ART
    SUP = lib.WG_AR_SUP
    MAG = lib.WG_AR_MAG
    DEC = lib.WG_AR_DEC
    LEADER = lib.WG_AR_LEADER


class Card(IntEnum):
    FRONTAL_ASSAULT = lib.WG_AR_FRONTAL_ASSAULT
    RECON_IN_FORCE = lib.WG_AR_RECON_IN_FORCE
    ENFILADE_LEFT = lib.WG_AR_ENFILADE_LEFT
    ENFILADE_RIGHT = lib.WG_AR_ENFILADE_RIGHT
    REFUSE_LEFT = lib.WG_AR_REFUSE_LEFT
    REFUSE_RIGHT = lib.WG_AR_REFUSE_RIGHT
    STAND_AND_DEFEND = lib.WG_AR_STAND_AND_DEFEND
    WITHDRAW = lib.WG_AR_WITHDRAW


class Hexside(IntEnum):
    PLAIN = lib.WG_AR_PLAIN
    BROOK = lib.WG_AR_BROOK
    RIVER = lib.WG_AR_RIVER
    FERRY = lib.WG_AR_FERRY
    WATER = lib.WG_AR_WATER


class Status(IntEnum):
    """The statuses of militia."""

    MIN = lib.WG_AR_STATUS_MIN
    AVG = lib.WG_AR_STATUS_AVG
    MAX = lib.WG_AR_STATUS_MAX


class Cause(IntEnum):
    """Why SP are lost."""

    BATTLE = lib.WG_AR_BY_BATTLE
    OVERRUN = lib.WG_AR_BY_OVERRUN
    RETREAT = lib.WG_AR_BY_RETREAT
    STRAGGLING = lib.WG_AR_BY_STRAGGLING
    FAILED_MARCH = lib.WG_AR_BY_FAILED_MARCH
    WINTER = lib.WG_AR_BY_WINTER
    DISBANDING = lib.WG_AR_BY_DISBANDING
    RECALL = lib.WG_AR_BY_RECALL


class Bars(IntFlag):
    """What can forbid an overrun, however strong the force."""

    ENTRENCHED = lib.WG_AR_BAR_ENTRENCHED
    MARCHING = lib.WG_AR_BAR_MARCHING


@dataclass(frozen=True)
class Filter:
    """Chooses among units. `a & b` passes those that pass both, as in SP & IN_FORT."""

    _ruled_out: int

    def __and__(self, other: Filter) -> Filter:
        return Filter(self._ruled_out | other._ruled_out)


def only(*kinds: Kind) -> Filter:
    """Passes units of these kinds."""
    return Filter(lib.WG_AR_NOBODY & ~sum({1 << Kind(kind) for kind in kinds}))


def owned_by(player: int) -> Filter:
    """Passes a player's units."""
    return Filter((lib.WG_AR_BRITISH_ONLY, lib.WG_AR_AMERICAN_ONLY)[to_player(player)])


EVERYBODY: Final = Filter(0)
NOBODY: Final = Filter(lib.WG_AR_NOBODY)
SP: Final = Filter(lib.WG_AR_SP)
REGULARS: Final = Filter(lib.WG_AR_REGULARS)
MILITIA: Final = Filter(lib.WG_AR_MILITIA)
IRREGULARS: Final = Filter(lib.WG_AR_IRREGULARS)
IN_FIELD: Final = Filter(lib.WG_AR_IN_FIELD)
ENTRENCHED: Final = Filter(lib.WG_AR_ENTRENCHED)
IN_FORT: Final = Filter(lib.WG_AR_IN_FORT)
OUTSIDE: Final = Filter(lib.WG_AR_OUTSIDE)  # in the field or entrenched


@dataclass(frozen=True)
class Subject:
    """What a hook is called about. Each hook lists the members that mean something."""

    side: int
    cell: int | None
    units: Filter  # passes the force in question, among the units in `cell`
    kind: int
    count: int
    area: int | None
    direction: int
    cause: int
    is_attacker: bool
    militia_strength: int  # these three are in quarters of an SP
    strength: int
    enemy_strength: int


@dataclass
class Sign:
    """What the British know of a concealed stack. Resampling is consistent with it."""

    fewest: int  # SP
    most: int
    fewest_in_field: int
    name: str | None  # of its class


def _bits(units: Filter, name: str = "units") -> int:
    if not isinstance(units, Filter):
        raise TypeError(f"{name} must be a Filter, not {type(units).__name__}")
    return integer(units._ruled_out, name)


_FILTER = Value(Filter, _bits)
_AREAS = bit_set(lib.WG_AR_MAX_AREAS)
_SUBJECT = Struct(Subject, cell=OPTIONAL, units=_FILTER, area=OPTIONAL, is_attacker=BOOL).shown()
_SIGN = Struct(Sign, name=CONSTANT_TEXT)


class Game(Context):
    """A game of 1776, as a hook sees it."""

    __slots__ = ()

    @property
    def active(self) -> int:
        """The side whose phase it is."""
        return self._ask(lib.wg_ar_game, lib.WG_AR_ACTIVE)

    @property
    def fleet_zone(self) -> int:
        """That of the French fleet, or 0; in an interphase, in the turn just ended."""
        return self._ask(lib.wg_ar_game, lib.WG_AR_FLEET_ZONE)

    @property
    def battle_cell(self) -> int | None:
        return self._find(lib.wg_ar_game, lib.WG_AR_BATTLE_HEX)

    @property
    def attacker(self) -> int | None:
        return self._find(lib.wg_ar_game, lib.WG_AR_ATTACKER)

    def areas(self) -> range:
        return range(self._ask(lib.wg_ar_game, lib.WG_AR_AREA_COUNT))

    def cells(self) -> range:
        return range(self._ask(lib.wg_ar_game, lib.WG_AR_HEX_COUNT))

    def cells_with(self, units: Filter) -> list[int]:
        """The cells that hold a unit that passes a filter."""
        cells: list[int] = []
        start = 0
        while (cell := self._ask(lib.wg_ar_next_hex, start, _bits(units))) >= start:
            cells.append(cell)
            start = cell + 1
        return cells

    def area_of(self, cell: int) -> int | None:
        return self._find(lib.wg_ar_hex, cell, lib.WG_AR_AREA)

    def area_named(self, name: str) -> int | None:
        return self._find(lib.wg_ar_area_named, to_string(name, "name"))

    def sea_zone(self, cell: int) -> int:
        """0 if the cell is not a port."""
        return self._ask(lib.wg_ar_hex, cell, lib.WG_AR_SEA_ZONE)

    def is_icebound(self, cell: int) -> bool:
        return self._test(lib.wg_ar_hex, cell, lib.WG_AR_IS_ICEBOUND)

    def is_concealed(self, cell: int) -> bool:
        return self._test(lib.wg_ar_hex, cell, lib.WG_AR_IS_CONCEALED)

    def hexside(self, cell: int, direction: int) -> Hexside:
        return Hexside(self._find(lib.wg_ar_hexside, cell, direction) or 0)

    def count(self, cell: int, units: Filter = EVERYBODY) -> int:
        """The units in a cell that pass a filter. Each SP is one."""
        return self._ask(lib.wg_ar_count, cell, _bits(units))

    def militia(self, player: int, area: int) -> int:
        """The SP of a side's militia whose home is an area, wherever they are."""
        return self._ask(lib.wg_ar_militia, player, area)

    def mp_left(self, cell: int, units: Filter) -> int:
        """The fewest MP that any unit of a force has left."""
        return self._ask(lib.wg_ar_mp_left, cell, _bits(units))

    def rating(self, cell: int, units: Filter) -> int:
        """That of a force's best leader, or 0."""
        return self._ask(lib.wg_ar_rating, cell, _bits(units))

    def exits(self, player: int, cell: int) -> set[int]:
        """The directions in which a player could leave a cell, whatever the cost."""
        return members_of(self._ask(lib.wg_ar_exits, player, cell))

    def confined(self, cell: int, units: Filter, to: int) -> int:
        """The SP of a force that an `areas` hook keeps out of another cell."""
        return self._ask(lib.wg_ar_confined, cell, _bits(units), to)

    def force(self, player: int) -> Filter:
        """A side's force in the battle that is being fought, or NOBODY."""
        return Filter(self._ask(lib.wg_ar_force, player))

    def card(self, player: int) -> Card | None:
        """The card that a side has chosen in this round."""
        card = self._find(lib.wg_ar_card, player)
        return None if card is None else Card(card)

    def retreat(self, player: int, to: int | None) -> None:
        """Takes a side's force out of the battle to an adjacent cell. None eliminates its SP."""
        self._call(lib.wg_ar_retreat, player, to)

    def expose(self, cell: int) -> None:
        """Shows the British that a concealed stack has no SP, if so, and removes its decoys."""
        self._call(lib.wg_ar_expose, cell)


class Variant(variant.Variant[Game]):
    """A house rule for 1776."""

    game = "1776"
    _context = Game
    _table = "wg_ar_hooks"

    @hook(_SUBJECT, answer(_AREAS))
    def areas(self, game: Game, subject: Subject, areas: set[int]) -> set[int] | None:
        """Question: which areas may a unit enter? Given side, kind, and area: its home."""

    @hook(_SUBJECT, answer(DIRECTIONS))
    def exits(self, game: Game, subject: Subject, directions: set[int]) -> set[int] | None:
        """Question: by which hexsides may a side leave a hex? Given side and cell."""

    @hook(_SUBJECT, answer(_FILTER))
    def blockers(self, game: Game, subject: Subject, units: Filter) -> Filter | None:
        """Question: which enemy SP stop a force as it enters? Given side and cell."""

    @hook(_SUBJECT, answer(Value(Bars)))
    def overrun_bars(self, game: Game, subject: Subject, bars: Bars) -> Bars | None:
        """Question: what forbids an overrun? Given side, cell and units."""

    @hook(_SUBJECT, answer(INT))
    def march_modifier(self, game: Game, subject: Subject, amount: int) -> int | None:
        """Question: what is added to a forced march's die, within 20? Given side, cell, units."""

    @hook(_SUBJECT, answer(BOOL))
    def must_march(self, game: Game, subject: Subject, must: bool) -> bool | None:
        """Question: must a forced march take a step or be lost? Given side, cell and units."""

    @hook(_SUBJECT, answer(INT))
    def spare_mp(self, game: Game, subject: Subject, mp: int) -> int | None:
        """Question: how many MP, up to 100, may a forced march add to pay for one last step?

        Given side, cell, units and direction.
        """

    @hook(_SUBJECT, answer(INT))
    def strength(self, game: Game, subject: Subject, quarters: int) -> int | None:
        """Question: how strong is a force in a round or an overrun, up to 1,000,000?

        Given side, cell, units, is_attacker, and the three strengths by the base rules.
        """

    @hook(_SUBJECT, answer(BOOL))
    def militia_penalty(self, game: Game, subject: Subject, suffers: bool) -> bool | None:
        """Question: does the militia penalty apply? Given side, cell, units, is_attacker."""

    @hook(_SUBJECT, answer(INT))
    def battle_modifier(self, game: Game, subject: Subject, amount: int) -> int | None:
        """Question: what is added to a round's die, within 20? Given the attacking force."""

    @hook(_SUBJECT, answer(BOOL))
    def uses_cards(self, game: Game, subject: Subject, uses: bool) -> bool | None:
        """Question: does a round use cards? Given the defender's side, cell and units."""

    @hook(_SUBJECT, answer(BOOL))
    def breaks_off(self, game: Game, subject: Subject, ends: bool) -> bool | None:
        """Question: does the round just fought end the battle? Given side and cell."""

    @hook(_SUBJECT, answer(_FILTER))
    def losers(self, game: Game, subject: Subject, units: Filter) -> Filter | None:
        """Question: which SP may be lost next? Given side, cell, units and cause."""

    @hook(_SUBJECT, answer(Value(Status)))
    def status(self, game: Game, subject: Subject, status: Status) -> Status | None:
        """Question: what is the new status of a side's militia? Given side and area."""

    @hook(_SUBJECT, answer(BOOL))
    def may_reinforce(self, game: Game, subject: Subject, may: bool) -> bool | None:
        """Question: may new units be placed with a garrison? Given side and cell."""

    @hook(_SUBJECT, _SIGN.changing("fewest", "most", "fewest_in_field", "name"))
    def sign(self, game: Game, subject: Subject, sign: Sign) -> Sign | None:
        """Question: what do the British know of a concealed stack? Narrow it, and keep it true.

        Given count, the true SP, and cell, which is None for a force on the move.
        """

    @hook(_SUBJECT)
    def set_up_ended(self, game: Game, subject: Subject) -> None:
        """Notification: both sides have set up."""

    @hook(_SUBJECT)
    def interphase_started(self, game: Game, subject: Subject) -> None:
        """Notification: an interphase has begun."""

    @hook(_SUBJECT)
    def interphase_ended(self, game: Game, subject: Subject) -> None:
        """Notification: it is over."""

    @hook(_SUBJECT)
    def stepped(self, game: Game, subject: Subject) -> None:
        """Notification: after a step and any overrun. Given side, cell, units, direction."""

    @hook(_SUBJECT)
    def battle_started(self, game: Game, subject: Subject) -> None:
        """Notification: a battle has begun. Given the attacker's side and the cell."""

    @hook(_SUBJECT)
    def battle_ending(self, game: Game, subject: Subject) -> None:
        """Notification: it is over, but for any capture. Given the same."""

    @hook(_SUBJECT)
    def lost(self, game: Game, subject: Subject) -> None:
        """Notification: SP were lost. Given side, cell, kind, count, cause, and area: their home.

        Like the next two, it comes in the middle of an update, and may only write fields and emit.
        """

    @hook(_SUBJECT)
    def hex_changed(self, game: Game, subject: Subject) -> None:
        """Notification: units in a hex have come, gone or changed posture. Given cell."""

    @hook(_SUBJECT)
    def stack_forgotten(self, game: Game, subject: Subject) -> None:
        """Notification: what the British were told of a stack no longer applies. Given cell."""
