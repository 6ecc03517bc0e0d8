"""Learns Battle Cry by self-play on generated maps, and is tested on the shipped scenarios.

It starts by imitating the bot "greedy". From then on it learns from its own search, as in Gumbel
AlphaZero. Run it again with the same folder to go on from the last checkpoint.
"""

from __future__ import annotations

import argparse
import itertools
import time
import zipfile
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jax
import numpy as np
import wargame
from arrays import Array
from atlas import Atlas
from checkpoint import Checkpoint, Point
from network import Example, learn, new_learner
from play import SelfPlay, against_greedy
from report import plot, share

TURN_CAP = "turn-cap=150"  # or a player who only runs away would make a game last for thousands
KEPT_ROUNDS = 2
USES = 2  # how often an example is learned from, on average
FIRST_RATE, LAST_RATE = 0.002, 0.0002

# Name, default, least value and meaning. A checkpoint fits only the values that made it.
SETTINGS = (
    ("imitation", 12, 0, "the first rounds, in which it imitates greedy"),
    ("threads", 2, 1, "that play"),
    ("maps", 512, 1, "generated for each thread, which plays a game on each"),
    ("steps", 64, 1, "of every game in a round"),
    ("simulations", 8, 1, "of a search in self-play"),
    ("seed", 1, 0, "of the whole run"),
)
OPTIONS = (
    ("rounds", 150, 1, "of play and learning, in all"),
    ("test-every", 25, 1, "so many rounds, with no search"),
    ("test-games", 50, 1, "as each side of each scenario"),
    ("test-simulations", 8, 1, "of the search in the last test"),
)


def generated_maps(seeds: range) -> Atlas:
    texts = (wargame.generate("battle-cry", seed) for seed in seeds)
    return Atlas([wargame.Rules(f"battle-cry+{TURN_CAP}", scenario=text) for text in texts])


def shipped_maps() -> list[Atlas]:
    """By size of board, so that small boards do not pay for large ones. The duel is only a toy."""
    names = [name for name in wargame.scenarios("battle-cry") if name != "picket-duel"]
    maps = [wargame.Rules(f"battle-cry:{name}+{TURN_CAP}") for name in names]
    return [Atlas(list(same)) for _, same in itertools.groupby(maps, lambda r: r.action_count)]


class Trainer:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.pool = ThreadPoolExecutor(options.threads)
        self.examples: deque[Example] = deque(maxlen=KEPT_ROUNDS * options.threads * options.steps)
        self.tests = shipped_maps()
        self.path = options.folder / "checkpoint.npz"

        sample = SelfPlay(generated_maps(range(1)), 1, np.random.default_rng(0)).table.inputs()
        learner = new_learner(sample, np.random.default_rng(options.seed))
        self.run = Checkpoint({name: vars(options)[name] for name, *_ in SETTINGS}, learner)
        if self.path.exists():
            self.run.load(self.path)

        # A run that goes on must not play its first games again.
        self.rng = np.random.default_rng([options.seed, self.run.rounds])
        self.players = [
            SelfPlay(generated_maps(range(first, first + options.maps)), options.simulations, rng)
            for first, rng in zip(itertools.count(0, options.maps), self.rng.spawn(options.threads))
        ]

    @property
    def decisions(self) -> int:
        options = self.options
        return int(self.run.rounds * options.threads * options.maps * options.steps)

    def train(self) -> None:
        """Plays a round, learns from the last few, and saves a checkpoint."""
        run, steps, started = self.run, self.options.steps, time.monotonic()
        weights, imitates = run.learner.average, run.rounds < self.options.imitation
        for examples in self.pool.map(lambda p: p.play(weights, steps, imitates), self.players):
            self.examples += examples

        rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * run.rounds / self.options.rounds
        losses = []
        for index in self.rng.integers(len(self.examples), size=USES * len(self.players) * steps):
            run.learner, parts = learn(run.learner, self.examples[index], rate)
            losses.append(parts)
        policy, value = np.sum(losses, 0) / np.maximum(np.count_nonzero(losses, 0), 1)

        run.rounds += 1
        run.seconds += time.monotonic() - started
        run.save(self.path)
        print(
            f"{run.rounds:5} {run.seconds / 60:8.1f} {self.decisions:11,} {policy:12.3f}"
            f" {value:11.4f}  {'imitation' if imitates else 'self-play'}",
            flush=True,
        )

    def test(self, simulations: int) -> dict[str, Array]:
        """Adds a point to the curve, and gives each scenario's wins."""
        run, games = self.run, self.options.test_games
        weights, seed = run.learner.average, int(self.rng.integers(2**63))
        parts = self.pool.map(
            lambda atlas: against_greedy(atlas, weights, games, simulations, seed), self.tests
        )
        wins = np.concatenate(list(parts))
        run.curve = [p for p in run.curve if p[1:3] != (self.decisions, simulations)]
        run.curve.append(
            Point(run.seconds, self.decisions, simulations, int(wins.sum()), wins.size)
        )
        run.save(self.path)
        plot(run.curve, self.options.folder / "curve.svg")
        print(f"Wins with {simulations} simulations: {share(wins.sum(), wins.size)}", flush=True)
        names = (rules.describe()["scenario"] for atlas in self.tests for rules in atlas.maps)
        return dict(zip(names, wins))


def start() -> Trainer:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("--folder", type=Path, default="training", help="for checkpoint and curve")
    for name, default, _, meaning in OPTIONS + SETTINGS:
        parser.add_argument(f"--{name}", type=int, default=default, metavar="N", help=meaning)
    options = parser.parse_args()
    for name, _, least, _ in OPTIONS + SETTINGS:
        if vars(options)[name.replace("-", "_")] < least:
            parser.error(f"--{name}: must be at least {least}")
    try:
        options.folder.mkdir(parents=True, exist_ok=True)
        return Trainer(options)
    except wargame.Error as error:
        parser.error(str(error))
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
        parser.error(f"--folder: cannot use a checkpoint in {options.folder}: {error}")


def main() -> None:
    trainer = start()
    options, run = trainer.options, trainer.run
    print(f"From round {run.rounds}, on the {jax.default_backend().upper()}.")
    print("round  minutes   decisions  policy loss  value loss", flush=True)
    while run.rounds < options.rounds:
        is_due = run.rounds % options.test_every == 0 or run.rounds == options.imitation
        if is_due and run.rounds > 0:
            trainer.test(0)
        trainer.train()

    alone, searching = trainer.test(0), trainer.test(options.test_simulations)
    print(f"\n{'scenario':18} {'no search':22} search")
    for name in alone:
        print(
            f"{name:18}", *(f"{share(w.sum(), w.size):22}" for w in (alone[name], searching[name]))
        )
    print(f"The checkpoint and the curve are in {options.folder}.")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        raise SystemExit("Stopped. The same command goes on from the last round.") from None
