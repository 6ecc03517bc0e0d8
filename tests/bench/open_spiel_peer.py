"""Random play in OpenSpiel, timed inside its C++."""

from __future__ import annotations

import itertools
import time

import pyspiel
from timing import Job, Sample

GAMES_TO_COUNT = 1000


def decisions_a_game(game: pyspiel.Game) -> float:
    """The rollout evaluator counts nothing, so other random games are played to count."""
    bots = [pyspiel.make_uniform_random_bot(player, player + 1) for player in range(2)]
    decisions = 0
    for seed in range(GAMES_TO_COUNT):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        decisions += sum(move.player >= 0 for move in state.full_history())
    return decisions / GAMES_TO_COUNT


def random_play(name: str) -> Job:
    """Python reaches the evaluator only through a search, whose first simulation is one call."""
    game = pyspiel.load_game(name)
    length = decisions_a_game(game)
    start = game.new_initial_state()
    while start.is_chance_node():  # a search must start at a decision
        start.apply_action(start.legal_actions()[0])
    seeds = itertools.count(1)

    def run(games: int) -> Sample:
        evaluator = pyspiel.RandomRolloutEvaluator(games, next(seeds))
        bot = pyspiel.MCTSBot(
            game,
            evaluator,
            uct_c=2,
            max_simulations=1,
            max_memory_mb=100,
            solve=False,
            seed=1,
            verbose=False,
        )
        began = time.thread_time()
        bot.mcts_search(start)
        return Sample(time.thread_time() - began, games * length, games)

    return Job(run)
