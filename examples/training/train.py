"""Learns to beat the random bot at Battle Cry, with NumPy alone, and plots the learning curve."""

from __future__ import annotations

import argparse
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import wargame
from features import Features
from matplotlib.figure import Figure
from policy import Floats, Policy
from wargame.gymnasium import WargameVectorEnv

GAMES_AT_ONCE = 128
STEPS_PER_UPDATE = 64
DISCOUNT = 0.95


@dataclass
class Checkpoint:
    decisions: int
    win_rates: list[float]  # as each player


def make_env(rules: wargame.Rules, games: int, player: int = wargame.ALTERNATE) -> WargameVectorEnv:
    return WargameVectorEnv(
        rules, games, opponent="random", player=player, illegal="raise", dtype=np.uint8
    )


def win_rate(policy: Policy, player: int, games: int, rng: np.random.Generator) -> float:
    """Counts only the first game in each place, or short games would count for too much."""
    env = make_env(policy.features.rules, games, player)
    observations, info = env.reset(seed=int(rng.integers(2**63)))
    playing = np.ones(games, bool)
    wins = 0
    while playing.any():
        masks = info["action_mask"]
        actions = masks.argmax(axis=1)
        actions[playing] = policy.choose(observations[playing], masks[playing], rng).actions
        observations, rewards, terminated, truncated, info = env.step(actions)
        wins += int(np.sum(rewards[playing] > 0))
        playing &= ~(terminated | truncated)
    return wins / games


def advantages(rewards: Floats, over: Floats) -> Floats:
    """Each step's discounted reward to come, against that of the other games at the same step."""
    to_come = rewards.copy()
    for step in reversed(range(len(rewards) - 1)):
        to_come[step] += DISCOUNT * (1 - over[step]) * to_come[step + 1]
    return np.asarray(to_come - to_come.mean(axis=1, keepdims=True))


class Trainer:
    def __init__(self, policy: Policy, rng: np.random.Generator) -> None:
        self.policy = policy
        self.rng = rng
        self.env = make_env(policy.features.rules, GAMES_AT_ONCE)
        self.observations, _ = self.env.reset(seed=int(rng.integers(2**63)))

    def update(self) -> None:
        """A win is hundreds of decisions away, so each figure won or lost is rewarded too."""
        rewards = np.empty((STEPS_PER_UPDATE, GAMES_AT_ONCE), np.float32)
        over = np.empty_like(rewards)
        choices = []
        lead = self.policy.features.lead(self.observations)
        for step in range(STEPS_PER_UPDATE):
            choices.append(self.policy.choose(self.observations, self.env.action_masks(), self.rng))
            self.observations, results, ended, cut_short, _ = self.env.step(choices[-1].actions)
            old_lead, lead = lead, self.policy.features.lead(self.observations)
            over[step] = ended | cut_short
            rewards[step] = np.where(over[step], results, lead - old_lead)
        self.policy.learn(choices, advantages(rewards, over))


def plot(rules: wargame.Rules, curve: list[Checkpoint], games: int, path: Path) -> None:
    figure = Figure(figsize=(7, 3.6), layout="constrained")
    axes = figure.subplots()
    thousands = [point.decisions / 1000 for point in curve]
    for player, side in enumerate(rules.sides):
        percents = [100 * point.win_rates[player] for point in curve]
        axes.plot(thousands, percents, marker="os"[player], label=f"as {side}")
    axes.set_title(f"{rules.spec} against the random bot, {games} games a point", parse_math=False)
    axes.set(xlabel="Decisions trained on, in thousands", ylabel="Games won, %", ylim=(0, 103))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(path)


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be at least 1, not {text}")
    return int(text)


def parse_arguments() -> tuple[wargame.Rules, argparse.Namespace]:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("--rules", default="battle-cry:new-market", help="a spec of Battle Cry")
    parser.add_argument("--updates", type=positive, default=40, help="of the network")
    parser.add_argument("--checkpoints", type=positive, default=10, help="after the start")
    parser.add_argument("--games", type=positive, default=500, help="a side, at each checkpoint")
    parser.add_argument("--seed", type=positive, default=1, help="of the whole run")
    parser.add_argument("--plot", type=Path, default=Path("training.svg"), help=".svg or .png")
    arguments = parser.parse_args()
    try:
        rules = wargame.Rules(arguments.rules)
    except wargame.Error as error:
        parser.error(f"--rules: {error}")
    if rules.game != "battle-cry":
        parser.error(f"--rules: the policy's features are for battle-cry, not {rules.game}")
    if arguments.plot.suffix.lower() not in (".svg", ".png") or not arguments.plot.parent.is_dir():
        parser.error(f"--plot: {arguments.plot} is not a .svg or .png in a folder that exists")
    return rules, arguments


def main() -> None:
    rules, arguments = parse_arguments()
    training_rng, testing_rng = np.random.default_rng(arguments.seed).spawn(2)
    policy = Policy(Features(rules), training_rng)
    trainer = Trainer(policy, training_rng)

    started = time.monotonic()
    curve = []
    tested_after = np.linspace(0, arguments.updates, arguments.checkpoints + 1).round()
    print(f"{'decisions':>10} {'seconds':>8}", *(f"{side:>12}" for side in rules.sides))
    for update in range(arguments.updates + 1):
        if update > 0:
            trainer.update()
        if update in tested_after:
            decisions = update * STEPS_PER_UPDATE * GAMES_AT_ONCE
            rates = [win_rate(policy, player, arguments.games, testing_rng) for player in (0, 1)]
            curve.append(Checkpoint(decisions, rates))
            columns = (f"{rate:12.1%}" for rate in rates)
            print(f"{decisions:10,} {time.monotonic() - started:8.0f}", *columns, flush=True)
    plot(rules, curve, arguments.games, arguments.plot)
    print(f"The curve is in {arguments.plot}.")


if __name__ == "__main__":
    main()
