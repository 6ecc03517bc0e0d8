"""The games, by name."""

from __future__ import annotations

from ..rules import Rules
from ._battle_cry import BattleCry
from ._game import Game
from ._revolution import Revolution
from ._script import Script
from ._travelbattle import TravelBattle
from ._waterloo import Waterloo

_GAMES = {
    "battle-cry": BattleCry,
    "travelbattle": TravelBattle,
    "1815": Waterloo,
    "1776": Revolution,
}


def open_game(script: Script, rules: Rules) -> Game:
    return _GAMES[rules.game](script, rules)
