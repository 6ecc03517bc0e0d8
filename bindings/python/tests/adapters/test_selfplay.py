import dataclasses
import pickle
import tracemalloc

import numpy as np
import pytest
import wargame
from specs import ALL_GAMES, DUEL
from wargame import selfplay


@pytest.mark.parametrize("spec", ALL_GAMES)
def test_a_trajectory_replays(spec):
    game = selfplay.play_one(spec, ("random", "random"))
    state = wargame.Rules(spec).new_state(game.seed)
    for row, action in enumerate(game.actions):
        assert game.players[row] == state.player
        assert np.array_equal(game.observations[row], state.observe())
        assert np.flatnonzero(game.masks[row]).tolist() == state.legal_actions()
        state.apply(action)
    assert state.is_over
    assert (game.ending, game.returns) == (state.ending, state.returns)


@pytest.mark.parametrize("spec", ALL_GAMES)
def test_a_trajectory_is_as_its_observer_sees_it(spec):
    rules = wargame.Rules(spec)
    observer = wargame.Observer(rules, oriented=rules.game == "battle-cry")
    terms = {"bots": ("random", "random"), "whole_moves": True}
    game = selfplay.play_one(rules, **terms, observer=observer)
    plain = selfplay.play_one(rules, **terms)
    state = rules.new_state(game.seed, whole_moves=True)
    for row, action in enumerate(plain.actions):
        assert np.array_equal(game.observations[row], observer.observe(state))
        assert np.array_equal(game.masks[row], observer.mask(state))
        assert np.array_equal(plain.masks[row], state.mask())
        assert game.actions[row] == observer.action(state.player, action)
        state.apply(action)
    assert state.is_over and len(game) == len(plain)


def test_arrays_take_no_memory_until_they_are_read():
    rules = wargame.Rules("1815")
    tracemalloc.start()
    try:
        game = selfplay.play_one(rules, ("random", "random"))
        assert len(game.values) == len(game) > 100
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < len(game) * rules.action_count / 4
    assert game.masks is game.masks


def test_a_game_that_is_listed_copied_or_stored_has_its_arrays():
    names = ["number", "seed", "ending", "returns", "players", "observations", "masks", "actions"]
    expected = selfplay.play_one(DUEL).observations
    for members in (vars, dataclasses.asdict, lambda game: vars(dataclasses.replace(game))):
        found = members(selfplay.play_one(DUEL))
        assert list(found) == names and np.array_equal(found["observations"], expected)
    stored = pickle.loads(pickle.dumps(selfplay.play_one(DUEL)))
    assert type(stored) is selfplay.Trajectory and np.array_equal(stored.observations, expected)

    game = selfplay.play_one(DUEL)
    game.actions[:] = 0
    assert np.array_equal(game.observations, expected)


def test_values_are_for_the_player_to_act():
    games = list(selfplay.play(DUEL, games=20))
    for game in games:
        assert game.values.tolist() == [game.returns[player] for player in game.players]
    assert {-1, 1} <= {value for game in games for value in game.values}


def test_a_game_depends_on_the_seed_and_its_number_alone():
    def series(**terms):
        games = selfplay.play(ALL_GAMES[0], ("random", "random"), **terms)
        return [(game.number, game.seed, game.actions.tobytes()) for game in games]

    whole = series(games=4, seed=1)
    assert whole[2:] == series(games=2, seed=1, first_game=2)
    assert len({seed for _, seed, _ in whole + series(games=4, seed=2)}) == 8


@pytest.mark.parametrize("terms", [{"games": 0}, {"first_game": -1}, {"bots": "greedy"}])
def test_bad_terms(terms):
    with pytest.raises(wargame.ArgumentError, match=next(iter(terms))):
        list(selfplay.play(DUEL, **terms))
