import os
import pickle
import signal
import tempfile
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import wargame
from specs import ALL_GAMES, DUEL
from wargame import selfplay

# Ray reads this as it is imported. It keeps every socket on the loopback address.
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"

import ray  # noqa: E402
import wargame.ray  # noqa: E402


@pytest.fixture(scope="module")
def cluster():
    """Two workers on this machine, which speak to nothing outside it."""
    with tempfile.TemporaryDirectory() as home, pytest.MonkeyPatch.context() as patch:
        # Unless this file names the provider, Ray asks the clouds' metadata services which it is
        # on, even with usage statistics off. It would also ask them about any TPU.
        Path(home, "ray_bootstrap_config.yaml").write_text("provider:\n  type: local\n")
        patch.setenv("HOME", home)
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        ray.init(
            address="local",
            num_cpus=2,
            num_gpus=0,
            resources={"TPU": 0},
            include_dashboard=False,
            object_store_memory=200 << 20,
            _temp_dir=home,
        )
        try:
            assert [node["NodeManagerAddress"] for node in ray.nodes()] == ["127.0.0.1"]
            yield
        finally:
            ray.shutdown()


def doomed_bot(grave):
    """Plays at random. The first worker to get well into its work is killed."""
    driver, calls = os.getpid(), []

    def choose(state, rng):
        calls.append(None)
        if os.getpid() != driver and len(calls) == 15 and not grave.exists():
            grave.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return rng.choice(state.legal_actions())

    return choose


def assert_same_games(ours, theirs):
    ours, theirs = list(ours), list(theirs)
    assert len(ours) == len(theirs) > 0
    for our, their in zip(ours, theirs):
        for name, value in vars(our).items():
            assert np.array_equal(value, getattr(their, name)), name


def test_it_starts_no_cluster_of_its_own():
    with pytest.raises(wargame.UsageError, match="ray.init"):
        wargame.ray.match(DUEL)


def test_a_tournament_of_specs_functions_and_policies(cluster, tmp_path):
    observer = wargame.Observer(DUEL, form="tokens", oriented=True)
    uniform = wargame.Policy(lambda _, masks: masks, observer)
    bots = {"greedy": "greedy", "doomed": doomed_bot(tmp_path / "grave"), "uniform": uniform}
    remote = wargame.ray.tournament(DUEL, bots, 20, seed=7, games_per_task=7)
    assert remote.to_dict() == wargame.tournament(DUEL, bots, 20, seed=7).to_dict()
    assert (tmp_path / "grave").exists()


@pytest.mark.parametrize("spec", ALL_GAMES)
def test_a_match(cluster, spec):
    terms = {"bots": ("greedy", "random"), "games": 8, "seed": 7}
    remote = wargame.ray.match(spec, **terms, games_per_task=3)
    local = wargame.match(spec, **terms)
    assert np.array_equal(remote.games, local.games)
    assert remote.to_dict() == local.to_dict()


def test_a_balance_study(cluster):
    terms = {"variants": ["facing", "strength-loss"], "games": 30, "seed": 7}
    remote = wargame.ray.balance("battle-cry:new-market", **terms, games_per_task=7)
    assert remote.to_dict() == wargame.balance("battle-cry:new-market", **terms).to_dict()


def test_self_play(cluster):
    terms = {"games": 21, "seed": 7, "first_game": 5}
    remote = wargame.ray.self_play(ALL_GAMES[0], **terms, games_per_task=2)
    assert_same_games(remote, selfplay.play(ALL_GAMES[0], **terms))


def test_self_play_with_an_observer(cluster):
    observer = wargame.Observer(ALL_GAMES[0], oriented=True)
    terms = {"games": 9, "seed": 7, "observer": observer}
    remote = wargame.ray.self_play(ALL_GAMES[0], **terms, games_per_task=4)
    assert_same_games(remote, selfplay.play(ALL_GAMES[0], **terms))


def test_whole_moves_reach_the_workers(cluster):
    terms = {"bots": ("random", "random"), "games": 2, "whole_moves": True}
    assert_same_games(wargame.ray.self_play("1815", **terms), selfplay.play("1815", **terms))
    assert wargame.ray.match("1815", **terms).to_dict() == wargame.match("1815", **terms).to_dict()


def most_bytes_in_flight(**terms):
    """The most that unread results ever weigh, for a reader who is slower than the workers."""
    unread, weights = set(), [0]
    remote, get = ray.remote, ray.get

    def spy_on(function):
        task = remote(function)

        def start(part):
            reference = task.remote(part)
            unread.add(reference)
            weights.append(sum(len(pickle.dumps(result)) for result in get(list(unread))))
            return reference

        return SimpleNamespace(options=lambda: SimpleNamespace(remote=start))

    def read(reference):
        unread.remove(reference)
        return get(reference)

    spy = SimpleNamespace(**{**vars(ray), "remote": spy_on, "get": read})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(wargame.ray, "ray", spy)
        numbers = [game.number for game in wargame.ray.self_play(ALL_GAMES[0], games=24, **terms)]
    assert numbers == list(range(24))
    return max(weights)


@pytest.mark.parametrize("games_per_task", [1, 12])
def test_observations_in_flight_are_bounded_by_bytes(cluster, games_per_task):
    observer = wargame.Observer(ALL_GAMES[0])
    games = selfplay.play(ALL_GAMES[0], games=24, observer=observer)
    bound = 2 * max(game.observations.nbytes for game in games)
    terms = {"observer": observer, "games_per_task": games_per_task}
    assert most_bytes_in_flight(**terms, max_bytes=bound) <= bound < most_bytes_in_flight(**terms)


def test_only_actions_are_in_flight_without_an_observer(cluster):
    longest = max(len(game) for game in selfplay.play(ALL_GAMES[0], games=24))
    game = 5 * longest + 1024
    assert most_bytes_in_flight(max_bytes=1) <= game < most_bytes_in_flight() <= 8 * game


def test_a_bound_must_be_positive(cluster):
    with pytest.raises(wargame.ArgumentError, match="max_bytes"):
        wargame.ray.self_play(DUEL, max_bytes=0)


def test_a_scenario_of_ones_own_reaches_the_workers(cluster):
    text = wargame.Rules(DUEL).scenario_text().replace("first union", "first confederate")
    rules = wargame.Rules(scenario=text)
    assert np.array_equal(wargame.ray.match(rules).games, wargame.match(rules).games)


def test_a_worker_dies_in_a_match(cluster, tmp_path):
    bots = (doomed_bot(tmp_path / "grave"), "greedy")
    remote = wargame.ray.match(DUEL, bots, 200, games_per_task=40)
    assert (tmp_path / "grave").exists()
    assert np.array_equal(remote.games, wargame.match(DUEL, bots, 200).games)


def test_a_worker_dies_in_a_balance_study(cluster, tmp_path):
    terms = (ALL_GAMES[0], ["facing"], (doomed_bot(tmp_path / "grave"), "greedy"), 8)
    remote = wargame.ray.balance(*terms, games_per_task=2)
    assert (tmp_path / "grave").exists()
    assert remote.to_dict() == wargame.balance(*terms).to_dict()


def test_a_worker_dies_in_self_play(cluster, tmp_path):
    terms = (ALL_GAMES[0], (doomed_bot(tmp_path / "grave"), "greedy"), 6)
    remote = list(wargame.ray.self_play(*terms))
    assert (tmp_path / "grave").exists()
    assert_same_games(remote, selfplay.play(*terms))


def test_without_retries_a_death_is_an_error(cluster, tmp_path):
    bots = (doomed_bot(tmp_path / "grave"), "greedy")
    with pytest.raises(ray.exceptions.WorkerCrashedError):
        wargame.ray.match(DUEL, bots, 200, options={"max_retries": 0})


def test_an_error_in_a_worker_reaches_the_caller(cluster):
    with pytest.raises(wargame.IllegalError):
        wargame.ray.match(DUEL, (lambda state, rng: 139, "random"))
