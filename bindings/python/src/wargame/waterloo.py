"""1815: The Waterloo Campaign for authors of variants: its hooks, and the functions they can call.

Player 0 is the French and player 1 the Allies. A piece is a unit or a leader, numbered in the order
of the scenario's lines. The names follow <wargame/1815.h>, whose man pages say more.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum, IntFlag
from typing import Final

from . import variant
from ._codecs import BOOL, CELLS, INT, OPTIONAL, Struct, Value, answer, hook
from ._convert import from_string, to_player, to_string
from ._ffi import lib
from .context import Context

FRENCH: Final[int] = lib.WG_W15_FRENCH
ALLIED: Final[int] = lib.WG_W15_ALLIED

# The cost of a step that may not be taken, and the gate of a piece that may not enter.
BARRED: Final[int] = lib.WG_W15_NONE

# Further kinds of a MARK effect, which are not among a piece's Marks.
BLOWN: Final[int] = lib.WG_W15_BLOWN
HELD: Final[int] = lib.WG_W15_HELD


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


class Cover(IntEnum):
    CLEAR = lib.WG_W15_CLEAR
    TOWN = lib.WG_W15_TOWN
    WOODS = lib.WG_W15_WOODS


class Change(IntEnum):
    """The result of a MARK effect."""

    GAINS = lib.WG_W15_GAINS
    LOSES = lib.WG_W15_LOSES


class Result(IntEnum):
    """Of an attack. A side that loses a step also retreats, except in an exchange."""

    NO_EFFECT = lib.WG_W15_NO_EFFECT
    EXCHANGE = lib.WG_W15_EXCHANGE
    ATTACKER_RETREATS = lib.WG_W15_ATTACKER_RETREATS
    ATTACKER_LOSES = lib.WG_W15_ATTACKER_LOSES
    ATTACKER_ELIMINATED = lib.WG_W15_ATTACKER_ELIMINATED
    DEFENDER_RETREATS = lib.WG_W15_DEFENDER_RETREATS
    DEFENDER_LOSES = lib.WG_W15_DEFENDER_LOSES
    DEFENDER_ELIMINATED = lib.WG_W15_DEFENDER_ELIMINATED


@dataclass
class Odds:
    """An attack's odds. A variant may change `shift` and `modifier`, each within 99 either way."""

    cell: int  # the lowest-numbered defending hex
    attack: int
    defence: int
    shift: int  # columns in the defender's favour
    modifier: int  # of the die
    player: int = FRENCH  # who attacks
    adjacent: set[int] = field(default_factory=set)  # this and the rest hold pieces
    guns: set[int] = field(default_factory=set)
    chargers: set[int] = field(default_factory=set)
    defenders: set[int] = field(default_factory=set)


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

    @property
    def last_turn(self) -> int:
        return self._ask(lib.wg_w15_game, lib.WG_W15_LAST_TURN)

    @property
    def margin(self) -> int:
        """The French lead, with the handicap."""
        return self._ask(lib.wg_w15_game, lib.WG_W15_MARGIN)

    @property
    def margin_to_win(self) -> int:
        return self._ask(lib.wg_w15_game, lib.WG_W15_MARGIN_TO_WIN)

    @property
    def mover(self) -> int | None:
        """The piece that is moving."""
        return self._find(lib.wg_w15_game, lib.WG_W15_MOVER)

    @property
    def points_left(self) -> int:
        """Its movement points."""
        return self._ask(lib.wg_w15_game, lib.WG_W15_POINTS_LEFT)

    @property
    def fight(self) -> int:
        """The number of the attack that is being fought, or 0."""
        return self._ask(lib.wg_w15_game, lib.WG_W15_FIGHT)

    @property
    def supply_range(self) -> int:
        return self._ask(lib.wg_w15_game, lib.WG_W15_SUPPLY_RANGE)

    @property
    def entry_range(self) -> int:
        return self._ask(lib.wg_w15_game, lib.WG_W15_ENTRY_RANGE)

    @property
    def old_guard_range(self) -> int:
        return self._ask(lib.wg_w15_game, lib.WG_W15_OLD_GUARD_RANGE)

    @property
    def hold_range(self) -> int:
        return self._ask(lib.wg_w15_game, lib.WG_W15_HOLD_RANGE)

    def score(self, player: int) -> int:
        what = (lib.WG_W15_FRENCH_SCORE, lib.WG_W15_ALLIED_SCORE)[to_player(player)]
        return self._ask(lib.wg_w15_game, what)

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

    def blown_turn_of(self, piece: int) -> int:
        """0 if it is not blown."""
        return self._ask(lib.wg_w15_piece, piece, lib.WG_W15_BLOWN_TURN)

    def strength_of(self, piece: int) -> int:
        """Its printed value on the side that is up."""
        return self._ask(lib.wg_w15_piece, piece, lib.WG_W15_STRENGTH)

    def full_strength_of(self, piece: int) -> int:
        return self._ask(lib.wg_w15_piece, piece, lib.WG_W15_FULL_STRENGTH)

    def shock_of(self, piece: int) -> int:
        return self._ask(lib.wg_w15_piece, piece, lib.WG_W15_SHOCK)

    def radius_of(self, piece: int) -> int:
        return self._ask(lib.wg_w15_piece, piece, lib.WG_W15_RADIUS)

    def activation_of(self, piece: int) -> int:
        """The most that a wing leader may roll; 0 for an army leader."""
        return self._ask(lib.wg_w15_piece, piece, lib.WG_W15_ACTIVATION)

    def is_old_guard(self, piece: int) -> bool:
        return self._test(lib.wg_w15_piece, piece, lib.WG_W15_IS_OLD_GUARD)

    def can_recover(self, piece: int) -> bool:
        """Whether its nation rolls to recover."""
        return self._test(lib.wg_w15_piece, piece, lib.WG_W15_CAN_RECOVER)

    def stacking_of(self, piece: int) -> int:
        """Its army's limit."""
        return self._ask(lib.wg_w15_piece, piece, lib.WG_W15_STACKING)

    def due_turn_of(self, piece: int) -> int:
        """The first turn in which it may enter or move, or 0."""
        return self._ask(lib.wg_w15_piece, piece, lib.WG_W15_DUE_TURN)

    def due_gate_of(self, piece: int) -> int | None:
        return self._find(lib.wg_w15_piece, piece, lib.WG_W15_DUE_GATE)

    def attack_of(self, piece: int) -> int:
        """The number of the attack that it makes or meets, or 0."""
        return self._ask(lib.wg_w15_piece, piece, lib.WG_W15_ATTACK)

    def origin_of(self, piece: int) -> int | None:
        """Its cell when that attack began to be fought."""
        return self._find(lib.wg_w15_piece, piece, lib.WG_W15_ORIGIN)

    def allowance_of(self, piece: int) -> int:
        """After hooks and halving, as are its attack and defence values."""
        return self._ask(lib.wg_w15_piece, piece, lib.WG_W15_ALLOWANCE)

    def attack_value_of(self, piece: int) -> int:
        return self._ask(lib.wg_w15_piece, piece, lib.WG_W15_ATTACK_VALUE)

    def defence_value_of(self, piece: int) -> int:
        return self._ask(lib.wg_w15_piece, piece, lib.WG_W15_DEFENCE_VALUE)

    def has_supply_line(self, piece: int) -> bool:
        """From its cell now, whatever it is marked."""
        return self._test(lib.wg_w15_piece, piece, lib.WG_W15_HAS_SUPPLY_LINE)

    def nation_of(self, piece: int) -> str | None:
        """None for a leader."""
        nation = self._find(lib.wg_w15_piece, piece, lib.WG_W15_NATION)
        if nation is None:
            return None
        return from_string(self._call(lib.wg_w15_name, lib.WG_W15_NATION_NAME, nation))

    def name_of(self, piece: int) -> str:
        return from_string(self._call(lib.wg_w15_name, lib.WG_W15_PIECE_NAME, piece))

    def title_of(self, piece: int) -> str:
        """What players call it, such as "Foy"."""
        return from_string(self._call(lib.wg_w15_name, lib.WG_W15_PIECE_TITLE, piece))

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

    def cover_at(self, cell: int) -> Cover:
        return Cover(self._ask(lib.wg_w15_hex, cell, lib.WG_W15_COVER))

    def roads_at(self, cell: int) -> set[Direction]:
        roads = self._ask(lib.wg_w15_hex, cell, lib.WG_W15_ROADS)
        return {each for each in Direction if roads >> each & 1}

    def cover_shift_at(self, cell: int) -> int:
        return self._ask(lib.wg_w15_hex, cell, lib.WG_W15_COVER_SHIFT)

    def height_shift_at(self, cell: int) -> int:
        return self._ask(lib.wg_w15_hex, cell, lib.WG_W15_HEIGHT_SHIFT)

    def objective_at(self, cell: int) -> int:
        """Its points, or 0."""
        return self._ask(lib.wg_w15_hex, cell, lib.WG_W15_OBJECTIVE)

    def controller_of(self, cell: int) -> int | None:
        """The side that controls its objective."""
        return self._find(lib.wg_w15_hex, cell, lib.WG_W15_CONTROLLER)

    def is_edge(self, cell: int) -> bool:
        return self._test(lib.wg_w15_hex, cell, lib.WG_W15_IS_EDGE)

    def is_exit(self, cell: int) -> bool:
        return self._test(lib.wg_w15_hex, cell, lib.WG_W15_IS_EXIT)

    def by_road(self, origin: int, to: int) -> bool:
        """Whether a step follows a road, which no unbridged brook cuts."""
        return self._test(lib.wg_w15_between, origin, to, lib.WG_W15_BY_ROAD)

    def has_brook(self, origin: int, to: int) -> bool:
        """Bridged or not."""
        return self._test(lib.wg_w15_between, origin, to, lib.WG_W15_BROOK)

    def has_bridge(self, origin: int, to: int) -> bool:
        return self._test(lib.wg_w15_between, origin, to, lib.WG_W15_BRIDGE)

    def foot_cost(self, origin: int, to: int) -> int | None:
        """Of a step by the terrain table, or None if it is forbidden."""
        return self._find(lib.wg_w15_between, origin, to, lib.WG_W15_FOOT_COST)

    def cavalry_cost(self, origin: int, to: int) -> int | None:
        return self._find(lib.wg_w15_between, origin, to, lib.WG_W15_CAVALRY_COST)

    def artillery_cost(self, origin: int, to: int) -> int | None:
        return self._find(lib.wg_w15_between, origin, to, lib.WG_W15_ARTILLERY_COST)

    def in_sight(self, origin: int, to: int) -> bool:
        """Of artillery, for cells that are two apart."""
        return self._test(lib.wg_w15_between, origin, to, lib.WG_W15_IN_SIGHT)

    def result(self, piece: int | None, cell: int, roll: int) -> Result | None:
        """What a roll would do in a piece's attack on a cell, or in that of all in reach."""
        found = self._find(lib.wg_w15_result, piece, cell, roll)
        return None if found is None else Result(found)

    def gate_army(self, gate: int) -> Army:
        return Army(self._ask(lib.wg_w15_gate, gate, lib.WG_W15_GATE_ARMY))

    def gate_cell(self, gate: int) -> int:
        return self._ask(lib.wg_w15_gate, gate, lib.WG_W15_GATE_CELL)

    def gate_rim(self, gate: int) -> int:
        """A gate's position round the rim of the map."""
        return self._ask(lib.wg_w15_gate, gate, lib.WG_W15_GATE_RIM)

    def gate_name(self, gate: int) -> str:
        return from_string(self._call(lib.wg_w15_name, lib.WG_W15_GATE_NAME, gate))

    def gate_title(self, gate: int) -> str:
        """What players call it, such as "Charleroi"."""
        return from_string(self._call(lib.wg_w15_name, lib.WG_W15_GATE_TITLE, gate))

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

    @hook(
        Struct(Odds, adjacent=CELLS, guns=CELLS, chargers=CELLS, defenders=CELLS).changing(
            "shift", "modifier"
        )
    )
    def odds(self, game: Game, odds: Odds) -> Odds | None:
        """Question: how are an attack's column and die modified?"""

    @hook(INT)
    def attack_over(self, game: Game, player: int) -> None:
        """Notification: an attack by this player is over, with its retreats and advances."""

    @hook(INT)
    def game_ending(self, game: Game, margin: int) -> None:
        """Notification: the points are counted, and the game is about to end. Push no steps."""

    @hook(INT, answer(INT), since="1.1")
    def allowance(self, game: Game, piece: int, points: int) -> int | None:
        """Question: how many movement points has a piece, before any halving? From 0 to 99."""

    @hook(INT, INT, answer(BOOL), since="1.1")
    def may_ignore_zone(self, game: Game, piece: int, cell: int, may: bool) -> bool | None:
        """Question: may a moving piece ignore the enemy's zone of control in this cell?"""

    @hook(INT, INT, answer(BOOL), since="1.1")
    def sight(self, game: Game, origin: int, to: int, sees: bool) -> bool | None:
        """Question: does artillery in one cell see another that is two away?"""
