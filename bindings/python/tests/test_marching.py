import pytest
from wargame import IllegalError, March, Rules, State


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
        "wargame position 1\nrules 1776:saratoga+screening\nphase move british\n"
        "unit british Saratoga 7 br\nunit american Boston 3 ca"
    )
    state.apply("select Saratoga")
    state.apply("all")
    steps, stop = state.march("Albany")
    assert (steps, stop.rule) == (1, "AR-E41")
