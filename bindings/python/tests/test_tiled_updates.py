"""An update adds what was painted to an owner's file, and loses nothing that he typed."""

import warnings

import pytest
import wargame
from tiled_support import (
    BRIDGE,
    COAST,
    FORD,
    SMALL,
    Studio,
    all_of,
    including,
    shown,
    without_receipt,
)
from wargame.tiled import MapError, MapWarning, export_map, import_map
from wargame.tiled.__main__ import main

pytestmark = pytest.mark.filterwarnings("error")

ANTIETAM, CROSSROADS = "battle-cry:antietam", "travelbattle:crossroads"
QUATRE_BRAS, SARATOGA = "1815:quatre-bras", "1776:saratoga"

TYPED = {
    ANTIETAM: [
        "hexes orchard r0h1  # c1",
        "amend unit union infantry 4,6 figures 2 # c2",
        "drop unit union infantry 1,7",
    ],
    CROSSROADS: ["cells woods m1  # c1", "place a1 Corner"],
    QUATRE_BRAS: [
        "option wellingtons-reputation",
        "drop night # none in mine",
        "replace unit F1-1 french infantry 9 # c1",
        "amend leader Ney radius 3",
        "unit NEW-1 french infantry 5 at 1947",
        "objective 1938 40",
        "amend gate brussels rim 9",
    ],
    SARATOGA: ['amend unit british "New York" 18 br # c1', "replace town 24,30 Trenton"],
}

# The scenario, what is typed since the export, what is painted, and the lines that it adds.
MERGES = [
    (
        "ford",
        "hexes hill 0,0\namend unit confederate cavalry 15,1 figures 1",
        "paint('terrain', 5, 4, 'terrain bridge'); drag(at('units', 7, 1), 9, 1)",
        "drop hexes river 10,4\namend unit confederate cavalry 15,1 hex 19,1\nhexes bridge 10,4",
    ),
    ("ford", "hexes woods 5,1", "paint('terrain', 2, 1, 'terrain woods')", ""),
    ("ford", "general union 14,6", "put('units', 7, 6, 'general union HEX')", ""),
    (
        "ford",
        "",
        "at('units', 7, 6).name = 'Hunt'",
        "replace unit union artillery 14,6    # Hunt",
    ),
    (
        "farm",
        "cells hill a1",
        "drag(at('units', 9, 1), 10, 1); erase('road', 9, 9)",
        "drop roads j1\namend unit blue line j9 cell k9",
    ),
    (
        "bridge",
        "amend leader Ney radius 3\nunit New french infantry 5 at 0808",
        "drag(named('Ney'), 0, 7)",
        "amend leader Ney at 0108",
    ),
    (
        "bridge",
        "with w-e12 hexes town 0404\nroad 0402 0503",
        "erase('terrain', 3, 3)",
        "drop hexes town 0404\nwith w-e12 hexes town 0404",
    ),
    (
        "coast",
        "drop sides river 2,1 e se 2,2 e\nsides river 2,2 e  1,2 e",
        "erase('river', 2, 2)",
        "drop sides river 2,2 e  1,2 e\nsides river 1,2 e",
    ),
    (
        "coast",
        "amend town Albany port 1",
        "paint('terrain', 0, 1, 'terrain mountain'); paint('area', 0, 2, 'area canada')",
        "hexes mountain 0,1\narea-hexes canada 0,2",
    ),
]

# The scenario, the line that is typed, what is painted, and where the error says that that is.
CLASHES = [
    ("ford", "hexes hill 5,1", "paint('terrain', 2, 1, 'terrain woods')", '"terrain", tile 2, 1'),
    ("ford", "replace sides 5,3 e", "erase('sides', 2, 3)", '"sides", tile 2, 3'),
    (
        "ford",
        "amend unit union artillery 14,6 hex 16,6",
        "drag(at('units', 7, 6), 0, 8)",
        '"units", object 5 on tile 0, 8',
    ),
    (
        "ford",
        "amend unit union artillery 14,6 hex 16,6",
        "remove(at('units', 7, 6))",
        '"units", the object deleted from tile 7, 6',
    ),
    ("ford", "drop unit union artillery", "drag(at('units', 7, 6), 0, 8)", '"units", object 5'),
    ("ford", "place 0,0 Mill", "put('places', 0, 0, 'place HEX NAME', 'Inn')", 'object 9 "Inn"'),
    ("ford", "board rows 10", "resize(13, 11)", "the map's size"),
    ("ford", "hexes hill 24,0", "resize(12, 9)", "the map's size"),
    ("farm", "cells field a10", "paint('terrain', 0, 0, 'terrain hill')", '"terrain", tile 0, 0'),
    (
        "bridge",
        "amend leader Ney radius 3",
        "named('Ney').setProperty('counter', 'radius 5')",
        '"units", object 6 "Ney"',
    ),
    ("bridge", "amend unit Line value 9", "remove(named('Line'))", '"Line" deleted from tile 3, 6'),
    ("bridge", "amend unit Horse due 3 south", "copy(named('Line'), 0, 7, 'Horse')", '"Horse"'),
    ("bridge", "amend unit Line due 3 south", "remove(named('Line'))", '"Line" deleted'),
    ("bridge", "amend objective 0404 40", "named('the town').setProperty('details', '3')", "town"),
    ("coast", "sides brook 1,2 e", "paint('water', 1, 2, 'water e')", '"water", the e side of'),
    (
        "coast",
        'amend unit british "New York" 18 br',
        "at('units', 4, 2).setProperty('details', '3 tm')",
        '"units", object 5',
    ),
]


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    return Studio(tmp_path_factory.mktemp("studio"))


@pytest.fixture(scope="module")
def saved(studio):
    edits = [(name, script) for name, _, script, _ in MERGES + CLASHES]
    return dict(zip(edits, studio.edit_all(edits)))


@pytest.mark.parametrize("spec", TYPED)
def test_an_untouched_map_leaves_the_file_as_it_was(studio, tmp_path, capsys, spec):
    path, own = tmp_path / "mine.txt", including(spec, *TYPED[spec]).rstrip()
    path.write_text(own)
    assert main(["export", str(path), str(tmp_path / "after.tmx")]) == 0
    for board in (studio.exported(spec), tmp_path / "after.tmx"):
        assert main(["import", str(board), str(path), "--update"]) == 0
        assert path.read_text() == own
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("name, typed, script, added", MERGES, ids=[case[2] for case in MERGES])
def test_only_what_was_painted_is_added(saved, name, typed, script, added):
    own = f"{SMALL[name]}{typed}  # mine\n"
    text = import_map(saved[name, script], own)
    assert without_receipt(text) == own + (added and f"\n# Painted in Tiled\n{added}\n")
    assert import_map(saved[name, script], text) == text


@pytest.mark.parametrize("name, typed, script, where", CLASHES, ids=[case[1] for case in CLASHES])
def test_what_both_changed_is_refused(saved, name, typed, script, where):
    with pytest.raises(MapError) as caught:
        import_map(saved[name, script], f"{SMALL[name]}{typed}  # mine\ntitle Later\n")
    number = SMALL[name].count("\n") + 1
    place, said = str(caught.value).split(": ", 1)
    assert where in place
    assert said.startswith(f"line {number} of the scenario, `{typed}`, has changed this too")


def test_included_pieces_move_and_keep_their_order(studio):
    cases = {
        (ANTIETAM, "drag(at('units', 2, 6), 0, 8)"): "amend unit union infantry 4,6 hex 0,8",
        (QUATRE_BRAS, "drag(layer('places').objects[layer('places').objectCount - 1], 0, 0)"): (
            "drop reputation at 1938\nreputation at 0101"
        ),
        (QUATRE_BRAS, "drag(named('Ney'), 18, 46)"): "piece Ney at 1947",
    }
    for ((spec, _), line), path in zip(cases.items(), studio.edit_all(cases)):
        text = import_map(path, including(spec, *TYPED[spec]))
        typed = including(spec, *TYPED[spec], line)
        assert all_of(wargame.Rules(scenario=text), 20) == all_of(wargame.Rules(scenario=typed), 20)


def test_a_side_that_he_took_out_of_an_included_line_stays_out(studio):
    own = including(SARATOGA, "sides plain 27,7 e")
    text = import_map(studio.edit(SARATOGA, "erase('ferry', 28, 5)"), own)
    assert shown(text) == shown(f"{own}sides plain 28,5 sw")


def test_an_included_map_can_be_resized(studio):
    cases = [
        (ANTIETAM, "resize(15, 11); paint('terrain', 14, 10, 'terrain hill')"),
        (CROSSROADS, "resize(20, 20, 0, 10); paint('terrain', 19, 0, 'terrain hill')"),
        (SARATOGA, "resize(43, 67, 2, 0)"),
    ]
    for (spec, _), path in zip(cases, studio.edit_all(cases)):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", MapWarning)
            text, wanted = import_map(path, including(spec)), import_map(path)
        assert shown(text) == shown(wanted)
        assert wargame.Rules(scenario=text).warnings == ()


def test_a_map_that_has_moved_whole_is_added_and_what_was_typed_is_pointed_out(studio):
    path = studio.edit("1815:ligny", "resize(58, 61, 2, 1)")
    with pytest.warns(MapWarning) as notes:
        text = import_map(path, including("1815:ligny", "place 0101 Corner"))
        wanted = import_map(path) + "place 0101 Corner"
    assert shown(text) == shown(wanted) and wargame.Rules(scenario=text).warnings == ()
    assert any(str(note.message).endswith("right hex: place 0101 Corner") for note in notes)


@pytest.mark.parametrize("is_new_file", [False, True])
def test_each_round_takes_only_what_was_painted_since_the_last(studio, is_new_file):
    first = studio.edit(
        "bridge",
        "paint('terrain', 0, 0, 'terrain woods'); paint('terrain', 1, 0, 'terrain woods');"
        "paint('terrain', 2, 0, 'terrain woods'); drag(named('Ney'), 0, 7);"
        "remove(named('Landwehr'))",
    )
    text = import_map(first, None if is_new_file else BRIDGE)

    # He takes back one hex and changes another, and the map still shows both.
    typed = "drop hexes woods 0101 0201\nhexes town 0201\namend leader Ney radius 3\n"
    text += typed
    assert import_map(first, text) == text

    second = studio.edit(first, "erase('terrain', 2, 0); drag(named('Ney'), 1, 7)")
    third = studio.edit(
        second,
        "drag(named('Ney'), 3, 7); paint('terrain', 2, 0, 'terrain town');"
        "put('units', 0, 0, 'unit NAME prussian infantry', 'Landwehr')"
        ".setProperty('counter', '6 morale 2')",
    )
    for path, lines in (
        (second, "drop piece Landwehr\nadd piece Landwehr absent\namend leader Ney at 0208"),
        (third, "replace piece Landwehr at 0101\nhexes town 0301"),
    ):
        before, text = without_receipt(text), import_map(path, text)
        assert text.startswith(before) and wargame.Rules(scenario=text).warnings == ()
        assert shown(text) == shown(f"{BRIDGE}hexes town 0201\namend leader Ney radius 3\n{lines}")

    with pytest.raises(MapError, match=r"tile 1, 0 .* `hexes town 0201`, has changed this too"):
        import_map(studio.edit(third, "erase('terrain', 1, 0)"), text)


def test_two_maps_of_one_scenario_do_not_undo_each_other(studio, tmp_path):
    text = import_map(studio.edit("ford", "paint('terrain', 2, 1, 'terrain woods')"), FORD)
    export_map(wargame.Rules(scenario=FORD), tmp_path / "other.tmx")
    assert import_map(tmp_path / "other.tmx", text) == text


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_keeps_its_encoding_and_its_line_ends(studio, tmp_path, codec):
    path, own = tmp_path / "mine.txt", f"{COAST}# Liège".replace("\n", "\r\n").encode(codec)
    path.write_bytes(own)
    edited = studio.edit("coast", "named('Albany').name = 'Orange'")
    assert main(["import", str(edited), str(path), "--update"]) == 0
    text = path.read_bytes().decode(codec)
    assert path.read_bytes().startswith(own) and text.count("\n") == text.count("\r\n")
    assert shown(text) == shown(COAST.replace("Albany", "Orange"))


def test_what_an_update_cannot_take_is_told(studio):
    with pytest.warns(MapWarning, match="an update takes only the layers"):
        assert import_map(studio.with_text("ford", f"{FORD}title New\n"), FORD) == FORD
    with pytest.raises(MapError, match="no longer tells what was painted"):
        import_map(studio.with_text("ford", f"{FORD}hexes hill 0,0\n"), FORD)

    path = studio.edit("coast", "paint('terrain', 0, 1, 'terrain marsh')")
    with pytest.raises(MapError, match=r'"terrain", tile 0, 1 .* no longer has this'):
        import_map(path, COAST.replace("add terrain marsh cost 3\n", ""))
    with pytest.raises(MapError, match=r'lines that start with "#tiled \w+" are damaged'):
        import_map(path, import_map(path, COAST)[:-9])

    path = studio.edit("ford", "erase('terrain', 5, 4)")
    with pytest.raises(MapError, match=r"cannot be added .* at most 1,000 lines"):
        import_map(path, FORD + "replace first union\n" * 1000)
