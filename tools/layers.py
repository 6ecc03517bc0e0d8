"""Checks that the folders of lib/ depend on each other one way only, and stay small.

A file depends on the headers that it includes, and on the files whose symbols its object uses.
docs/architecture.md gives the reasons for the order.
"""

from __future__ import annotations

import argparse
import graphlib
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

CORE = ["state", "variant", "play", "view", "observe", "odds", "build", "save", "record"]

# Each may use those before it.
LAYERS = ["base", "text", "edit", "board", *(f"core/{part}" for part in CORE), "kit", "games"]

# These stand outside the order: they share only base and text with the rest.
CLIENTS = ["ai", "draw"]

# The same for the headers of a game. "" is its own folder, where game.c ties the rest together.
GAME_FOLDERS = ["", "rules", "text", "view", "ai", "hooks", "generator", "variants"]

# The core finds the games through these, and knows nothing else of them.
TABLE_OF_GAMES = {"wgi_games", "wgi_game_count"}

MOST_FILES = 22


@dataclass(frozen=True)
class Use:
    """One file's need of another. Paths are under lib/; `symbol` is empty for an include."""

    user: PurePosixPath
    used: PurePosixPath
    symbol: str = ""

    def __str__(self) -> str:
        how = f"uses {self.symbol} of" if self.symbol else "includes"
        return f"lib/{self.user} {how} lib/{self.used}"


def sources(root: Path) -> list[PurePosixPath]:
    return sorted(PurePosixPath(path.relative_to(root)) for path in root.rglob("*.[ch]"))


def includes(lib: Path) -> Iterator[Use]:
    for source in sources(lib):
        for header in re.findall(r'^#include "(.*)"', (lib / source).read_text(), re.MULTILINE):
            yield Use(source, PurePosixPath(header))


def symbol_uses(lib: Path, objects: Path) -> Iterator[Use]:
    files = {str(objects / s.with_suffix(".o")): s for s in sources(lib) if s.suffix == ".c"}
    command = ["nm", "--portability", "--print-file-name", "--extern-only", *files]
    listing = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    rows = re.findall(r"^(.*): (\w+) (\w)", listing, re.MULTILINE)
    owners = {name: files[file] for file, name, kind in rows if kind != "U"}
    for file, name, kind in rows:
        if kind == "U" and name in owners and name not in TABLE_OF_GAMES:
            yield Use(files[file], owners[name], name)


def layer_of(path: PurePosixPath) -> str:
    return "/".join(path.parts[: 2 if path.parts[0] == "core" else 1])


def game_of(path: PurePosixPath) -> str | None:
    return path.parts[1] if path.parts[0] == "games" and len(path.parts) > 2 else None


def folder_in_game(path: PurePosixPath) -> str:
    return path.parts[2] if len(path.parts) > 3 else ""


def objection(use: Use) -> str | None:
    user, used = layer_of(use.user), layer_of(use.used)
    is_public = use.symbol.startswith("wg_")
    if user in CLIENTS:
        is_allowed = used in ("base", "text", user) or is_public
        return None if is_allowed else f"lib/{user} sees games through the public API only"
    if game_of(use.user) and folder_in_game(use.user) == "variants":
        return None if is_public else "a variant uses the public API only"
    if used in CLIENTS or LAYERS.index(used) > LAYERS.index(user):
        return f"{user} lies below {used}"
    if not game_of(use.user) or not game_of(use.used):
        return None
    if game_of(use.user) != game_of(use.used):
        return "no game knows another"
    if use.user.name == "game.c":
        return None
    inner, outer = folder_in_game(use.user), folder_in_game(use.used)
    if outer == "variants":
        return "the base rules name no variant"
    if not use.symbol and GAME_FOLDERS.index(outer) > GAME_FOLDERS.index(inner):
        return f"in a game, {outer}/ comes later"
    return None


def circles(uses: list[Use]) -> Iterator[str]:
    """A module is a C file with its header. A game's rules may call each other freely."""
    graph: dict[str, set[str]] = {}
    for use in uses:
        user, used = str(use.user.with_suffix("")), str(use.used.with_suffix(""))
        if user != used and not game_of(use.user):
            graph.setdefault(user, set()).add(used)
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        yield "a circle: " + " uses ".join(reversed(error.args[1]))


def strays(lib: Path) -> Iterator[str]:
    for source in sources(lib):
        if layer_of(source) not in [*LAYERS, *CLIENTS]:
            yield f"lib/{source} is in no layer"
        elif game_of(source) and folder_in_game(source) not in GAME_FOLDERS:
            yield f"lib/{source} is in a folder that games do not have"


def crowded(root: Path) -> Iterator[str]:
    for folder, count in Counter(source.parent for source in sources(root)).items():
        if count > MOST_FILES:
            yield f"{root / folder} holds {count} C files; split it by job"


def faults(lib: Path, uses: list[Use]) -> list[str]:
    if misplaced := list(strays(lib)):
        return misplaced
    wrong = [f"{use}, but {why}" for use in uses if (why := objection(use))]
    return [*wrong, *circles(uses), *crowded(lib)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder that holds the library's objects")
    objects = parser.parse_args().build / "lib"
    lib = Path("lib")
    uses = [*includes(lib), *symbol_uses(lib, objects)]
    if found := [*faults(lib, uses), *crowded(Path("examples/wargame"))]:
        sys.exit("\n".join(found))
    print(f"All {len(uses)} uses of one file of lib/ by another point the right way.")


if __name__ == "__main__":
    main()
