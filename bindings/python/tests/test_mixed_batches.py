"""Batches with several rules, observers, scores, labels and seeded restarts."""

import numpy as np
import pytest
import wargame
from support import DUEL
from wargame import Batch, Observer, Rules

MAPS = ["battle-cry:antietam", "battle-cry:shiloh+turn-cap=3", DUEL]
ILLEGAL = np.iinfo(np.int32).min


def states(batch):
    return [batch.state(index) for index in range(len(batch))]


@pytest.mark.parametrize("oriented", [False, True])
@pytest.mark.parametrize("dtype", [np.uint8, np.float32])
def test_an_observer_writes_the_rows_of_several_rules(oriented, dtype):
    observer = Observer(MAPS[0], oriented=oriented)
    batch = Batch(MAPS, 4, seed=1, threads=2, dtype=dtype, observer=observer, bot="greedy")
    assert batch.rules_indices.tolist() == [0, 1, 2, 0] and batch.observer is observer
    assert [state.rules for state in states(batch)] == [Rules(spec) for spec in [*MAPS, MAPS[0]]]
    for _ in range(40):
        for index, state in enumerate(states(batch)):
            own = observer.for_rules(state.rules)
            seen = own.observe(state)
            if dtype == np.float32:
                seen = np.divide(seen, own.layout.maxima, dtype=np.float32)
            assert np.array_equal(batch.observations[index], seen)
            legal = sorted(own.action(state.player, action) for action in state.legal_actions())
            assert np.flatnonzero(batch.masks[index]).tolist() == legal
        assert np.array_equal(batch.bot_ratings != ILLEGAL, batch.masks)
        chosen = batch.bot_ratings[range(4), batch.bot_actions]
        assert np.array_equal(chosen, batch.bot_ratings.max(axis=1))
        batch.step(batch.bot_actions)


@pytest.mark.parametrize("threads", [1, 2])
def test_after_a_refused_step_the_arrays_still_show_the_games(threads):
    batch = Batch(MAPS, 6, seed=1, threads=threads, observer=Observer(MAPS), bot="greedy")
    names = ("observations", "masks", "players", "bot_actions", "bot_ratings")
    before = [getattr(batch, name).copy() for name in names]
    with pytest.raises(wargame.IllegalError, match="state 5"):
        batch.step([*batch.bot_actions[:5], -1])
    for name, array in zip(names, before):
        assert np.array_equal(getattr(batch, name), array), name
    batch.step(batch.bot_actions)


def test_what_is_no_state_is_named():
    batch = Batch(DUEL, 2)
    state, bot = batch.rules.new_state(1), wargame.Bot(DUEL, "random")
    for call in (lambda wrong: batch.restart(0, wrong), bot.choose, state.copy_from):
        with pytest.raises(TypeError, match="expected a State, not list"):
            call([state])


def test_rules_that_do_not_go_together_are_named():
    with pytest.raises(wargame.ArgumentError, match="one game.*rules 1 are 1815"):
        Batch([DUEL, "1815"], 2)
    with pytest.raises(wargame.ArgumentError, match="rules 2 .*picket-duel.*an observer"):
        Batch(MAPS, 3)
    with pytest.raises(wargame.ArgumentError, match="rules 0 of the batch"):
        Batch(MAPS, 3, observer=Observer(DUEL))
    with pytest.raises(wargame.ArgumentError, match="empty"):
        Batch([], 3)
    with pytest.raises(TypeError, match="Observer"):
        Batch(DUEL, 3, observer="planes")

    blind = Batch(iter(MAPS), 3, dtype=None)
    blind.step(blind.masks.argmax(axis=1))
    assert repr(blind) == "<Batch of 3 battle-cry:antietam and 2 more>"
    with pytest.raises(wargame.ArgumentError, match="without a bot"):
        blind.observe(out={"bot_actions": np.zeros(3, np.int32)})


def test_the_gains_of_a_game_add_up_to_its_final_scores():
    batch = Batch(DUEL, 8, seed=1, dtype=None, scores=True, bot="greedy")
    gains, wins = np.zeros((8, 2), int), 0
    for _ in range(60):
        before = batch.scores.copy()
        batch.step(batch.bot_actions)
        gains += batch.last_scores - before
        for index in np.flatnonzero(batch.ended):
            winner = batch.rewards[index].argmax()
            assert gains[index, winner] > gains[index, 1 - winner] == 0  # one flag wins the duel
            wins += 1
        gains[batch.ended | batch.truncated] = 0
    assert wins > 0


def test_a_function_is_given_states_of_their_own_rules():
    seen = set()

    def last_action(state, rng):
        seen.add(state.rules.spec)
        return state.legal_actions()[-1]

    batch = Batch(MAPS, 3, seed=1, threads=2, dtype=None, bot=last_action, opponent=last_action)
    for _ in range(5):
        batch.step(batch.bot_actions)
    assert seen == {Rules(spec).spec for spec in MAPS}
    assert batch.bot_actions.tolist() == [state.legal_actions()[-1] for state in states(batch)]


def test_a_restart_changes_the_rules_of_an_index_until_a_reset():
    batch = Batch(MAPS, 2, seed=1, dtype=None)
    first, start = batch.state(0), Rules(DUEL).new_state(5)  # equal rules, built apart
    batch.restart(0, start)
    assert batch.state(0).hash == start.hash and batch.state(0).rules is batch.all_rules[2]
    for _ in range(100):
        batch.step(batch.masks.argmax(axis=1))
    assert batch.rules_indices.tolist() == [2, 1]
    batch.reset(1)
    assert batch.rules_indices.tolist() == [0, 1] and first.hash == batch.state(0).hash
    with pytest.raises(wargame.ArgumentError, match="other rules"):
        batch.restart(0, Rules("battle-cry:pea-ridge").new_state(1))


def test_a_restart_can_take_new_dice_or_new_secrets():
    batch = Batch("battle-cry", 8, seed=1, dtype=None)
    start = batch.rules.new_state(5)

    def kinds(describe, **how):
        batch.restart(range(8), start, **how)
        return len({describe(state) for state in states(batch)})

    assert kinds(lambda state: state.save()) == 1
    assert kinds(lambda state: state.save(), seed=2) == 8
    assert kinds(lambda state: state.hash, seed=2) == 1
    assert kinds(lambda state: state.hash, resample_for=0) == 8
    assert kinds(lambda state: state.observe(0).tobytes(), resample_for=0) == 1
    with pytest.raises(wargame.ArgumentError, match="state to start from"):
        batch.restart(0, resample_for=0)

    batch.restart(range(8), seed=9)
    fresh = Batch("battle-cry", 8, seed=9, dtype=None)
    assert [state.save() for state in states(batch)] == [state.save() for state in states(fresh)]


def test_every_game_is_in_the_batchs_mode():
    batch = Batch("1815:ligny", 2, seed=1, dtype=None, whole_moves=True, bot="greedy")
    batch.restart(1, batch.rules.new_state(1, explicit_chance=True))
    for _ in range(20):
        batch.step(batch.bot_actions)
    assert [(state.whole_moves, state.explicit_chance) for state in states(batch)] == [(1, 0)] * 2


def test_each_index_can_take_its_own_seed_and_wait():
    batch = Batch("battle-cry", 3, seed=1, opponent="random")
    batch.restart([2, 0], seed=[7, 8])
    models = [Batch("battle-cry", 3, seed=seed, opponent="random") for seed in (8, 1, 7)]
    batch.step([wargame.NO_ACTION] * 3)
    for index, model in enumerate(models):
        assert batch.state(index).save() == model.state(index).save()
        assert np.array_equal(batch.observations[index], model.observations[index])
    with pytest.raises(wargame.ArgumentError, match="2 games need 2 seeds, not 1"):
        batch.restart([0, 1], seed=[7])
