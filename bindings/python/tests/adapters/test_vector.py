import gymnasium
import numpy as np
import pytest
import wargame
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers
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
                assert info["final_info"]["player"][place] == mover
                assert "illegal" not in info["final_info"]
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
    actions[1:] = env.action_masks()[1].argmin(), wargame.NO_ACTION, env.rules.action_count
    with pytest.raises(wargame.IllegalError) as raised:
        env.batch.state(1).copy().apply(actions[1])
    refusal = str(raised.value)

    observations, rewards, terminated, truncated, info = env.step(actions)
    assert rewards.tolist() == [0, -1, -1, -1]
    assert terminated.tolist() == [False, True, True, True]
    assert not truncated.any()
    assert np.array_equal(np.stack(info["final_obs"][1:]), before[1:])
    final = info["final_info"]
    assert final["_illegal"].tolist() == [False, True, True, True]
    assert final["illegal"][1] == refusal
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


def episodes(env, steps, **start):
    """Each place's games, as what was seen and paid at each step.

    The agent plays its last legal action, but forfeits in some positions.
    """
    mode = env.metadata["autoreset_mode"]
    observations, info = env.reset(**start)
    games = [[[row.tobytes()]] for row in observations]
    over = np.zeros(env.num_envs, bool)
    for _ in range(steps):
        masks = info["action_mask"]
        actions = np.where(
            masks.sum(axis=1) == 3, -1, (masks * masks.cumsum(axis=1)).argmax(axis=1)
        )
        was_over = over
        observations, rewards, terminated, truncated, info = env.step(actions)
        over = terminated | truncated
        for place, own in enumerate(games):
            if mode is AutoresetMode.NEXT_STEP and was_over[place]:
                assert (rewards[place], over[place]) == (0, False)
                own.append([observations[place].tobytes()])
                continue
            is_replaced = over[place] and mode is AutoresetMode.SAME_STEP
            seen = (info["final_obs"] if is_replaced else observations)[place].tobytes()
            told = info["final_info"] if is_replaced else info
            details = told["player"][place], "illegal" in told and told["illegal"][place] or None
            flags = terminated[place], truncated[place], told["action_mask"][place].all()
            own[-1].append((seen, rewards[place], *flags, *details))
            if is_replaced:
                own.append([observations[place].tobytes()])
        if mode is AutoresetMode.DISABLED and over.any():
            observations, info = env.reset(options={"reset_mask": over})
            for place in np.flatnonzero(over):
                games[place].append([observations[place].tobytes()])
    return [own[:-1] for own in games]


@pytest.mark.parametrize("settings", [{}, {"max_episode_steps": 2}, {"reuse_arrays": True}])
@pytest.mark.parametrize("opponent", ["random", None])
def test_every_mode_of_reset_plays_the_same_games(opponent, settings):
    same_step, *others = (
        episodes(WargameVectorEnv(DUEL, 4, opponent=opponent, **settings, **mode), steps, seed=1)
        for mode, steps in [
            ({}, 120),
            ({"autoreset_mode": AutoresetMode.NEXT_STEP}, 100),
            ({"autoreset_mode": "Disabled"}, 100),
        ]
    )
    for other in others:
        for ours, theirs in zip(same_step, other):
            assert len(theirs) > 5 and ours[: len(theirs)] == theirs


@pytest.mark.parametrize("mode", [AutoresetMode.SAME_STEP, AutoresetMode.NEXT_STEP])
def test_gymnasiums_statistics_are_those_of_the_games(mode):
    plain, inner = (
        gymnasium.make_vec("Wargame-v0", 1, rules=DUEL, autoreset_mode=mode) for _ in "ab"
    )
    (games,) = episodes(plain, 100, seed=1)
    counted = wrappers.RecordEpisodeStatistics(inner)
    episodes(counted, 100, seed=1)
    assert list(counted.length_queue)[: len(games)] == [len(game) - 1 for game in games]
    assert list(counted.return_queue)[: len(games)] == [game[-1][1] for game in games]


def test_next_step_resets_suit_the_wrappers_that_refuse_the_others():
    env = gymnasium.make_vec("Wargame-v0", 4, rules=DUEL, autoreset_mode="NextStep")
    env = wrappers.NormalizeReward(wrappers.NormalizeObservation(env))
    env = wrappers.DictInfoToList(wrappers.RecordEpisodeStatistics(env))
    env.reset(seed=1)
    *_, infos = env.step([-1] * 4)
    assert [(info["episode"]["l"], bool(info["illegal"])) for info in infos] == [(1, True)] * 4
    *_, infos = env.step([-1] * 4)
    assert [info.keys() for info in infos] == [{"action_mask", "player"}] * 4


def test_without_autoreset_an_ended_game_stays_until_it_is_reset():
    env = WargameVectorEnv("battle-cry", 2, autoreset_mode=AutoresetMode.DISABLED)
    before, _ = env.reset(seed=1)
    env.step([-1, -1])
    observations, _ = env.reset(options={"reset_mask": np.array([True, False])})
    assert [np.array_equal(*pair) for pair in zip(before, observations)] == [False, True]
    with pytest.raises(wargame.UsageError, match=r"games \[1\] are over"):
        env.step([0, 0])


def test_a_game_is_truncated_at_the_limit_of_steps():
    env = gymnasium.make_vec("Wargame-v0", 2, max_episode_steps=3)
    free = gymnasium.make_vec("Wargame-v0", 2)
    env.reset(seed=1)
    free.reset(seed=1)
    for step in range(1, 10):
        _, rewards, terminated, truncated, info = env.step(env.action_masks().argmax(axis=1))
        assert truncated.tolist() == [step % 3 == 0] * 2
        assert not terminated.any() and not rewards.any()
        if step <= 3:
            unbroken = free.step(free.action_masks().argmax(axis=1))[0]
        if step == 3:
            assert np.array_equal(np.stack(info["final_obs"]), unbroken)
    with pytest.raises(wargame.ArgumentError, match="max_episode_steps must be from 1"):
        gymnasium.make_vec("Wargame-v0", max_episode_steps=0)


def test_a_list_has_a_seed_for_each_place():
    env = gymnasium.make_vec("Wargame-v0", 3, rules=DUEL)
    mixed = episodes(env, 60, seed=[5, None, 7])
    fives, sevens = (episodes(env, 60, seed=seed) for seed in (5, 7))
    assert (mixed[0], mixed[2]) == (fives[0], sevens[2]) and fives[2] != sevens[2]

    def later_games():
        env.reset(seed=np.arange(3))
        return episodes(env, 30)

    assert later_games() == later_games()
    with pytest.raises(wargame.ArgumentError, match="must have 3, not 2"):
        env.reset(seed=[1, 2])


def test_frames_of_different_maps_have_one_size():
    specs = [DUEL, "battle-cry:shiloh"]
    env = WargameVectorEnv(specs, 2, observer=wargame.Observer(specs), render_mode="rgb_array")
    env.reset(seed=1)
    frames = np.stack(env.render())
    assert frames.shape[::3] == (2, 3) and not np.array_equal(*frames)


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
