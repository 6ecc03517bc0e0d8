"""1776 for authors of variants: its hooks, and the functions they can call.

Player 0 is the British and player 1 the American. Units have no numbers: they are counted, by hex
and by Filter. A variant sees everything, so what it offers or tells the British must not depend on
a concealed stack. The names follow <wargame/1776.h>, whose man pages say more.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum, IntFlag
from typing import Final, NamedTuple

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
    VARIANT = lib.WG_AR_BY_VARIANT


class Bars(IntFlag):
    """What can forbid an overrun, however strong the force."""

    ENTRENCHED = lib.WG_AR_BAR_ENTRENCHED
    MARCHING = lib.WG_AR_BAR_MARCHING


class AttackKind(IntEnum):
    """The kinds of attack."""

    BATTLE = lib.WG_AR_BATTLE
    ASSAULT = lib.WG_AR_ASSAULT
    COUNTERATTACK = lib.WG_AR_COUNTERATTACK
    OVERRUN = lib.WG_AR_OVERRUN


class Outcome(IntEnum):
    """How an attack ended. The winner alone has a force left, or else lost fewer SP."""

    ATTACKER_WON = lib.WG_AR_ATTACKER_WON
    DEFENDER_WON = lib.WG_AR_DEFENDER_WON
    DRAWN = lib.WG_AR_DRAWN
    CANCELLED = lib.WG_AR_CANCELLED


class MoveKind(IntEnum):
    """The kinds of move. A variant causes a transfer."""

    STEP = lib.WG_AR_STEP
    FORCED_MARCH = lib.WG_AR_FORCED_MARCH
    VOYAGE = lib.WG_AR_VOYAGE
    TRANSFER = lib.WG_AR_TRANSFER


class Mark(IntEnum):
    """The kinds of mark."""

    TO_FIELD = lib.WG_AR_TO_FIELD
    TO_ENTRENCHMENT = lib.WG_AR_TO_ENTRENCHMENT
    TO_FORT = lib.WG_AR_TO_FORT
    STOP = lib.WG_AR_STOP
    RELEASE = lib.WG_AR_RELEASE


class Capture(IntEnum):
    """The kinds of capture. A town's is only heard, when the British gain or lose control."""

    EQUIPMENT = lib.WG_AR_TAKE_EQUIPMENT
    FORT = lib.WG_AR_TAKE_FORT
    COMMERCE = lib.WG_AR_TAKE_COMMERCE
    TOWN = lib.WG_AR_TAKE_TOWN


class Building(IntEnum):
    """The kinds of building."""

    FORT = lib.WG_AR_FORT
    MAGAZINE = lib.WG_AR_MAGAZINE
    RAZING = lib.WG_AR_RAZING
    ENTRENCHMENT = lib.WG_AR_ENTRENCHMENT


class Phase(IntEnum):
    """The first three belong to both sides."""

    SET_UP = lib.WG_AR_PHASE_SET_UP
    INTERPHASE = lib.WG_AR_PHASE_INTERPHASE
    FLEET = lib.WG_AR_PHASE_FLEET
    ARRIVAL = lib.WG_AR_PHASE_ARRIVAL
    BUILD = lib.WG_AR_PHASE_BUILD
    SEA = lib.WG_AR_PHASE_SEA
    MOVE = lib.WG_AR_PHASE_MOVE
    MARCH = lib.WG_AR_PHASE_MARCH
    COMBAT = lib.WG_AR_PHASE_COMBAT


# A loss in the combat table is a number of SP, or one of these.
LOSE_HALF: Final[int] = lib.WG_AR_LOSE_HALF
LOSE_ALL: Final[int] = lib.WG_AR_LOSE_ALL


class Result(NamedTuple):
    """A cell of the combat table. An Effect holds it as `int(result)`."""

    attacker_loss: int
    defender_loss: int

    @classmethod
    def of(cls, number: int) -> Result:
        return cls(number % 256, number // 256)

    def __int__(self) -> int:
        return self.attacker_loss + 256 * self.defender_loss


class Odds(NamedTuple):
    attack: int  # in quarters of an SP, as is the next
    defence: int
    column: int | None  # None if the attack is too weak
    modifier: int  # all that is added to the die, except for cards


@dataclass(frozen=True)
class Filter:
    """Chooses among units. `a & b` passes those that pass both, as in SP & IN_FORT.

    An Effect holds one as `int(units)`, and `Filter(effect.units)` gives it back.
    """

    _ruled_out: int

    def __and__(self, other: Filter) -> Filter:
        return Filter(self._ruled_out | other._ruled_out)

    def __int__(self) -> int:
        return self._ruled_out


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
NOT_STOPPED: Final = Filter(lib.WG_AR_NOT_STOPPED)
NOT_LANDED: Final = Filter(lib.WG_AR_NOT_LANDED)
NOT_RETREATED: Final = Filter(lib.WG_AR_NOT_RETREATED)
NOT_DUG_IN: Final = Filter(lib.WG_AR_NOT_DUG_IN)
PICKED: Final = Filter(lib.WG_AR_PICKED)  # into the force that is moving or attacking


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
_CARDS = bit_set(len(Card))
_WORKS = bit_set(len(Building))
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

    @property
    def round(self) -> int:
        """That of the battle, from 1; 0 before the first."""
        return self._ask(lib.wg_ar_game, lib.WG_AR_ROUND)

    @property
    def drew_supply(self) -> bool:
        """Whether the attacker did, for this battle."""
        return self._test(lib.wg_ar_game, lib.WG_AR_DREW_SUPPLY)

    @property
    def year(self) -> int:
        return self._ask(lib.wg_ar_game, lib.WG_AR_YEAR)

    @property
    def month(self) -> int:
        """From 1."""
        return self._ask(lib.wg_ar_game, lib.WG_AR_MONTH)

    @property
    def is_winter(self) -> bool:
        return self._test(lib.wg_ar_game, lib.WG_AR_IS_WINTER)

    @property
    def turn(self) -> int:
        """From 1."""
        return self._ask(lib.wg_ar_game, lib.WG_AR_TURN)

    @property
    def turns_left(self) -> int:
        """After this one."""
        return self._ask(lib.wg_ar_game, lib.WG_AR_TURNS_LEFT)

    @property
    def interphase_area(self) -> int | None:
        """The area whose turn it is in an interphase."""
        return self._find(lib.wg_ar_game, lib.WG_AR_INTERPHASE_AREA)

    @property
    def has_france(self) -> bool:
        return self._test(lib.wg_ar_game, lib.WG_AR_HAS_FRANCE)

    @property
    def successes(self) -> int:
        """Major American ones."""
        return self._ask(lib.wg_ar_game, lib.WG_AR_SUCCESSES)

    @property
    def lift_left(self) -> int:
        """That of the active side."""
        return self._ask(lib.wg_ar_game, lib.WG_AR_LIFT_LEFT)

    @property
    def decoys_left(self) -> int:
        return self._ask(lib.wg_ar_game, lib.WG_AR_DECOYS_LEFT)

    @property
    def contender(self) -> int:
        """The side that must meet its terms at the end."""
        return self._ask(lib.wg_ar_game, lib.WG_AR_CONTENDER)

    @property
    def battle_kind(self) -> AttackKind | None:
        kind = self._find(lib.wg_ar_game, lib.WG_AR_BATTLE_KIND)
        return None if kind is None else AttackKind(kind)

    @property
    def phase(self) -> Phase | None:
        phase = self._find(lib.wg_ar_game, lib.WG_AR_PHASE)
        return None if phase is None else Phase(phase)

    def losses(self, player: int) -> int:
        """The SP that a side has lost in combat."""
        what = (lib.WG_AR_BRITISH_LOSSES, lib.WG_AR_AMERICAN_LOSSES)[to_player(player)]
        return self._ask(lib.wg_ar_game, what)

    def score(self, player: int) -> int:
        """A side's strategic towns, as a view counts them."""
        what = (lib.WG_AR_BRITISH_SCORE, lib.WG_AR_AMERICAN_SCORE)[to_player(player)]
        return self._ask(lib.wg_ar_game, what)

    def at_sea(self, player: int) -> int:
        """The SP of a side's that wait to land, or have sailed to a sea zone."""
        what = (lib.WG_AR_BRITISH_AT_SEA, lib.WG_AR_AMERICAN_AT_SEA)[to_player(player)]
        return self._ask(lib.wg_ar_game, what)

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

    def sighted_sp(self, cell: int) -> int | None:
        """The SP that the British know a concealed stack to have."""
        return self._find(lib.wg_ar_hex, cell, lib.WG_AR_SIGHTED_SP)

    def is_in_play(self, cell: int) -> bool:
        return self._test(lib.wg_ar_hex, cell, lib.WG_AR_IS_IN_PLAY)

    def terrain(self, cell: int) -> int:
        return self._ask(lib.wg_ar_hex, cell, lib.WG_AR_TERRAIN)

    def cover(self, cell: int) -> int:
        """What a cell's terrain adds to a battle's die."""
        return self._ask(lib.wg_ar_hex, cell, lib.WG_AR_COVER)

    def may_entrench(self, cell: int) -> bool:
        return self._test(lib.wg_ar_hex, cell, lib.WG_AR_MAY_ENTRENCH)

    def is_town(self, cell: int) -> bool:
        return self._test(lib.wg_ar_hex, cell, lib.WG_AR_IS_TOWN)

    def is_strategic(self, cell: int) -> bool:
        return self._test(lib.wg_ar_hex, cell, lib.WG_AR_IS_STRATEGIC)

    def has_commerce(self, cell: int) -> bool:
        return self._test(lib.wg_ar_hex, cell, lib.WG_AR_HAS_COMMERCE)

    def was_fought(self, cell: int) -> bool:
        """Whether the active side has declared its battle there."""
        return self._test(lib.wg_ar_hex, cell, lib.WG_AR_WAS_FOUGHT)

    def fort_owner(self, cell: int) -> int | None:
        return self._find(lib.wg_ar_hex, cell, lib.WG_AR_FORT_OWNER)

    def controller_of(self, cell: int) -> int | None:
        return self._find(lib.wg_ar_hex, cell, lib.WG_AR_CONTROLLER)

    def has_supply(self, player: int, cell: int) -> bool:
        """Whether a side has a source of supply in a cell."""
        what = (lib.WG_AR_BRITISH_SUPPLY, lib.WG_AR_AMERICAN_SUPPLY)[to_player(player)]
        return self._test(lib.wg_ar_hex, cell, what)

    def step_cost(self, cell: int, direction: int) -> int | None:
        """The MP of a step out of a cell, or None if the hexside is impassable."""
        return self._find(lib.wg_ar_hex, cell, lib.WG_AR_STEP_COST + Direction(direction))

    def terrain_named(self, name: str) -> int | None:
        return self._find(lib.wg_ar_terrain_named, to_string(name, "name"))

    def british_count(self, area: int) -> int:
        """The strategic towns that the British held in an area at the last interphase."""
        return self._ask(lib.wg_ar_area, area, lib.WG_AR_BRITISH_COUNT)

    def status(self, player: int, area: int) -> Status | None:
        """That of a side's militia, or None before the first interphase."""
        what = (lib.WG_AR_TORY_STATUS, lib.WG_AR_REBEL_STATUS)[to_player(player)]
        status = self._find(lib.wg_ar_area, area, what)
        return None if status is None else Status(status)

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

    def odds(self, player: int, cell: int) -> Odds:
        """Those of the player's battle in a cell, or else of an attack by his field units."""
        return Odds(
            self._ask(lib.wg_ar_odds, player, cell, lib.WG_AR_ATTACK_STRENGTH),
            self._ask(lib.wg_ar_odds, player, cell, lib.WG_AR_DEFENCE_STRENGTH),
            self._find(lib.wg_ar_odds, player, cell, lib.WG_AR_COLUMN),
            self._ask(lib.wg_ar_odds, player, cell, lib.WG_AR_MODIFIER),
        )

    def result(self, column: int, total: int) -> Result:
        """Looks up the combat table. `total` is the die with its modifiers."""
        return Result.of(self._ask(lib.wg_ar_result, column, total))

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

        Given count, the true SP, and cell, which is None for a force on the move or at sea.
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

    @hook(_SUBJECT, answer(BOOL), since="1.1")
    def is_supplied(self, game: Game, subject: Subject, supplied: bool) -> bool | None:
        """Question: has a force a source of supply? Given side, cell and units."""

    @hook(_SUBJECT, answer(BOOL), since="1.1")
    def has_control(self, game: Game, subject: Subject, controls: bool) -> bool | None:
        """Question: does a side control a hex? Given side and cell."""

    @hook(_SUBJECT, answer(_CARDS), since="1.1")
    def playable_cards(self, game: Game, subject: Subject, cards: set[int]) -> set[int] | None:
        """Question: which cards, at least one, may a side play? Given side and cell."""

    @hook(_SUBJECT, answer(_WORKS), since="1.1")
    def allowed_works(self, game: Game, subject: Subject, works: set[int]) -> set[int] | None:
        """Question: which kinds of Building may a side choose from? Given side and cell."""

    @hook(_SUBJECT, answer(_FILTER), since="1.1")
    def guards(self, game: Game, subject: Subject, units: Filter) -> Filter | None:
        """Question: which enemy SP keep unescorted equipment out of a hex? Given side and cell.

        If there are none, it may enter, and is not captured until land movement ends.
        """

    @hook(_SUBJECT, answer(BOOL), since="1.1")
    def bears_winter(self, game: Game, subject: Subject, bears: bool) -> bool | None:
        """Question: may an area's winter reduction fall in a hex? Given side, cell and area."""
