import copy
import pickle
from xml.etree import ElementTree

import gymnasium
import numpy as np
import pytest
import wargame
from gymnasium.utils.env_checker import check_env
from specs import ALL_GAMES, DUEL
from wargame.gymnasium import WargameEnv


def play(env, rng):
    """Gives the last step of the game in progress."""
    while True:
        step = env.step(rng.choice(np.flatnonzero(env.action_masks())))
        if step[2] or step[3]:
            return step


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("dtype", [np.float32, np.uint8])
@pytest.mark.parametrize("spec", ALL_GAMES + [DUEL])
def test_check_env(spec, dtype):
    env = gymnasium.make("Wargame-v0", rules=spec, dtype=dtype).unwrapped
    check_env(env, skip_render_check=spec != DUEL)  # large maps are slow to draw in pixels


@pytest.mark.parametrize("player", [0, 1, wargame.ALTERNATE])
def test_the_agent_is_told_of_his_own_side(player):
    env, rng = WargameEnv(DUEL, player=player), np.random.default_rng(1)
    sides, rewards = set(), set()
    for seed in range(60):
        _, info = env.reset(seed=seed)
        side = info["player"]
        assert env.position.player == side
        assert np.flatnonzero(info["action_mask"]).tolist() == env.position.legal_actions()
        observation, reward, terminated, truncated, info = play(env, rng)
        assert np.array_equal(observation, env.position.observe(side, np.float32))
        assert reward == env.position.returns[side]
        assert (terminated, truncated) == (reward != 0, reward == 0)
        assert info["action_mask"].all()
        sides.add(side)
        rewards.add(reward)
    assert sides == ({0, 1} if player == wargame.ALTERNATE else {player})
    assert rewards == {-1, 0, 1}


def test_a_function_can_be_the_opponent():
    asked = set()

    def opponent(state, rng):
        asked.add(state.player)
        return rng.choice(state.legal_actions())

    env = WargameEnv(ALL_GAMES[0], opponent=opponent, player=0)
    env.reset(seed=1)
    play(env, np.random.default_rng(1))
    assert asked == {1}


def test_an_illegal_action_loses():
    env = WargameEnv()
    env.reset(seed=1)
    _, reward, terminated, truncated, info = env.step(env.action_masks().argmin())
    assert (reward, terminated, truncated) == (-1, True, False)
    assert info["illegal"]
    with pytest.raises(wargame.UsageError, match="reset"):
        env.step(0)


def test_or_it_raises_and_changes_nothing():
    env = WargameEnv(illegal="raise")
    env.reset(seed=1)
    before = env.position.save()
    with pytest.raises(wargame.IllegalError):
        env.step(env.action_masks().argmin())
    assert env.position.save() == before
    env.step(env.action_masks().argmax())


def test_copies_play_on_alike():
    env = WargameEnv(ALL_GAMES[0])
    env.reset(seed=1)
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env]
    for twin in twins:
        play(twin, np.random.default_rng(1))
    assert len({twin.position.hash for twin in twins}) == 1


def test_copies_that_were_never_seeded_deal_differently():
    env = gymnasium.make("Wargame-v0")
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env]
    for twin in twins:
        twin.reset()
    assert len({twin.unwrapped.position.save() for twin in twins}) == 3


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ({"player": 2}, "player must be 0, 1 or -1, not 2"),
        ({"illegal": "ignore"}, "illegal must be 'lose' or 'raise'"),
        ({"dtype": np.float64}, "dtype must be float32 or uint8"),
        ({"opponent": "greddy"}, "greddy"),
        ({"rules": "battle-cry:shilo"}, "shiloh"),
    ],
)
@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
def test_bad_settings(make, setting, message):
    with pytest.raises(wargame.Error, match=message):
        make("Wargame-v0", **setting)


def test_ansi_tells_the_agents_view_in_words():
    env = gymnasium.make("Wargame-v0", rules=DUEL, player=1, render_mode="ansi")
    env.reset(seed=1)
    assert "You are Confederate" in env.render()
    assert "You are to act" in env.render()


def test_frames_show_the_board_in_one_size_whatever_the_caption():
    env = gymnasium.make("Wargame-v0", rules="battle-cry", player=0, render_mode="rgb_array")
    env.reset(seed=1)

    def height_of_picture():
        return ElementTree.fromstring(env.unwrapped.position.svg(0)).get("height")

    first, height = env.render(), height_of_picture()
    while height_of_picture() == height:
        env.step(env.unwrapped.action_masks().nonzero()[0][-1])
    assert env.render().shape == first.shape
    assert first.dtype == np.uint8 and first.shape[0] % 16 == first.shape[1] % 16 == 0

    # The Union's counters, the only dark blue, stand in the south.
    rows, _ = np.nonzero((first[..., 2] > 120) & (first[..., 0] < 60))
    assert len(rows) > 5000 and rows.min() > len(first) / 2


def test_whole_moves():
    env = gymnasium.make("Wargame-v0", rules="1815", player=0, whole_moves=True).unwrapped
    env.reset(seed=1)
    *_, info = env.step(env.position.parse_action("move F2-1"))
    assert info["action_mask"][env.position.parse_action("to 1846")]


@pytest.mark.parametrize("form", ["planes", "tokens"])
@pytest.mark.parametrize("dtype", [np.float32, np.uint8])
def test_an_observer_shows_the_game_and_numbers_the_actions(form, dtype):
    observer = wargame.Observer("battle-cry", form, oriented=True)
    settings = {"rules": "battle-cry:shiloh", "player": 0, "illegal": "raise", "dtype": dtype}
    turned = pickle.loads(pickle.dumps(WargameEnv(observer=observer, **settings)))
    plain, own = WargameEnv(**settings), observer.for_rules("battle-cry:shiloh")
    observation, info = turned.reset(seed=1)
    plain.reset(seed=1)
    renumbered = 0
    for _ in range(30):
        scale = own.layout.maxima if dtype == np.float32 else 1
        assert observation in turned.observation_space
        assert np.allclose(observation, own.observe(plain.position) / scale)
        action = np.flatnonzero(info["action_mask"])[-1]
        renumbered += own.action(0, action) != action
        plain.step(own.action(0, action))
        observation, *_, info = turned.step(action)
    assert renumbered and turned.position.hash == plain.position.hash
    with pytest.raises(wargame.IllegalError):
        turned.step(9999)
