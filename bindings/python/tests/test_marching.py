import pickle

import pytest
from wargame import (
    ArgumentError,
    IllegalError,
    March,
    MatchPlan,
    Rules,
    State,
    match,
    step,
    waterloo,
)


def test_a_piece_marches_to_a_far_hex_in_a_state_or_a_record():
    record = Rules("1815").new_record(1)
    record.apply("move F2-1")
    state = record.state.copy()
    with pytest.raises(IllegalError, match="out of reach"):
        record.march("1901")
    assert record.march("1846") == state.march("1846") == March(2, None)
    assert record.cursor == 3 and state.save() == record.state.save()


def test_a_march_that_stops_short_gives_the_rule():
    state = State.load(
        "wargame position 1\nrules 1776:saratoga\nphase move british\n"
        "unit british Saratoga 7 br\n"
        "unit american 26,18 1 ca fort\nunit american 27,18 1 ca fort"
    )
    state.apply("select Saratoga")
    state.apply("all")
    steps, stop = state.march("Albany")
    assert (steps, stop.rule) == (1, "AR-19")


@pytest.mark.parametrize(("in_passing", "steps"), [(False, 1), (True, 3)])
def test_a_march_declines_a_question_in_passing_until_its_last_hex(in_passing, steps):
    class Forage(waterloo.Variant):
        choices = "forage"

        def stepped(self, game, piece, origin):
            game.push(self.ask, game.active)

        @step("Forage here, if you wish.", in_passing=in_passing)
        def ask(self, game, pending):
            pass

        @ask.offer
        def offer_forage(self, game, pending):
            game.offer_choice("forage")
            game.offer_choice("done")

    state = Rules("1815", variants=[Forage]).new_state(1)
    state.apply("move F2-1")
    march = state.march("1846")  # two hexes away, so the "done" between them is a third step
    assert (march.steps, march.stop is None) == (steps, in_passing)
    assert [state.action_text(action) for action in state.legal_actions()] == ["done", "forage"]


def test_a_whole_move_is_a_march_and_done():
    record = Rules("1815").new_record(1, whole_moves=True)
    record.apply("move F2-1")
    state = pickle.loads(pickle.dumps(record.state.copy()))
    state.set_mode(ask_forced=False)
    assert state.whole_moves
    state.set_mode(whole_moves=False)
    with pytest.raises(IllegalError, match="not next to"):
        state.apply("to 1846")
    state.march("1846")
    state.apply("done")
    record.apply("to 1846")
    assert record.cursor == 2 and state.hash == record.state.hash


def test_the_parts_of_a_match_keep_its_mode():
    plan = MatchPlan("1815", games=2, whole_moves=True)
    whole, single = plan.merge(part.play() for part in plan.split(1)), match("1815", games=2)
    assert whole.decisions == match("1815", games=2, whole_moves=True).decisions < single.decisions
    with pytest.raises(ArgumentError, match="no part"):
        plan.merge([single])
