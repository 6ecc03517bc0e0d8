"""1815: The Waterloo Campaign for authors of variants: its hooks, and the functions they can call.

Player 0 is the French and player 1 the Allies. A piece is a unit or a leader, numbered in the order
of the scenario's lines. The names follow <wargame/1815.h>, whose man pages say more.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum, IntFlag
from typing import Final

from . import variant
from ._codecs import BOOL, INT, OPTIONAL, Struct, Value, answer, hook
from ._convert import from_string, to_string
from ._ffi import lib
from .context import Context

FRENCH: Final[int] = lib.WG_W15_FRENCH
ALLIED: Final[int] = lib.WG_W15_ALLIED

# The cost of a step that may not be taken, and the gate of a piece that may not enter.
BARRED: Final[int] = lib.WG_W15_NONE


class Direction(IntEnum):
    N = lib.WG_W15_N
    NE = lib.WG_W15_NE
    SE = lib.WG_W15_SE
    S = lib.WG_W15_S
    SW = lib.WG_W15_SW
    NW = lib.WG_W15_NW


class Army(IntEnum):
    FRENCH = lib.WG_W15_FRENCH_ARMY
    ANGLO_ALLIED = lib.WG_W15_ANGLO_ALLIED_ARMY
    PRUSSIAN = lib.WG_W15_PRUSSIAN_ARMY


class Type(IntEnum):
    INFANTRY = lib.WG_W15_INFANTRY
    CAVALRY = lib.WG_W15_CAVALRY
    FOOT_ARTILLERY = lib.WG_W15_FOOT_ARTILLERY
    HORSE_ARTILLERY = lib.WG_W15_HORSE_ARTILLERY
    LEADER = lib.WG_W15_LEADER


class Phase(IntEnum):
    COMMAND = lib.WG_W15_COMMAND
    MOVEMENT = lib.WG_W15_MOVEMENT
    COMBAT = lib.WG_W15_COMBAT
    RECOVERY = lib.WG_W15_RECOVERY


class Status(IntEnum):
    """Where a piece is, as both sides know it. A hidden unit is still ABSENT or DUE."""

    ABSENT = lib.WG_W15_ABSENT
    ON_MAP = lib.WG_W15_ON_MAP
    DUE = lib.WG_W15_DUE
    AWAY = lib.WG_W15_AWAY
    EXITED = lib.WG_W15_EXITED
    ELIMINATED = lib.WG_W15_ELIMINATED


class Marks(IntFlag):
    """Those from MOVED on last no longer than the player turn."""

    REDUCED = lib.WG_W15_REDUCED
    DISRUPTED = lib.WG_W15_DISRUPTED
    OUT_OF_COMMAND = lib.WG_W15_OUT_OF_COMMAND
    OUT_OF_SUPPLY = lib.WG_W15_OUT_OF_SUPPLY
    BEEN_AWAY = lib.WG_W15_BEEN_AWAY
    HIDDEN = lib.WG_W15_HIDDEN
    ACTIVE_LEADER = lib.WG_W15_ACTIVE_LEADER
    MOVED = lib.WG_W15_MOVED
    ENTERED = lib.WG_W15_ENTERED
    COMMITTED = lib.WG_W15_COMMITTED
    BOMBARDING = lib.WG_W15_BOMBARDING
    CHARGING = lib.WG_W15_CHARGING
    NEWLY_DISRUPTED = lib.WG_W15_NEWLY_DISRUPTED
    SPREADING = lib.WG_W15_SPREADING


class Height(IntEnum):
    LEVEL = lib.WG_W15_LEVEL
    PARTIAL_HIGH_GROUND = lib.WG_W15_PARTIAL_HIGH_GROUND
    HIGH_GROUND = lib.WG_W15_HIGH_GROUND


@dataclass
class Odds:
    """An attack's odds. A variant may change `shift` and `modifier`, each within 99 either way."""

    cell: int  # the lowest-numbered defending hex
    attack: int
    defence: int
    shift: int  # columns in the defender's favour
    modifier: int  # of the die


class Game(Context):
    """A game of 1815, as a hook sees it."""

    __slots__ = ()

    @property
    def turn(self) -> int:
        return self._ask(lib.wg_w15_game, lib.WG_W15_TURN)

    @property
    def active(self) -> int:
        """Whose player turn it is."""
        return self._ask(lib.wg_w15_game, lib.WG_W15_ACTIVE)

    @property
    def phase(self) -> Phase:
        return Phase(self._ask(lib.wg_w15_game, lib.WG_W15_PHASE))

    @property
    def is_night(self) -> bool:
        return self._test(lib.wg_w15_game, lib.WG_W15_IS_NIGHT)

    def pieces(self) -> range:
        """Every piece, on the map or not."""
        return range(self._ask(lib.wg_w15_game, lib.WG_W15_PIECES))

    def gates(self) -> range:
        """The places where pieces and supply enter the map."""
        return range(self._ask(lib.wg_w15_game, lib.WG_W15_GATES))

    def _piece(self, piece: int, what: int) -> int:
        return self._find(lib.wg_w15_piece, piece, what) or 0

    def cell_of(self, piece: int) -> int | None:
        """None off the map. The cell and marks of a hidden unit are its owner's secret."""
        return self._find(lib.wg_w15_piece, piece, lib.WG_W15_CELL)

    def side_of(self, piece: int) -> int:
        return self._piece(piece, lib.WG_W15_SIDE)

    def army_of(self, piece: int) -> Army:
        return Army(self._piece(piece, lib.WG_W15_ARMY))

    def type_of(self, piece: int) -> Type:
        return Type(self._piece(piece, lib.WG_W15_TYPE))

    def status_of(self, piece: int) -> Status:
        return Status(self._piece(piece, lib.WG_W15_STATUS))

    def marks_of(self, piece: int) -> Marks:
        return Marks(self._piece(piece, lib.WG_W15_MARKS))

    def morale_of(self, piece: int) -> int:
        return self._ask(lib.wg_w15_piece, piece, lib.WG_W15_MORALE)

    def is_blown(self, piece: int) -> bool:
        return bool(self._piece(piece, lib.WG_W15_IS_BLOWN))

    def name_of(self, piece: int) -> str:
        return from_string(self._call(lib.wg_w15_name, lib.WG_W15_PIECE_NAME, piece))

    def piece_named(self, name: str) -> int | None:
        return self._find(lib.wg_w15_piece_named, to_string(name, "name"))

    def height_at(self, cell: int) -> Height:
        return Height(self._find(lib.wg_w15_hex, cell, lib.WG_W15_HEIGHT) or 0)

    def gate_at(self, cell: int) -> int | None:
        return self._find(lib.wg_w15_hex, cell, lib.WG_W15_GATE)

    def holder_of(self, cell: int) -> int | None:
        """The side whose units are there, hidden ones aside."""
        return self._find(lib.wg_w15_hex, cell, lib.WG_W15_HOLDER)

    def in_zone(self, cell: int, player: int) -> bool:
        """Whether a cell is in a player's zone of control."""
        return bool(self._ask(lib.wg_w15_hex, cell, lib.WG_W15_IN_ZONES) >> player & 1)

    def gate_cell(self, gate: int) -> int:
        return self._ask(lib.wg_w15_gate, gate, lib.WG_W15_GATE_CELL)

    def gate_rim(self, gate: int) -> int:
        """A gate's position round the rim of the map."""
        return self._ask(lib.wg_w15_gate, gate, lib.WG_W15_GATE_RIM)

    def gate_name(self, gate: int) -> str:
        return from_string(self._call(lib.wg_w15_name, lib.WG_W15_GATE_NAME, gate))

    def has_room(self, unit: int, cell: int) -> bool:
        """Whether a unit could join those in a cell. Hidden units count, so it is a secret."""
        return self._test(lib.wg_w15_has_room, unit, cell)

    def commit(self, unit: int) -> None:
        """Commits a unit on the map to attack in this player turn."""
        self._call(lib.wg_w15_commit, unit)

    def disrupt(self, unit: int, rule: str) -> None:
        """Disrupts a unit on the map."""
        self._call(lib.wg_w15_disrupt, unit, self._constant(rule))

    def offer_hiding(self, unit: int, cell: int, range: int) -> None:
        """Lets its owner hide a due or absent unit within `range` of a cell; see may_hide."""
        self._call(lib.wg_w15_offer_hiding, unit, cell, range)

    def hide(self, unit: int, cell: int) -> None:
        """Hides a due or absent unit in a cell. After resampling, the variant must do so again."""
        self._call(lib.wg_w15_hide, unit, cell)

    def unhide(self, unit: int, rule: str) -> None:
        """Puts a hidden unit on the map."""
        self._call(lib.wg_w15_reveal, unit, self._constant(rule))


class Variant(variant.Variant[Game]):
    """A house rule for 1815."""

    game = "1815"
    _context = Game
    _table = "wg_w15_hooks"

    @hook(Value(Phase))
    def phase_started(self, game: Game, phase: Phase) -> None:
        """Notification: a phase has begun, and nothing has been done in it."""

    @hook(Value(Phase))
    def phase_ending(self, game: Game, phase: Phase) -> None:
        """Notification: a phase is over. Overstacking and the end-of-game test come next."""

    @hook(INT)
    def picked(self, game: Game, piece: int) -> None:
        """Notification: a piece was picked to move, and must take a step."""

    @hook(INT, INT, INT, answer(INT))
    def step_cost(self, game: Game, piece: int, origin: int, to: int, cost: int) -> int | None:
        """Question: what does the terrain cost for this step? From 1 to 99, or BARRED."""

    @hook(INT, OPTIONAL)
    def stepped(self, game: Game, piece: int, origin: int | None) -> None:
        """Notification: a piece has taken a step of its move, or entered the map."""

    @hook(INT, INT, answer(BOOL))
    def may_leave(self, game: Game, piece: int, cell: int, may: bool) -> bool | None:
        """Question: may a moving piece leave the map from this cell, and so be away?"""

    @hook(INT, INT)
    def left(self, game: Game, piece: int, origin: int) -> None:
        """Notification: it has left."""

    @hook(INT, answer(INT))
    def entry_gate(self, game: Game, piece: int, gate: int) -> int | None:
        """Question: by which gate may a piece that is due or away enter now? BARRED for none."""

    @hook(INT, INT, answer(BOOL))
    def may_hide(self, game: Game, unit: int, cell: int, may: bool) -> bool | None:
        """Question: may this unit be hidden in this cell? See game.offer_hiding."""

    @hook(INT, answer(INT))
    def combat_value(self, game: Game, unit: int, value: int) -> int | None:
        """Question: what is a unit's combat value before any halving? From 1 to 9,999."""

    @hook(Struct(Odds).changing("shift", "modifier"))
    def odds(self, game: Game, odds: Odds) -> Odds | None:
        """Question: how are an attack's column and die modified?"""

    @hook(INT)
    def attack_over(self, game: Game, player: int) -> None:
        """Notification: an attack by this player is over, with its retreats and advances."""

    @hook(INT)
    def game_ending(self, game: Game, margin: int) -> None:
        """Notification: the points are counted, and the game is about to end. Push no steps."""
