"""One game at a time."""

from __future__ import annotations

from typing import Any, Literal

import gymnasium
import numpy as np
from numpy.typing import DTypeLike, NDArray

from wargame import (
    ALTERNATE,
    ArgumentError,
    Bot,
    BotLike,
    Ending,
    IllegalError,
    Observer,
    Rules,
    UsageError,
    _environments,
    as_rules,
)

_MAX_DEALS = 1000


class WargameEnv(gymnasium.Env[NDArray[Any], Any]):
    """The agent is `player`: 0, 1, or ALTERNATE to change sides after each game.

    A step applies its action, and lets `opponent` play until the agent is to act again. A game that
    ends before the agent can act is skipped. The only reward is the result: 1, -1, or 0 for a draw.
    A game that reaches its turn cap is truncated.

    An illegal action loses the game, and info["illegal"] says why. With illegal="raise" it raises
    IllegalError and changes nothing.

    An `observer` writes the observations, and numbers the actions if it is oriented.

    `position` is the game in progress, secrets included. `whole_moves` is as for Rules.new_state.
    """

    metadata = {"render_modes": _environments.RENDER_MODES, "render_fps": _environments.RENDER_FPS}

    def __init__(
        self,
        rules: Rules | str = "battle-cry",
        *,
        opponent: BotLike = "random",
        player: int = ALTERNATE,
        illegal: Literal["lose", "raise"] = "lose",
        dtype: DTypeLike = np.float32,
        render_mode: str | None = None,
        observer: Observer | None = None,
        whole_moves: bool = False,
    ) -> None:
        _environments.check_choice("player", player, [0, 1, ALTERNATE])
        _environments.check_choice("illegal", illegal, ["lose", "raise"])
        _environments.check_choice("render_mode", render_mode, [None, *_environments.RENDER_MODES])
        self.rules = as_rules(rules)
        self.render_mode = render_mode
        self._senses = _environments.Senses(self.rules, observer, dtype)
        self._screen = _environments.Screen(self.rules)
        self.observation_space = self._senses.space()
        self.action_space = gymnasium.spaces.Discrete(self.rules.action_count)
        self.position = self.rules.new_state(0, whole_moves=whole_moves)
        self._alternates = player == ALTERNATE
        self.player = 0 if self._alternates else int(player)
        self._opponent = opponent
        self._bot = Bot(self.rules, opponent, 0)
        self._illegal = illegal
        self._playing = False

    # A bot cannot be copied. As it is seeded before each reply, a new one does as well.
    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_bot"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._bot = Bot(self.rules, self._opponent, 0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        super().reset(seed=seed)
        self._playing = False
        if self._alternates and seed is not None:
            self.player = int(self.np_random.integers(2))
        for _ in range(_MAX_DEALS):
            if self._alternates:
                self.player = 1 - self.player
            self.position.reset(_environments.draw_seed(self.np_random))
            self._let_opponent_play()
            if not self.position.is_over:
                self._playing = True
                return self._observation(), self._info()
        raise ArgumentError(f"games of {self.rules.spec} end before the agent can act")

    def step(self, action: Any) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        if not self._playing:
            raise UsageError("no game is in progress: call reset first")
        try:
            self.position.apply(self._senses.action(self.position, action))
        except IllegalError as error:
            if self._illegal == "raise":
                raise
            self._playing = False
            return self._observation(), -1.0, True, False, {**self._info(), "illegal": str(error)}

        # If the opponent raises, the game is left on its move and cannot go on.
        self._playing = False
        self._let_opponent_play()
        self._playing = not self.position.is_over
        truncated = self.position.ending == Ending.CUT_SHORT
        terminated = self.position.is_over and not truncated
        reward = float(self.position.returns[self.player])
        return self._observation(), reward, terminated, truncated, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Mark the legal actions, under the name that sb3-contrib looks for.

        After the end all are marked, since vector environments ask the policy once more.
        """
        if self._playing:
            return self._senses.mask(self.position)
        return np.ones(self.rules.action_count, np.bool_)

    def render(self) -> Any:
        """Show what the agent sees: as SVG, in pixels, or for "ansi" in words."""
        return self._screen.render(self.render_mode, self.position, self.player)

    def _let_opponent_play(self) -> None:
        opponent = 1 - self.player
        if self.position.player == opponent:
            self._bot.seed(_environments.draw_seed(self.np_random))
        while self.position.player == opponent:
            self.position.apply(self._bot.choose(self.position))

    def _observation(self) -> NDArray[Any]:
        return self._senses.observe(self.position, self.player)

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks().view(np.int8), "player": self.player}
