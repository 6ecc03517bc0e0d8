"""Players: the library's own, and the caller's."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Callable, SupportsIndex, Union

from ._callbacks import callback, interrupt
from ._convert import integer, to_seed, to_string
from ._ffi import ffi, lib
from ._handle import Handle, library
from .constants import WIN_VALUE
from .errors import ArgumentError
from .rng import Rng
from .rules import Rules, as_rules
from .state import State, StateView, as_state

Chooser = Callable[[State, Rng], Union[SupportsIndex, str]]
Evaluator = Callable[[State, int], SupportsIndex]


@dataclass(frozen=True)
class Strategy:
    """A bot's spec, with any functions of the caller's that it plays by.

    The bot "custom" asks `choose` for a legal action. The bot "mcts" asks `evaluate` for a
    position's value to a player, from -WIN_VALUE to WIN_VALUE. Each is given a resampled state of
    its own, so it can learn no secret, and may change or keep it.
    """

    spec: str = "custom"
    choose: Chooser | None = None
    evaluate: Evaluator | None = None

    def __post_init__(self) -> None:
        to_string(self.spec, "a bot's spec")
        object.__setattr__(self, "spec", "".join(self.spec.lower().split()))
        kind = self.spec.partition(":")[0]
        if self.choose is not None and kind != "custom":
            raise ArgumentError(f'only the bot "custom" takes choose, and this is "{kind}"')
        if self.evaluate is not None and kind != "mcts":
            raise ArgumentError(f'only the bot "mcts" takes evaluate, and this is "{kind}"')

    @property
    def name(self) -> str:
        """What reports call it: its spec, or the name of its function."""
        function = self.choose or self.evaluate
        if function is None:
            return self.spec
        name = getattr(function, "__name__", type(function).__name__)
        return name if self.choose else f"{self.spec} with {name}"


BotLike = Union[str, Strategy, Chooser]


def as_strategy(bot: BotLike) -> Strategy:
    if isinstance(bot, Strategy):
        return bot
    return Strategy(choose=bot) if callable(bot) else Strategy(bot)


class CompiledStrategy:
    """A strategy as C takes it. It must be kept for as long as C may play by it."""

    def __init__(self, bot: BotLike, *rules: Rules) -> None:
        strategy = as_strategy(bot)
        by_pointer = {each._handle.pointer: each for each in rules}

        def copy(world: Any) -> State:
            own = by_pointer[lib.wg_state_rules(world)]
            return State._make(own, library, lib.wg_state_clone, world)

        self._callbacks = {}
        if strategy.choose is not None:
            self._callbacks["choose"] = _chooser(strategy.choose, copy)
        if strategy.evaluate is not None:
            self._callbacks["evaluate"] = _evaluator(strategy.evaluate, copy)
        self.calls_python = bool(self._callbacks)
        self.spec = ffi.new("char[]", strategy.spec.encode())
        members = {"size": ffi.sizeof("wg_strategy"), **self._callbacks}
        self.pointer = ffi.new("wg_strategy *", members)


def _chooser(choose: Chooser, copy: Callable[[Any], State]) -> Any:
    def run(world: Any, generator: Any, out: Any) -> None:
        state = copy(world)
        rng = Rng._copy_of(generator)
        action = choose(state, rng)
        generator[0] = rng._pointer[0]
        if isinstance(action, str):  # `state` may have been played on since
            action = copy(world).parse_action(action)
        out[0] = integer(action, "the action that a strategy chooses")

    return callback("wg_strategy", "choose", run)


def _evaluator(evaluate: Evaluator, copy: Callable[[Any], State]) -> Any:
    def run(world: Any, player: int, out: Any) -> None:
        value = evaluate(copy(world), player)
        out[0] = integer(value, "the value that a strategy gives", -WIN_VALUE, WIN_VALUE)

    return callback("wg_strategy", "evaluate", run)


class Bot:
    """A player with its own generator, whose choices depend only on what it may know.

    `bot` is "random", "greedy", "expert", "mcts" or "master" with any settings (as in
    "mcts:iterations=500" or "master:ms=200"), a Strategy, or a function to serve as a strategy's
    `choose`.
    """

    __slots__ = ("__weakref__", "_handle", "_name", "_rules")

    def __init__(
        self, rules: Rules | str, bot: BotLike = "greedy", seed: SupportsIndex | None = None
    ) -> None:
        if hasattr(self, "_handle"):
            raise TypeError("a bot cannot be made again")
        self._rules = as_rules(rules)
        self._name = as_strategy(bot).name
        owner = self._rules._handle
        strategy = CompiledStrategy(bot, self._rules)
        args = (owner.pointer, strategy.spec, strategy.pointer, to_seed(seed))
        pointer = owner.produce("wg_bot **", lib.wg_bot_new, *args)
        self._handle = Handle(pointer, lib.wg_bot_free, (owner, strategy))
        lib.wg_bot_set_interrupt(pointer, interrupt, ffi.NULL)

    def choose(self, state: StateView) -> int:
        """Picks a legal action for the player to act."""
        own = as_state(state)._copy_for(self._rules)  # so that a long search blocks no other thread
        args = (self._handle.pointer, own._pointer)
        return int(self._handle.produce("int32_t *", lib.wg_bot_choose, *args))

    def seed(self, seed: SupportsIndex | None = None) -> None:
        """Makes the bot play as a new one with this seed would."""
        self._handle.call(lib.wg_bot_seed, self._handle.pointer, to_seed(seed))

    def __reduce__(self) -> Any:
        raise TypeError("a Bot cannot be pickled or copied; send its spec and a seed instead")

    def __repr__(self) -> str:
        return f"<Bot {self._name} for {self._rules.spec}>"
