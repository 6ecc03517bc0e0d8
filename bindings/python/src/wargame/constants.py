"""The numbers that all games share."""

from enum import IntEnum
from typing import Final

from ._ffi import lib

# Who is to act, when it is neither player 0 nor player 1.
CHANCE: Final[int] = lib.WG_CHANCE
GAME_OVER: Final[int] = lib.WG_GAME_OVER

# The viewer, when it is neither player 0 nor player 1.
SPECTATOR: Final[int] = lib.WG_SPECTATOR
REFEREE: Final[int] = lib.WG_REFEREE

# In place of a player in a batch: the side alternates from game to game.
ALTERNATE: Final[int] = lib.WG_ALTERNATE

# In place of an action in a batch's step: that state stays as it is.
NO_ACTION: Final[int] = lib.WG_NO_ACTION

# What StateView.evaluate gives for a game that is won.
WIN_VALUE: Final[int] = lib.WG_WIN_VALUE


class Ending(IntEnum):
    """How a game ended. CUT_SHORT is by the turn cap, without a result."""

    PLAYING = lib.WG_PLAYING
    WON = lib.WG_WON
    DRAWN = lib.WG_DRAWN
    CUT_SHORT = lib.WG_CUT_SHORT
    RESIGNED = lib.WG_RESIGNED
    TIMED_OUT = lib.WG_TIMED_OUT


class ActionKind(IntEnum):
    """What an action's number stands for."""

    CHOICE = lib.WG_ACTION_CHOICE
    CARD = lib.WG_ACTION_CARD
    DIRECTION = lib.WG_ACTION_DIRECTION
    NUMBER = lib.WG_ACTION_NUMBER
    PIECE = lib.WG_ACTION_PIECE
    CELL = lib.WG_ACTION_CELL
    UNUSED = lib.WG_ACTION_UNUSED


class AttackStage(IntEnum):
    """How the pending step belongs to an attack."""

    OUTSIDE_ATTACK = lib.WG_OUTSIDE_ATTACK
    IN_ATTACK = lib.WG_IN_ATTACK
    SECRET_PICK = lib.WG_SECRET_PICK


class TextKind(IntEnum):
    """What a text holds."""

    SCENARIO = lib.WG_TEXT_SCENARIO
    POSITION = lib.WG_TEXT_POSITION
    RECORD = lib.WG_TEXT_RECORD


class Part(IntEnum):
    """The parts of the library that have a version of their own."""

    ABI = lib.WG_PART_ABI
    FORMAT = lib.WG_PART_FORMAT
    ACTIONS = lib.WG_PART_ACTIONS
    HASH = lib.WG_PART_HASH
    OBSERVATION = lib.WG_PART_OBSERVATION
    BOTS = lib.WG_PART_BOTS
