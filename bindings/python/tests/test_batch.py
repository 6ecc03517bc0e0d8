import numpy as np
import pytest
import wargame
from support import DUEL, GAMES, play
from wargame import Batch, Rules


def first_legal(batch):
    return batch.masks.argmax(axis=1)


def hashes(batch):
    return [batch.state(index).hash for index in range(len(batch))]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("dtype", [np.uint8, np.float32])
def test_the_arrays_are_those_of_single_states(game, dtype):
    batch = Batch(game, 3, seed=1, threads=2, dtype=dtype)
    states = [batch.state(index).copy() for index in range(3)]
    observations, masks = batch.observations, batch.masks
    for _ in range(10):
        actions = first_legal(batch)
        batch.step(actions)
        for index, state in enumerate(states):
            state.apply(actions[index])
            assert np.array_equal(observations[index], state.observe(dtype=dtype))
            assert np.array_equal(masks[index], state.mask())
            assert batch.players[index] == state.player


def test_endings_are_reported_and_replaced():
    batch = Batch(DUEL, 16, seed=1, last_observations=True)
    rng = np.random.default_rng(1)
    endings = set()
    for _ in range(60):
        states = [batch.state(index).copy() for index in range(16)]
        actions = (rng.random(batch.masks.shape) * batch.masks).argmax(axis=1)
        batch.step(actions)
        for index, state in enumerate(states):
            state.apply(actions[index])
            cut_short = state.ending is wargame.Ending.CUT_SHORT
            assert tuple(batch.rewards[index]) == state.returns
            assert batch.truncated[index] == cut_short
            assert batch.ended[index] == (state.is_over and not cut_short)
            if state.is_over:
                endings.add(state.ending.name)
                assert np.array_equal(batch.last_observations[index, 1], state.observe(1))
    assert endings >= {"WON", "CUT_SHORT"}


def test_it_writes_into_the_callers_arrays():
    batch = Batch(DUEL, 2, seed=1, dtype=None)
    rollout = np.zeros((2, 2, batch.rules.observation_size), np.float32)
    stale = batch.masks.copy()
    batch.step(first_legal(batch), out={"observations": rollout[1], "masks": None})
    assert np.array_equal(rollout[1, 0], batch.state(0).observe(dtype=np.float32))
    assert not rollout[0].any() and np.array_equal(batch.masks, stale)
    assert not hasattr(batch, "observations")


def test_a_failed_step_changes_no_state():
    batch = Batch("battle-cry", 4, seed=1, threads=2)
    before = hashes(batch)
    legal = first_legal(batch)
    with pytest.raises(wargame.IllegalError, match="state 3"):
        batch.step([*legal[:3], -1])
    with pytest.raises(wargame.ArgumentError, match="32 bits"):
        batch.step(legal + 2**32)
    with pytest.raises(TypeError):
        batch.step(legal.astype(float))
    with pytest.raises(wargame.ArgumentError, match='no array "obs"'):
        batch.reset(2, out={"obs": None})
    assert hashes(batch) == before


def test_resetting_and_restarting():
    rules = Rules("battle-cry")
    batch = Batch(rules, 3, seed=1)
    fresh = hashes(batch)
    batch.step(first_legal(batch))
    batch.reset(1)
    assert hashes(batch) == fresh

    start = rules.new_state(8)
    play(start, 12)
    batch.restart(np.array([False, True, False]))
    batch.restart(2, start)
    batch.restart([])
    assert [new == old for new, old in zip(hashes(batch), fresh)] == [True, False, False]
    assert np.array_equal(batch.observations[2], start.observe())
    with pytest.raises(wargame.ArgumentError):
        batch.restart([0, 3])
    assert hashes(batch)[0] == fresh[0]


@pytest.mark.parametrize("opponent", ["greedy", lambda state, rng: state.legal_actions()[0]])
def test_an_opponent_plays_the_other_side(opponent):
    batch = Batch("battle-cry", 4, seed=1, threads=2, opponent=opponent, player=1)
    for _ in range(20):
        assert batch.players.tolist() == [1] * 4
        batch.step(first_legal(batch))
    assert batch.state(0).clock > 2
    assert Batch("battle-cry", 4, opponent=opponent).players.tolist() == [0, 1, 0, 1]
