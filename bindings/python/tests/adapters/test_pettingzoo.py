import copy
import functools
import multiprocessing
import pickle

import numpy as np
import pettingzoo
import pytest
import wargame
import wargame.pettingzoo
from pettingzoo.test import api_test, render_test, seed_test
from specs import ALL_GAMES, DUEL


def play(env, seed, rng):
    """Gives the actions, and what each agent was told last."""
    env.reset(seed=seed)
    actions, last = [], {}
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            last[agent] = (reward, terminated, truncated)
            env.step(None)
        else:
            actions.append(rng.choice(np.flatnonzero(observation["action_mask"])))
            env.step(actions[-1])
    return actions, last


# PettingZoo gives these for any mask in an observation, except in its own games.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("dtype", [np.float32, np.uint8])
@pytest.mark.parametrize("spec", ALL_GAMES + [DUEL])
def test_api_test(spec, dtype):
    env = wargame.pettingzoo.env(spec, dtype=dtype)
    for agent in env.possible_agents:
        env.action_space(agent).seed(1)
    api_test(env, num_cycles=200)


@pytest.mark.parametrize("spec", ALL_GAMES)
def test_seed_test(spec):
    seed_test(lambda: pettingzoo.make("aec", "Wargame-v0", rules=spec), num_cycles=200)


def test_a_game_is_that_of_the_seed_and_ends_as_it_does():
    env, rng, endings = wargame.pettingzoo.env(DUEL), np.random.default_rng(1), set()
    for seed in range(60):
        actions, last = play(env, seed, rng)
        state = wargame.Rules(DUEL).new_state(seed)
        for action in actions:
            state.apply(action)
        cut_short = state.ending == wargame.Ending.CUT_SHORT
        assert state.is_over
        assert last == {
            f"player_{player}": (state.returns[player], not cut_short, cut_short)
            for player in (0, 1)
        }
        endings.add(state.returns)
    assert endings == {(1, -1), (-1, 1), (0, 0)}


def test_a_seed_settles_later_resets():
    def deals(seed):
        env = wargame.pettingzoo.raw_env("battle-cry")
        hashes = []
        for given in (seed, None, None):
            env.reset(seed=given)
            hashes.append(env.position.hash)
        return hashes

    assert deals(1) == deals(1)
    assert len({*deals(1), *deals(2)}) == 6


def test_the_waiting_agent_has_his_own_planes_and_no_actions():
    env = wargame.pettingzoo.raw_env("battle-cry", dtype=np.uint8)
    env.reset(seed=1)
    waiting = 1 - env.position.player
    seen = env.observe(f"player_{waiting}")
    assert not seen["action_mask"].any()
    assert np.array_equal(seen["observation"], env.position.observe(waiting))


def test_an_illegal_action_changes_nothing():
    env = wargame.pettingzoo.raw_env("battle-cry")
    env.reset(seed=1)
    before = env.position.save()
    with pytest.raises(wargame.IllegalError):
        env.step(env.last()[0]["action_mask"].argmin())
    assert env.position.save() == before


def test_copies_play_on_alike():
    env = wargame.pettingzoo.env(DUEL)
    env.reset(seed=3)
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env]
    first, *others = (play(twin, None, np.random.default_rng(1)) for twin in twins)
    assert others == [first, first]


def first_deal(env):
    env.reset()
    return env.unwrapped.position.save()


@pytest.mark.filterwarnings("ignore:.*fork")  # JAX may have threads, which the child does not use
@pytest.mark.parametrize("has_played", [False, True])
def test_copies_that_were_never_seeded_deal_differently(has_played):
    env = wargame.pettingzoo.env(DUEL)
    if has_played:
        env.reset()
    forking = multiprocessing.get_context("fork")
    queue = forking.SimpleQueue()
    child = forking.Process(target=lambda: queue.put(first_deal(env)))
    child.start()
    child.join()
    assert child.exitcode == 0
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env]
    assert len({queue.get(), *map(first_deal, twins)}) == 4


def test_ansi_tells_each_agent_its_own_view():
    env = wargame.pettingzoo.env(DUEL, render_mode="ansi")
    env.reset(seed=1)
    for agent in env.agent_iter():
        position = env.unwrapped.position
        assert env.render() == position.text(env.possible_agents.index(agent))
        assert ("You are to act" in env.render()) != position.is_over
        env.step(None if position.is_over else position.legal_actions()[-1])


def test_render_test():
    render_test(functools.partial(wargame.pettingzoo.env, DUEL), {"svg": lambda svg: "<svg" in svg})
    with pytest.raises(wargame.ArgumentError, match="render_mode must be None, 'svg', 'ansi'"):
        wargame.pettingzoo.env(DUEL, render_mode="png")


def test_a_human_is_shown_each_step_with_the_labels_of_his_actions(capsys):
    observer = wargame.Observer(DUEL, oriented=True)
    env = wargame.pettingzoo.raw_env(DUEL, render_mode="human", observer=observer)
    env.reset(seed=1)
    while not env.position.is_over:
        player, shown = env.position.player, capsys.readouterr().out
        assert shown.startswith(env.position.draw(player, "text"))
        for legal in env.position.view(player)["legal"]:
            number = observer.action(player, legal["action"])
            assert f" {number}  {legal['label']}" in shown
        env.step(number)
    assert capsys.readouterr().out.startswith(env.position.draw(player, "text"))


def test_whole_moves():
    env = wargame.pettingzoo.env("1815", whole_moves=True)
    env.reset(seed=1)
    env.step(env.position.parse_action("move F2-1"))
    assert env.observe("player_0")["action_mask"][env.position.parse_action("to 1846")]


def test_an_observer_shows_each_agent_the_game_from_his_edge():
    observer = wargame.Observer("battle-cry+turn-cap=6", oriented=True)
    env = wargame.pettingzoo.env(observer.rules, observer=observer, dtype=np.uint8)
    env.reset(seed=1)
    state = observer.rules.new_state(1)
    while not state.is_over:
        seen = env.last()[0]
        assert np.array_equal(seen["observation"], observer.observe(state))
        assert np.array_equal(seen["action_mask"], observer.mask(state))
        action = state.legal_actions()[-1]
        env.step(observer.action(state.player, action))
        state.apply(action)
    assert env.unwrapped.position.hash == state.hash
