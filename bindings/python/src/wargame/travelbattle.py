"""TravelBattle for authors of variants: its hooks, and the functions they can call.

Player 0 is Red and player 1 is Blue. A piece is a unit or a brigadier: Red's are numbered from 0
and Blue's from 32. The names follow <wargame/travelbattle.h>, whose man pages say more.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum

from . import variant
from ._codecs import BOOL, CELLS, INT, Struct, Value, answer, bit_set, hook, members_of
from ._convert import to_string
from ._ffi import lib
from .context import Context


class Direction(IntEnum):
    """North is Blue's side."""

    N = lib.WG_TB_N
    NE = lib.WG_TB_NE
    E = lib.WG_TB_E
    SE = lib.WG_TB_SE
    S = lib.WG_TB_S
    SW = lib.WG_TB_SW
    W = lib.WG_TB_W
    NW = lib.WG_TB_NW


class Terrain(IntEnum):
    """The last two are cover."""

    OPEN = lib.WG_TB_OPEN
    FIELD = lib.WG_TB_FIELD
    HILL = lib.WG_TB_HILL
    WOODS = lib.WG_TB_WOODS
    BUILT_UP = lib.WG_TB_BUILT_UP


class Arm(IntEnum):
    INFANTRY = lib.WG_TB_INFANTRY
    CAVALRY = lib.WG_TB_CAVALRY
    ARTILLERY = lib.WG_TB_ARTILLERY
    BRIGADIER = lib.WG_TB_BRIGADIER
    OTHER = lib.WG_TB_OTHER


class Mark(IntEnum):
    TURNED = lib.WG_TB_TURNED
    SQUARE = lib.WG_TB_SQUARE
    MOVED = lib.WG_TB_MOVED
    ACTED = lib.WG_TB_ACTED
    OUT_OF_COMMAND = lib.WG_TB_OUT_OF_COMMAND
    FIRED = lib.WG_TB_FIRED
    FIGHTING = lib.WG_TB_FIGHTING
    RE_ROLLED = lib.WG_TB_RE_ROLLED
    ENGAGED = lib.WG_TB_ENGAGED
    RETREATING = lib.WG_TB_RETREATING
    RESERVE = lib.WG_TB_RESERVE


class RollKind(IntEnum):
    """The `kind` of a RESULT, and with the first two of an ATTACK."""

    SHOT = lib.WG_TB_SHOT
    FIGHT = lib.WG_TB_FIGHT
    TO_HIT = lib.WG_TB_TO_HIT
    RALLY = lib.WG_TB_RALLY


class Result(IntEnum):
    """The `result` of an effect. PUSH_BACK and RETREAT are also the amounts of a RETREAT."""

    NONE = lib.WG_TB_NO_RESULT
    PUSH_BACK = lib.WG_TB_PUSH_BACK
    RETREAT = lib.WG_TB_RETREAT
    DESTROYED = lib.WG_TB_DESTROYED
    ATTACKER_PUSH_BACK = lib.WG_TB_ATTACKER_PUSH_BACK
    ATTACKER_RETREAT = lib.WG_TB_ATTACKER_RETREAT
    ATTACKER_DESTROYED = lib.WG_TB_ATTACKER_DESTROYED
    FAILED = lib.WG_TB_FAILED
    PASSED = lib.WG_TB_PASSED


class Phase(IntEnum):
    SET_UP = lib.WG_TB_SET_UP
    MOVE = lib.WG_TB_MOVE_PHASE
    ARTILLERY = lib.WG_TB_ARTILLERY_PHASE
    FIGHT = lib.WG_TB_FIGHT_PHASE
    RETREAT = lib.WG_TB_RETREAT_PHASE


@dataclass
class Move:
    """The parameters of one move. A variant may change all but `piece` and `origin`."""

    piece: int
    origin: int
    allowance: int  # in steps, from 1 to 9
    road_step: bool  # it may take one more from road to road
    yielding: set[int]  # enemies whose cell it may enter; clear away any unit added, from `moved`


@dataclass
class Fire:
    """The parameters of a gun's fire. A variant may change all but `gun`."""

    gun: int
    range: int  # from 0 to 20
    after_moving: bool


@dataclass
class Shot:
    """A roll to hit. A variant may change `highest`."""

    gun: int
    to: int
    distance: int
    highest: int  # a die above this misses, whatever is added to it; from 0 to 6


_PIECES = bit_set(lib.WG_TB_MAX_PIECES)
_MOVE = Struct(Move, road_step=BOOL, yielding=_PIECES)


class Game(Context):
    """A game of TravelBattle, as a hook sees it."""

    __slots__ = ()

    @property
    def turn(self) -> int:
        """Counts players' turns from 1; 0 during set-up."""
        return self._ask(lib.wg_tb_game, lib.WG_TB_TURN)

    @property
    def active(self) -> int:
        """Whose turn it is."""
        return self._ask(lib.wg_tb_game, lib.WG_TB_ACTIVE)

    @property
    def attacker(self) -> int:
        """The active player, except during an attack that a variant has caused."""
        return self._ask(lib.wg_tb_game, lib.WG_TB_ATTACKER)

    @property
    def phase(self) -> Phase | None:
        """None once the game is over."""
        phase = self._find(lib.wg_tb_game, lib.WG_TB_PHASE)
        return None if phase is None else Phase(phase)

    @property
    def turn_cap(self) -> int:
        return self._ask(lib.wg_tb_game, lib.WG_TB_TURN_CAP)

    @property
    def rows(self) -> int:
        return self._ask(lib.wg_tb_game, lib.WG_TB_ROWS)

    @property
    def deploy_rows(self) -> int:
        return self._ask(lib.wg_tb_game, lib.WG_TB_DEPLOY_ROWS)

    def score(self, player: int) -> int:
        """The enemy brigades that a player has broken."""
        return self._ask(lib.wg_tb_game, lib.WG_TB_BLUE_SCORE if player else lib.WG_TB_RED_SCORE)

    def goal(self, player: int) -> int:
        """The score at which a player wins."""
        return self._ask(lib.wg_tb_game, lib.WG_TB_BLUE_GOAL if player else lib.WG_TB_RED_GOAL)

    def cell_of(self, piece: int) -> int | None:
        """None if the piece is off the field."""
        return self._find(lib.wg_tb_piece, piece, lib.WG_TB_CELL)

    def side_of(self, piece: int) -> int | None:
        """Like the next few, it is None if no piece in play has that number."""
        return self._find(lib.wg_tb_piece, piece, lib.WG_TB_SIDE)

    def arm_of(self, piece: int) -> Arm | None:
        arm = self._find(lib.wg_tb_piece, piece, lib.WG_TB_ARM)
        return None if arm is None else Arm(arm)

    def kind_of(self, piece: int) -> int | None:
        """As kind_named numbers it."""
        return self._find(lib.wg_tb_piece, piece, lib.WG_TB_KIND)

    def brigade_of(self, piece: int) -> int | None:
        """From 1; 0 for an independent unit."""
        return self._find(lib.wg_tb_piece, piece, lib.WG_TB_BRIGADE)

    def allowance_of(self, piece: int) -> int | None:
        """Like the next three, it is its kind's, as in TB-14."""
        return self._find(lib.wg_tb_piece, piece, lib.WG_TB_ALLOWANCE)

    def range_of(self, piece: int) -> int | None:
        return self._find(lib.wg_tb_piece, piece, lib.WG_TB_RANGE)

    def rallies_on(self, piece: int) -> int | None:
        return self._find(lib.wg_tb_piece, piece, lib.WG_TB_RALLIES_ON)

    def re_rolls(self, piece: int) -> bool:
        return self._find(lib.wg_tb_piece, piece, lib.WG_TB_RE_ROLLS) == 1

    def leader_of(self, piece: int) -> int | None:
        """Its brigadier."""
        return self._find(lib.wg_tb_piece, piece, lib.WG_TB_LEADER)

    def is_cut_off(self, piece: int) -> bool:
        """Whether an enemy unit is behind it."""
        return self._find(lib.wg_tb_piece, piece, lib.WG_TB_CUT_OFF) == 1

    def die_of(self, piece: int) -> int | None:
        """The die that counts for it in the present fight, once it has rolled."""
        return self._find(lib.wg_tb_piece, piece, lib.WG_TB_DIE) or None

    def queue_of(self, piece: int) -> int | None:
        """Its place among those that are retreating; the lowest rallies first."""
        return self._find(lib.wg_tb_piece, piece, lib.WG_TB_QUEUE) or None

    def cell_left_by(self, piece: int) -> int | None:
        """The cell from which it is retreating."""
        return self._find(lib.wg_tb_piece, piece, lib.WG_TB_LEFT)

    def in_command(self, player: int) -> set[int]:
        """A player's units that are in continuity as they stand."""
        return members_of(self._ask(lib.wg_tb_pieces, lib.WG_TB_IN_COMMAND, player))

    def ready(self, player: int) -> set[int]:
        """A player's pieces that may still act in this move phase."""
        return members_of(self._ask(lib.wg_tb_pieces, lib.WG_TB_READY, player))

    def contacts(self, unit: int) -> set[int]:
        """The enemies that a unit is fighting, or has still to fight."""
        return members_of(self._ask(lib.wg_tb_pieces, lib.WG_TB_CONTACTS, unit))

    def targets(self, gun: int) -> set[int]:
        """The enemies at which a gun could fire, if it has not yet."""
        return members_of(self._ask(lib.wg_tb_pieces, lib.WG_TB_TARGETS, gun))

    def pieces(
        self,
        *,
        side: int | None = None,
        arm: Arm | None = None,
        kind: int | None = None,
        brigade: int | None = None,
        cell: int | None = None,
        beside: int | None = None,
        mark: Mark | None = None,
    ) -> set[int]:
        """The pieces in play that meet every condition given."""
        conditions = {
            lib.WG_TB_SIDE: side,
            lib.WG_TB_ARM: arm,
            lib.WG_TB_KIND: kind,
            lib.WG_TB_BRIGADE: brigade,
            lib.WG_TB_CELL: cell,
            lib.WG_TB_BESIDE: beside,
            lib.WG_TB_MARK: mark,
        }
        bits = sum(self._ask(lib.wg_tb_pieces, lib.WG_TB_SIDE, player) for player in (0, 1))
        for what, which in conditions.items():
            if which is not None:
                bits &= self._ask(lib.wg_tb_pieces, what, which)
        return members_of(bits)

    def terrain_at(self, cell: int) -> Terrain:
        return Terrain(self._find(lib.wg_tb_terrain_at, cell) or 0)

    def has_road(self, cell: int) -> bool:
        return self._test(lib.wg_tb_cell, cell, lib.WG_TB_ROAD)

    def column_of(self, cell: int) -> int:
        """From 0 in the west."""
        return self._ask(lib.wg_tb_cell, cell, lib.WG_TB_COLUMN)

    def row_of(self, cell: int) -> int:
        """From 0 at Red's home row."""
        return self._ask(lib.wg_tb_cell, cell, lib.WG_TB_ROW)

    def sees(self, piece: int, cell: int) -> bool:
        return self._test(lib.wg_tb_toward, piece, cell, lib.WG_TB_SEES)

    def reaches(self, piece: int, cell: int) -> bool:
        """Whether a move could end there, were the piece free to move."""
        return self._test(lib.wg_tb_toward, piece, cell, lib.WG_TB_REACHES)

    def hits(self, gun: int, cell: int) -> int:
        """How many faces of a gun's die would hit, whatever its range and sight."""
        return self._ask(lib.wg_tb_toward, gun, cell, lib.WG_TB_HITS)

    def dice(self, unit: int, cell: int) -> int:
        """How many a unit would roll against the enemy units in a cell."""
        return self._ask(lib.wg_tb_toward, unit, cell, lib.WG_TB_DICE)

    def modifier(self, unit: int, cell: int) -> int:
        """What variants would add to that roll."""
        return self._ask(lib.wg_tb_toward, unit, cell, lib.WG_TB_MODIFIER)

    def kind_named(self, name: str) -> int | None:
        return self._find(lib.wg_tb_kind_named, to_string(name, "name"))

    def has_room(self, piece: int, cell: int | None) -> bool:
        """Whether a cell's terrain and occupants leave room for a piece that is elsewhere."""
        return self._test(lib.wg_tb_has_room, piece, cell)

    def modify(self, amount: int, rule: str, reason: str) -> None:
        """Adds from -6 to 6 to a roll, from `aim`, `fight_dice` or `weigh_roll`."""
        self._call(lib.wg_tb_modify, amount, self._constant(rule), self._constant(reason))

    def second_die(self, rule: str, reason: str) -> None:
        """Gives a unit a second die, from `fight_dice`."""
        self._call(lib.wg_tb_second_die, self._constant(rule), self._constant(reason))

    def place(self, piece: int, cell: int) -> None:
        """Moves a piece that is on the field to any cell that has room for it."""
        self._call(lib.wg_tb_place, piece, cell)

    def destroy(self, unit: int, rules: str) -> None:
        """Destroys a unit that is on the field, which may break its brigade and end the game."""
        self._call(lib.wg_tb_destroy, unit, self._constant(rules))

    def refit(self, unit: int, kind: int, brigade: int) -> None:
        """Changes a unit's kind and brigade, during set-up."""
        self._call(lib.wg_tb_refit, unit, kind, brigade)

    def enlist(self, player: int, kind: int, brigade: int) -> int | None:
        """Adds a unit to a brigade during set-up, unless the player has 32 pieces."""
        return self._find(lib.wg_tb_enlist, player, kind, brigade)


class Variant(variant.Variant[Game]):
    """A house rule for TravelBattle."""

    game = "travelbattle"
    _context = Game
    _table = "wg_tb_hooks"

    @hook(INT)
    def mustered(self, game: Game, player: int) -> None:
        """Notification: a player's brigades are formed. Now is the time to refit and enlist."""

    @hook(INT)
    def turn_started(self, game: Game, player: int) -> None:
        """Notification: continuity has been judged, and a player is about to move."""

    @hook(answer(_PIECES))
    def ready(self, game: Game, pieces: set[int]) -> set[int] | None:
        """Question: which pieces may still move or change formation? Only take them out."""

    @hook(_MOVE.changing("allowance", "road_step", "yielding"))
    def plan_move(self, game: Game, move: Move) -> Move | None:
        """Question: what are the parameters of a piece's move?"""

    @hook(INT, INT)
    def moved(self, game: Game, piece: int, origin: int) -> None:
        """Notification: it has moved, by its owner's choice."""

    @hook(answer(_PIECES))
    def obstacles(self, game: Game, units: set[int]) -> set[int] | None:
        """Question: which units block a line of sight? Only take them out."""

    @hook(Struct(Fire, after_moving=BOOL).changing("range", "after_moving"))
    def plan_fire(self, game: Game, fire: Fire) -> Fire | None:
        """Question: what are the parameters of a gun's fire? Explain its range with game.cite."""

    @hook(INT, answer(_PIECES))
    def exposed(self, game: Game, gun: int, units: set[int]) -> set[int] | None:
        """Question: which enemy units can its fire harm? Only take them out."""

    @hook(Struct(Shot).changing("highest"))
    def aim(self, game: Game, shot: Shot) -> Shot | None:
        """Question: what does a shot need? Add to the roll with game.modify."""

    @hook(INT)
    def fights_starting(self, game: Game, player: int) -> None:
        """Notification: the fight phase has begun, and contacts are about to be listed."""

    @hook(INT, answer(_PIECES))
    def contacts(self, game: Game, unit: int, enemies: set[int]) -> set[int] | None:
        """Question: which enemies is an active unit in contact with? Only take them out."""

    @hook(INT, _PIECES)
    def fight_dice(self, game: Game, unit: int, enemies: set[int]) -> None:
        """Question: how does a unit roll against them? Use game.second_die and game.modify."""

    @hook(INT, answer(_PIECES), since="1.1")
    def command(self, game: Game, player: int, units: set[int]) -> set[int] | None:
        """Question: which of a player's units on the field are in command? Explain with cite."""

    @hook(INT, CELLS, since="1.1")
    def destinations(self, game: Game, piece: int, cells: set[int]) -> set[int] | None:
        """Question: where may a piece's move end? Only take cells out."""

    @hook(INT, answer(_PIECES), since="1.1")
    def targets(self, game: Game, gun: int, units: set[int]) -> set[int] | None:
        """Question: at which units may a gun fire? Only add them."""

    @hook(Value(RollKind), INT, INT, since="1.1")
    def weigh_roll(self, game: Game, kind: RollKind, piece: int, cell: int) -> None:
        """Question: what is added to a roll for effect or to rally? Use game.modify.

        `kind` is RollKind.SHOT, with the gun and the cell that it hits, or RALLY, with the unit
        and the cell that it retreats from.
        """
