"""Many games at a time, stepped by one call into C."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal

import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, DTypeLike, NDArray

from wargame import (
    ALTERNATE,
    ArgumentError,
    Batch,
    BotLike,
    IllegalError,
    Observer,
    Rules,
    UsageError,
    _environments,
)

Array = NDArray[Any]


class WargameVectorEnv(VectorEnv[Array, Array, Array]):
    """Many of WargameEnv, on `threads` threads and with the GIL released.

    A game that ends is replaced in the same step, and info["final_obs"] has its last observation.
    With opponent=None the agent plays both sides: info["player"] tells whose move it is, and a
    reward is for the player who just acted.

    `rules` may be several of one game, as for Batch, and info["rules_index"] then tells which each
    game plays. An `observer` writes the observations, and numbers the actions if it is oriented.

    The library writes observations and masks straight into the arrays that are returned. They are
    new at each step, unless `reuse_arrays` lets the next step overwrite them.
    """

    metadata = {
        "render_modes": _environments.RENDER_MODES,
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
    ) -> None:
        _environments.check_choice("player", player, [0, 1, ALTERNATE])
        _environments.check_choice("illegal", illegal, ["lose", "raise"])
        _environments.check_choice("render_mode", render_mode, [None, *_environments.RENDER_MODES])
        if opponent is None and player != ALTERNATE:
            raise ArgumentError("without an opponent the agent plays both sides: omit player")
        if np.dtype(dtype) not in (np.float32, np.uint8):
            raise ArgumentError(f"dtype must be float32 or uint8, not {np.dtype(dtype)}")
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
        self._limits = np.stack(
            [_environments.observation_limits(each, observer) for each in self.batch.all_rules]
        )
        self._action_count = self.batch.masks.shape[1]
        self.single_observation_space = (
            Box(0, 1, self._limits.shape[1:], np.float32)
            if np.dtype(dtype) == np.float32
            else Box(0, self._limits.max(axis=0), dtype=np.uint8)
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

    @property
    def batch(self) -> Batch:
        """The games in progress. Look at them with `batch.state(index)`, but do not step them."""
        if self._batch is None:
            raise UsageError("the environment is closed")
        return self._batch

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Restart every game, or only those marked in options["reset_mask"]."""
        arrays = self._arrays()
        if options is not None and "reset_mask" in options:
            if seed is not None:
                raise ArgumentError("a seed is for all the games, so it cannot go with reset_mask")
            chosen = np.asarray(options["reset_mask"])
            if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
                raise ArgumentError(f"reset_mask must be an array of {self.num_envs} bools")
            self.batch.restart(chosen, out=arrays)
        else:
            super().reset(seed=seed)
            games_seed = _environments.draw_seed(self.np_random) if seed is None else seed
            self.batch.reset(games_seed, out=arrays)
        return arrays["observations"], self._info(arrays)

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        batch, arrays = self.batch, self._arrays()
        forfeits: dict[int, Array] = {}
        try:
            batch.step(actions, out=arrays)
        except IllegalError:
            if self._illegal == "raise":
                raise
            forfeits = self._step_legal_games(np.asarray(actions), arrays)

        # Few games end in one step, so a loop over them beats arithmetic on whole arrays.
        terminated, truncated = batch.ended.copy(), batch.truncated.copy()
        over = terminated | truncated
        rewards = np.zeros(self.num_envs, np.float32)
        finals = {}
        for place in over.nonzero()[0].tolist():
            player = self._players.item(place)
            rewards[place] = batch.rewards[place, player]
            finals[place] = self._last_observation(place, player)
        if forfeits:
            lost = list(forfeits)
            batch.restart([place for place in lost if not over[place]], out=arrays)
            rewards[lost], terminated[lost], truncated[lost] = -1, True, False
            finals.update(forfeits)

        info = self._info(arrays)
        if finals:
            info.update(self._final_info(finals))
        return arrays["observations"], rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Mark each game's legal actions. This is info["action_mask"] as bools."""
        return self._masks

    def render(self) -> tuple[Any, ...]:
        """Show what the agent sees of each game: as SVG, or for "ansi" in words."""
        states = map(self.batch.state, range(self.num_envs))
        return tuple(
            _environments.render(self.render_mode, state, state.player) for state in states
        )

    def close_extras(self, **kwargs: Any) -> None:
        self._batch = None

    def _arrays(self) -> dict[str, Array]:
        observations, masks = self._observations, self._masks
        if not self._reuse_arrays:
            observations = np.empty(observations.shape, observations.dtype)
            masks = np.empty((self.num_envs, self._action_count), np.bool_)
        return {"observations": observations, "masks": masks}

    def _step_legal_games(self, actions: Array, arrays: dict[str, Array]) -> dict[int, Array]:
        """Step with stand-ins for the illegal actions, and give the observations of those games."""
        masks = arrays["masks"]
        in_range = (actions >= 0) & (actions < self._action_count)
        legal = in_range & masks[self._places, actions * in_range]
        forfeits = {
            place: arrays["observations"][place].copy() for place in np.flatnonzero(~legal).tolist()
        }
        self.batch.step(np.where(legal, actions.astype(int), masks.argmax(axis=1)), out=arrays)
        return forfeits

    def _last_observation(self, place: int, player: int) -> Array:
        """A copy of a game's final observation, in the type of the others."""
        observation: Array = self.batch.last_observations[place, player]
        if self._observations.dtype == np.uint8:
            return observation.copy()
        limits = self._limits[self.batch.rules_indices[place]]
        scaled: Array = np.divide(observation, limits, dtype=np.float32)
        return scaled

    def _info(self, arrays: dict[str, Array]) -> dict[str, Any]:
        self._players = self.batch.players.copy()
        self._masks = arrays["masks"]
        everywhere = self._everywhere.copy()
        info = {
            "action_mask": self._masks.view(np.int8),
            "_action_mask": everywhere,
            "player": self._players.copy(),
            "_player": everywhere,
        }
        if len(self._limits) > 1:
            info.update(rules_index=self.batch.rules_indices.copy(), _rules_index=everywhere)
        return info

    def _final_info(self, finals: dict[int, Array]) -> dict[str, Any]:
        observations = np.empty(self.num_envs, object)  # filled with None
        over = np.zeros(self.num_envs, np.bool_)
        for place, observation in finals.items():
            observations[place], over[place] = observation, True
        return {
            "final_obs": observations,
            "_final_obs": over,
            "final_info": {},
            "_final_info": over,
        }
