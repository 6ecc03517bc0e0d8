"""Many games at a time, stepped by one call into C."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, DTypeLike, NDArray

from wargame import (
    ALTERNATE,
    NO_ACTION,
    ArgumentError,
    Batch,
    BotLike,
    IllegalError,
    Observer,
    Rules,
    UsageError,
    _environments,
)
from wargame._convert import integer, to_seed
from wargame.batch import _to_actions

Array = NDArray[Any]


class _End(NamedTuple):
    """How a game stood for the agent when it stopped."""

    observation: Array
    player: int
    illegal: str | None = None  # why the action that lost it was refused


class WargameVectorEnv(VectorEnv[Array, Array, Array]):
    """Many of WargameEnv, on `threads` threads and with the GIL released.

    By default a game that ends is replaced in the same step, and info["final_obs"] and
    info["final_info"] tell how it ended. `autoreset_mode` chooses another of Gymnasium's modes.
    A game is truncated once the agent has made `max_episode_steps` decisions in it.

    With opponent=None the agent plays both sides: info["player"] tells whose move it is, and a
    reward is for the player who just acted.

    `rules` may be several of one game, as for Batch, and info["rules_index"] then tells which each
    game plays. An `observer` writes the observations, and numbers the actions if it is oriented.

    The library writes observations and masks straight into the arrays that are returned. They are
    new at each step, unless `reuse_arrays` lets the next step overwrite them.
    """

    metadata = {
        "render_modes": _environments.RENDER_MODES,
        "render_fps": _environments.RENDER_FPS,
        "autoreset_mode": AutoresetMode.SAME_STEP,
    }

    def __init__(
        self,
        rules: Rules | str | Iterable[Rules | str] = "battle-cry",
        num_envs: int = 1,
        *,
        opponent: BotLike | None = "random",
        player: int = ALTERNATE,
        illegal: Literal["lose", "raise"] = "lose",
        dtype: DTypeLike = np.float32,
        threads: int = 1,
        reuse_arrays: bool = False,
        render_mode: str | None = None,
        observer: Observer | None = None,
        whole_moves: bool = False,
        autoreset_mode: AutoresetMode | str = AutoresetMode.SAME_STEP,
        max_episode_steps: int | None = None,
    ) -> None:
        _environments.check_choice("player", player, [0, 1, ALTERNATE])
        _environments.check_choice("illegal", illegal, ["lose", "raise"])
        _environments.check_choice("render_mode", render_mode, [None, *_environments.RENDER_MODES])
        if opponent is None and player != ALTERNATE:
            raise ArgumentError("without an opponent the agent plays both sides: omit player")
        if np.dtype(dtype) not in (np.float32, np.uint8):
            raise ArgumentError(f"dtype must be float32 or uint8, not {np.dtype(dtype)}")
        if not isinstance(autoreset_mode, AutoresetMode):
            names = [mode.value for mode in AutoresetMode]
            _environments.check_choice("autoreset_mode", autoreset_mode, names)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        self.max_episode_steps = None
        if max_episode_steps is not None and max_episode_steps != -1:  # as in gymnasium.make
            self.max_episode_steps = integer(max_episode_steps, "max_episode_steps", 1)
        self._batch: Batch | None = Batch(
            rules,
            num_envs,
            threads=threads,
            dtype=dtype,
            last_observations=True,
            opponent=opponent,
            player=player,
            observer=observer,
            whole_moves=whole_moves,
        )
        self.rules = self.batch.rules
        self._senses = [
            _environments.Senses(each, observer, dtype) for each in self.batch.all_rules
        ]
        self._screen = _environments.Screen(self.rules)
        limits = np.max([senses.limits for senses in self._senses], axis=0)
        self._action_count = self.batch.masks.shape[1]
        self.single_observation_space = (
            Box(0, 1, limits.shape, np.float32)
            if np.dtype(dtype) == np.float32
            else Box(0, limits, dtype=np.uint8)
        )
        self.single_action_space = Discrete(self._action_count)
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._illegal = illegal
        self._reuse_arrays = reuse_arrays
        self._places = np.arange(num_envs)
        self._everywhere = np.ones(num_envs, np.bool_)
        self._observations, self._masks = self.batch.observations, self.batch.masks
        self._players = self.batch.players.copy()
        self._steps = np.zeros(num_envs, np.int64)
        # The batch has replaced these games, but the agent is still shown their ends.
        self._held: dict[int, _End] = {}

    @property
    def batch(self) -> Batch:
        """The games in progress. Look at them with `batch.state(index)`, but do not step them."""
        if self._batch is None:
            raise UsageError("the environment is closed")
        return self._batch

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, dict[str, Any]]:
        """Restart every game, or only those marked in options["reset_mask"].

        A list has a seed for each place, which then plays the games that it would under that seed
        alone. None among them stands for no seed.
        """
        batch, arrays = self.batch, self._arrays()
        is_partial = options is not None and "reset_mask" in options
        chosen = np.asarray((options or {}).get("reset_mask", self._everywhere))
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise ArgumentError(f"reset_mask must be an array of {self.num_envs} bools")
        places = np.flatnonzero(chosen).tolist()

        if isinstance(seed, (Sequence, np.ndarray)):
            batch.restart(places, out=arrays, seed=self._take_seeds(seed, places))
        elif not is_partial:
            super().reset(seed=seed)
            batch.reset(_environments.draw_seed(self.np_random) if seed is None else seed, arrays)
        elif seed is None:
            batch.restart([place for place in places if place not in self._held], out=arrays)
        else:
            batch.restart(places, out=arrays, seed=seed)
        self._steps[chosen] = 0
        self._held = {place: end for place, end in self._held.items() if not chosen[place]}
        return arrays["observations"], self._show(arrays)

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        batch, arrays = self.batch, self._arrays()
        forfeits = self._apply(np.asarray(actions), arrays)

        # Few games end in one step, so a loop over them beats arithmetic on whole arrays.
        terminated, truncated = batch.ended.copy(), batch.truncated.copy()
        rewards = np.zeros(self.num_envs, np.float32)
        ends = {}
        for place in (terminated | truncated).nonzero()[0].tolist():
            player = self._players.item(place)
            rewards[place] = batch.rewards[place, player]
            ends[place] = _End(self._last_observation(place, player), player)

        abandoned = {place: self._end_now(place, why) for place, why in forfeits.items()}
        for place in forfeits:
            rewards[place], terminated[place] = -1, True
        if self.max_episode_steps is not None:
            for place in self._count_step(self.max_episode_steps):
                truncated[place] = True
                if not (place in ends or place in abandoned):
                    abandoned[place] = self._end_now(place)
            self._steps[terminated | truncated] = 0
        if abandoned:
            batch.restart(list(abandoned), out=arrays)
            ends.update(abandoned)

        is_same_step = self.autoreset_mode is AutoresetMode.SAME_STEP
        self._held = {} if is_same_step else ends
        info = self._show(arrays)
        if ends and is_same_step:
            info.update(self._final_info(ends))
        return arrays["observations"], rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Mark each game's legal actions. This is info["action_mask"] as bools."""
        return self._masks

    def render(self) -> tuple[Any, ...]:
        """Show what the agent sees of each game. One that has ended is already replaced."""
        states = map(self.batch.state, range(self.num_envs))
        return tuple(self._screen.render(self.render_mode, state, state.player) for state in states)

    def close_extras(self, **kwargs: Any) -> None:
        self._batch = None

    def _arrays(self) -> dict[str, Array]:
        observations, masks = self._observations, self._masks
        if not self._reuse_arrays:
            observations = np.empty(observations.shape, observations.dtype)
            masks = np.empty((self.num_envs, self._action_count), np.bool_)
        return {"observations": observations, "masks": masks}

    def _take_seeds(self, given: Sequence[int | None] | Array, places: list[int]) -> list[int]:
        """Gives those of some places, and makes later resets follow from them too."""
        if len(given) != self.num_envs:
            raise ArgumentError(f"a list of seeds must have {self.num_envs}, not {len(given)}")
        seeds = [
            _environments.draw_seed(self.np_random) if seed is None else to_seed(seed)
            for seed in (given[place] for place in places)
        ]
        self.np_random = np.random.default_rng(seeds)
        return seeds

    def _apply(self, actions: Array, arrays: dict[str, Array]) -> dict[int, str]:
        """Step all but the held games and the illegal actions, and say why each was refused."""
        if self._held and self.autoreset_mode is AutoresetMode.DISABLED:
            raise UsageError(f"games {list(self._held)} are over: reset them with a reset_mask")
        numbers = _to_actions(actions, self.num_envs)
        numbers[numbers == NO_ACTION] = -1  # from an agent it is as illegal as any other
        if self._held:
            numbers[list(self._held)] = NO_ACTION
        try:
            self.batch.step(numbers, out=arrays)
            return {}
        except IllegalError:
            if self._illegal == "raise":
                if self._reuse_arrays:
                    self._show(arrays)
                raise

        in_range = (numbers >= 0) & (numbers < self._action_count)
        is_legal = in_range & arrays["masks"][self._places, numbers * in_range]
        lost = np.flatnonzero(~is_legal & (numbers != NO_ACTION)).tolist()
        refusals = {place: self._refusal(place, actions[place]) for place in lost}
        numbers[lost] = NO_ACTION
        self.batch.step(numbers, out=arrays)
        return refusals

    def _refusal(self, place: int, action: int) -> str:
        state = self.batch.state(place).copy()
        try:
            state.apply(self._senses_at(place).action(state, action))
        except IllegalError as error:
            return str(error)
        raise AssertionError("an action outside the mask was accepted")

    def _count_step(self, limit: int) -> list[int]:
        """Gives the games that have reached the limit."""
        self._steps += 1
        self._steps[list(self._held)] = 0
        return [int(place) for place in np.flatnonzero(self._steps >= limit)]

    def _senses_at(self, place: int) -> _environments.Senses:
        return self._senses[int(self.batch.rules_indices[place])]

    def _end_now(self, place: int, illegal: str | None = None) -> _End:
        player = self._players.item(place)
        observation = self._senses_at(place).observe(self.batch.state(place), player)
        return _End(observation, player, illegal)

    def _last_observation(self, place: int, player: int) -> Array:
        """A copy of a game's final observation, in the type of the others."""
        observation: Array = self.batch.last_observations[place, player]
        if self._observations.dtype == np.uint8:
            return observation.copy()
        scaled: Array = np.divide(observation, self._senses_at(place).limits, dtype=np.float32)
        return scaled

    def _show(self, arrays: dict[str, Array]) -> dict[str, Any]:
        """Puts the held games' ends in the arrays, and gives the info."""
        self._players = self.batch.players.copy()
        self._masks = arrays["masks"]
        info = self._info(self._masks, self._players.copy(), self._everywhere.copy())
        if self._held:
            self._tell(self._held, info)
            for place, end in self._held.items():
                arrays["observations"][place] = end.observation
        return info

    def _info(self, masks: Array, players: Array, given: Array) -> dict[str, Any]:
        info = {
            "action_mask": masks.view(np.int8),
            "_action_mask": given,
            "player": players,
            "_player": given,
        }
        if len(self._senses) > 1:
            info.update(rules_index=self.batch.rules_indices.copy(), _rules_index=given)
        return info

    def _tell(self, ends: dict[int, _End], info: dict[str, Any]) -> None:
        """Writes what WargameEnv's info has at the end of a game."""
        for place, end in ends.items():
            info["action_mask"][place], info["player"][place] = 1, end.player
            if end.illegal is not None:
                self._add_info(info, {"illegal": end.illegal}, place)

    def _final_info(self, ends: dict[int, _End]) -> dict[str, Any]:
        observations = np.empty(self.num_envs, object)  # filled with None
        over = np.zeros(self.num_envs, np.bool_)
        for place, end in ends.items():
            observations[place], over[place] = end.observation, True
        masks, players = np.zeros(self._masks.shape, np.bool_), np.zeros(self.num_envs, np.int32)
        final = self._info(masks, players, over)
        self._tell(ends, final)
        return {
            "final_obs": observations,
            "_final_obs": over,
            "final_info": final,
            "_final_info": over,
        }
