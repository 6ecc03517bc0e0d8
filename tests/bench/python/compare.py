"""Measures the Python package against C, PettingZoo's chess and OpenSpiel's backgammon.

Usage: compare.py BATCH.so

All are timed on one core, by CPU time, in rounds that take turns. Each figure is the best round.
The environments replay random actions that were chosen beforehand, so no policy is timed.
"""

from __future__ import annotations

import ctypes
import os
import random
import sys
from collections.abc import Callable
from functools import partial
from time import thread_time
from typing import Any

import learning
import numpy as np
import pettingzoo
import pyspiel
import wargame
from numpy.typing import NDArray
from wargame.gymnasium import WargameVectorEnv

SPEC = "battle-cry"
SEED = 1
GAMES_AT_ONCE = 256
BATCH_STEPS = 200
CHESS_STEPS = 500
STATE_STEPS = 50_000
ROUNDS = 7


def choose_batch_actions() -> NDArray[np.int32]:
    env, rng = WargameVectorEnv(SPEC, GAMES_AT_ONCE), np.random.default_rng(SEED)
    env.reset(seed=SEED)
    actions = np.empty((BATCH_STEPS, GAMES_AT_ONCE), np.int32)
    for row in actions:
        masks = env.action_masks()
        row[:] = (rng.random(masks.shape) * masks).argmax(axis=1)
        env.step(row)
    return actions


def vector_env_rate(actions: NDArray[np.int32], dtype: type[Any], reuse: bool = False) -> float:
    env = WargameVectorEnv(SPEC, GAMES_AT_ONCE, dtype=dtype, illegal="raise", reuse_arrays=reuse)
    env.reset(seed=SEED)
    held = None
    start = thread_time()
    for row in actions:
        held = env.step(row)  # as a learner holds one step's arrays during the next
    seconds = thread_time() - start
    assert held is not None
    return actions.size / seconds


def c_batch_rate(
    driver: ctypes.CDLL, actions: NDArray[np.int32], dtype: type[Any], sets: int = 1
) -> float:
    driver.replay.restype = ctypes.c_double
    seconds: float = driver.replay(
        SPEC.encode(),
        ctypes.c_uint64(SEED),
        actions.ctypes,
        *actions.shape,
        dtype == np.float32,
        sets,
    )
    if seconds < 0:
        sys.exit("the batch in C did not replay the environment's actions")
    return actions.size / seconds


def play_chess(choose: Callable[[Any], Any]) -> float:
    env = pettingzoo.make("aec", "classic/chess_v6")
    env.reset(seed=SEED)
    start = thread_time()
    for _ in range(CHESS_STEPS):
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.reset()
            observation = env.last()[0]
        assert observation is not None
        env.step(choose(observation["action_mask"]))
    return CHESS_STEPS / (thread_time() - start)


def choose_chess_moves() -> list[int]:
    rng, moves = np.random.default_rng(SEED), []

    def choose(mask: NDArray[np.int8]) -> int:
        moves.append(int(rng.choice(np.flatnonzero(mask))))
        return moves[-1]

    play_chess(choose)
    return moves


def chess_rate(moves: list[int]) -> float:
    remaining = iter(moves)
    return play_chess(lambda mask: next(remaining))


def state_rate() -> float:
    rules, choice, steps = wargame.Rules(SPEC), random.Random(SEED).choice, 0
    start = thread_time()
    while steps < STATE_STEPS:
        state = rules.new_state(steps)
        while not state.is_over:
            state.apply(choice(state.legal_actions()))
            steps += 1
    return steps / (thread_time() - start)


def backgammon_rate() -> float:
    """Rolls count as steps, and are drawn in the cheapest way, without their weights."""
    game, choice, steps = pyspiel.load_game("backgammon"), random.Random(SEED).choice, 0
    start = thread_time()
    while steps < STATE_STEPS // 10:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            steps += 1
    return steps / (thread_time() - start)


def main() -> None:
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    driver, actions = ctypes.CDLL(sys.argv[1]), choose_batch_actions()
    subjects: dict[str, Callable[[], float]] = {
        "VectorEnv, uint8": partial(vector_env_rate, actions, np.uint8),
        "C batch, uint8": partial(c_batch_rate, driver, actions, np.uint8),
        "VectorEnv, float32": partial(vector_env_rate, actions, np.float32),
        "The same, with reuse_arrays": partial(vector_env_rate, actions, np.float32, reuse=True),
        "C batch, float32": partial(c_batch_rate, driver, actions, np.float32),
        "The same, in two sets of arrays": partial(c_batch_rate, driver, actions, np.float32, 2),
        "PettingZoo chess": partial(chess_rate, choose_chess_moves()),
        "One State": state_rate,
        "pyspiel backgammon": backgammon_rate,
        "Search": learning.our_search(SPEC),
        "Search, tokens": learning.our_search(SPEC, "tokens"),
        "1815 batch, tokens": learning.replay(["1815"], "tokens"),
        "1815 batch, no observation": learning.replay(["1815"], observes=False),
        "1776 batch, tokens": learning.replay(["1776"], "tokens"),
        "1776 batch, no observation": learning.replay(["1776"], observes=False),
        "Batch of ten scenarios": learning.replay(learning.ten_scenarios(SPEC)),
        "Batch of one": learning.replay([SPEC]),
        "Batch with `greedy`'s labels": learning.labelling(SPEC),
    }
    rates = dict.fromkeys(subjects, 0.0)
    for _ in range(ROUNDS):
        for name, measure in subjects.items():
            rates[name] = max(rates[name], measure())

    print("| Subject | Steps a second | Against | Steps a second | Ratio |\n|---|--:|---|--:|--:|")
    for ours, other in [
        ("VectorEnv, uint8", "C batch, uint8"),
        ("VectorEnv, float32", "C batch, float32"),
        ("VectorEnv, float32", "The same, in two sets of arrays"),
        ("The same, with reuse_arrays", "C batch, float32"),
        ("VectorEnv, float32", "PettingZoo chess"),
        ("One State", "pyspiel backgammon"),
        ("Search, tokens", "Search"),
        ("1815 batch, tokens", "1815 batch, no observation"),
        ("1776 batch, tokens", "1776 batch, no observation"),
        ("Batch of ten scenarios", "Batch of one"),
        ("Batch with `greedy`'s labels", "Batch of one"),
    ]:
        ratio = rates[ours] / rates[other]
        print(f"| {ours} | {rates[ours]:,.0f} | {other} | {rates[other]:,.0f} | {ratio:.2f} |")


if __name__ == "__main__":
    main()
