"""Stepping a batch a half at a time. test_safety.py has what could crash."""

import numpy as np
import pytest
import wargame
from support import DUEL
from wargame import ArgumentError, Batch, IllegalError, UsageError

NAMES = ("observations", "masks", "players", "rewards", "ended", "scores", "bot_actions")


def make(count=5, threads=2):
    return Batch(DUEL, count, seed=1, threads=threads, bot="greedy", scores=True)


def start(batch, half, out=None):
    batch.start_half(half, batch.bot_actions[batch.halves[half]], out)


def arrays(batch, rows=slice(None)):
    return [getattr(batch, name)[rows].tolist() for name in NAMES]


@pytest.mark.parametrize("count, threads", [(1, 1), (5, 1), (5, 3)])
def test_halves_play_the_games_of_whole_steps(count, threads):
    whole, split = make(count), make(count, threads)
    assert split.halves == (slice(0, count // 2), slice(count // 2, count))
    games = 0
    start(split, 0)
    for _ in range(60):
        whole.step(whole.bot_actions)
        games += whole.ended.sum()
        for half, rows in enumerate(split.halves):
            start(split, 1 - half)
            split.finish_half(half)
            assert arrays(split, rows) == arrays(whole, rows)
    assert games > 0


def test_out_takes_only_the_rows_of_the_half():
    whole, split = make(), make()
    players, before = np.full(5, 9, np.int32), split.masks.copy()
    start(split, 1, {"players": players, "masks": None})
    split.finish_half(1)
    whole.step(whole.bot_actions)
    assert players.tolist() == [9, 9, *whole.players[2:]]
    assert np.array_equal(split.masks, before)
    with pytest.raises(ArgumentError, match=r"players must have the shape \(5,\)"):
        start(split, 1, {"players": players[2:]})


@pytest.mark.parametrize("other_is_finished", [False, True])
def test_a_failed_half_is_shown_as_it_was_and_spares_the_other(other_is_finished):
    batch = make()
    first, second = batch.halves
    before = arrays(batch, second)
    wrong = [*batch.bot_actions[2:4], -1]
    if other_is_finished:
        while not batch.ended[first].any():
            start(batch, 0)
            batch.finish_half(0)
    other = arrays(batch, first)
    batch.start_half(1, wrong)
    if not other_is_finished:
        twin = make()
        twin.step(twin.bot_actions)
        other = arrays(twin, first)
        start(batch, 0)
    with pytest.raises(IllegalError, match="state 4 of the batch"):
        batch.finish_half(1)
    assert arrays(batch, second) == before
    if not other_is_finished:
        batch.finish_half(0)
    assert arrays(batch, first) == other


def test_a_half_that_is_being_stepped_is_left_alone():
    batch = make()
    idle, busy = batch.state(1), batch.state(2)
    own, action = busy.copy(), batch.bot_actions[2]
    search = wargame.Search(DUEL, roots=5, simulations=1)
    start(batch, 1)
    for use in (
        busy.save,
        lambda: batch.state(4),
        lambda: own.copy_from(busy),
        lambda: wargame.Observer(batch.rules).observe(busy, 0),
        lambda: search.run(batch, print),
    ):
        with pytest.raises(UsageError, match="is being stepped"):
            use()
    batch.rewards[0] = 7
    for use, words in [
        (batch.reset, "half 1"),
        (lambda: batch.step([0] * 5), "half 1"),
        (lambda: batch.restart(0), "half 1"),
        (lambda: batch.start_half(1, [0] * 3), "already"),
        (lambda: batch.start_half(0, [0] * 5), r"shape \(2,\)"),
        (lambda: batch.start_half(2, []), "from 0 to 1"),
        (lambda: batch.finish_half(0), "not being stepped"),
    ]:
        with pytest.raises(ArgumentError, match=words):
            use()
    assert batch.rewards[0, 0] == 7 and idle.player == batch.players[1]
    start(batch, 0)
    with pytest.raises(ArgumentError, match="started first"):
        batch.finish_half(0)
    batch.finish_half(1)
    own.apply(action)
    assert busy.hash == own.hash
