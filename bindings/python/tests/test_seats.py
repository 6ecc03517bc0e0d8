import pickle

import pytest
import wargame
from wargame import REFEREE, SPECTATOR, Record, Rules


@pytest.fixture
def record():
    return Rules("battle-cry").new_record(seed=1)


def test_a_client_follows_an_undo_and_cannot_send_a_move_twice(record):
    first = record.serial(0)
    record.submit(0, first, "play skirmish-centre")
    news = record.catch_up(1)
    events = news["events"]
    record.submit(0, record.serial(0), "undo")
    with pytest.raises(wargame.StaleError):
        record.submit(0, first, "play skirmish-centre")
    record.submit(0, record.serial(0), "play probe-centre")

    news = record.catch_up(1, news["serial"])
    events[news["keep"] :] = news["events"]
    assert events == record.events(1)
    assert "probe-centre" in [event.get("card") for event in events]


def test_tags_are_a_mapping_that_is_saved(record):
    record.tags.update(union='Zoë "Z"', date="1862", event="ladder")
    del record.tags["event"]
    assert pickle.loads(pickle.dumps(record)).tags == {"date": "1862", "union": 'Zoë "Z"'}
    with pytest.raises(KeyError):
        del record.tags["event"]
    with pytest.raises(wargame.ArgumentError, match="line end"):
        record.tags["note"] = "two\nlines"


@pytest.mark.parametrize("viewer", [0, 1, SPECTATOR])
def test_an_own_file_gives_a_guess_that_a_bot_can_play(record, viewer):
    record.apply("play probe-centre")
    own = Record.load(record.export(viewer))
    assert (own.state.known_to, record.state.known_to) == (viewer, REFEREE)
    assert own.events(viewer) == record.events(viewer)
    assert own.state.view(viewer) == {**record.state.view(viewer), "guess-for": viewer}
    own.apply(wargame.Bot(own.rules, "greedy", seed=1).choose(own.state))
    assert own.length == 2


def test_a_view_without_the_map_leaves_out_what_the_rules_give():
    rules = Rules("1815:campaign")
    state = rules.new_state(seed=1)
    whole, rest = state.view(0), state.view(0, with_map=False)
    assert (rest.pop("changed-cells"), rest.pop("added-edges")) == ([], [])
    for piece in whole["pieces"]:
        del piece["notes"], piece["short-title"]
    assert {**rules.map(), **rest} == whole
