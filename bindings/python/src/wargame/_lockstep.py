"""Plays a match's games side by side, so that a Policy decides for many in one call.

Each game is the one that wg_match_play would give, had it asked the policy a row at a time.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from .bots import Bot, Strategy
from .policies import Policy
from .rng import Rng
from .rules import Rules


def _seed_for(seed: int, part: int, use: int) -> int:
    """As the library derives a match's seeds: a generator's first word is a hash of its seed."""
    mixed = 0
    for value in (seed, part, use):
        mixed = Rng(mixed ^ value).__getstate__()[0]
    return mixed


class _Game:
    def __init__(
        self,
        rules: Rules,
        bots: Sequence[Strategy],
        seed: int,
        number: int,
        keep_sides: bool,
        whole_moves: bool,
    ) -> None:
        self.number = number
        self.seed = _seed_for(seed, number if keep_sides else number // 2, 0)
        self.swapped = 0 if keep_sides else number % 2
        self.state = rules.new_state(self.seed, whole_moves=whole_moves)
        self.decisions = 0
        seeds = [_seed_for(seed, number, 1 + seat) for seat in (0, 1)]
        self.rngs = [Rng(own) for own in seeds]
        self.bots = [
            None if isinstance(bot.choose, Policy) else Bot(rules, bot, own)
            for bot, own in zip(bots, seeds)
        ]

    def apply(self, action: int) -> None:
        self.state.apply(action)
        self.decisions += 1

    def play_on(self) -> int | None:
        """Plays until a policy has a choice, and gives its seat; or None at the end."""
        while not self.state.is_over:
            seat = self.state.player ^ self.swapped
            if (bot := self.bots[seat]) is not None:
                self.apply(bot.choose(self.state))
            elif len(legal := self.state.legal_actions()) == 1:
                self.apply(legal[0])
            else:
                self.rngs[seat].next64()  # what a bot spends on resampling
                return seat
        return None

    def result(self) -> dict[str, Any]:
        state = self.state
        return {
            "seed": self.seed,
            "ending": state.ending,
            "winner": -1 if state.winner is None else state.winner,
            "swapped": self.swapped,
            "decisions": self.decisions,
            "scores": state.scores,
            "clock": state.clock,
        }


def policies_of(bots: Sequence[Strategy]) -> dict[int, Policy]:
    """The bots that are policies, by seat."""
    return {seat: bot.choose for seat, bot in enumerate(bots) if isinstance(bot.choose, Policy)}


def play_in_lockstep(
    rules: Rules,
    bots: Sequence[Strategy],
    seed: int,
    numbers: range,
    keep_sides: bool,
    whole_moves: bool,
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Gives each game as it ends: its number, and the members of its wg_match_game."""
    policies = policies_of(bots)
    width = sum(policy.batch_size for policy in policies.values())
    fresh = (_Game(rules, bots, seed, number, keep_sides, whole_moves) for number in numbers)
    going: list[_Game] = []
    while going := going + list(islice(fresh, width - len(going))):
        seats = [(game, game.play_on()) for game in going]
        yield from ((game.number, game.result()) for game, seat in seats if seat is None)
        going = [game for game, seat in seats if seat is not None]
        for own, policy in policies.items():
            waiting = (game for game, seat in seats if seat == own)
            while games := list(islice(waiting, policy.batch_size)):
                states, rngs = [game.state for game in games], [game.rngs[own] for game in games]
                for game, action in zip(games, policy._choose(states, rngs)):
                    game.apply(action)
