import _thread
import copy
import pickle
import threading
from fractions import Fraction

import numpy as np
import pytest
import wargame
from support import DUEL, GAMES, ROOT, play
from wargame import REFEREE, AttackStage, Ending, Record, Rng, Rules, State


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


def before_an_attack():
    """A state of Battle Cry, and an action that leads to its dice."""
    state = Rules("battle-cry").new_state(1, ask_forced=True)
    bot = wargame.Bot(state.rules, "greedy", 1)
    while True:
        action = bot.choose(state)
        events = state.copy().apply_and_listen(action)
        if any("modifiers" in event for event in events):
            return state, action
        state.apply(action)


def test_a_game_is_played_to_its_end():
    state = Rules("battle-cry").new_state(7)
    assert (state.ending, state.winner, state.returns) == (Ending.PLAYING, None, (0, 0))
    play(state, 10**6)
    assert (state.is_over, state.player, state.ending) == (True, wargame.GAME_OVER, Ending.WON)
    assert state.returns[state.winner] == 1 == -state.returns[1 - state.winner]
    assert state.scores[state.winner] >= (6, 7)[state.winner]  # the flags that Antietam asks for
    assert state.evaluate(state.winner) == wargame.WIN_VALUE
    assert state.legal_actions() == [] and state.clock > 0
    with pytest.raises(wargame.IllegalError, match="no player"):
        state.observe()


@pytest.mark.parametrize("game", GAMES)
def test_the_ways_of_listing_actions_agree(game):
    state = Rules(game).new_state(3)
    for step in range(8):
        legal = state.legal_actions()
        assert np.flatnonzero(state.mask()).tolist() == legal == list(state.ratings())
        view = state.view(state.player)
        assert [each["action"] for each in view["legal"]] == legal
        assert state.prompt(state.player) == view["prompt"]
        assert [state.parse_action(state.action_text(action)) for action in legal] == legal
        play(state, 9, step)
        state.check()


def test_a_list_longer_than_the_usual_buffer(monkeypatch):
    state = Rules("battle-cry").new_state(0, explicit_chance=True)
    expected = state.legal_actions(), state.outcomes()
    monkeypatch.setattr("wargame.state._USUAL_COUNT", 2)
    assert (state.legal_actions(), state.outcomes()) == expected and len(expected[0]) > 2


def test_a_refusal_cites_its_rule_and_changes_nothing():
    state = Rules("battle-cry").new_state(1)
    saved = state.save()
    held = state.view(state.player)["hands"][state.player]["cards"]
    card = next(name for name in ("probe-left", "bombard", "rally") if name not in held)
    with pytest.raises(wargame.IllegalError) as caught:
        state.apply(f"play {card}")
    assert wargame.rule_text(caught.value.rule) and caught.value.rule in str(caught.value)
    with pytest.raises(wargame.TextError):
        state.apply("dance")
    assert state.save() == saved


def test_integers_are_checked_and_never_wrapped():
    state = Rules("battle-cry").new_state(np.uint64(2**64 - 1))
    legal = state.legal_actions()[0]
    for bad in (
        lambda: state.apply(2**32 + legal),
        lambda: state.action_text(10**6),
        lambda: state.view(4),
        lambda: state.observe(2),
        lambda: state.reset(-1),
        lambda: state.reset(2**64),
    ):
        with pytest.raises(wargame.ArgumentError):
            bad()
    for bad in (float(legal), np.float32(legal), None):
        with pytest.raises(TypeError, match="action must be an integer"):
            state.apply(bad)
    state.apply(np.int64(legal))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("duplicate", [pickled, copy.copy, copy.deepcopy])
def test_a_copy_goes_on_alike_and_apart(game, duplicate):
    state = Rules(game).new_state(5, explicit_chance=True, ask_forced=True)
    play(state, 60)
    twin, before = duplicate(state), state.hash
    actions = play(twin, 60)
    assert state.hash == before != twin.hash
    assert play(state, 60) == actions and state.save() == twin.save()
    assert twin.explicit_chance and twin.ask_forced


def test_copy_from_takes_equal_rules_and_no_others():
    state, other = Rules(DUEL).new_state(1), Rules(DUEL).new_state(2)
    play(other, 3)
    for source in (other, state, state.rules.new_record(4).state):
        state.copy_from(source)
        assert state.save() == source.save()
    with pytest.raises(wargame.ArgumentError, match="other rules"):
        state.copy_from(Rules("1815").new_state(1))
    with pytest.raises(wargame.SpecError):
        State.load(state.save(), "battle-cry")


def test_explicit_chance_gives_the_seeded_game():
    rules = Rules("battle-cry")
    state = rules.new_state(9, explicit_chance=True)
    assert state.is_chance and sum(weight for _, weight in state.outcomes()) == 60  # the deck
    assert np.flatnonzero(state.mask()).tolist() == [outcome for outcome, _ in state.outcomes()]
    outcomes = dict(state.outcomes())
    assert state.roll() in outcomes
    state.set_mode(explicit_chance=False)
    assert state.hash == rules.new_state(9).hash and state.outcomes() == []
    state.reset(10)
    assert state.hash == rules.new_state(10).hash != rules.new_state().hash


def test_resampling_keeps_only_the_viewers_secrets():
    state = Rules("battle-cry").new_state(1)
    guess = state.copy()
    guess.resample(0, 5)
    assert guess.view(0) == state.view(0) and guess.view(1) != state.view(1)
    guess.copy_from(state)
    guess.resample(REFEREE, 5)
    assert guess.hash == state.hash and guess.save() != state.save()
    assert all("cards" not in hand for hand in state.view()["hands"])


TWO_UNITS = """wargame position 1
rules battle-cry:antietam
unit union infantry 13,5
unit confederate infantry 12,4
hand union probe-centre
"""


def a_duel():
    state = wargame.State.load(TWO_UNITS)
    state.set_mode(ask_forced=True)
    for action in ("play probe-centre", "order 13,5", "done", "battle 13,5"):
        state.apply(action)
    return state


def test_a_summary_of_odds_has_fractions():
    # BC-50: four dice, of which two faces in six neither hit nor flag.
    summary = a_duel().odds_summary("target 12,4")
    assert summary["exact"] and summary["sides"][0]["wins"] == 1 - Fraction(1, 3) ** 4
    assert sum(outcome["chance"] for outcome in summary["outcomes"]) == 1
    estimates = [a_duel().odds_summary("target 12,4", trials=500, seed=seed) for seed in (1, 1, 2)]
    assert estimates[0]["trials"] == 500 and estimates[0] == estimates[1] != estimates[2]


def test_ctrl_c_stops_a_summary_of_odds():
    state = a_duel()
    timer = threading.Timer(0.05, _thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        state.odds_summary("target 12,4", trials=2**31 - 1)
    assert state.odds_summary("target 12,4")["exact"]


def test_odds_and_queries():
    state, action = before_an_attack()
    (table,) = state.odds(state.action_text(action))["tables"]
    chances = [Fraction(each["numerator"], each["denominator"]) for each in table["results"]]
    assert sum(chances) == 1 and len(chances) > 1
    state.set_mode(explicit_chance=True)
    assert state.attack_stage is AttackStage.OUTSIDE_ATTACK
    state.apply(action)
    assert state.attack_stage is AttackStage.IN_ATTACK

    duel = wargame.State.load(
        "wargame position 1\nrules battle-cry:antietam\n"
        "unit union infantry 13,5\nunit confederate cavalry 12,4\n"
    )
    assert duel.query("attack 13,5 12,4")["dice"] == 4  # infantry, at a range of 1
    with pytest.raises(wargame.TextError):
        duel.query("why")


def test_observations_as_bytes_and_floats():
    state = Rules("battle-cry").new_state(1)
    floats = state.observe(dtype=np.float32)
    planes = state.rules.split(state.observe())
    for plane in state.rules.planes:
        assert np.allclose(state.rules.split(floats)[plane.name] * plane.max, planes[plane.name])
    out = np.zeros_like(floats)
    assert state.observe(state.player, out=out) is out and np.array_equal(out, floats)


def test_a_record_keeps_its_history():
    record = Rules("battle-cry").new_record(4)
    state = record.state.copy()
    live = record.state
    opening = record.event_count(0)
    actions = play(record, 40)
    assert [played.action for played in record.actions()] == actions
    heard = []
    for player, action, text in record.actions():
        assert (player, text) == (state.player, state.action_text(action))
        heard += state.apply_and_listen(text, 0)
    assert record.events(0, start=opening) == heard and live.hash == state.hash
    assert record.information(0) != record.information(1)

    record.seek(39)
    assert (record.cursor, record.length) == (39, 40)
    record.redo()
    assert live.hash == state.hash and not hasattr(live, "apply")
    with pytest.raises(wargame.ArgumentError):
        record.seek(41)


def test_undo_and_conceding():
    record = Record.from_state(Rules("battle-cry").new_state(4))
    start = record.state.hash
    with pytest.raises(wargame.IllegalError):
        record.undo()
    while not record.can_undo:
        start = record.state.hash
        play(record, 1)
    record.undo()
    assert record.state.hash == start
    record.concede(1, Ending.TIMED_OUT)
    assert (record.state.winner, record.state.ending) == (0, Ending.TIMED_OUT)
    assert record.actions()[-1][:2] == (1, None)


@pytest.mark.parametrize("duplicate", [pickled, copy.deepcopy, lambda r: Record.load(r.save())])
def test_a_record_is_copied_whole(duplicate):
    record = Rules("travelbattle").new_record(4)
    play(record, 30)
    record.seek(20)
    twin = duplicate(record)
    assert twin.save() == record.save() and twin.divergence is None
    play(twin, 1)
    assert (record.length, twin.length) == (30, 21)


def test_an_edited_record_says_where_it_parts_ways():
    record = Rules("battle-cry").new_record(4)
    play(record, 10)
    edited = record.save().replace(record.actions()[0].text, "play nonsense", 1)
    count, why = Record.load(edited).divergence
    assert count == 0 and "play nonsense" in edited.splitlines()[why.line - 1]


def test_the_generator_is_xoshiro256_star_star():
    rng = Rng(0)
    rng.__setstate__([1, 2, 3, 4])
    twin = pickled(rng)
    assert [rng.next64(), rng.next64()] == [2 * 5 * 2**7 * 9, 0]
    assert twin.next64() == 11520
    assert {rng.below(3) for _ in range(50)} == {0, 1, 2}
    with pytest.raises(wargame.ArgumentError):
        rng.choice([])


def test_a_game_from_before_a_correction_opens_with_its_own_rules():
    text = (ROOT / "tests/stored/1.0/1776/campaign/record.txt").read_text("utf-8")
    today = Rules(Rules.load(text).spec)
    record = Record.load(text, today)
    state = State.load(record.state.save(), today)
    assert record.divergence is None
    assert state.rules.scenario_text() == record.rules.scenario_text() != today.scenario_text()
