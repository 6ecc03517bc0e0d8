import pickle

import pytest
from wargame import ArgumentError, IllegalError, March, MatchPlan, Rules, State, match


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
