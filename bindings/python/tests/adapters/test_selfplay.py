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
