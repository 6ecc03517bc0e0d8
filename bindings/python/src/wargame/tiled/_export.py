"""From a scenario to a Tiled map."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from ..errors import ArgumentError
from ..rules import Rules, as_rules
from ._errors import MapError
from ._files import write_all
from ._games import open_game
from ._script import Script


class Scan(NamedTuple):
    """A picture of a board, and the pixel at the centre of each of some cells, by label.

    Two cells move, scale and turn it. A third also stretches it, and a fourth corrects the slant
    of a photograph.
    """

    path: str | os.PathLike[str]
    centres: Mapping[str, tuple[float, float]]


def export_map(
    rules: Rules | str,
    path: str | os.PathLike[str],
    *,
    scans: Iterable[Scan] = (),
    overwrite: bool = False,
) -> None:
    """Writes a scenario as a TMX file, and its pictures in a folder beside it.

    Each scan is straightened, and laid under the map. Raises FileExistsError, unless `overwrite`
    is true, if any of the files is there already.
    """
    # These need Pillow, which importing a map does not.
    from ._scan import line_up
    from ._tmx import Tmx

    path = Path(path)
    if path.suffix.lower() != ".tmx":
        raise ArgumentError(f'the name of a map ends in ".tmx", and "{path.name}" does not')
    rules = as_rules(rules)
    game = open_game(Script(_whole_text(rules)), rules)
    tmx = Tmx(game, f"{path.stem}-art", [line_up(game, *scan) for scan in scans])
    pictures = {path.parent / name: data for name, data in tmx.pictures.items()}
    write_all({path: tmx.to_bytes(), **pictures}, overwrite)


def _whole_text(rules: Rules) -> str:
    """The scenario, with a line for any options that only the spec gives."""
    if rules.has_callers_variant:
        raise ArgumentError("a map cannot hold a caller's variant; export the rules without it")
    text, options = rules.scenario_text(), rules.spec.split("+")[1:]
    if found := re.search("[\ufffe\uffff]", text):
        number = text.count("\n", 0, found.start()) + 1
        raise MapError(f"XML cannot hold the character U+{ord(found[0]):X}", line=number)
    return f"{text}\noption {' '.join(options)}\n" if options else text
