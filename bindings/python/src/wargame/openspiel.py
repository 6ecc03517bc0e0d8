"""Every game as an OpenSpiel game, with explicit chance.

Importing this module registers "wargame_battle_cry", "wargame_travelbattle", "wargame_1815" and
"wargame_1776":

    pyspiel.load_game("wargame_battle_cry(scenario=picket-duel,variants=turn-cap:4)")
    wargame.openspiel.load("battle-cry:picket-duel+turn-cap=4")
"""

from __future__ import annotations

import contextlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pyspiel
from numpy.typing import NDArray

import wargame
from wargame import ActionKind, ArgumentError, Record, Rules, State, as_rules
from wargame._convert import to_player

__all__ = ["WargameGame", "WargameState", "load"]

_MAX_GAME_LENGTH = 1_000_000  # as many actions as a record holds
_DEFAULTS = {
    "scenario": "",
    "variants": "",
    "max_game_length": _MAX_GAME_LENGTH,
    "whole_moves": False,
}

_PLAYER_IDS = {
    0: 0,
    1: 1,
    wargame.CHANCE: int(pyspiel.PlayerId.CHANCE),
    wargame.GAME_OVER: int(pyspiel.PlayerId.TERMINAL),
}


def _game_type(game: str) -> pyspiel.GameType:
    return pyspiel.GameType(
        short_name="wargame_" + game.replace("-", "_"),
        long_name=f"libwargame {game}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        # A variant can bring secrets into a game that has none.
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_DEFAULTS,
    )


@dataclass(frozen=True)
class _Resampling:
    """The world sampled for a player, and all that the player had seen until then."""

    world: State
    player: int
    memory: str
    length: int = 0  # of the game until then


class _Transcript:
    """The texts that each player's actions had when they were played, worked out by a replay."""

    def __init__(self, start: State) -> None:
        self._position = start.copy()
        self._length = 0
        self._texts: dict[tuple[int, int], set[str]] = {}

    def texts(self, actions: list[int], player: int, action: int) -> set[str]:
        for played in actions[self._length :]:
            texts = self._texts.setdefault((self._position.player, played), set())
            texts.add(self._position.action_text(played))
            self._position.apply(played)
            self._length += 1
        return self._texts.get((player, action), set())


class _Play:
    """A position, and the actions that led to it from the start or from a resampling.

    OpenSpiel copies states all the time, and most copies are never asked what a player remembers.
    So the record that can tell is made on demand, and is not copied. Nor is the transcript.
    """

    _transcript: _Transcript | None = None

    def __init__(self, position: State, origin: _Resampling | None = None) -> None:
        self.position = position.copy()
        self.actions: list[int] = []
        self._origin = origin
        self._record: Record | None = None

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_record": None, "_transcript": None}

    def __deepcopy__(self, memo: dict[int, Any]) -> _Play:
        twin = _Play(self.position, self._origin)
        twin.actions = self.actions.copy()
        return twin

    def apply(self, action: int) -> None:
        self.position.apply(action)
        self.actions.append(action)

    @property
    def length(self) -> int:
        """The decisions and outcomes since the game began, before any resampling too."""
        return len(self.actions) + (0 if self._origin is None else self._origin.length)

    def action_text(self, player: int, action: int) -> str:
        """A number's text depends on the step, and OpenSpiel does not say which step it means."""
        position = self.position
        if player == position.player and action in position.legal_actions():
            return position.action_text(action)
        if self._transcript is None:
            self._transcript = _Transcript(self._start())
        earlier = self._transcript.texts(self.actions, player, action)
        if len(earlier) == 1:
            return next(iter(earlier))
        if player == position.player and not earlier:
            with contextlib.suppress(ArgumentError):
                return position.action_text(action)
        return _plain_name(position.rules, player, action)

    def information(self, player: int) -> str:
        text = self._updated_record().information(player)
        if self._origin is None or self._origin.player != player:
            return text
        # The first line is the player's view of the sampled world. Replace it with the history.
        return self._origin.memory + text.partition("\n")[2]

    def resampled(self, player: int, seed: int) -> _Play:
        world = self.position.copy()
        world.resample(player, seed)
        # The last line tells of the pending step, and the new record will write it again.
        known = self.information(player)
        memory = known[: known.rfind("\n", 0, -1) + 1]
        return _Play(world, _Resampling(world, player, memory, self.length))

    def _start(self) -> State:
        if self._origin is not None:
            return self._origin.world
        whole_moves = self.position.whole_moves
        return self.position.rules.new_state(0, explicit_chance=True, whole_moves=whole_moves)

    def _updated_record(self) -> Record:
        if self._record is None:
            if self._origin is None:
                self._record = self.position.rules.new_record(
                    0, explicit_chance=True, whole_moves=self.position.whole_moves
                )
            else:
                self._record = Record.from_state(self._origin.world)
        for action in self.actions[self._record.length :]:
            self._record.apply(action)
        return self._record


def _plain_name(rules: Rules, player: int, action: int) -> str:
    """What a number stands for at every step."""
    if player == wargame.CHANCE:
        return f"outcome {action}"
    kind, value = rules.decode(action)
    which = rules.cell_labels[value] if kind is ActionKind.CELL else value
    return f"action {action} ({kind.name.lower()} {which})"


class WargameState(pyspiel.State):  # type: ignore[misc]
    """A state of a WargameGame. A game that is cut short counts as a draw."""

    def __init__(self, game: WargameGame, play: _Play) -> None:
        super().__init__(game)
        self._play = play
        self._max_length: int = game.max_game_length()

    @property
    def position(self) -> State:
        """A copy of the position, secrets included, for the rest of this package."""
        return self._play.position.copy()

    def current_player(self) -> int:
        if self._play.length >= self._max_length:
            return _PLAYER_IDS[wargame.GAME_OVER]
        return _PLAYER_IDS[self._play.position.player]

    def is_terminal(self) -> bool:
        return self.current_player() == _PLAYER_IDS[wargame.GAME_OVER]

    def returns(self) -> list[float]:
        return [float(result) for result in self._play.position.returns]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        outcomes = self._play.position.outcomes()
        total = sum(weight for _, weight in outcomes)
        return [(outcome, weight / total) for outcome, weight in outcomes]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> WargameState:
        """Redraw all that `player` cannot know.

        The new state's history() is empty, since the true one would give the secrets away. The
        player keeps the earlier information state, and the opponent's starts from the current view.
        """
        seed = int(sampler() * 2**53)
        return WargameState(self.get_game(), self._play.resampled(player, seed))

    def _legal_actions(self, player: int) -> list[int]:
        return self._play.position.legal_actions()

    def _apply_action(self, action: int) -> None:
        self._play.apply(action)

    def _action_to_string(self, player: int, action: int) -> str:
        """The text of an action that is legal now, or else of one that the player has played.

        If it was played under several texts, or fits no step at hand, it gets a name that is true
        at any step, such as "action 57 (cell 12,4)" or "outcome 3".
        """
        is_chance = player == _PLAYER_IDS[wargame.CHANCE]
        return self._play.action_text(wargame.CHANCE if is_chance else to_player(player), action)

    # OpenSpiel's own copies go through the game's name, which cannot hold a scenario's text.
    def __copy__(self) -> Any:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self.get_game(), self.serialize())

    def __str__(self) -> str:
        """The position as it is saved, less the scenario and the generator, which is not used."""
        lines = self._play.position.save().rpartition("\nbegin position\n")[2].splitlines()[:-1]
        return "\n".join(line for line in lines if not line.startswith("generator "))


def _unpickle(game: WargameGame, text: str) -> Any:
    return game.deserialize_state(text)


class _Observer:
    """What a player sees: the observation planes, and the view as JSON."""

    def __init__(self, rules: Rules) -> None:
        self.tensor = np.zeros(rules.observation_size, np.float32)
        self.dict = rules.split(self.tensor)

    def set_from(self, state: WargameState, player: int) -> None:
        state._play.position.observe(player, np.float32, out=self.tensor)

    def string_from(self, state: WargameState, player: int) -> str:
        return json.dumps(state._play.position.view(player))


class _Rememberer:
    """All that a player has seen and done, which no tensor of a fixed size could hold."""

    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, NDArray[np.float32]] = {}

    def set_from(self, state: WargameState, player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: WargameState, player: int) -> str:
        return state._play.information(player)


class WargameGame(pyspiel.Game):  # type: ignore[misc]
    """Make one with `load` or `pyspiel.load_game`.

    The parameters are "scenario"; "variants", as in a spec but with ":" for "=", which OpenSpiel
    keeps for itself; "max_game_length", the number of decisions and chance outcomes after which a
    game is cut short; and "whole_moves", as for Rules.new_state.
    """

    game: str

    def __init__(self, params: dict[str, Any] | None = None, rules: Rules | None = None) -> None:
        settings: dict[str, Any] = {**_DEFAULTS, **(params or {})}
        settings["variants"] = settings["variants"].lstrip("+").replace("=", ":")
        length = settings["max_game_length"]
        if length < 1:
            raise ArgumentError(f"max_game_length must be at least 1, not {length}")
        if rules is None:
            scenario, variants = settings["scenario"], settings["variants"].replace(":", "=")
            rules = Rules(self.game + (scenario and f":{scenario}") + (variants and f"+{variants}"))
        info = pyspiel.GameInfo(
            num_distinct_actions=rules.action_count,
            max_chance_outcomes=rules.outcome_count,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=length,
        )
        # OpenSpiel cannot read back a game's name that has an empty value in it.
        given = {name: value for name, value in settings.items() if value != _DEFAULTS[name]}
        super().__init__(_game_type(self.game), info, given)
        self.rules = rules
        self._start = rules.new_state(0, explicit_chance=True, whole_moves=settings["whole_moves"])

    def __reduce__(self) -> tuple[Any, ...]:
        length, whole_moves = self.max_game_length(), self._start.whole_moves
        return partial(load, max_game_length=length, whole_moves=whole_moves), (self.rules,)

    def new_initial_state(self) -> WargameState:
        return WargameState(self, _Play(self._start))

    def make_py_observer(
        self,
        kind: pyspiel.IIGObservationType | dict[str, Any] | None = None,
        params: dict[str, Any] | None = None,
    ) -> _Observer | _Rememberer | None:
        """None unless the observer is to see what is public and one player's secrets."""
        if isinstance(kind, dict):  # make_observer(params) passes nothing else
            kind, params = None, kind
        if params:
            raise ArgumentError(f"observers take no parameters, but were given {params}")
        if kind is None:
            return _Observer(self.rules)
        if not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            return None
        return _Rememberer() if kind.perfect_recall else _Observer(self.rules)


def _register(game: str) -> type[WargameGame]:
    game_class = type(WargameGame.__name__, (WargameGame,), {"game": game})
    pyspiel.register_game(_game_type(game), game_class)
    return game_class


_GAME_CLASSES = {game: _register(game) for game in wargame.games()}


def _is_shipped(rules: Rules) -> bool:
    try:
        return Rules(rules.spec) == rules
    except wargame.SpecError:
        return False


def load(
    rules: Rules | str, *, max_game_length: int = _MAX_GAME_LENGTH, whole_moves: bool = False
) -> WargameGame:
    """Make the OpenSpiel game of a spec, or of any rules.

    pyspiel.serialize_game_and_state saves only the name of a game, so for your own scenario text or
    variant use pickle.
    """
    rules = as_rules(rules)
    scenario, _, variants = rules.spec.partition(":")[2].partition("+")
    if not _is_shipped(rules):
        scenario = f"unshipped-{scenario}"  # or a shipped scenario would be loaded in its place
    params = {
        "scenario": scenario,
        "variants": variants,
        "max_game_length": max_game_length,
        "whole_moves": bool(whole_moves),
    }
    return _GAME_CLASSES[rules.game](params, rules)
