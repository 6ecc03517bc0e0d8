import copy
import math
import pickle
import re

import numpy as np
import pytest
import wargame
from support import GAMES, ROOT, command
from wargame import ActionKind, Part, Rules, TextKind

BOLDER = "wargame scenario 1\ngame battle-cry\ninclude antietam\nhand-size union 6\n"


def test_the_version_is_that_of_the_header():
    header = (ROOT / "include/wargame.h").read_text()
    assert wargame.__version__ == re.findall(r'WG_VERSION "(.*)"', header)[0]
    rules = Rules("battle-cry")
    assert all(1 <= rules.part_version(part) <= wargame.part_version(part) for part in Part)


def test_the_catalogue_agrees_with_the_lists():
    games = wargame.catalog()["games"]
    assert [game["name"] for game in games] == wargame.games() == GAMES
    for game in games:
        assert [each["name"] for each in game["scenarios"]] == wargame.scenarios(game["name"])
    with pytest.raises(wargame.SpecError, match='no game "chess"'):
        wargame.scenarios("chess")


@pytest.mark.parametrize("game", ["battle-cry", "travelbattle"])
def test_a_scenario_is_generated_from_a_seed(game):
    rules = wargame.Rules(scenario=wargame.generate(game, 2**64 - 1))
    assert rules.spec == f"{game}:seed-{2**64 - 1}"
    assert rules.warnings == ()
    for seed in (-1, 2**64):
        with pytest.raises(wargame.ArgumentError, match="seed"):
            wargame.generate(game, seed)
    with pytest.raises(wargame.SpecError, match="cannot be generated for 1815"):
        wargame.generate("1815", 1)


def test_rule_text():
    assert wargame.rule_text("bc-54") in (ROOT / "docs/rules/battle-cry.md").read_text()
    with pytest.raises(wargame.SpecError, match="BC-999"):
        wargame.rule_text("BC-999")


def test_text_kind():
    rules = Rules("battle-cry")
    assert wargame.text_kind(rules.scenario_text()) is TextKind.SCENARIO
    assert wargame.text_kind(rules.new_state(1).save().encode()) is TextKind.POSITION
    assert wargame.text_kind(rules.new_record(1).save()) is TextKind.RECORD
    with pytest.raises(wargame.VersionError):
        wargame.text_kind("wargame scenario 999\n")


def test_a_spec_is_made_canonical():
    rules = Rules("Battle-Cry:ANTIETAM+turn-cap=40+facing")
    assert rules.spec == "battle-cry:antietam+facing+turn-cap=40"
    assert (rules.game, rules.sides) == ("battle-cry", ("Union", "Confederate"))
    assert rules.revision == rules.describe()["revision"]
    assert len(rules.cell_labels) == 5 * 13 + 4 * 12
    assert rules.amended("+facing=off+turn-cap=9").spec == "battle-cry:antietam+turn-cap=9"


def test_an_error_carries_its_place_and_pickles():
    with pytest.raises(wargame.SpecError, match="facing") as caught:
        Rules("battle-cry+facng")
    assert (caught.value.line, caught.value.column) == (None, len("battle-cry+f"))

    with pytest.raises(wargame.TextError) as caught:
        Rules(scenario=BOLDER + "hand-size confederate many\n")
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (type(error), error.status_name) == (wargame.TextError, "text")
        assert str(error) == f"line 5, column 23: {error.message}"


@pytest.mark.parametrize(
    "make, kind",
    [
        (lambda: Rules(), wargame.ArgumentError),
        (lambda: Rules("battle-cry\0+facing"), wargame.ArgumentError),
        (lambda: Rules(1815), TypeError),
        (lambda: Rules(scenario=ROOT / "scenario.txt"), TypeError),
        (lambda: Rules("1815").decode(-1), wargame.ArgumentError),
        (lambda: Rules("1815").split(np.zeros(3)), wargame.ArgumentError),
    ],
)
def test_bad_arguments(make, kind):
    with pytest.raises(kind):
        make()


@pytest.mark.parametrize("text", [BOLDER, b"\xef\xbb\xbf" + BOLDER.replace("\n", "\r\n").encode()])
def test_scenario_text_is_played_and_survives_pickling(text):
    rules = Rules("battle-cry+facing", scenario=text)
    for same in (rules, pickle.loads(pickle.dumps(rules)), Rules.load(rules.new_state(1).save())):
        assert same == rules
        assert same.amended("facing=off").new_state(1).view()["hands"][0]["count"] == 6
    assert rules != Rules("battle-cry:antietam+facing")


@pytest.mark.parametrize("game", GAMES)
def test_rules_describe_themselves(game):
    rules = Rules(game)
    assert rules.scenario_text() == command("show", game, "--scenario-text")
    assert copy.deepcopy(rules) is rules
    assert {pickle.loads(pickle.dumps(rules))} == {rules}
    assert min(rules.state_size, rules.search_budget, rules.outcome_count) > 0
    for block in rules.describe()["actions"]:
        if block["count"]:
            last = block["count"] - 1
            assert rules.decode(block["first"] + last) == (ActionKind[block["kind"].upper()], last)


@pytest.mark.parametrize("game", GAMES)
def test_planes_tile_an_observation(game):
    rules = Rules(game)
    assert sum(math.prod(plane.shape) for plane in rules.planes) == rules.observation_size
    _, rows, columns = rules.planes[0].shape
    assert len(set(rules.cell_places) & set(range(rows * columns))) == len(rules.cell_labels)

    state = rules.new_state(1)
    both = np.stack([state.observe(0), state.observe(1)])
    planes = rules.split(both)
    assert all(planes[plane.name].shape == (2, *plane.shape) for plane in rules.planes)
    assert np.shares_memory(planes["observer"], both)
    assert not np.array_equal(planes["observer"][0], planes["observer"][1])


def test_a_scenario_warns_of_an_edit_that_has_no_effect():
    slip = "wargame scenario 1\ngame battle-cry\n  hand-size union 6\ninclude antietam\n"
    for build in (Rules.load, lambda text: Rules(scenario=text)):
        with pytest.warns(wargame.ScenarioWarning, match="^line 3, column 3: ") as issued:
            rules = build(slip)
        assert [each.filename for each in issued] == [__file__]
        (warning,) = rules.warnings
        assert (warning.line, warning.column) == (3, 3)
        assert warning.message.endswith("move this line below the include")
    assert str(pickle.loads(pickle.dumps(warning))) == str(warning)

    # These share a handle with the others, since their text is the same once it is written out.
    with pytest.warns(wargame.ScenarioWarning, match="^line 3, column 3: .* keep only the one"):
        assert Rules(scenario=rules.scenario_text()) == rules
    assert Rules(scenario=BOLDER).warnings == ()


def test_a_cell_is_found_by_any_of_its_names():
    rules = Rules("battle-cry")
    assert rules.cell_labels[rules.cell_named("R4h7")] == "12,4"
    with pytest.raises(wargame.ArgumentError, match="r4h14"):
        rules.cell_named("r4h14")
