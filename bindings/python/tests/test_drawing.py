from xml.etree import ElementTree

import pytest
from support import GAMES, play
from wargame import REFEREE, ArgumentError, Rules, TextError
from wargame.drawing import draw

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


def test_a_view_is_drawn_as_the_caller_has_changed_it():
    state = Rules("1815").new_state(1)
    view = state.view(0)
    assert draw(view) == draw(view=view) == state.svg(0)
    assert "Ligny \N{GAME DIE}?" in texts(draw({**view, "title": "Ligny \N{GAME DIE}\0"}), "text")
    with pytest.raises(TextError, match="no map"):
        draw({})


def test_pictures_fit_a_notebook_and_can_share_its_page():
    definitions = {}
    for game in GAMES:
        picture = ElementTree.fromstring(Rules(game).new_state(1).svg())
        assert int(picture.get("width")) <= 960
        for element in picture.iterfind(".//*[@id]"):
            element.tail = None
            text = ElementTree.tostring(element)
            assert definitions.setdefault(element.get("id"), text) == text
        assert {use.get("href")[1:] for use in picture.iter(SVG + "use")} <= set(definitions)
    assert all(name.startswith("wg-") for name in definitions)


def test_text_is_drawn_for_a_terminal():
    state = Rules("1776:saratoga").new_state(1)
    window = state.draw(form="text", width=60, height=11, cell="Albany", brief=True)
    assert window.isascii() and len(window.splitlines()) == 1 + 11 + 1
    assert "\033[" in state.draw(form="text", height=11, colour=True)
    assert "Albany: " in state.draw(form="cell", cell="albany")
    with pytest.raises(ArgumentError, match="svg, text, cell"):
        state.draw(form="png")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_can_be_played_from_its_words(game):
    state = Rules(game).new_state(1)
    for _ in range(10):
        line = state.text(state.player).splitlines()[-1]
        assert "Answer with" not in state.text(1 - state.player) + state.text()
        choice = line.split('"')[1]
        state.apply(choice[:-1] + line.split()[-1] if "where X is" in line else choice)
    with pytest.raises(ArgumentError):
        state.text(9)
