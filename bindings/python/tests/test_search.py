import copy
import gc
import math
import re

import numpy as np
import pytest
import wargame
from support import DUEL, GAMES, ROOT, play
from wargame import ArgumentError, Batch, Observer, Rules, Search, UsageError, battle_cry


def know_nothing(observations, masks):
    return np.zeros(masks.shape), np.zeros(len(masks))


def same(one, other):
    return all(np.array_equal(array, getattr(other, name)) for name, array in vars(one).items())


def last_move():
    """The picket may close in and win 5 times in 9, or stay and win 1 in 3."""
    state = Rules(DUEL + "+turn-cap=1").new_state(1)
    state.apply("play assault-centre")
    state.apply("move 2,2")
    return state, state.parse_action("to 1,1"), state.parse_action("to 2,2")


@pytest.mark.parametrize("method", ["gumbel", "puct"])
def test_a_search_finds_the_better_odds(method):
    state, close, _ = last_move()
    result = Search(state.rules, 16, 1000, method, seed=1).run([state] * 16, know_nothing)
    assert (result.actions == close).all()
    assert result.action_values[:, close].mean() == pytest.approx(5 / 9, abs=0.04)
    assert (result.visits.sum(axis=1) == 1000).all()


@pytest.mark.parametrize("method", ["gumbel", "puct"])
def test_a_search_finds_a_forced_win(method):
    """The die always hits, and has a range of one hex. Whoever closes in wins."""
    edits = {"die battle sabers cavalry cavalry": "die battle sabers sabers", "dice 2 1": "dice 1"}
    text = Rules(DUEL).scenario_text()
    for old, new in edits.items():
        text = text.replace(old, new)
    state = Rules(scenario=text).new_state(1)
    state.apply("play assault-centre")
    state.apply("move 2,2")
    result = Search(state.rules, 16, method=method, seed=1).run([state] * 16, know_nothing)
    assert (result.actions == state.parse_action("to 1,1")).all()
    assert (result.values > 0.7).all()


@pytest.mark.parametrize("game", GAMES)
def test_an_oriented_search_plays_a_batch(game):
    observer = Observer(game, oriented=True)
    batch = Batch(game, 3, seed=1, observer=observer)
    search = Search(game, roots=4, simulations=6, seed=1, observer=observer)

    def evaluate(observations, masks):
        assert observations.shape == (4, observer.size) and not search.waiting[3]
        for row in np.flatnonzero(search.waiting):
            leaf = search.leaf(row)
            assert leaf.player == search.players[row]
            assert np.array_equal(observations[row], observer.observe(leaf))
            assert np.array_equal(masks[row], observer.mask(leaf))
        logits = np.where(masks & search.waiting[:, None], 0, np.nan)
        return logits, np.where(search.waiting, 0, np.nan)

    players, rng = set(), np.random.default_rng(1)
    while players != {0, 1}:
        players.update(batch.players)
        result = search.run(batch, evaluate)
        assert np.array_equal(result.policy > 0, batch.masks)
        batch.step(result.actions)
        for _ in range(20):
            batch.step((rng.random(batch.masks.shape) * batch.masks).argmax(axis=1))


@pytest.mark.parametrize("in_batch", [False, True])
def test_a_batch_that_numbers_actions_otherwise_gets_a_warning(in_batch):
    observer = Observer(DUEL, oriented=True)
    batch = Batch(DUEL, 1, observer=observer if in_batch else None)
    search = Search(DUEL, observer=None if in_batch else observer)
    with pytest.warns(UserWarning, match="give both the same observer"):
        search.run(batch, know_nothing)


@pytest.mark.filterwarnings("error")
def test_logits_may_be_masked_with_the_lowest_float():
    state, close, _ = last_move()
    logits = np.full((1, state.rules.action_count), np.finfo(float).min)
    logits[0, close] = 0
    assert Search(state.rules).run(state, lambda *_: (logits, [0])).policy[0, close] == 1


def test_roots_may_play_maps_that_the_search_has_not_seen():
    maps = [Rules(scenario=wargame.generate("battle-cry", seed)) for seed in range(3)]
    observer = Observer("battle-cry")
    batch = Batch(maps, 5, seed=1, observer=observer)
    search = Search("battle-cry", 5, 8, observer=observer)

    def evaluate(observations, masks):
        assert [search.leaf(row).rules for row in range(5)] == [*maps, *maps[:2]]
        return know_nothing(observations, masks)

    copies = [batch.state(index).copy() for index in range(5)]
    listed = Search(maps, 5, 8, observer=observer, threads=2)
    assert same(search.run(batch, evaluate, seed=1), listed.run(copies, know_nothing, seed=1))


def test_runs_differ_and_a_seed_repeats_them():
    state = Rules("battle-cry").new_state(1)
    one, other = (Search(state.rules, 8, 3, seed=5) for _ in range(2))
    first = one.run([state] * 8, know_nothing)
    assert not same(first, one.run([state] * 8, know_nothing))
    assert same(first, other.run([state] * 8, know_nothing))
    assert len(set(first.actions)) > 1
    assert one.run(state, know_nothing).actions.shape == (1,)


def search_odds_of_three_to_one(**settings):
    state, close, stay = last_move()
    logits = np.zeros((2000, state.rules.action_count))
    logits[:, stay] = math.log(3)
    search = Search(state.rules, 2000, 1, seed=1, **settings)
    result = search.run([state] * 2000, lambda *_: (logits, np.zeros(2000)))
    return (result.actions == stay).mean(), result.policy[:, stay]


def test_gumbel_noise_draws_actions_from_the_prior():
    share, policy = search_odds_of_three_to_one()
    assert share == pytest.approx(3 / 4, abs=0.04)
    assert policy == pytest.approx(3 / 4)
    assert search_odds_of_three_to_one(gumbel_scale=0)[0] == 1


def test_dirichlet_noise_is_mixed_into_the_prior():
    assert search_odds_of_three_to_one(method="puct")[0] == 1
    # With an alpha of 1 the noise u is even, and (3/4 + u) / 2 > 1/2 where u > 1/4.
    share, _ = search_odds_of_three_to_one(method="puct", dirichlet_share=0.5, dirichlet_alpha=1)
    assert share == pytest.approx(3 / 4, abs=0.04)


@pytest.mark.parametrize(
    "settings, spread", [({"least_spread": 1e-8}, 0.1), ({}, 0.2), ({"least_spread": 2}, 2)]
)
def test_values_are_scaled_by_their_spread(settings, spread):
    state, close, stay = last_move()
    search = Search(state.rules, 1, 2, value_scale=0.05, **settings)
    values = iter([0.05, 0.1, 0])
    result = search.run(state, lambda _, masks: (np.zeros(masks.shape), [next(values)]))
    worse, better = sorted(result.policy[0, [close, stay]])
    assert math.log(better / worse) == pytest.approx((50 + 1) * 0.05 * 0.1 / spread, rel=1e-4)


@pytest.mark.parametrize(
    "answer, kind, words",
    [
        (lambda logits, values: logits, TypeError, r"must return \(logits, values\)"),
        (lambda logits, values: (logits, values, values), TypeError, "not 3 items"),
        (lambda logits, values: (values, logits), ArgumentError, "logits must have the shape"),
        (lambda logits, values: (logits, values[1:]), ArgumentError, r"values .* \(2,\), not"),
        (lambda logits, values: (logits + np.nan, values), ArgumentError, "at leaf 0 is NaN"),
        (lambda logits, values: (logits, [0, np.nan]), ArgumentError, "value of leaf 1 is NaN"),
        (lambda logits, values: (logits, values + 2), ArgumentError, "leaf 0 is above 1"),
        (lambda logits, values: 1 / 0, ZeroDivisionError, "zero"),
    ],
)
def test_a_bad_evaluation_is_refused_and_the_search_can_run_again(answer, kind, words):
    batch, search = Batch(DUEL, 2, seed=1), Search(DUEL, 2)
    before = search.run(batch, know_nothing, seed=1)
    with pytest.raises(kind, match=words):
        search.run(batch, lambda *arrays: answer(*know_nothing(*arrays)))
    assert same(search.run(batch, know_nothing, seed=1), before)


def test_states_that_cannot_be_searched_are_named():
    rules = Rules(DUEL)
    search, state, over = Search(rules, 2), rules.new_state(1), rules.new_state(1)
    play(over, 1000)
    for states, words in [
        ([state, over], "state 1 of the search: its game is over"),
        ([rules.new_state(explicit_chance=True)], "state 0 of the search: chance is to act"),
        ([Rules("1815").new_state()], "state 0 of the search: 1815.* not of the same game"),
        ([Rules("battle-cry").new_state()], "state 0 of the search: .* has 312 actions"),
        ([], "from 1 to 2 states, not 0"),
        (Batch(rules, 3), "from 1 to 2 states, not 3"),
    ]:
        with pytest.raises(ArgumentError, match=words):
            search.run(states, know_nothing)
    with pytest.raises(TypeError, match="not Rules"):
        search.run([rules], know_nothing)
    with pytest.raises(TypeError, match="a Batch or states, not Record"):
        search.run(rules.new_record(), know_nothing)
    with pytest.raises(TypeError, match="evaluate must be a function, not State"):
        search.run(know_nothing, state)
    with pytest.raises(ArgumentError, match="no leaf waits in row 0"):
        search.leaf(0)
    with pytest.raises(UsageError, match="already running"):
        search.run(state, lambda *_: search.run(state, know_nothing))
    with pytest.raises(TypeError, match="cannot be pickled"):
        copy.copy(search)


@pytest.mark.parametrize(
    "settings, words",
    [
        ({"method": "uct"}, '"gumbel" or "puct"'),
        ({"roots": 0}, "roots must be from 1"),
        ({"roots": 256, "simulations": 10**6}, "with 256 roots, simulations .* to 32768"),
        ({"value_scale": 0}, "value_scale must be above 0"),
        ({"least_spread": 0}, "least_spread must be above 0"),
        ({"gumbel_scale": math.nan}, "gumbel_scale must be from 0"),
        ({"rules": ["battle-cry", DUEL]}, "rules 1 .* in the plane .* give the search an observer"),
        ({"rules": ["battle-cry", "1815"]}, "rules 1 .* not of the same game as battle-cry"),
    ],
)
def test_bad_settings_are_named(settings, words):
    with pytest.raises(ArgumentError, match=words):
        Search(**{"rules": DUEL, **settings})


def test_the_evaluator_may_change_or_drop_the_states():
    class Quiet(battle_cry.Variant):
        def turn_started(self, context, player):
            turns.append(player)

    def evaluate(observations, masks):
        if states:
            play(states.pop(), 2)
            gc.collect()
        return know_nothing(observations, masks)

    turns = []
    states = [Rules(DUEL, variants=[Quiet]).new_state(1)]
    assert Search(DUEL, 1, 200, seed=1).run(states, evaluate).visits.sum() == 200
    assert len(turns) > 20
    with pytest.raises(ArgumentError, match="written in Python"):
        Search(DUEL, 2, threads=2).run(Rules(DUEL, variants=[Quiet]).new_state(), know_nothing)


def test_the_manuals_example_runs():
    example = re.findall(r"```python\n(.*?)```", (ROOT / "docs/search.md").read_text(), re.DOTALL)[
        0
    ]
    names = {}
    exec(example, names)
    assert names["result"].policy.sum(axis=1) == pytest.approx(1)
