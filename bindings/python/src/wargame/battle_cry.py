"""Battle Cry for authors of variants: its hooks, and the functions they can call.

Player 0 is the Union and player 1 the Confederacy. A piece is a unit or a general, and keeps its
number while it is on the board. The names follow <wargame/battle-cry.h>, whose man pages say more.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, IntFlag
from typing import Any

from . import variant
from ._codecs import BOOL, CELLS, DIRECTIONS, INT, OPTIONAL, Struct, Value, answer, hook, numbers
from ._convert import to_string
from ._ffi import ffi, lib
from .context import Context
from .fields import FieldArray, Per
from .steps import Roll


class Direction(IntEnum):
    NE = lib.WG_BC_NE
    E = lib.WG_BC_E
    SE = lib.WG_BC_SE
    SW = lib.WG_BC_SW
    W = lib.WG_BC_W
    NW = lib.WG_BC_NW


class Arm(IntEnum):
    """The first three are also the kinds of unit so named."""

    INFANTRY = lib.WG_BC_INFANTRY
    CAVALRY = lib.WG_BC_CAVALRY
    ARTILLERY = lib.WG_BC_ARTILLERY
    GENERAL = lib.WG_BC_GENERAL


class Face(IntEnum):
    INFANTRY = lib.WG_BC_INFANTRY
    CAVALRY = lib.WG_BC_CAVALRY
    ARTILLERY = lib.WG_BC_ARTILLERY
    SABERS = lib.WG_BC_SABERS
    FLAG = lib.WG_BC_FLAG


class Card(IntEnum):
    """The standard cards. A new one is a plain number, as Game.card_named gives it."""

    SKIRMISH_LEFT = lib.WG_BC_SKIRMISH
    SKIRMISH_CENTRE = lib.WG_BC_SKIRMISH + 1
    SKIRMISH_RIGHT = lib.WG_BC_SKIRMISH + 2
    PROBE_LEFT = lib.WG_BC_PROBE
    PROBE_CENTRE = lib.WG_BC_PROBE + 1
    PROBE_RIGHT = lib.WG_BC_PROBE + 2
    ATTACK_LEFT = lib.WG_BC_ATTACK
    ATTACK_CENTRE = lib.WG_BC_ATTACK + 1
    ATTACK_RIGHT = lib.WG_BC_ATTACK + 2
    ASSAULT_LEFT = lib.WG_BC_ASSAULT
    ASSAULT_CENTRE = lib.WG_BC_ASSAULT + 1
    ASSAULT_RIGHT = lib.WG_BC_ASSAULT + 2
    COORDINATED_ATTACK = lib.WG_BC_COORDINATED_ATTACK
    ALL_OUT_OFFENSIVE = lib.WG_BC_ALL_OUT_OFFENSIVE
    BOMBARD = lib.WG_BC_BOMBARD
    CALL_FOR_REINFORCEMENTS = lib.WG_BC_CALL_FOR_REINFORCEMENTS
    CONSTRUCT_FIELDWORKS = lib.WG_BC_CONSTRUCT_FIELDWORKS
    COUNTER_ATTACK = lib.WG_BC_COUNTER_ATTACK
    FIRE_AND_HOLD_POSITION = lib.WG_BC_FIRE_AND_HOLD_POSITION
    FORCED_MARCH = lib.WG_BC_FORCED_MARCH
    HIT_AND_RUN = lib.WG_BC_HIT_AND_RUN
    LEADERSHIP = lib.WG_BC_LEADERSHIP
    RALLY = lib.WG_BC_RALLY
    SHARP_SHOOTER = lib.WG_BC_SHARP_SHOOTER
    SHORT_OF_SUPPLIES = lib.WG_BC_SHORT_OF_SUPPLIES


def _card(number: int | None) -> Card | int | None:
    return Card(number) if number is not None and number < lib.WG_BC_CARDS else number


class Marks(IntFlag):
    """What a piece may still do this turn, and has done."""

    ORDERED = lib.WG_BC_ORDERED
    MAY_MOVE = lib.WG_BC_MAY_MOVE
    MAY_BATTLE = lib.WG_BC_MAY_BATTLE
    SECOND_SHOT = lib.WG_BC_SECOND_SHOT
    MOVED = lib.WG_BC_MOVED
    FOUGHT = lib.WG_BC_FOUGHT
    JOINED = lib.WG_BC_JOINED


class Outcome(IntEnum):
    """The `result` of an attack that is over: what became of its target."""

    HELD = lib.WG_BC_HELD
    DRIVEN_BACK = lib.WG_BC_DRIVEN_BACK
    ELIMINATED = lib.WG_BC_ELIMINATED


@dataclass(frozen=True)
class Hex:
    """What the rules read of a hex."""

    sections: set[int]  # 0 is west, 1 centre and 2 east
    open_to: set[Arm]
    stops: bool  # a move ends there
    bars_battle: bool  # in the turn in which a unit enters
    silences: set[Arm]  # that cannot battle from it
    blocks_sight: bool
    is_hill: bool
    cover: int  # the dice that its terrain adds to an attack on a unit there
    fences: set[Direction]
    fieldworks: set[Direction]  # of markers of any kind
    x: int  # in half hexes from the west
    y: int  # in rows from the north


def _members(bits: int) -> set[int]:
    return {member for member in range(bits.bit_length()) if bits >> member & 1}


def facing_field(borrowed: bool = False) -> FieldArray:
    """The field, to be named `facing`, in which variants share each Direction faced, or -1."""
    names = "none ne e se sw w nw"
    return FieldArray(
        lib.WG_BC_NONE, Direction.NW, per=Per.PIECE, value_names=names, borrowed=borrowed
    )


@dataclass
class Move:
    """The parameters of one move. It goes through open cells, and ends at any stop or join."""

    piece: int
    origin: int
    allowance: int  # in hexes, from 0 to 16
    directions: set[int]
    open: set[int]  # a variant may only take cells out
    stops: set[int]
    joins: set[int]  # where a unit meets a lone general, or a general a unit


@dataclass
class Arrival:
    """How a move ended. A variant may change `halted` and `barred`."""

    to: int
    halted: bool  # the terrain stopped it
    barred: bool  # the terrain forbids it to battle this turn
    joined: bool


@dataclass(frozen=True)
class Attack:
    """An attack, whether it is being previewed or fought."""

    attacker: int
    target: int | None  # None once it has left `to`
    origin: int
    to: int
    distance: int


@dataclass
class Result:
    """The result of a roll. A variant may change `hits` and `flags`."""

    faces: tuple[int, ...]  # how many dice show each Face
    hits: int
    flags: int
    new_faces: tuple[int, ...] = ()  # likewise, for the faces that follow the standard ones


@dataclass
class Retreat:
    """The next step of a retreat. A variant may change `directions` and `stays`."""

    piece: int
    cell: int
    came_from: int | None
    flags: int  # still to be resolved
    range: int  # from which they were rolled; 0 if a variant caused it
    on_home_row: bool
    open: set[int]  # the directions in which it could enter the next hex
    directions: set[int]  # those of them that it may take
    stays: bool  # with none, a unit loses figures rather than leave the board


_MOVE = Struct(Move, directions=DIRECTIONS, open=CELLS, stops=CELLS, joins=CELLS)
_MOVE_TERMS = ("allowance", "directions", "open", "stops", "joins")
_ARRIVAL = Struct(Arrival, halted=BOOL, barred=BOOL, joined=BOOL)
_ATTACK = Struct(Attack, target=OPTIONAL).shown()
_RESULT = Struct(Result, faces=Value(tuple), new_faces=Value(tuple))
_RETREAT = Struct(
    Retreat,
    came_from=OPTIONAL,
    on_home_row=BOOL,
    open=DIRECTIONS,
    directions=DIRECTIONS,
    stays=BOOL,
)


class Game(Context):
    """A game of Battle Cry, as a hook sees it."""

    __slots__ = ()

    @property
    def turn(self) -> int:
        """Counts players' turns from 1."""
        return self._ask(lib.wg_bc_game, lib.WG_BC_TURN)

    @property
    def active(self) -> int:
        """Whose turn it is."""
        return self._ask(lib.wg_bc_game, lib.WG_BC_ACTIVE)

    @property
    def card(self) -> Card | int | None:
        """What the card just played acts as."""
        card = self._find(lib.wg_bc_game, lib.WG_BC_CARD)
        return _card(card)

    @property
    def played(self) -> Card | int | None:
        """The card on the table."""
        card = self._find(lib.wg_bc_game, lib.WG_BC_PLAYED)
        return _card(card)

    @property
    def orders_left(self) -> int | None:
        """None if the card orders every piece that it names."""
        return self._find(lib.wg_bc_game, lib.WG_BC_ORDERS_LEFT)

    @property
    def order_sections(self) -> set[int]:
        """Where those orders may go: 0 is west, 1 centre and 2 east."""
        return _members(self._ask(lib.wg_bc_game, lib.WG_BC_ORDER_SECTIONS))

    @property
    def deck_size(self) -> int:
        return self._ask(lib.wg_bc_game, lib.WG_BC_DECK_SIZE)

    @property
    def markers_left(self) -> int:
        """Of fieldworks."""
        return self._ask(lib.wg_bc_game, lib.WG_BC_MARKERS_LEFT)

    @property
    def south(self) -> int:
        """The player whose home row is the last."""
        return self._ask(lib.wg_bc_game, lib.WG_BC_SOUTH)

    @property
    def attacker(self) -> int | None:
        """The player whose attack is being fought."""
        return self._find(lib.wg_bc_game, lib.WG_BC_ATTACKING)

    @property
    def attack_origin(self) -> int | None:
        return self._find(lib.wg_bc_game, lib.WG_BC_ATTACK_FROM)

    @property
    def attack_to(self) -> int | None:
        return self._find(lib.wg_bc_game, lib.WG_BC_ATTACK_TO)

    @property
    def flags_due(self) -> int:
        """That the attack rolled, between the hits and the retreat."""
        return self._ask(lib.wg_bc_game, lib.WG_BC_FLAGS_DUE)

    def victory_flags(self, player: int) -> int:
        """Do not ask from the hook of that name."""
        return self._ask(lib.wg_bc_side, player, lib.WG_BC_VICTORY_FLAGS)

    def flags_to_win(self, player: int) -> int:
        return self._ask(lib.wg_bc_side, player, lib.WG_BC_FLAGS_TO_WIN)

    def hand_size(self, player: int) -> int:
        """Up to which the player draws."""
        return self._ask(lib.wg_bc_side, player, lib.WG_BC_HAND_SIZE)

    def last_card(self, player: int) -> Card | int | None:
        """What the card of the player's last turn acted as."""
        card = self._find(lib.wg_bc_side, player, lib.WG_BC_LAST_CARD)
        return _card(card)

    def reserve(self, player: int, arm: Arm) -> int:
        """How many more such pieces the player's limit allows."""
        return self._ask(lib.wg_bc_side, player, lib.WG_BC_RESERVE + Arm(arm))

    def hex(self, cell: int) -> Hex:
        def ask(what: int) -> int:
            return self._ask(lib.wg_bc_hex, cell, what)

        return Hex(
            sections=_members(ask(lib.WG_BC_HEX_SECTIONS)),
            open_to=set(map(Arm, _members(ask(lib.WG_BC_HEX_OPEN_TO)))),
            stops=bool(ask(lib.WG_BC_HEX_STOPS)),
            bars_battle=bool(ask(lib.WG_BC_HEX_BARS_BATTLE)),
            silences=set(map(Arm, _members(ask(lib.WG_BC_HEX_SILENCES)))),
            blocks_sight=bool(ask(lib.WG_BC_HEX_BLOCKS_SIGHT)),
            is_hill=bool(ask(lib.WG_BC_HEX_IS_HILL)),
            cover=ask(lib.WG_BC_HEX_COVER),
            fences=set(map(Direction, _members(ask(lib.WG_BC_HEX_FENCES)))),
            fieldworks=set(map(Direction, _members(ask(lib.WG_BC_HEX_FIELDWORKS)))),
            x=ask(lib.WG_BC_HEX_X),
            y=ask(lib.WG_BC_HEX_Y),
        )

    def attack_dice(self, unit: int, origin: int, target: int, to: int) -> int:
        """The dice of an attack if the two stood in these cells; 0 if it could not be made."""
        return self._ask(lib.wg_bc_attack_dice, unit, origin, target, to)

    def discards(self, card: int) -> int:
        """Counts the cards of one kind in the discard pile."""
        return self._ask(lib.wg_bc_discards, card)

    def copies(self, card: int) -> int:
        """Counts the cards of one kind that the game is played with, wherever they are."""
        return self._ask(lib.wg_bc_copies, card)

    @property
    def card_kinds(self) -> int:
        """Card numbers are below this."""
        return self._ask(lib.wg_bc_game, lib.WG_BC_CARD_KINDS)

    def marker_against(self, origin: int, to: int) -> int | None:
        """The kind of the best marker in `to` that protects against `origin`; 0 is fieldworks."""
        return self._find(lib.wg_bc_marker_against, origin, to)

    def side_name(self, player: int) -> str:
        name: bytes = ffi.string(self._call(lib.wg_bc_side_name, player))
        return name.decode()

    def pieces(self) -> list[int]:
        """The pieces on the board."""
        count = self._ask(lib.wg_bc_game, lib.WG_BC_PIECES)
        return [piece for piece in range(count) if self.cell_of(piece) is not None]

    def ordered(self) -> list[int]:
        """The pieces that have an order this turn."""
        pieces: list[int] = []
        piece = None
        while (piece := self._find(lib.wg_bc_next_ordered, piece)) is not None:
            pieces.append(piece)
        return pieces

    def cell_of(self, piece: int) -> int | None:
        """Where a piece is. Like the next few, it is None for one that is off the board."""
        return self._find(lib.wg_bc_piece, piece, lib.WG_BC_CELL)

    def side_of(self, piece: int) -> int | None:
        return self._find(lib.wg_bc_piece, piece, lib.WG_BC_SIDE)

    def arm_of(self, piece: int) -> Arm | None:
        arm = self._find(lib.wg_bc_piece, piece, lib.WG_BC_ARM)
        return None if arm is None else Arm(arm)

    def kind_of(self, unit: int) -> int | None:
        """As kind_named numbers it; None for a general."""
        return self._find(lib.wg_bc_piece, unit, lib.WG_BC_KIND)

    def partner_of(self, piece: int) -> int | None:
        """A unit's attached general, or a general's unit."""
        return self._find(lib.wg_bc_piece, piece, lib.WG_BC_PARTNER)

    def figures(self, piece: int) -> int:
        """Like the next six, it is 0 for a piece that is off the board."""
        return self._find(lib.wg_bc_piece, piece, lib.WG_BC_FIGURES) or 0

    def figures_lost(self, piece: int) -> int:
        return self._find(lib.wg_bc_piece, piece, lib.WG_BC_FIGURES_LOST) or 0

    def full_strength_of(self, piece: int) -> int:
        return self._find(lib.wg_bc_piece, piece, lib.WG_BC_FULL_STRENGTH) or 0

    def allowance_of(self, piece: int) -> int:
        """In hexes, under the card in play and before any variant's change."""
        return self._find(lib.wg_bc_piece, piece, lib.WG_BC_ALLOWANCE) or 0

    def battle_allowance_of(self, piece: int) -> int:
        """How far its kind can move and still battle."""
        return self._find(lib.wg_bc_piece, piece, lib.WG_BC_BATTLE_ALLOWANCE) or 0

    def range_of(self, piece: int) -> int:
        return self._find(lib.wg_bc_piece, piece, lib.WG_BC_RANGE) or 0

    def marks_of(self, piece: int) -> Marks:
        return Marks(self._find(lib.wg_bc_piece, piece, lib.WG_BC_MARKS) or 0)

    def unit_at(self, cell: int) -> int | None:
        return self._find(lib.wg_bc_unit_at, cell)

    def general_at(self, cell: int) -> int | None:
        return self._find(lib.wg_bc_general_at, cell)

    def terrain_at(self, cell: int) -> int:
        """As terrain_named numbers it."""
        return self._ask(lib.wg_bc_terrain_at, cell)

    def terrain_named(self, name: str) -> int | None:
        return self._find(lib.wg_bc_named, lib.WG_BC_TERRAIN_NAME, to_string(name, "name"))

    def kind_named(self, name: str) -> int | None:
        return self._find(lib.wg_bc_named, lib.WG_BC_KIND_NAME, to_string(name, "name"))

    def die_named(self, name: str) -> int | None:
        """Die 0 is the battle die."""
        return self._find(lib.wg_bc_named, lib.WG_BC_DIE_NAME, to_string(name, "name"))

    def card_named(self, name: str) -> int | None:
        return self._find(lib.wg_bc_named, lib.WG_BC_CARD_NAME, to_string(name, "name"))

    def face_named(self, name: str) -> int | None:
        return self._find(lib.wg_bc_named, lib.WG_BC_FACE_NAME, to_string(name, "name"))

    def marker_named(self, name: str) -> int | None:
        return self._find(lib.wg_bc_named, lib.WG_BC_MARKER_NAME, to_string(name, "name"))

    def unit_cells(self, player: int) -> set[int]:
        return self._cells(lib.wg_bc_cells, lib.WG_BC_UNITS, player)

    def general_cells(self, player: int) -> set[int]:
        return self._cells(lib.wg_bc_cells, lib.WG_BC_GENERALS, player)

    def terrain_cells(self, terrain: int) -> set[int]:
        return self._cells(lib.wg_bc_cells, lib.WG_BC_TERRAIN, terrain)

    def section(self, card: int) -> set[int]:
        """The cells that a card for the left, centre or right names for the active player."""
        return self._cells(lib.wg_bc_cells, lib.WG_BC_SECTION, card)

    def home_row(self, player: int) -> set[int]:
        return self._cells(lib.wg_bc_cells, lib.WG_BC_HOME_ROW, player)

    def objectives(self, player: int) -> set[int]:
        return self._cells(lib.wg_bc_cells, lib.WG_BC_OBJECTIVES, player)

    def reach(self, piece: int) -> set[int]:
        """Where a piece could move, if it were ordered now."""
        return self._cells(lib.wg_bc_cells, lib.WG_BC_REACH, piece)

    def targets(self, piece: int) -> set[int]:
        """The cells that a piece could attack from where it stands."""
        return self._cells(lib.wg_bc_cells, lib.WG_BC_TARGETS, piece)

    def _new_words(self) -> Any:
        count = self._ask(lib.wg_bc_game, lib.WG_BC_WORDS)  # 0 before there is a board
        return ffi.new("uint64_t[]", count or lib.WG_BC_MAX_WORDS)

    def _cells(self, function: Any, *args: Any, start: Iterable[int] = ()) -> set[int]:
        words = self._new_words()
        cells = ffi.new("wg_cells *", (words, len(words)))
        CELLS.store(cells, start, "cells")
        self._call(function, *args, cells)
        return set(CELLS.decode(cells))

    def hand(self, player: int, card: int | None = None) -> int:
        """Counts a player's cards, or those of one kind, which is hidden information."""
        return self._ask(lib.wg_bc_hand, player, card)

    def sees(self, origin: int, to: int) -> bool:
        """Whether there is a line of sight. Do not ask from `obstacles`."""
        return self._test(lib.wg_bc_sees, origin, to)

    def in_arc(self, origin: int, direction: int, to: int) -> bool:
        """Whether `to` lies within 45 degrees of a direction."""
        return self._test(lib.wg_bc_in_arc, origin, direction, to)

    def within_arc(self, origin: int, direction: int, cells: Iterable[int]) -> set[int]:
        """Those of the cells that are in an arc."""
        return self._cells(lib.wg_bc_keep_arc, origin, direction, start=cells)

    def forward(self, player: int, cell: int) -> Direction:
        """The direction in which a player advances from a cell."""
        return Direction(self._ask(lib.wg_bc_forward, player, cell))

    def may_enter(self, piece: int, cell: int) -> bool:
        """Whether a cell's terrain and occupants would let a piece in."""
        return self._test(lib.wg_bc_may_enter, piece, cell)

    def flood(self, move: Move) -> set[int]:
        """The cells in which a move with these parameters could end."""
        words = {name: self._new_words() for name in ("open", "stops", "joins")}
        terms = ffi.new("wg_bc_move *", {name: (each, len(each)) for name, each in words.items()})
        terms.size = ffi.sizeof("wg_bc_move")
        _MOVE.store(terms, move, ("piece", "origin", *_MOVE_TERMS))
        return self._cells(lib.wg_bc_flood, terms)

    def plan_retreat(
        self, piece: int, cell: int, came_from: int | None, flags: int, range: int
    ) -> Retreat:
        """Computes a hypothetical step of a retreat. Do not call it from `plan_retreat`."""
        asked = Retreat(piece, cell, came_from, flags, range, False, set(), set(), False)
        pointer = ffi.new("wg_bc_retreat *", {"size": ffi.sizeof("wg_bc_retreat")})
        _RETREAT.store(pointer, asked, vars(asked))
        self._call(lib.wg_bc_plan_retreat, pointer)
        retreat: Retreat = _RETREAT.decode(pointer)
        return retreat

    def dice(self, die: int = 0) -> int:
        """Counts the dice of one type in the attack that is declared and not yet rolled."""
        return self._ask(lib.wg_bc_dice, die)

    def die_roll(self, die: int = 0) -> Roll:
        """The chances of each Face on one of the scenario's dice, for a step's roll."""
        roll = ffi.new("wg_roll *", {"size": ffi.sizeof("wg_roll")})
        self._call(lib.wg_bc_die_roll, die, roll)
        return Roll(tuple(roll.weights[0 : roll.faces]))

    def offer_hand(self, player: int) -> None:
        """Offers each kind of card that a player holds, from a step that is `always_ask`."""
        self._call(lib.wg_bc_offer_hand, player)

    def rate_facing(self, unit: int, direction: int) -> int:
        """Up to 100, the more squarely the unit would face the nearest enemy."""
        return self._ask(lib.wg_bc_rate_facing, unit, direction)

    def rate_card(self, card: int) -> int:
        """The heuristic rating of playing one of the active player's cards now."""
        return self._ask(lib.wg_bc_rate_card, card)

    def add_dice(self, amount: int, rule: str, reason: str) -> None:
        """Adds from -16 to 16 dice to an attack, from `modifiers` or before they are rolled."""
        self._call(lib.wg_bc_add_dice, amount, self._constant(rule), self._constant(reason))

    def pass_turn(self) -> None:
        """Ends the turn of the player who is to pick a card, without one being played."""
        self._call(lib.wg_bc_pass)

    def discard(self, card: int, rule: str) -> None:
        """Moves a card from the active player's hand to the discard pile, face up."""
        self._call(lib.wg_bc_discard, card, self._constant(rule))

    def limit_orders(self, count: int) -> None:
        """Sets how many orders the card just played has left."""
        self._call(lib.wg_bc_limit_orders, count)

    def order(self, piece: int) -> None:
        """Gives one of the card's orders to a piece of the active player's that has none."""
        self._call(lib.wg_bc_order, piece)

    def forbid(self, piece: int, marks: Marks) -> None:
        """Takes MAY_MOVE, MAY_BATTLE or SECOND_SHOT away from a piece."""
        self._call(lib.wg_bc_forbid, piece, marks)

    def move_again(self, piece: int) -> None:
        """Lets a piece make another move at once, between two moves of the turn."""
        self._call(lib.wg_bc_move_again, piece)

    def place(self, piece: int, cell: int) -> None:
        """Puts a piece, with any attached general, in a cell that it could enter."""
        self._call(lib.wg_bc_place, piece, cell)

    def report_facing(self, piece: int, direction: int, rule: str) -> None:
        """Emits the event that says that a piece has turned."""
        self._call(lib.wg_bc_report_facing, piece, direction, self._constant(rule))

    def swap_dice(self, die: int, count: int) -> None:
        """Swaps battle dice for those of another type, in the attack that is declared."""
        self._call(lib.wg_bc_swap_dice, die, count)

    def eliminate(self, piece: int, rule: str) -> None:
        """Eliminates a piece, which gives its enemy a victory flag."""
        self._call(lib.wg_bc_eliminate, piece, self._constant(rule))

    def add_unit(self, player: int, kind: int, cell: int, figures: int) -> int | None:
        """Brings a unit into an empty cell, if there is room. Define "spare-units" first."""
        return self._find(lib.wg_bc_add_unit, player, kind, cell, figures)


class Variant(variant.Variant[Game]):
    """A house rule for Battle Cry."""

    game = "battle-cry"
    _context = Game
    _table = "wg_bc_hooks"

    @hook(INT)
    def arrived(self, game: Game, piece: int) -> None:
        """Notification: a piece was set up, or arrived in play."""

    @hook(INT)
    def turn_started(self, game: Game, player: int) -> None:
        """Notification: a player is about to pick a card."""

    @hook(Value(_card))
    def card_played(self, game: Game, card: int) -> None:
        """Notification: a card was played and acts as `card`. None of its orders has been given."""

    @hook(CELLS, CELLS)
    def orderable(
        self, game: Game, units: set[int], generals: set[int]
    ) -> tuple[set[int], set[int]] | None:
        """Question: in which cells may units and generals take the card's next order?"""

    @hook(INT)
    def orders_given(self, game: Game, player: int) -> None:
        """Notification: all orders have been given, and nothing has moved."""

    @hook(INT, answer(BOOL))
    def movable(self, game: Game, piece: int, may: bool) -> bool | None:
        """Question: may this ordered piece be picked to move?"""

    @hook(INT)
    def picked(self, game: Game, piece: int) -> None:
        """Notification: a piece was picked to move."""

    @hook(_MOVE.changing(*_MOVE_TERMS))
    def plan_move(self, game: Game, move: Move) -> Move | None:
        """Question: what are the parameters of its move?"""

    @hook(_MOVE.shown(), CELLS)
    def reach(self, game: Game, move: Move, cells: set[int]) -> set[int] | None:
        """Question: where may it end? Any cell added must be one that the piece could enter."""

    @hook(_MOVE.shown(), _ARRIVAL.changing("halted", "barred"))
    def moved(self, game: Game, move: Move, arrival: Arrival) -> Arrival | None:
        """Notification: it has moved, or stayed."""

    @hook(INT, CELLS)
    def obstacles(self, game: Game, origin: int, cells: set[int]) -> set[int] | None:
        """Question: which cells obstruct a line of sight from `origin`?"""

    @hook(INT, CELLS)
    def targets(self, game: Game, unit: int, cells: set[int]) -> set[int] | None:
        """Question: which of the enemies in range may a unit attack? Only take cells out."""

    @hook(_ATTACK, answer(INT))
    def base_dice(self, game: Game, attack: Attack, dice: int) -> int | None:
        """Question: how many dice (0 to 16) does the unit roll at this range?"""

    @hook(_ATTACK)
    def modifiers(self, game: Game, attack: Attack) -> None:
        """Question: what else adds or takes away dice? Answer with game.add_dice."""

    @hook(_ATTACK)
    def declared(self, game: Game, attack: Attack) -> None:
        """Notification: an attack's dice have been counted, and not yet rolled."""

    @hook(_ATTACK, _RESULT.changing("hits", "flags"))
    def rolled(self, game: Game, attack: Attack, result: Result) -> Result | None:
        """Notification: the dice have been rolled, and the result not yet applied."""

    @hook(_ATTACK)
    def hits_taken(self, game: Game, attack: Attack) -> None:
        """Notification: the hits have been taken. Whatever is left in the cell retreats next."""

    @hook(_RETREAT.changing("directions", "stays"))
    def plan_retreat(self, game: Game, retreat: Retreat) -> Retreat | None:
        """Question: where may the next step of a retreat go?"""

    @hook(_RETREAT.shown(), numbers(len(Direction)))
    def retreat_odds(self, game: Game, retreat: Retreat, weights: list[int]) -> list[int] | None:
        """Question: does chance pick that step? If so, give each Direction a weight."""

    @hook(INT)
    def retreated(self, game: Game, piece: int) -> None:
        """Notification: a piece has retreated at least one hex, and is still on the board."""

    @hook(_ATTACK)
    def battle_over(self, game: Game, attack: Attack) -> None:
        """Notification: an attack and its retreat are over."""

    @hook(INT)
    def restored(self, game: Game, unit: int) -> None:
        """Notification: the Rally card was played on a unit."""

    @hook(INT, answer(INT))
    def victory_flags(self, game: Game, player: int, flags: int) -> int | None:
        """Question: how many victory flags does a player have? From 0 to 10,000."""

    @hook(answer(INT), since="1.1")
    def acts_as(self, game: Game, card: int) -> int | None:
        """Question: what would the active player's card act as? -1 is nothing."""

    @hook(INT, INT, DIRECTIONS, answer(BOOL), since="1.1")
    def shields(self, game: Game, origin: int, to: int, sides: set[int], does: bool) -> bool | None:
        """Question: does a fence or a marker on these sides of `to` protect it?"""
