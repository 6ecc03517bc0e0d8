"""Any game as a PettingZoo environment, in which two agents take turns.

Importing this module also registers "Wargame-v0", for pettingzoo.make("aec", ..., rules=...).
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import DTypeLike, NDArray
from pettingzoo import AECEnv, register
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from wargame import SPECTATOR, Ending, Observer, Rng, Rules, _environments, as_rules

__all__ = ["WargameEnv", "env", "raw_env"]

Observation = dict[str, NDArray[Any]]

_AGENTS = ("player_0", "player_1")
_RENDER_MODES = [*_environments.RENDER_MODES, "human"]


class WargameEnv(AECEnv[str, Observation, Any]):
    """The agents "player_0" and "player_1" play `rules.sides`, often many times in a row.

    An observation has the agent's planes under "observation", and its legal actions under
    "action_mask". The only reward is the result: 1, -1, or 0 for a draw. A game that reaches its
    turn cap is truncated. An illegal action raises IllegalError and changes nothing.

    An `observer` writes the observations, and numbers the actions if it is oriented.

    `position` is the game in progress, secrets included. `whole_moves` is as for Rules.new_state.
    """

    metadata = {
        "name": "wargame_v0",
        "render_modes": _RENDER_MODES,
        "render_fps": _environments.RENDER_FPS,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: Rules | str = "battle-cry",
        *,
        dtype: DTypeLike = np.float32,
        render_mode: str | None = None,
        observer: Observer | None = None,
        whole_moves: bool = False,
    ) -> None:
        _environments.check_choice("render_mode", render_mode, [None, *_RENDER_MODES])
        self.rules = as_rules(rules)
        self.render_mode = render_mode
        self.possible_agents = list(_AGENTS)
        self._senses = _environments.Senses(self.rules, observer, dtype)
        self.observation_spaces = {agent: self._observation_space() for agent in _AGENTS}
        self.action_spaces = {agent: spaces.Discrete(self.rules.action_count) for agent in _AGENTS}
        self.position = self.rules.new_state(0, whole_moves=whole_moves)
        self._screen = _environments.Screen(self.rules)
        self._seeds: Rng | None = None

    def _observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=self._senses.space(),
            action_mask=spaces.Box(0, 1, (self.rules.action_count,), np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start the game of `rules.new_state(seed)`. The seed also determines all later resets.

        Until one is given, the system seeds each game, so that copies do not play the same deals.
        """
        if seed is not None:
            self._seeds = Rng(seed)
        elif self._seeds is not None:
            seed = self._seeds.next64()
        self.position.reset(seed)
        self.agents = list(_AGENTS)
        self.agent_selection = _AGENTS[0]
        self.rewards = dict.fromkeys(_AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0.0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos = {agent: {} for agent in _AGENTS}
        self._follow_position()

    def step(self, action: Any) -> None:
        if self.position.is_over:
            self._was_dead_step(action)
        else:
            self.position.apply(self._senses.action(self.position, action))
            self._follow_position()

    def _follow_position(self) -> None:
        if not self.position.is_over:
            self.agent_selection = _AGENTS[self.position.player]
        else:
            self._pay_out()
        if self.render_mode == "human":
            self.render()

    def _pay_out(self) -> None:
        cut_short = self.position.ending == Ending.CUT_SHORT
        self.terminations = dict.fromkeys(_AGENTS, not cut_short)
        self.truncations = dict.fromkeys(_AGENTS, cut_short)
        self.rewards = dict(zip(_AGENTS, map(float, self.position.returns)))
        self._accumulate_rewards()

    def observe(self, agent: str) -> Observation:
        _environments.check_choice("agent", agent, self.possible_agents)
        player = _AGENTS.index(agent)
        # The other agent's legal actions would reveal its cards.
        if player == self.position.player:
            mask = self._senses.mask(self.position).view(np.int8)
        else:
            mask = np.zeros(self.rules.action_count, np.int8)
        return {"observation": self._senses.observe(self.position, player), "action_mask": mask}

    def render(self) -> _environments.Frame | None:
        """Draw what a spectator sees, as SVG or in pixels.

        The other modes are for the selected agent: "ansi" gives its view in words, and "human"
        prints its board and its choices.
        """
        selected = _AGENTS.index(self.agent_selection)
        if self.render_mode == "human":
            print(self.position.draw(selected, "text"), *self._choices(selected), sep="\n")
            return None
        viewer = selected if self.render_mode == "ansi" else SPECTATOR
        return self._screen.render(self.render_mode, self.position, viewer)

    def _choices(self, player: int) -> Iterator[str]:
        """The prompt, and each legal action in a player's words beside the agent's number."""
        yield self.position.prompt(player)
        for legal in self.position.view(player, with_map=False)["legal"]:
            number = self._senses.action(self.position, legal["action"])
            notes = "".join(f" ({legal[part]})" for part in ("hint", "warning") if part in legal)
            yield f"{number:6}  {legal['label']}{notes}"

    def close(self) -> None:
        """There is nothing to close."""


raw_env = WargameEnv


def env(
    rules: Rules | str = "battle-cry",
    *,
    dtype: DTypeLike = np.float32,
    render_mode: str | None = None,
    observer: Observer | None = None,
    whole_moves: bool = False,
) -> AECEnv[str, Observation, Any]:
    """Make a WargameEnv, wrapped to catch calls that come before `reset`."""
    return OrderEnforcingWrapper(
        WargameEnv(
            rules, dtype=dtype, render_mode=render_mode, observer=observer, whole_moves=whole_moves
        )
    )


register("aec", "Wargame-v0", env)
