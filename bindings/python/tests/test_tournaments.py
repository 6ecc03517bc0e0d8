"""Tournaments, and batched policies."""

import math
import pickle

import numpy as np
import pytest
import wargame
from support import DUEL, command_json
from test_bots import assert_alike, best_rated
from wargame import ArgumentError, IllegalError, MatchPlan, Observer, Policy, TournamentPlan


def by_observation(observations, masks):
    """A legal action that depends on all that it is shown."""
    turns = observations.sum(axis=1) % masks.sum(axis=1)
    return (masks.cumsum(axis=1) > turns[:, None]).argmax(axis=1)


def uniform(_, masks):
    return np.ones(masks.shape, np.float32)


def test_it_gives_the_commands_figures():
    bots = "random,greedy,random"
    told = []
    result = wargame.tournament(DUEL, bots, 20, seed=5, progress=told.append)
    printed = command_json("tournament", DUEL, "--bots", bots, "--games", "20", "--seed", "5")
    assert_alike(result.to_dict(), printed)
    assert told == sorted(told) and told[-1] == 60
    best = result.ratings[0]
    assert (best.bot, best.entrant, best.games) == ("greedy", 1, 40)
    assert best.scores[2] == wargame.match(DUEL, "greedy,random", 20, seed=5).score
    assert best.leads[0].value == pytest.approx(
        best.elo.value - next(each.elo.value for each in result.ratings if each.entrant == 0)
    )
    assert " 1  greedy" in repr(result)


def test_parts_played_elsewhere_give_the_same_ladder():
    bots = {"rules": best_rated, "dice": Policy(uniform), "<b>": "random"}
    plan = TournamentPlan(DUEL, bots, 10)
    parts = [pickle.loads(pickle.dumps(match.split(3))) for match in plan.matches]
    results = [match.merge(map(MatchPlan.play, own)) for match, own in zip(plan.matches, parts)]
    whole = plan.play()
    assert plan.summarize(results).to_dict() == whole.to_dict()
    assert {rating.bot for rating in whole.ratings} == set(bots)

    # Games 3 to 5 hold one whole deal.
    partial = plan.summarize([results[0], None, parts[2][1].play()])
    assert partial.to_dict()["games"] == 12 and list(partial.matches) == [(0, 1), (1, 2)]
    assert all(math.isfinite(end) for rating in partial.ratings for end in rating.elo)
    with pytest.raises(ArgumentError, match="no part of"):
        plan.summarize(results[::-1])
    with pytest.raises(ArgumentError, match="3 pairings"):
        plan.summarize(results[1:])


@pytest.mark.parametrize(
    "spec, settings, form",
    [
        (DUEL, {"games": 9, "first_game": 3}, None),
        ("battle-cry+turn-cap=4", {"games": 4, "keep_sides": True}, "planes"),
        ("1776:boston", {"games": 2, "whole_moves": True}, "tokens"),
    ],
)
def test_batched_games_are_those_that_the_library_plays_row_by_row(spec, settings, form):
    observer = form and Observer(spec, form, oriented=True)
    first, second = Policy(by_observation, observer, batch_size=3), Policy(uniform, observer)
    for bots in [(first, second), ("greedy", second)]:
        singly = [bot if bot == "greedy" else bot.__call__ for bot in bots]
        batched, plain = (MatchPlan(spec, each, **settings).play() for each in (bots, singly))
        assert plain.digests is not None
        assert np.array_equal(batched.games, plain.games)


def test_a_policy_is_asked_about_many_games_at_once():
    sizes = []

    def counted(observations, masks):
        sizes.append(len(masks))
        assert masks.sum(axis=1).min() > 1
        return masks.argmax(axis=1)

    wargame.tournament(DUEL, [Policy(counted, batch_size=8), "random"], 40)
    assert max(sizes) == 8 and np.mean(sizes) > 4


def test_actions_are_drawn_by_their_weights():
    state = wargame.Rules("battle-cry").new_state(1)
    likely, rare = state.legal_actions()[:2]
    weights = np.where(state.mask(), 0.0, np.nan)
    weights[[likely, rare]] = 3, 1
    policy, rng = Policy(lambda *_: weights[None]), wargame.Rng(1)
    drawn = [policy(state, rng) for _ in range(400)]
    assert set(drawn) == {likely, rare} and abs(drawn.count(likely) - 300) < 30


@pytest.mark.parametrize(
    "function, error, words",
    [
        (lambda _, masks: masks.argmin(axis=1), IllegalError, "not legal"),
        (lambda _, masks: np.full(len(masks), -1), IllegalError, "not legal"),
        (lambda _, masks: masks.argmax(axis=1) + 0.5, ArgumentError, "whole numbers"),
        (lambda *_: None, ArgumentError, "whole numbers"),
        (lambda _, masks: (masks, np.zeros(len(masks))), ArgumentError, "one array, not a tuple"),
        (lambda _, masks: masks * 0, ArgumentError, "not all 0"),
        (lambda _, masks: masks * np.nan, ArgumentError, "finite"),
        (lambda _, masks: masks * -1.0, ArgumentError, "negative"),
    ],
)
def test_a_policys_bad_answer_is_refused(function, error, words):
    with pytest.raises(error, match=words):
        wargame.match(DUEL, [Policy(function), "random"], 4)


def test_bad_settings_are_refused_before_any_game():
    for bots, games, words in [
        (["greedy"], 2, "from 2 to 32"),
        (["greedy"] * 33, 2, "from 2 to 32"),
        (["greedy"] * 2, 3, "even"),
    ]:
        with pytest.raises(ArgumentError, match=words):
            TournamentPlan(DUEL, bots, games)
    with pytest.raises(wargame.SpecError, match="mastr"):
        TournamentPlan(DUEL, ["greedy", "random", "mastr"])
    with pytest.raises(ArgumentError, match="secrets"):
        Policy(uniform, Observer(DUEL, full=True))
