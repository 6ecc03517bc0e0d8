"""Four board wargames, played exactly by their rules: Battle Cry, TravelBattle, 1815 and 1776.

    rules = wargame.Rules("battle-cry:antietam+facing")
    state = rules.new_state(seed=1862)
    while not state.is_over:
        state.apply(random.choice(state.legal_actions()))

docs/python.md in libwargame is the manual.
"""

from . import battle_cry, revolution, travelbattle, waterloo
from .batch import Batch
from .bots import Bot, BotLike, Strategy
from .constants import (
    ALTERNATE,
    CHANCE,
    GAME_OVER,
    NO_ACTION,
    REFEREE,
    SPECTATOR,
    WIN_VALUE,
    ActionKind,
    AttackStage,
    Ending,
    Part,
    TextKind,
)
from .context import Cell, Context, Modifier, Side
from .effects import Effect, EffectType
from .errors import (
    ArgumentError,
    Error,
    IllegalError,
    LimitError,
    OutOfMemoryError,
    ScenarioWarning,
    SpecError,
    StaleError,
    TextError,
    UsageError,
    VariantError,
    VersionError,
)
from .estimates import Estimate
from .fields import Field, FieldArray, Per
from .library import (
    catalog,
    games,
    generate,
    part_version,
    rule_text,
    scenarios,
    text_kind,
    version,
)
from .marching import March
from .matches import Match, MatchPlan, match
from .observer import Layout, Observer, Symmetry
from .policies import Policy
from .record import Played, Record
from .rng import Rng
from .rules import Plane, Rules, as_rules
from .search import Search, SearchResult
from .soaking import Soak, SoakError, soak
from .state import State, StateView
from .steps import RULED_OUT, Pending, Roll, Step, step
from .studies import Balance, BalancePlan, BalanceRow, balance
from .tournaments import Rating, Tournament, TournamentPlan, tournament
from .variant import Plugin, Variant, VariantLike

__version__ = version()

__all__ = [
    "ALTERNATE",
    "ActionKind",
    "ArgumentError",
    "AttackStage",
    "Balance",
    "BalancePlan",
    "BalanceRow",
    "Batch",
    "Bot",
    "BotLike",
    "CHANCE",
    "Cell",
    "Context",
    "Effect",
    "EffectType",
    "Ending",
    "Error",
    "Estimate",
    "Field",
    "FieldArray",
    "GAME_OVER",
    "IllegalError",
    "Layout",
    "LimitError",
    "March",
    "Match",
    "MatchPlan",
    "Modifier",
    "NO_ACTION",
    "Observer",
    "OutOfMemoryError",
    "Part",
    "Pending",
    "Per",
    "Plane",
    "Played",
    "Plugin",
    "Policy",
    "REFEREE",
    "RULED_OUT",
    "Rating",
    "Record",
    "Rng",
    "Roll",
    "Rules",
    "SPECTATOR",
    "ScenarioWarning",
    "Search",
    "SearchResult",
    "Side",
    "Soak",
    "SoakError",
    "SpecError",
    "StaleError",
    "State",
    "StateView",
    "Step",
    "Strategy",
    "Symmetry",
    "TextError",
    "TextKind",
    "Tournament",
    "TournamentPlan",
    "UsageError",
    "Variant",
    "VariantError",
    "VariantLike",
    "VersionError",
    "WIN_VALUE",
    "as_rules",
    "balance",
    "battle_cry",
    "catalog",
    "games",
    "generate",
    "match",
    "part_version",
    "revolution",
    "rule_text",
    "scenarios",
    "soak",
    "step",
    "text_kind",
    "tournament",
    "travelbattle",
    "version",
    "waterloo",
]
