"""Players that decide for many games in one call, such as networks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Callable, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._convert import integer
from .errors import ArgumentError, IllegalError
from .observer import Observer
from .rng import Rng
from .state import State


class Policy:
    """A batched function as a bot. A match or a tournament asks it about many games at once.

    `function(observations, masks)` has a row of each for up to `batch_size` games, for the player
    to act. It returns an action for each row. Or it returns a row of weights, such as
    probabilities, by which a legal action is drawn with the game's own generator. If a row's answer
    depends on that row alone, a seed gives the same games however they are batched or divided.

    With an `observer`, the observations, masks and actions are as it gives them.
    """

    def __init__(
        self,
        function: Callable[[NDArray[np.uint8], NDArray[np.bool_]], ArrayLike],
        observer: Observer | None = None,
        *,
        batch_size: SupportsIndex = 64,
    ) -> None:
        if not callable(function):
            raise TypeError(f"a policy needs a function, not {type(function).__name__}")
        if observer is not None and not isinstance(observer, Observer):
            raise TypeError(f"observer must be an Observer, not {type(observer).__name__}")
        if observer is not None and observer.full:
            raise ArgumentError("a full observer reads secrets, so a policy cannot play by one")
        self.function = function
        self.observer = observer
        self.batch_size = integer(batch_size, "batch_size", 1)
        self.__name__: str = getattr(function, "__name__", type(function).__name__)

    def __call__(self, state: State, rng: Rng) -> int:
        """Decides for one game, so that a policy serves wherever a bot does."""
        return self._choose([state], [rng])[0]

    def _choose(self, states: Sequence[State], rngs: Sequence[Rng]) -> list[int]:
        """An action for each of some states, which have the same rules."""
        rules = states[0].rules
        observer = None if self.observer is None else self.observer.for_rules(rules)
        size = rules.observation_size if observer is None else observer.size
        observations = np.empty((len(states), size), np.uint8)
        masks = np.empty((len(states), rules.action_count), np.bool_)
        for row, state in enumerate(states):
            if observer is None:
                state.observe(out=observations[row])
                state.mask(masks[row])
            else:
                observer.observe(state, out=observations[row])
                masks[row] = observer.mask(state)

        actions = self._read(self.function(observations, masks.copy()), masks, rngs)
        if observer is None:
            return actions
        return [observer.action(state.player, action) for state, action in zip(states, actions)]

    def _read(self, given: ArrayLike, masks: NDArray[np.bool_], rngs: Sequence[Rng]) -> list[int]:
        try:
            answer = np.asarray(given)
        except ValueError as error:  # such as a network's pair of weights and values
            raise ArgumentError(
                f"the policy {self.__name__} must return one array,"
                f" not a {type(given).__name__} of parts that differ in shape"
            ) from error
        if answer.shape == masks.shape and answer.dtype.kind in "biuf":
            return [self._draw(*row) for row in zip(answer, masks, rngs)]
        if answer.shape != masks.shape[:1] or answer.dtype.kind not in "iu":
            raise ArgumentError(
                f"the policy {self.__name__} must return {len(masks)} whole numbers, or weights of"
                f" shape {masks.shape}, not {answer.dtype} of shape {answer.shape}"
            )
        actions: list[int] = answer.tolist()
        for row, action in enumerate(actions):
            if not (0 <= action < masks.shape[1] and masks[row, action]):
                raise IllegalError(
                    f"the policy {self.__name__} chose action {action} in row {row},"
                    " which is not legal"
                )
        return actions

    def _draw(self, weights: NDArray[Any], mask: NDArray[np.bool_], rng: Rng) -> int:
        legal = np.flatnonzero(mask)
        sums = np.cumsum(weights[legal], dtype=np.float64)
        if not 0 < sums[-1] < np.inf or weights[legal].min() < 0:
            raise ArgumentError(
                f"the policy {self.__name__} must give the legal actions weights that are finite,"
                " not negative, and not all 0"
            )
        share = (rng.next64() >> 11) / 2**53
        return int(legal[np.searchsorted(sums / sums[-1], share, side="right")])

    def __repr__(self) -> str:
        return f"<Policy {self.__name__}>"
