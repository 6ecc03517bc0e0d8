"""Tiled draws the maps that we write, and we read those that it saves."""

import base64
import json
import math
import re
import shlex
import subprocess
import sys
import zlib
from xml.etree import ElementTree

import numpy as np
import pytest
import wargame
from PIL import Image, ImageDraw, ImageFilter
from support import BUILD, GAMES, ROOT
from tiled_support import BRIDGE, COAST, FARM, FORD, Studio, all_of, rules_of, without_receipt
from wargame.tiled import MapError, Scan, export_map, import_map
from wargame.tiled.__main__ import main

SHIPPED = [f"{game}:{name}" for game in GAMES for name in wargame.scenarios(game)]


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    return Studio(tmp_path_factory.mktemp("studio"))


def rewritten(studio, name, old, new, suffix=".tmx"):
    """A copy of an exported map with the first match of a pattern replaced."""
    text = studio.exported(name).read_text("utf-8")
    changed = re.sub(old, lambda _: new, text, count=1, flags=re.DOTALL)
    assert changed != text
    path = studio.new_path(suffix)
    path.write_text(changed, "utf-8")
    return path


def centre(view, cell):
    """The pixel of a view's cell, from the sizes of Tiled's grids."""
    x, y = cell["x"], cell["y"]
    return {
        "hex-pointy": (26 + 26 * x, 30 + 45 * y),
        "hex-flat": (30 + 45 * x, 26 + 26 * y),
        "square": (28 + 56 * x, 28 + 56 * y),
    }[view["board"]["shape"]]


def towards(view, start, direction, distance):
    pointy = {"e": 0, "se": 60, "sw": 120, "w": 180, "nw": 240, "ne": 300}
    flat = {"se": 30, "s": 90, "sw": 150, "nw": 210, "n": 270, "ne": 330}
    angle = math.radians((flat if view["board"]["shape"] == "hex-flat" else pointy)[direction])
    return round(start[0] + distance * math.cos(angle)), round(
        start[1] + distance * math.sin(angle)
    )


def view_of(text):
    return wargame.Rules(scenario=text).new_state(0).view(wargame.REFEREE)


# ---- There and back ---------------------------------------------------------------------------


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("spec", SHIPPED)
def test_a_shipped_scenario_comes_back_word_for_word(studio, spec):
    rules = wargame.Rules(spec)
    text = import_map(studio.exported(spec))
    assert text == rules.scenario_text() and wargame.Rules(scenario=text) == rules


@pytest.mark.parametrize(
    "spec, painted, blank",
    [
        (
            "battle-cry:chancellorsville",
            "row|sides|fieldworks|place|objective|unit|general",
            "unit union cadets 0,0\nunit confederate cadets 2,0",
        ),
        (
            "travelbattle:rearguard",
            "board|place",
            "board heath 1 . . . . . . . . . .\nboard village 1 . . . . . . . . . .",
        ),
        ("1815:waterloo", r"hexes|road|brook|place|objective|exit|piece \S+ at(?! 1108)", ""),
        ("1776:greene", "row|area-row|sides|unit", "fill clear deep-south"),
    ],
)
def test_the_layers_alone_give_the_same_game(studio, spec, painted, blank):
    """The lines are taken out of the text, so that each has to be written anew."""
    rules = wargame.Rules(spec)
    bare = re.sub(f"(?m)^({painted}) .*\n", "", rules.scenario_text()) + blank
    with pytest.warns(UserWarning, match="the layers replace them"):
        text = import_map(studio.with_text(spec, bare))
    assert all_of(wargame.Rules(scenario=text), 300) == all_of(rules, 300)


@pytest.mark.parametrize("spec", ["battle-cry:shiloh+edition-2010", "1776:boston+screening=off"])
def test_a_specs_options_are_kept(studio, spec):
    back = wargame.Rules(scenario=import_map(studio.exported(spec)))
    assert back.warnings == ()
    assert back.describe()["variants"] == wargame.Rules(spec).describe()["variants"]


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_lines_that_override_each_other_or_are_oddly_typed_come_back(tmp_path):
    for text in (
        FORD
        + 'side-names Blue Gray\nUNIT\xa0Blue "Infantry" 0,0 #x\nplace 12,4 Again\nsides 5,3 e\n',
        BRIDGE
        + "piece Line absent\npiece Guns at 0101\nhexes clear 0404\ngate north 0101 french\n",
        COAST + "sides plain Albany e  2,2 e\ntown 1,1 Albany\nunit british sea 1 br\n",
    ):
        rules = wargame.Rules(scenario=text)
        export_map(rules, tmp_path / "map.tmx", overwrite=True)
        assert import_map(tmp_path / "map.tmx") == rules.scenario_text()


def test_users_text_stays_text(studio, tmp_path):
    name = "<b>&amp; ]]> \"Liège\" \\ # 'x'\t\u2028\U0001f3f0 "
    typed = '"' + name.replace("\\", "\\\\").replace('"', '\\"') + '"'
    rules = wargame.Rules(scenario=f"{FORD}title {typed}\nplace 0,0 {typed}\n")
    path = tmp_path / "a <b> & c.tmx"
    export_map(rules, path)
    assert name in [each.get("name") for each in ElementTree.parse(path).iter("object")]
    for suffix in ("tmx", "json"):
        studio.run("tiled", "--export-map", suffix, path, tmp_path / f"saved.{suffix}")
        assert import_map(tmp_path / f"saved.{suffix}") == rules.scenario_text()

    renamed = import_map(studio.edit("ford", f"named('The Ford').name = {json.dumps(name)}"))
    assert [cell["name"] for cell in view_of(renamed)["cells"] if "name" in cell] == [name]
    with pytest.raises(MapError, match=r"line \d+: XML cannot hold the character U\+FFFF"):
        export_map(wargame.Rules(scenario=f"{FORD}title \uffff"), tmp_path / "other.tmx")


# ---- What Tiled saves -------------------------------------------------------------------------


def test_every_form_that_tiled_saves_is_read(studio):
    marks = {
        "XML": "<tile gid=",
        "CSV": "csv",
        "Base64": "base64",
        "Base64Gzip": "gzip",
        "Base64Zlib": "zlib",
        "Base64Zstandard": "zstd",
    }
    edit = "paint('brook', 5, 1, 'brook n', Flip.V | Flip.R60); group().offset = Qt.point(70, -90)"
    jobs = [
        (
            "bridge",
            f"map.layerDataFormat = Format.{form}; map.infinite = {infinite}; {edit}",
            suffix,
        )
        for form in marks
        for infinite in ("false", "true")
        for suffix in (".tmx", ".json")
    ]
    wanted = rules_of("bridge").scenario_text().replace("0406\n", "0406\n\nbrook 0503/0602\n")
    for (_, script, suffix), path in zip(jobs, studio.edit_all(jobs)):
        form, saved = re.findall(r"Format\.(\w+)", script)[0], path.read_text()
        assert marks[form] in saved or (suffix == ".json" and "Base64" not in form)
        assert ("chunk" in saved) == ("true" in script)
        assert without_receipt(import_map(path)) == wanted


def test_json_may_write_a_whole_number_with_a_point(studio):
    path = studio.edit("farm", "", ".json")
    path.write_text(json.dumps(json.loads(path.read_text(), parse_int=float)))
    assert import_map(path) == FARM


def test_an_infinite_map_grows_as_it_is_painted(studio):
    script = "map.infinite = true; paint('terrain', 20, 9, 'terrain town')"
    with pytest.warns(UserWarning, match="resized"):
        text = import_map(studio.edit("bridge", script))
    assert "\nmap 21 10\n" in text and "\nhexes town 2110\n" in text


@pytest.mark.parametrize("form, suffix", [("tsx", ".tsx"), ("json", ".json")])
def test_external_tilesets_are_read(studio, form, suffix):
    root = ElementTree.parse(studio.exported("coast")).getroot()
    for tileset in root.findall("tileset")[-2:] + root.findall("tileset")[:1]:
        ours, saved, first = (
            studio.new_path(".tsx"),
            studio.new_path(suffix),
            tileset.get("firstgid"),
        )
        del tileset.attrib["firstgid"]
        ours.write_bytes(ElementTree.tostring(tileset))
        studio.run("tiled", "--export-tileset", form, ours, saved)
        tileset.clear()
        tileset.attrib.update(firstgid=first, source=saved.name)
    path = studio.new_path(".tmx")
    path.write_bytes(ElementTree.tostring(root))
    studio.run("tiled", "--export-map", "json", path, path.with_suffix(".tmj"))
    for each in (path, path.with_suffix(".tmj")):
        assert import_map(each) == rules_of("coast").scenario_text()

    saved.unlink()
    with pytest.raises(MapError, match=f'tileset "{saved.name}": there is no such file'):
        import_map(path)


def test_an_object_is_where_its_middle_is_seen(studio):
    """Without our alignment, Tiled turns an object about its bottom left corner."""
    path = rewritten(
        studio,
        "ford",
        r'(?<=<tileset firstgid="\d{3}" name="places")[^>]*',
        ' tilewidth="32" tileheight="32"',
    )
    old = 'x="338" y="197" width="32" height="32"'
    assert old in path.read_text()
    path.write_text(
        path.read_text().replace(old, 'x="0" y="0" width="60" height="52" rotation="90"')
    )
    assert 'place 0,0 "The Ford"' in import_map(path)


# ---- What Tiled draws -------------------------------------------------------------------------


@pytest.mark.parametrize(
    "name, layer, sides, reach",
    [("bridge", "brook", "n ne s", 26), ("ford", "fieldworks", "ne e sw", 19)],
)
def test_a_flipped_or_turned_tile_means_what_it_shows(studio, name, layer, sides, reach):
    """The shape has no symmetry, so each of the 16 sets of flags must be read rightly."""
    spots = [(1 + 2 * (flags % 4), 2 * (flags // 4) + 1) for flags in range(16)]
    script = f"resize(13, 9); for (let at = 0; at < 117; at++) erase('{layer}', at % 13, at / 13);"
    for flags, (x, y) in enumerate(spots):
        script += f"paint('{layer}', {x}, {y}, '{layer} {sides}', {flags});"
    path = studio.edit(name, script)
    base = rules_of(name).scenario_text().replace("without w-e12 hexes high-ground 0303", "")
    view = view_of(import_map(path, base + "box fieldworks 20" * (name == "ford")))
    picture = studio.render(path, layer)
    alpha = picture.getchannel("A").filter(ImageFilter.MaxFilter())

    def marks(pairs):
        return {towards(view, centre(view, cell), side, reach) for cell, side in pairs}

    every = [(cell, side) for cell in view["cells"] for side in view["board"]["directions"]]
    inside = (at for at in marks(every) if at[0] < picture.width and at[1] < picture.height)
    seen = {at for at in inside if alpha.getpixel(at) > 150}
    edges = [edge for edge in view["edges"] if edge["kind"] == layer]
    read = marks((view["cells"][edge["cell"]], edge["direction"]) for edge in edges)
    assert len(edges) == 48 and all(min(math.dist(at, it) for it in read) < 2 for at in seen)
    assert read <= seen


@pytest.mark.parametrize("name", ["ford", "travelbattle:rearguard", "bridge", "coast"])
def test_tiled_draws_each_thing_where_the_library_has_it(studio, name):
    path, view = studio.exported(name), view_of(rules_of(name).scenario_text())
    cells = view["cells"]

    ground, colours = studio.render(path, "terrain"), {}
    for cell in cells:
        x, y = centre(view, cell)
        colours.setdefault(cell["terrain"], set()).add(ground.getpixel((x, y - 8)))
    assert all(len(each) == 1 for each in colours.values())
    assert len(set.union(*colours.values())) == len(colours) > 1

    units = studio.render(path, "units")
    shown = {cell["id"] for cell in cells if units.getpixel(centre(view, cell))[3]}
    assert shown == {piece["cell"] for piece in view["pieces"]} - {None}

    for kind in {edge["kind"] for edge in view["edges"]} & {"road", "brook", "river"}:
        lines = studio.render(path, kind)
        for edge in (edge for edge in view["edges"] if edge["kind"] == kind):
            start = centre(view, cells[edge["cell"]])
            assert lines.getpixel(towards(view, start, edge["direction"], 26))[3] > 150


# ---- Scans ------------------------------------------------------------------------------------


def photograph(path, view, matrix):
    """A board with a red dot on each town and a blue one on any other hex, seen at a slant."""
    picture = Image.new("RGB", (1200, 1300), "white")
    centres = {}
    for cell in view["cells"]:
        x, y, depth = np.array(matrix) @ (*centre(view, cell), 1)
        x, y = centres[cell["label"]] = (x / depth, y / depth)
        colour = "red" if cell["terrain"] == "town" else "blue"
        ImageDraw.Draw(picture).ellipse((x - 9, y - 9, x + 9, y + 9), colour)
    picture.save(path, compress_level=0)
    return centres


@pytest.mark.parametrize(
    "labels, matrix",
    [
        ("0101 0808", [[2.2, -0.2, 150], [0.2, 2.2, 60], [0, 0, 1]]),
        ("0101 0801 0108", [[0, -2.1, 1100], [2.4, 0.1, 60], [0, 0, 1]]),
        ("0101 0801 0108 0808", [[2.4, 0.3, 90], [0.1, 2.9, 60], [0.0001, 0.0005, 1]]),
    ],
)
def test_a_scan_is_lined_up_under_the_map(studio, tmp_path, labels, matrix):
    view, path = view_of(BRIDGE), tmp_path / "map.tmx"
    centres = photograph(tmp_path / "board.png", view, matrix)
    scan = Scan(tmp_path / "board.png", {label: centres[label] for label in labels.split()})
    export_map(rules_of("bridge"), path, scans=[scan])

    # The picture that Tiled draws grows to take in the scan's corner.
    layer = ElementTree.parse(path).find("imagelayer")
    left, top = (max(-int(layer.get(f"offset{axis}")), 0) for axis in "xy")
    picture = studio.render(path, "scan")
    for cell in view["cells"]:
        x, y = centre(view, cell)
        red, green, blue, _ = picture.getpixel((x + left, y + top))
        assert green < 40 and (red > blue) == (cell["terrain"] == "town")
    assert import_map(path) == rules_of("bridge").scenario_text()


@pytest.mark.parametrize(
    "centres, message",
    [
        ({"0101": (5, 5)}, "two or more"),
        ({"0101": (5, 5), "A1": (9, 9)}, '"A1" is no hex; write one such as 0303'),
        ({"0101": (5, 5), "0808": (9, 900)}, "9,900 is outside its 100 by 100"),
        ({"0101": (5, 5), "0808": (5, 5)}, "cannot all be right"),
        ({"0101": (5, 5), "0104": (5, 40), "0108": (5, 90)}, "lie in a line"),
        ({"0101": (90, 5), "0801": (5, 5), "0108": (90, 90)}, "cannot all be right"),
        (
            {"0101": (5, 5), "0801": (90, 9), "0108": (5, 90), "0808": (90, 95), "0404": (20, 50)},
            "disagree",
        ),
    ],
)
def test_a_scan_that_cannot_be_lined_up_is_refused(tmp_path, centres, message):
    Image.new("RGB", (100, 100)).save(tmp_path / "board.png")
    with pytest.raises(MapError, match=message):
        export_map(
            rules_of("bridge"), tmp_path / "m.tmx", scans=[Scan(tmp_path / "board.png", centres)]
        )
    assert [path.name for path in tmp_path.iterdir()] == ["board.png"]


@pytest.mark.parametrize(
    "data, message",
    [(b"%PDF-1.4", "not a whole PNG"), (b"P5 9000 9000 255\n", "may have 80,000,000 pixels")],
)
def test_a_scan_that_is_no_picture_or_too_large_is_refused(tmp_path, data, message):
    (tmp_path / "board").write_bytes(data)
    with pytest.raises(MapError, match=message):
        export_map(rules_of("bridge"), tmp_path / "m.tmx", scans=[Scan(tmp_path / "board", {})])


# ---- Bad files --------------------------------------------------------------------------------

DATA = "<data .*?</data>"


def packed(compression, data):
    text = base64.b64encode(data).decode()
    return f'<data encoding="base64" compression="{compression}">{text}</data>'


# A frame of 8,000 blocks, each of which repeats a byte 131,072 times: a gigabyte.
ZSTD_BOMB = bytes.fromhex("28b52ffd0038") + bytes.fromhex("02001000") * 8000


@pytest.mark.parametrize(
    "old, new, message",
    [
        ("</map>", "", "the file is not Tiled's XML: no element found: line"),
        ("<map ", '<!DOCTYPE map [<!ENTITY a "b">]><map ', "it has a DOCTYPE"),
        ('width="8"', 'width="eight"', 'the map: its "width" is missing or damaged'),
        ('width="8"', 'width="9999"', "it is 9999 by 8, and may have from 1 to 16,384 tiles"),
        (' x="165"', ' x="nan"', 'layer "places", object 2: its "x" is missing or damaged'),
        ('"csv">\n1,', '"csv">\n', 'layer "terrain": its data is not the numbers of 64 tiles'),
        ('"csv">\n1,', '"csv">\n-1,', 'layer "terrain": its data is not the numbers of 64 tiles'),
        (
            '"csv">\n1,',
            '"csv">\n9999,',
            r'layer "terrain", tile 0, 0 \(hex 0101\): this tile means nothing',
        ),
        (DATA, '<data encoding="csv"/>', 'layer "terrain": its data is not the numbers'),
        (DATA, packed("lzma", b"x"), 'there is no compression "lzma"'),
        (DATA, packed("gzip", b"not gzip"), 'layer "terrain": its gzip data is damaged'),
        (DATA, packed("zstd", b"not zstd"), 'layer "terrain": its zstd data is damaged'),
        (DATA, packed("zlib", zlib.compress(bytes(256))[:-2]), "its zlib data is cut short"),
        (DATA, packed("zlib", zlib.compress(bytes(1 << 20))), "not the numbers of 64 tiles"),
        (DATA, packed("zstd", ZSTD_BOMB), "not the numbers of 64 tiles"),
        (
            '"terrain" width="8" height="8"',
            '"terrain" width="9000" height="9000"',
            "500,000 tiles in all",
        ),
        ("<imagelayer", "<group>" * 18 + "</group>" * 18 + "<imagelayer", "groups may lie 16 deep"),
        ("<imagelayer", "<group>" * 5000 + "</group>" * 5000 + "<imagelayer", "not Tiled's XML"),
        (
            "<object ",
            "<object/>" * 4097 + "<object ",
            'layer "places": a map may have 4,096 objects',
        ),
        (
            "<object ",
            '<object id="90" x="30" y="26"/><object ',
            "object 90 on tile 0, 0 .* means nothing",
        ),
        ("<object ", '<object template="a.tx"/><object ', "from a template; detach it"),
        ("</map>", "</map>" + " " * (8 << 20), "a map and its tilesets may have 8 MiB in all"),
        ("turns 1 6", "turns one 6", 'the map\'s property "scenario": line \\d+, column 7: '),
    ],
    ids=lambda text: text[:30],
)
def test_a_damaged_or_oversized_file_is_refused(studio, old, new, message):
    with pytest.raises(MapError, match=message):
        import_map(rewritten(studio, "bridge", old, new))


@pytest.mark.filterwarnings("ignore::wargame.tiled.MapWarning")
def test_json_with_any_member_of_the_wrong_type_is_refused_or_read(studio):
    path = studio.edit("farm", "group()", ".json")
    whole = json.loads(path.read_text())
    group = whole["layers"][0]["layers"][0]
    tileset = whole["tilesets"][0]
    nodes = [whole, whole["properties"][0], tileset, tileset["tiles"][0], group]
    nodes += [group["layers"][1], group["layers"][-1], group["layers"][-1]["objects"][0]]
    refused = 0
    for node in nodes:
        for key, value in list(node.items()):
            node[key] = [None]
            path.write_text(json.dumps(whole))
            node[key] = value
            try:
                assert "cells woods h6 h7" in import_map(path)
            except MapError:
                refused += 1
    assert refused > 20


# ---- The command ------------------------------------------------------------------------------


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_nothing_is_overwritten_or_left_behind_by_a_failure(studio, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.txt").write_text(FORD)
    (tmp_path / "typo.txt").write_text(FORD + "unit union infantry 99,99\n")
    (tmp_path / "blocked-art").write_text("a file where the folder would be")
    (tmp_path / "bad.tmx").write_bytes(
        rewritten(studio, "ford", '"csv">\n1,', '"csv">\n999,').read_bytes()
    )
    assert main(["export", "mine.txt", "map.tmx"]) == 0
    before = files_in(tmp_path)
    for command, message in {
        "export 1815 map.tmx": "map.tmx is there already; --force replaces it",
        "export 1815 mine.txt --force": 'the name of a map ends in ".tmx"',
        "export 1815 blocked.tmx": "blocked-art/terrain.png: Not a directory",
        "export 1815 nowhere/new.tmx": "nowhere/new.tmx: No such file",
        "export 1816 new.tmx": '"1816"',
        "export none.txt new.tmx": "none.txt: No such file",
        "export typo.txt new.tmx": "typo.txt: line 26, column 21: ",
        "export 1815 map.tmx --force --scan none.png 0101=1,1 0202=9,9": "none.png: No such file",
        "export 1815 new.tmx --scan a.png 0101": 'as HEX=X,Y, and not as "0101"',
        "import map.tmx mine.txt": "mine.txt is there already; --update adds what",
        "import map.tmx map.tmx --force": "would replace the map",
        "import map.tmx --update": "--update needs",
        "import bad.tmx mine.txt --update": 'bad.tmx: layer "terrain", tile 0, 0 (hex 0,0): ',
        f"import {studio.exported('coast')} mine.txt --update": "of 1776, and the scenario of b",
    }.items():
        assert main(command.split()) == 1
        assert message in capsys.readouterr().err
        assert files_in(tmp_path) == before


def test_a_scenario_with_no_file_is_printed(studio, capsys):
    assert main(["import", str(studio.exported("coast"))]) == 0
    assert capsys.readouterr() == (COAST, "")


def test_the_manuals_commands_run(tmp_path):
    manual = (ROOT / "docs/maps.md").read_text()
    Image.new("RGB", (1700, 2200), "white").save(tmp_path / "board.jpg")
    programs = {
        "wargame-tiled": [sys.executable, "-B", "-m", "wargame.tiled"],
        "wargame": [BUILD / "wargame"],
    }
    commands = "".join(re.findall(r"```sh\n(.*?)```", manual, re.DOTALL)).replace("\\\n", "")
    for program, *words in (shlex.split(line, comments=True) for line in commands.splitlines()):
        if program not in ("pip", "tiled"):
            done = subprocess.run([*programs[program], *words], cwd=tmp_path, capture_output=True)
            assert (done.returncode, done.stderr) == (0, b"")
    assert wargame.Rules.load((tmp_path / "my-1815.txt").read_text()) == wargame.Rules(
        "1815:campaign"
    )
