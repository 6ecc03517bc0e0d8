"""An edit that is made in Tiled makes the matching change to the scenario, and no other."""

import warnings
from collections import Counter

import pytest
import wargame
from tiled_support import (
    AMENDED,
    FARM,
    SMALL,
    Studio,
    all_of,
    including,
    rules_of,
    shown,
    without_receipt,
)
from wargame.tiled import MapError, MapWarning, import_map

CROSSROADS, REARGUARD = "travelbattle:crossroads", "travelbattle:rearguard"
PITCHED = "travelbattle:pitched-battle"

# The scenario, the edit, and the same change as it would be typed: "OLD => NEW", or a line to add.
EDITS = [
    ("ford", "paint('terrain', 2, 1, 'terrain woods')", "hexes woods 5,1"),
    ("ford", "paint('terrain', 0, 0, 'terrain swamp', Flip.H | Flip.R60)", "hexes swamp 0,0"),
    ("ford", "paint('terrain', 1, 0, 'terrain quarry')", "hexes quarry 2,0"),
    ("ford", "erase('terrain', 5, 4)", "river 10,4 => river"),
    ("ford", "paint('terrain', 12, 1, 'terrain clear')"),
    ("ford", "addLayer('mine'); paint('mine', 5, 4, 'terrain bridge')", "hexes bridge 10,4"),
    ("ford", "addLayer('# notes'); paint('# notes', 5, 4, 'terrain bridge')"),
    ("ford", "paint('sides', 2, 3, 'sides e')", "5,3 se sw => 5,3 e"),
    ("ford", "paint('fieldworks', 4, 6, 'fieldworks e se')", "8,6 nw ne => 8,6 e se"),
    ("ford", "erase('fieldworks', 4, 6)", "fieldworks 8,6 nw ne => "),
    ("ford", "paint('abatis-marker', 1, 1, 'abatis-marker w')", "marker abatis 3,1 w"),
    ("ford", "drag(named('The Ford'), 5, 4)", "place 12,4 => place 10,4"),
    ("ford", "named('The Ford').name = 'Ford'", '"The Ford" => Ford'),
    ("ford", "drag(at('places', 6, 6), 0, 8)", "12,6 14,6 => 0,8 14,6"),
    (
        "ford",
        "put('places', 0, 0, 'objective union at-turn-start HEX...')",
        "objective union at-turn-start 0,0",
    ),
    ("ford", "drag(at('units', 7, 6), 8, 7)", "artillery 14,6 => artillery 17,7"),
    ("ford", "at('units', 7, 1).setProperty('details', 'figures 1')", "figures 2 => figures 1"),
    ("ford", "copy(at('units', 7, 1), 9, 1)", "unit confederate cavalry 19,1 figures 2"),
    ("ford", "remove(at('units', 7, 6))", "unit union artillery 14,6 => "),
    ("ford", "put('units', 0, 0, 'general confederate HEX', 'Lee')", "general confederate 0,0"),
    (
        "ford",
        "resize(13, 11); paint('terrain', 0, 10, 'terrain hill')",
        "board rows 11\nhexes hill 0,10",
    ),
    ("farm", "paint('terrain', 0, 0, 'terrain hill', Flip.R60)", "cells hill a10"),
    ("farm", "paint('terrain', 7, 4, 'terrain open')", "woods h6 h7 => woods h7"),
    ("farm", "paint('road', 9, 4, 'road'); erase('road', 9, 9)", "j1 j2 => j6 j2"),
    ("farm", "drag(named('The Farm'), 0, 9)", "place j5 => place a1"),
    ("farm", "copy(at('units', 9, 1), 10, 1)", "unit blue line k9 brigade 1"),
    ("farm", "put('units', 8, 6, 'unit red artillery HEX')", "unit red artillery i4 brigade 1"),
    (CROSSROADS, "paint('terrain', 12, 9, 'terrain woods')", "cells woods m1"),
    (REARGUARD, "paint('terrain', 1, 3, 'terrain built-up')", "cells built-up b7"),
    (REARGUARD, "paint('road', 0, 9, 'road')", "roads a1"),
    (PITCHED, "paint('terrain', 0, 0, 'terrain woods')", "board ridge 10  h => board ridge 10  w"),
    (PITCHED, "erase('road', 12, 0)", "board farms 10  .  .  r => board farms 10  .  .  ."),
    (
        "farm",
        "resize(20, 20, 0, 10); paint('terrain', 19, 0, 'terrain hill')",
        "board a 1 . . . . . . . . . .\nlay north-west a edge 2\nlay north-east a edge 4",
        "cells hill t20",
    ),
    ("bridge", "paint('terrain', 0, 1, 'terrain woods')", "hexes woods 0102"),
    ("bridge", "paint('terrain', 3, 3, 'terrain clear')", "hexes town 0404 => "),
    (
        "bridge",
        "paint('height', 1, 1, 'height partial-high-ground')",
        "hexes partial-high-ground 0202",
    ),
    ("bridge", "erase('height', 1, 1)", "hexes high-ground 0202 => "),
    ("bridge", "paint('brook', 5, 1, 'brook n se')", "brook 0602/0601 0602/0703"),
    ("bridge", "paint('brook', 3, 5, 'brook n')"),  # the same side, from the other hex
    ("bridge", "paint('brook', 0, 0, 'brook n sw')"),  # the rim
    ("bridge", "erase('brook', 2, 4)", "0305/0306 => "),
    ("bridge", "paint('unbridged', 3, 4, 'unbridged s')", "unbridged 0405/0406"),
    (
        "bridge",
        "paint('road', 3, 1, 'road n se s'); paint('road', 4, 2, 'road nw')",
        "road 0402 0503",
    ),
    (
        "bridge",
        "paint('road', 3, 1, 'road n'); paint('road', 3, 2, 'road s')",
        "0402 0403 => 0402\nroad 0403",
    ),
    (
        "bridge",
        "paint('road', 3, 1, 'road n se s'); for (let x = 4; x < 8;"
        " x++) paint('road', x, 2, 'road any')",
        "road 0402 0503 0603 0703 0803",
    ),
    ("bridge", "paint('road', 3, 0, 'road n s')"),  # it runs off the map
    ("bridge", "paint('exit', 0, 0, 'exit')", "exit 0101"),
    ("bridge", "named('Genappe').name = 'Ways'", "Genappe => Ways"),
    ("bridge", "drag(named('north'), 0, 0)", "north 0401 => north 0101"),
    ("bridge", "named('south').name = 'mons'", "gate south => gate mons", "2 south => 2 mons"),
    ("bridge", "named('the town').setProperty('details', '3')", "0404 10 => 0404 3"),
    ("bridge", "put('places', 7, 7, 'objective HEX')", "objective 0808 5"),
    ("bridge", "drag(named('Line'), 4, 6)", "at 0407 => at 0507"),
    ("bridge", "drag(named('Landwehr'), 0, 0)", "at 0404 => at 0101"),
    ("bridge", "named('Landwehr').setProperty('details', '')", "0404 reduced => 0404"),
    ("bridge", "named('Landwehr').setProperty('counter', '9')", "6 morale 2 => 9"),
    (
        "bridge",
        "named('Landwehr').name = 'LW'",
        "unit Landwehr => unit LW",
        "piece Landwehr => piece LW",
    ),
    ("bridge", "remove(named('Landwehr'))", "piece Landwehr at 0404 reduced => "),
    (
        "bridge",
        "remove(named('Line'))",
        'unit Line french infantry 10 name "Line at ease" at 0407 => ',
    ),
    (
        "bridge",
        "copy(named('Ney'), 0, 7, 'Soult')",
        "leader Soult french radius 6 activation 4 at 0108",
    ),
    ("bridge", "copy(named('Line'), 0, 7, 'Guns')", "piece Guns at 0108"),
    ("bridge", "copy(named('Line'), 0, 7, 'Horse')", "due 2 south => at 0108"),
    (
        "bridge",
        "put('units', 7, 0, 'unit NAME prussian cavalry', 'U')",
        "unit U prussian cavalry 4 at 0801",
    ),
    (
        "bridge",
        "resize(10, 9); paint('terrain', 9, 8, 'terrain town')",
        "map 10 9\nhexes town 1009",
    ),
    ("bridge", "resize(4, 8)", "map 4 8"),
    ("coast", "paint('terrain', 0, 1, 'terrain mountain')", "hexes mountain 0,1"),
    ("coast", "paint('terrain', 0, 1, 'terrain marsh')", "hexes marsh 0,1"),
    ("coast", "paint('terrain', 0, 3, 'terrain lake')", "hexes lake 0,3"),
    ("coast", "erase('terrain', 1, 3)", "row 3 0 .....~ => row 3 0 .-...~"),
    ("coast", "erase('terrain', 2, 2)", "..s..~ => ..-..~", "2,2 e => 3,2 w"),
    (
        "coast",
        "paint('terrain', 6, 5, 'terrain rough'); paint('area', 6, 5, 'area canada')",
        "hexes rough 6,5\narea-hexes canada 6,5",
    ),
    ("coast", "paint('area', 0, 2, 'area deep-south')", "area-hexes deep-south 0,2"),
    ("coast", "paint('brook', 1, 2, 'brook w nw')", "sides brook 1,2 w nw"),
    ("coast", "paint('water', 0, 0, 'water e')", "sides water 1,0 w"),
    ("coast", "erase('river', 2, 2)", "  2,2 e => "),
    ("coast", "erase('river', 2, 2); paint('ferry', 3, 2, 'ferry w')", "sides ferry 2,2 e"),
    ("coast", "paint('out-of-play', 0, 3, 'out-of-play')", "out-of-play 0,3"),
    ("coast", "named('New York').name = 'New Amsterdam'", "New York => New Amsterdam"),
    ("coast", "named('New York').setProperty('details', 'port 3')", "port 2 => port 3"),
    (
        "coast",
        "drag(named('Albany'), 0, 1)",
        *("town 1,1 => town 0,1", "american Albany => american 1,1"),
    ),
    ("coast", "put('places', 0, 3, 'town HEX NAME strategic', 'York')", "town 0,3 York strategic"),
    ("coast", "copy(at('places', 3, 3), 2, 3)", "commerce 2,3"),
    ("coast", "drag(at('units', 4, 2), 3, 2)", 'british "New York" 8 => british 3,2 8'),
    ("coast", "at('units', 4, 2).setProperty('details', '3 tm')", "8 br 2 sup => 3 tm"),
    ("coast", "put('units', 0, 3, 'unit american HEX')", "unit american 0,3 1 ca"),
    ("coast", "put('units', 4, 2, 'fort british HEX...')", "fort british 4,2"),
    ("coast", "resize(9, 4)", "board 7 6 => board 9 4"),
]

# The scenario, the edit, and the start of the error.
ERRORS = [
    (
        "ford",
        "paint('terrain', 12, 1, 'terrain woods')",
        'layer "terrain", tile 12, 1: this is off the board',
    ),
    (
        "ford",
        "paint('sides', 1, 1, 'terrain woods')",
        'layer "sides", tile 1, 1 (hex 3,1): "terrain woods" belongs in the layer "terrain"',
    ),
    (
        "ford",
        "paint('terrain', 1, 1, 'general union HEX')",
        'layer "terrain", tile 1, 1 (hex 3,1): this tile is for objects',
    ),
    (
        "ford",
        "put('units', 1, 1, 'terrain woods')",
        'layer "units", object 9 on tile 1, 1 (hex 3,1): "terrain woods" is no place or unit',
    ),
    (
        "ford",
        "drag(named('The Ford'), 14, 1)",
        'layer "places", object 1 "The Ford" on tile 14, 1: it is off the map',
    ),
    (
        "ford",
        "put('places', 1, 1, 'place HEX NAME')",
        'layer "places", object 9 on tile 1, 1 (hex 3,1): it needs a name',
    ),
    (
        "ford",
        "copy(named('The Ford'), 6, 4)",
        'layer "places", object 9 "The Ford" on tile 6, 4 (hex 12,4):'
        ' it would replace layer "places", object 1',
    ),
    (
        "ford",
        "at('units', 7, 1).setProperty('figures', 1)",
        'layer "units", object 8 on tile 7, 1 (hex 15,1): nothing reads its property "figures"',
    ),
    (
        "ford",
        r"named('The Ford').name = 'a\nfirst confederate'",
        'layer "places", object 1 "a first confederate" on tile 6, 4 (hex 12,4):'
        " its name must be one line",
    ),
    (
        "ford",
        "layer('sides').offset = Qt.point(52, 0)",
        'layer "sides": its offset puts it out of line with "terrain"',
    ),
    (
        "ford",
        "map.staggerIndex = Format.StaggerEven",
        "the map's properties: a map of battle-cry is hexagonal, with stagger axis Y",
    ),
    ("ford", "map.removeProperty('scenario')", 'the map has no property "scenario"'),
    (
        "ford",
        "map.infinite = true; paint('terrain', -1, 0, 'terrain hill')",
        'layer "terrain", tile -1, 0: this is off the map',
    ),
    (
        "ford",
        "map.infinite = true; paint('terrain', 900, 900, 'terrain hill')",
        'layer "terrain", tile 900, 900: it takes the map past 16,384 tiles',
    ),
    ("farm", "resize(21, 10)", "the map's size: the field is 20 by 10 tiles"),
    (
        "battle-cry:seven-days",
        "resize(39, 10)",
        'the map\'s size: the variant "boards" holds it at 39 by 9',
    ),
    (
        "bridge",
        "erase('road', 3, 0)",
        'layer "road", tile 3, 1 (hex 0402):'
        " the road leads n, but none meets it in tile 3, 0 (hex 0401)",
    ),
    (
        "bridge",
        "copy(named('Ney'), 0, 0)",
        'layer "units", object 8 "Ney" on tile 0, 0 (hex 0101): it would replace',
    ),
    (
        "bridge",
        "named('Ney').setProperty('counter', 'radius 6 # far')",
        'layer "units", object 6 "Ney" on tile 3, 7 (hex 0408): its counter cannot have',
    ),
    (
        "coast",
        "paint('ferry', 3, 2, 'ferry w')",
        'layer "ferry", tile 3, 2 (hex 3,2): its w side cannot be both ferry and river;'
        ' erase one, here or in layer "river", tile 2, 2',
    ),
    (
        "coast",
        "paint('river', 3, 5, 'river w')",
        'layer "river", tile 3, 5 (hex 3,5): no hex with terrain has its w side',
    ),
    # The library finds the rest.
    ("ford", "Array.from(layer('units').objects).forEach(remove)", "the map: "),
    (
        "ford",
        "paint('terrain', 1, 1, 'terrain fence')",
        'layer "terrain", tile 1, 1 (hex 3,1): the fence at 3,1 needs',
    ),
    (
        "ford",
        "paint('sides', 1, 1, 'sides e')",
        'layer "sides", tile 1, 1 (hex 3,1): the clear at 3,1 cannot have',
    ),
    (
        "ford",
        "paint('fieldworks', 5, 4, 'fieldworks e')",
        'layer "fieldworks", tile 5, 4 (hex 10,4): fieldworks cannot stand on river',
    ),
    (
        "ford",
        "paint('terrain', 7, 6, 'terrain rough')",
        'layer "units", object 5 on tile 7, 6 (hex 14,6): ',
    ),
    ("ford", "copy(at('units', 7, 6), 7, 6)", 'layer "units", object 9 on tile 7, 6 (hex 14,6): '),
    ("ford", "resize(13, 33)", "the map's size: "),
    (
        CROSSROADS,
        "paint('terrain', 7, 0, 'terrain woods')",
        'layer "road", tile 7, 0 (cell h10): woods cannot carry a road [TB-8]',
    ),
    (
        "farm",
        "at('units', 9, 1).setProperty('details', 'brigade 9')",
        'layer "units", object 5 on tile 9, 1 (cell j9): ',
    ),
    (
        "bridge",
        "named('Landwehr').setProperty('counter', '6 morale 9')",
        'layer "units", object 7 "Landwehr" on tile 3, 3 (hex 0404): ',
    ),
    (
        "bridge",
        "drag(named('Line'), 3, 3)",
        'layer "units", object 7 "Landwehr" on tile 3, 3 (hex 0404): ',
    ),
    (
        "bridge",
        "remove(named('south'))",
        'the map\'s property "scenario", at `unit Horse french cavalry 4 shock 1 due 2 south`:'
        " the map has no gate",
    ),
    ("bridge", "resize(100, 8)", "the map's size: "),
    (
        "coast",
        "paint('terrain', 5, 2, 'terrain clear')",
        'layer "terrain", tile 5, 2 (hex 5,2): the land hex 5,2 is in no area [AR-3]',
    ),
    (
        "coast",
        "drag(named('Albany'), 5, 2)",
        'layer "places", object 1 "Albany" on tile 5, 2 (hex 5,2): a town must be on land',
    ),
    (
        "coast",
        "copy(at('places', 3, 3), 5, 3)",
        'layer "places", object 7 on tile 5, 3 (hex 5,3): 5,3 is not a land hex',
    ),
    (
        "coast",
        "remove(named('Albany'))",
        'the map\'s property "scenario", at `victory british holds 1 Albany`:'
        " there is no hex or town",
    ),
]


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    return Studio(tmp_path_factory.mktemp("studio"))


@pytest.fixture(scope="module")
def saved(studio):
    edits = [case[:2] for case in EDITS + ERRORS]
    return dict(zip(edits, studio.edit_all(edits)))


def changed_lines(name, text):
    text = without_receipt(text)
    old, new = (Counter(each.split("\n")) for each in (rules_of(name).scenario_text(), text))
    return [f"- {line}" for line in old - new] + [f"+ {line}" for line in new - old]


@pytest.mark.filterwarnings("ignore::wargame.tiled.MapWarning", "ignore::wargame.ScenarioWarning")
@pytest.mark.parametrize("case", EDITS, ids=lambda case: f"{case[0]}: {case[1]}")
def test_an_edit_makes_the_matching_change(saved, case):
    name, script, *changes = case
    typed = before = rules_of(name).scenario_text()
    for change in changes:
        old, arrow, new = change.partition(" => ")
        assert not arrow or old in typed
        typed = typed.replace(old, new) if arrow else f"{typed}{change}\n"

    text = import_map(saved[name, script])
    assert all_of(wargame.Rules(scenario=text), 20) == all_of(wargame.Rules(scenario=typed), 20)
    assert wargame.Rules(scenario=text).warnings == ()
    assert changes or text == before

    own = SMALL.get(name) or including(name)
    text = import_map(saved[name, script], own)
    assert text.startswith(own) and (changes or text == own)
    assert wargame.Rules(scenario=text).warnings == ()
    assert shown(text) == shown(typed)


@pytest.mark.parametrize("name, script, message", ERRORS, ids=[case[1] for case in ERRORS])
def test_an_error_names_the_layer_and_the_tile(saved, name, script, message):
    with pytest.raises(MapError) as caught:
        import_map(saved[name, script])
    assert str(caught.value).startswith(message)


def test_only_the_lines_that_changed_are_touched(studio):
    cases = {
        ("battle-cry:antietam", "paint('terrain', 0, 1, 'terrain woods')"): [
            "- row 1   . h . b . . . . w w . h",
            "+ row 1   w h . b . . . . w w . h",
        ],
        (CROSSROADS, "paint('terrain', 0, 2, 'terrain hill')"): [
            "- board ridge  8  r  r  r  h  .  .  r  r  .  .",
            "+ board ridge  8  hr r  r  h  .  .  r  r  .  .",
        ],
        ("bridge", "drag(named('the town'), 0, 0); drag(named('Line'), 0, 6)"): [
            "- objective 0404 10    # the town",
            "+ objective 0101 10    # the town",
            '- unit Line french infantry 10 name "Line at ease" at 0407',
            '+ unit Line french infantry 10 name "Line at ease" at 0107',
        ],
        ("coast", "erase('river', 2, 1); erase('river', 2, 2)"): [
            "- # The Hudson",
            "- sides river 2,1 e se  2,2 e",
            "- ",
        ],
        ("coast", "paint('brook', 1, 2, 'brook e')"): ["+ sides brook 1,2 e", "+ "],
        ("coast", "copy(at('units', 4, 2), 4, 2); drag(at('units', 4, 2), 3, 3)"): [
            "+ unit british 3,3 8 br 2 sup",
        ],
    }
    for (edit, lines), path in zip(cases.items(), studio.edit_all(cases)):
        assert sorted(changed_lines(edit[0], import_map(path))) == sorted(lines)


def test_a_board_that_lies_twice_is_painted_in_one_place(studio):
    rules = rules_of(CROSSROADS)
    twice = rules.scenario_text().replace("lay east farms edge 4", "lay east ridge edge 1")
    stored = twice[: twice.index("brigadier red")] + FARM[FARM.index("brigadier") :]
    with pytest.warns(MapWarning, match="the layers replace them"):
        text = import_map(studio.with_text(CROSSROADS, stored))
    assert "lay west ridge edge 2\nlay east east-board edge 1\n" in text
    assert all_of(wargame.Rules(scenario=text))[1][0]["cells"] == all_of(rules)[1][0]["cells"]


def test_growing_to_the_west_moves_all_that_is_shown_and_warns_of_the_rest(studio):
    with pytest.warns(MapWarning, match="still names the right hex: without w-e12 hexes") as notes:
        text = import_map(studio.edit("bridge", "resize(10, 9, 2, 1)"))
    assert len(notes) == 1
    for line in (
        "road 0602 0603 0604 0605 0606 0607 0608 0609",
        "brook 0506/0507 0507/0606 0606/0607",
        "gate south 0609 french",
        "piece Landwehr at 0605 reduced",
        "without w-e12 hexes high-ground 0303",
    ):
        assert line in text.split("\n")


def test_a_map_that_is_painted_anew_keeps_no_scraps_of_the_old_one(studio):
    with pytest.warns(MapWarning) as notes:
        text = import_map(studio.edit("1815:ligny", "resize(58, 61, 2, 1)"))
    assert [str(note.message).split(": ")[-1][:13] for note in notes] == [
        "without w-e12",
        "without w-e13",
    ]
    assert "# The Lasne" not in text and "# Gembloux to Wavre" not in text
    assert text.count("\nroad ") <= rules_of("1815:ligny").scenario_text().count("\nroad ")


def test_what_may_not_do_what_was_meant_gets_a_warning(studio):
    def retyped(old, new):
        return f"map.setProperty('scenario', map.property('scenario').replace('{old}', '{new}'))"

    cases = {
        ("ford", "resize(15, 9)"): "the sections have not moved",
        ("ford", retyped("fence 5,3", "wall 5,3")): "have been edited, but the layers replace them",
        ("bridge", "copy(named('Line'), 0, 7, 'Guns')"): "it keeps the counter that the scenario",
    }
    for note, path in zip(cases.values(), studio.edit_all(cases)):
        with pytest.warns(MapWarning, match=note):
            import_map(path)

    # The text in the map may name a town that is only now on it.
    script = (
        retyped("holds 1 Albany", "holds 1 York") + "; put('places', 0, 3, 'town HEX NAME', 'York')"
    )
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert "victory british holds 1 York\n" in import_map(studio.edit("coast", script))


def test_a_warning_of_the_librarys_is_traced_to_its_object(studio):
    path = studio.edit("ford", "at('units', 7, 6).setProperty('details', 'facing ne')")
    with pytest.warns(
        MapWarning, match=r'"units", object 5 on tile 7, 6 .* value is ignored while'
    ):
        import_map(path)


@pytest.mark.filterwarnings("error")
def test_a_scenario_that_changes_an_included_one_is_shown_as_it_plays(studio):
    text = import_map(
        studio.edit(
            "amended",
            "drag(at('units', 0, 8), 1, 8); remove(named('Mill'));"
            "paint('terrain', 2, 0, 'terrain hill')",
        )
    )
    typed = AMENDED.replace("r8h1", "2,8").replace('place 7,1 "Mill"', "drop place 7,1")
    for spec in ("battle-cry", "battle-cry+extra-terrain=off"):
        games = (wargame.Rules(spec, scenario=each) for each in (text, typed + "hexes hill 4,0"))
        assert all_of(next(games)) == all_of(next(games))


def test_several_problems_are_told_at_once_but_not_hundreds(studio):
    script = "for (let at = 0; at < 117; at++) paint('sides', at % 13, at / 13, 'terrain hill')"
    with pytest.raises(MapError) as caught:
        import_map(studio.edit("ford", script))
    lines = str(caught.value).split("\n")
    assert len(lines) == 21 and "tile 6, 1" in lines[19] and lines[20] == "there may be more"
