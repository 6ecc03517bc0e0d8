"""What the tests of maps share: four small scenarios, and Debian's Tiled."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import wargame
from PIL import Image
from support import play
from wargame.tiled import export_map

FORD = """wargame scenario 1
game battle-cry
option extra-terrain
terrain quarry enter stop
add marker-kind abatis cover -1
south union
first union
hand-size union 4
hand-size confederate 4
victory union 2
victory confederate 2

hexes river 10,4 12,4 14,4
hexes fence 5,3
hexes quarry 24,8
sides 5,3 se sw
fieldworks 8,6 nw ne
place 12,4 "The Ford"
objective confederate 12,6 14,6    # the far bank

unit union infantry 11,5
unit union artillery 14,6
general union 11,5
unit confederate infantry 11,1
unit confederate cavalry 15,1 figures 2
"""

FARM = """wargame scenario 1
game travelbattle
first blue
victory red 1
victory blue 1
cells built-up j5
cells woods h6 h7
roads j1 j2 j3 j4 j5
place j5 "The Farm"

brigadier red j4 brigade 1
unit red guard j5 brigade 1
brigadier blue j10 brigade 1
unit blue line j9 brigade 1
"""

BRIDGE = """wargame scenario 1
game 1815
include tables
map 8 8
turns 1 6

# The high road
road 0401 0402 0403 0404 0405 0406 0407 0408

# The brook
brook 0305/0306 0306/0405 0405/0406

hexes town 0404
hexes high-ground 0202
without w-e12 hexes high-ground 0303
place 0404 "Genappe"
gate north 0401 prussian
gate south 0408 french
objective 0404 10    # the town

unit Line french infantry 10 name "Line at ease" at 0407
unit Horse french cavalry 4 shock 1 due 2 south
add unit Guns french foot-artillery 6
leader Ney french radius 6 activation 4 at 0408
unit Landwehr prussian infantry 6 morale 2    # militia
piece Landwehr at 0404 reduced
"""

COAST = """wargame scenario 1
game 1776
add terrain marsh cost 3
board 7 6
row 0 1  ..rr~
row 1 0 ....~~
row 2 0 ..s..~
row 3 0 .....~
area-row 0 1  nnnn
area-row 1 0 nnnn
area-row 2 0 mmmmm
area-row 3 0 mmmmm
town 1,1 "Albany" strategic
town 4,2 "New York" port 2

# The Hudson
sides river 2,1 e se  2,2 e

start 1777-05
end 1777-08
lift british 4
victory british holds 1 Albany
arrive 1777-06 british by-sea to "New York" 2 br
fort american Albany
commerce 3,3
unit british "New York" 8 br 2 sup
unit american Albany 5 ca 1 sup
"""

AMENDED = """wargame scenario 1
game battle-cry
include antietam
option extra-terrain
hexes orchard r0h1
with extra-terrain hexes swamp 2,0
place 7,1 "Mill"
drop unit union cavalry
amend unit union artillery 2,6 hex 6,6
add unit union cavalry r8h1 facing ne
"""

SMALL = {"amended": AMENDED, "ford": FORD, "farm": FARM, "bridge": BRIDGE, "coast": COAST}


def rules_of(name):
    return wargame.Rules(scenario=SMALL[name]) if name in SMALL else wargame.Rules(name)


def including(spec, *lines):
    game, name = spec.split(":")
    return "\n".join(["wargame scenario 1", f"game {game}", f"include {name}", *lines, ""])


def shown(text):
    """The description, the map and the pieces of a scenario, whatever order those come in."""
    rules = wargame.Rules(scenario=text)
    view = rules.new_state(7).view(wargame.REFEREE)
    pieces = sorted(json.dumps({**piece, "id": 0}) for piece in view["pieces"])
    return rules.describe(), view["cells"], rules.map(), pieces


def without_receipt(text):
    return re.sub(r"(?m)^#tiled .*\n", "", text)


def all_of(rules, steps=0):
    """What tells two games apart: the description, the start, and some seeded play."""
    state = rules.new_state(7)
    start = state.view(wargame.REFEREE), state.observe(0).tobytes()
    return rules.describe(), start, play(state, steps), state.view(wargame.REFEREE)


class Studio:
    """A folder of exported maps, and a Tiled with settings of its own."""

    def __init__(self, folder):
        self.folder = folder
        extensions = folder / "home/tiled/extensions"
        extensions.mkdir(parents=True)
        shutil.copy(Path(__file__).with_name("tiled_editor.js"), extensions)
        homes = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR")
        self._environment = {
            **os.environ,
            **dict.fromkeys(homes, str(folder / "home")),
            "QT_QPA_PLATFORM": "offscreen",
            "LD_PRELOAD": "",
        }
        self._count = 0

    def run(self, *command):
        done = subprocess.run(command, env=self._environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr

    def exported(self, name):
        path = self.folder / f"{name.replace(':', '-')}.tmx"
        if not path.exists():
            export_map(rules_of(name), path)
        return path

    def with_text(self, name, text):
        """A copy of an exported map, with another text in its property."""
        tree, path = ElementTree.parse(self.exported(name)), self.new_path(".tmx")
        tree.find("properties/property[@name='scenario']").text = text
        tree.write(path)
        return path

    def source(self, name):
        return name if isinstance(name, Path) else self.exported(name)

    def new_path(self, suffix):
        self._count += 1
        return self.folder / f"edited-{self._count}{suffix}"

    def edit_all(self, edits):
        """Gives the file that Tiled saves for each scenario or map, script, and perhaps suffix."""
        jobs = [
            {"from": self.source(name), "script": script, "to": self.new_path(suffix)}
            for name, script, suffix, *_ in ((*edit, ".tmx") for edit in edits)
        ]
        path = self.new_path(".jobs")
        path.write_text(json.dumps(jobs, default=str))
        self.run("tiled", "--export-map", "jobs", self.exported("farm"), path)
        return [job["to"] for job in jobs]

    def edit(self, *edit):
        return self.edit_all([edit])[0]

    def render(self, path, *layers):
        picture = self.new_path(".png")
        self.run("tmxrasterizer", *(f"--show-layer={name}" for name in layers), path, picture)
        return Image.open(picture).convert("RGBA")
