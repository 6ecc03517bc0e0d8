from xml.etree import ElementTree

import pytest
from support import GAMES, play
from wargame import REFEREE, Rules

SVG = "{http://www.w3.org/2000/svg}"


def texts(picture, tag):
    return [element.text for element in ElementTree.fromstring(picture).iter(SVG + tag)]


@pytest.mark.parametrize("game", GAMES)
def test_every_stack_is_drawn(game):
    record = Rules(game).new_record(1)
    play(record, 150)
    view = record.state.view()
    stacks = {(p["cell"], p["side"]) for p in view["pieces"] if p["cell"] is not None}
    drawn = [title.split(":")[0] for title in texts(record._repr_svg_(), "title") if ":" in title]
    assert sorted(drawn) == sorted(view["cells"][cell]["label"] for cell, _ in stacks) != []
    assert view["title"] in texts(record.rules._repr_svg_(), "text")


def test_a_notebook_shows_no_secret():
    state = Rules("battle-cry").new_state(1)
    card = state.view(0)["hands"][0]["cards"][0]
    assert card in state.svg(REFEREE) and card not in state._repr_svg_()


def test_names_stay_text():
    title = "<script>alert('&amp;')</script>]]>"
    rules = Rules(
        scenario=f'wargame scenario 1\ngame battle-cry\ninclude antietam\ntitle "{title}"\n'
    )
    assert title in texts(rules._repr_svg_(), "text")
    assert texts(rules._repr_svg_(), "script") == []
