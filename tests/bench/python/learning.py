"""The subjects that bear on self-play: search, mixed batches, tokens and labels.

Each function here sets a subject up, and gives a function that measures its rate once.
"""

from __future__ import annotations

from collections.abc import Callable
from time import process_time

import numpy as np
import wargame
from numpy.typing import NDArray

Measure = Callable[[], float]

SEED = 1
GAMES_AT_ONCE = 256
SIMULATIONS = 32
SEARCHES = 4
STEPS = 100
STEPS_BEFORE = 100  # of random play, so that no subject is timed only on its opening


def rate_of(work: Callable[[], object], count: int, repeats: int = 1) -> float:
    start = process_time()
    for _ in range(repeats):
        work()
    return count * repeats / (process_time() - start)


def play_randomly(batch: wargame.Batch, steps: int) -> list[NDArray[np.int32]]:
    rng, played = np.random.default_rng(SEED), []
    for _ in range(steps):
        counts = batch.masks.sum(axis=1)
        picks = counts.cumsum() - counts + rng.integers(counts)
        played.append(np.nonzero(batch.masks)[1][picks].astype(np.int32))
        batch.step(played[-1])
    return played


def our_search(spec: str, form: str | None = None) -> Measure:
    batch = wargame.Batch(spec, GAMES_AT_ONCE, seed=SEED, dtype=None)
    play_randomly(batch, STEPS_BEFORE)
    observer = None if form is None else wargame.Observer(spec, form)
    search = wargame.Search(spec, GAMES_AT_ONCE, SIMULATIONS, "gumbel", SEED, observer=observer)
    answer = np.zeros(batch.masks.shape, np.float32), np.zeros(GAMES_AT_ONCE, np.float32)
    return lambda: rate_of(
        lambda: search.run(batch, lambda observations, masks: answer),
        GAMES_AT_ONCE * SIMULATIONS,
        SEARCHES,
    )


def replay(specs: list[str], form: str | None = None, observes: bool = True) -> Measure:
    observer = None if form is None else wargame.Observer(specs[0], form)
    dtype = np.uint8 if observes else None
    batch = wargame.Batch(specs, GAMES_AT_ONCE, seed=SEED, observer=observer, dtype=dtype)
    actions = play_randomly(batch, STEPS_BEFORE + STEPS)

    def measure() -> float:
        batch.reset(SEED)
        for row in actions[:STEPS_BEFORE]:
            batch.step(row)
        rows = iter(actions[STEPS_BEFORE:])
        return rate_of(lambda: batch.step(next(rows)), GAMES_AT_ONCE, STEPS)

    return measure


def labelling(spec: str) -> Measure:
    """Greedy plays both sides, so that every label is used."""
    batch = wargame.Batch(spec, GAMES_AT_ONCE, seed=SEED, bot="greedy")
    return lambda: rate_of(lambda: batch.step(batch.bot_actions), GAMES_AT_ONCE, STEPS)


def ten_scenarios(game: str) -> list[str]:
    """The first ten that are played on the default one's board."""
    specs = [f"{game}:{name}" for name in wargame.scenarios(game)]
    planes = wargame.Rules(game).planes
    found = [spec for spec in specs if wargame.Rules(spec).planes == planes][:10]
    assert len(found) == 10
    return found
