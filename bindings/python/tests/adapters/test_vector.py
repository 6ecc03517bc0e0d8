import gymnasium
import numpy as np
import pytest
import wargame
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics
from specs import ALL_GAMES, DUEL
from wargame import ALTERNATE
from wargame.gymnasium import WargameVectorEnv


def sample(masks, rng):
    return (rng.random(masks.shape) * masks).argmax(axis=1)


def hashes(env):
    return [env.batch.state(place).hash for place in range(env.num_envs)]


@pytest.mark.parametrize("dtype", [np.float32, np.uint8])
@pytest.mark.parametrize("spec", ALL_GAMES)
def test_the_arrays_describe_the_states(spec, dtype):
    env = gymnasium.make_vec("Wargame-v0", num_envs=3, rules=spec, dtype=dtype, threads=2)
    assert isinstance(env, WargameVectorEnv)
    rng = np.random.default_rng(1)
    observations, info = env.reset(seed=1)
    for _ in range(20):
        assert observations in env.observation_space
        for place in range(3):
            state = env.batch.state(place)
            assert info["player"][place] == state.player
            assert np.array_equal(observations[place], state.observe(dtype=dtype))
            assert np.flatnonzero(info["action_mask"][place]).tolist() == state.legal_actions()
        observations, _, _, _, info = env.step(sample(env.action_masks(), rng))


def first_action(state, rng):
    return state.legal_actions()[0]


@pytest.mark.parametrize("dtype", [np.float32, np.uint8])
@pytest.mark.parametrize(
    ("opponent", "player"),
    [(None, ALTERNATE), (first_action, 0), (first_action, 1), (first_action, ALTERNATE)],
)
def test_endings_are_those_of_games_played_one_by_one(opponent, player, dtype):
    env = WargameVectorEnv(DUEL, 8, opponent=opponent, player=player, dtype=dtype)
    rng, seen, sides = np.random.default_rng(1), set(), set()
    env.reset(seed=1)
    for _ in range(60):
        states = [env.batch.state(place).copy() for place in range(8)]
        actions = sample(env.action_masks(), rng)
        _, rewards, terminated, truncated, info = env.step(actions)
        for place, state in enumerate(states):
            mover = state.player
            state.apply(actions[place])
            while opponent and state.player == 1 - mover:
                state.apply(opponent(state, None))
            assert rewards[place] == state.returns[mover]
            assert terminated[place] == (state.ending == wargame.Ending.WON)
            assert truncated[place] == (state.ending == wargame.Ending.CUT_SHORT)
            assert ("_final_obs" in info and info["_final_obs"][place]) == state.is_over
            if state.is_over:
                assert info["final_obs"][place].dtype == dtype
                assert np.array_equal(info["final_obs"][place], state.observe(mover, dtype))
                seen.add(rewards[place])
            sides.add(mover)
    assert {0, 1} <= seen
    assert sides == ({0, 1} if player == ALTERNATE else {player})


def test_games_depend_on_the_seed_and_not_on_threads():
    def run(seed, threads):
        env, rng = WargameVectorEnv("battle-cry", 4, threads=threads), np.random.default_rng(1)
        env.reset(seed=seed)
        env.reset()
        for _ in range(30):
            env.step(sample(env.action_masks(), rng))
        return hashes(env)

    assert run(1, 1) == run(1, 2) != run(2, 1)


@pytest.mark.parametrize("reuse", [False, True])
def test_arrays_are_reused_only_on_request(reuse):
    env = WargameVectorEnv(DUEL, 2, reuse_arrays=reuse)
    first, first_info = env.reset(seed=1)
    second, _, _, _, second_info = env.step(env.action_masks().argmax(axis=1))
    assert np.shares_memory(first, second) == reuse
    assert np.shares_memory(first_info["action_mask"], second_info["action_mask"]) == reuse


@pytest.mark.parametrize("reuse", [False, True])
def test_an_illegal_action_loses_its_own_game_alone(reuse):
    env, twin = (WargameVectorEnv("battle-cry", 4, reuse_arrays=reuse) for _ in range(2))
    before = env.reset(seed=1)[0].copy()
    twin.reset(seed=1)
    actions = env.action_masks().argmax(axis=1)
    twin.step(actions)
    actions[1:] = env.action_masks()[1].argmin(), -1, env.rules.action_count

    observations, rewards, terminated, truncated, info = env.step(actions)
    assert rewards.tolist() == [0, -1, -1, -1]
    assert terminated.tolist() == [False, True, True, True]
    assert not truncated.any()
    assert np.array_equal(np.stack(info["final_obs"][1:]), before[1:])
    assert [ours == his for ours, his in zip(hashes(env), hashes(twin))] == [True] + [False] * 3
    assert np.array_equal(observations[3], env.batch.state(3).observe(dtype=np.float32))


def test_or_it_raises_and_changes_nothing():
    env = WargameVectorEnv("battle-cry", 2, illegal="raise", reuse_arrays=True)
    observations, _ = env.reset(seed=1)
    before, seen, masks = hashes(env), observations.copy(), env.action_masks().copy()
    with pytest.raises(wargame.IllegalError, match="state 1"):
        env.step([masks[0].argmax(), masks[1].argmin()])
    assert hashes(env) == before
    assert np.array_equal(observations, seen)
    assert np.array_equal(env.action_masks(), masks)


def test_resetting_chosen_games():
    env = WargameVectorEnv("battle-cry", 3)
    env.reset(seed=1)
    before = hashes(env)
    env.reset(options={"reset_mask": np.array([False, True, False])})
    assert [old == new for old, new in zip(before, hashes(env))] == [True, False, True]
    with pytest.raises(wargame.ArgumentError, match="3 bools"):
        env.reset(options={"reset_mask": [1]})


def test_under_the_wrappers_of_gymnasium():
    env = DictInfoToList(RecordEpisodeStatistics(WargameVectorEnv(DUEL, 4)))
    env.action_space.seed(1)
    env.reset(seed=1)
    _, rewards, _, _, infos = env.step(env.action_space.sample())
    assert [info["episode"]["r"] for info in infos] == rewards.tolist()


def test_ansi_tells_each_game_in_words():
    env = WargameVectorEnv(DUEL, 2, render_mode="ansi")
    env.reset(seed=1)
    assert ["You are to act" in text for text in env.render()] == [True, True]


def test_closing():
    env = WargameVectorEnv(DUEL, 2, render_mode="svg")
    env.reset(seed=1)
    assert ["<svg" in picture for picture in env.render()] == [True, True]
    env.close()
    env.close()
    with pytest.raises(wargame.UsageError, match="closed"):
        env.reset()


@pytest.mark.parametrize("dtype", [np.float32, np.uint8])
def test_several_rules_share_the_spaces_of_an_oriented_observer(dtype):
    observer = wargame.Observer("battle-cry", oriented=True)
    specs = ["battle-cry:shiloh", DUEL]
    env = gymnasium.make_vec(
        "Wargame-v0", 4, rules=specs, observer=observer, dtype=dtype, illegal="raise"
    )
    rng = np.random.default_rng(1)
    observations, info = env.reset(seed=1)
    finals = []
    for _ in range(60):
        assert observations in env.observation_space
        assert info["rules_index"].tolist() == [0, 1, 0, 1]
        observations, _, _, _, info = env.step(sample(env.action_masks(), rng))
        finals += [final for final in info.get("final_obs", []) if final is not None]
    assert finals and all(final in env.single_observation_space for final in finals)
