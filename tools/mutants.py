"""Breaks rules on purpose, one at a time, and requires a test of that game to notice each.

Run it with `make mutants`. The sources are never changed: a mutant is one object, compiled from a
copy and linked ahead of the library.
"""

from __future__ import annotations

import argparse
import functools
import os
import re
import shlex
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ENTRY = re.compile(r"^(\S+): (.+)\n- (.+)\n\+ ?(.*)$", re.MULTILINE)
FAILURE = re.compile(r"not ok \d+ - (\S+?):(.*)")


@dataclass(frozen=True)
class Mutant:
    name: str  # of a file under lib/games
    fault: str
    old: str
    new: str

    @property
    def game(self) -> str:
        return self.name.partition("/")[0]

    @property
    def path(self) -> Path:
        return Path("lib/games", self.name)

    def applied_to(self, text: str) -> str:
        pattern = r"\s+".join(map(re.escape, self.old.split()))
        changed, count = re.subn(pattern, lambda _: self.new, text)
        if count != 1:
            raise ValueError(f'{self.path}: "{self.old}" occurs {count} times, not once')
        return changed


def read_mutants(text: str) -> list[Mutant]:
    for line in ENTRY.sub("", text).splitlines():
        if line.strip() and not line.startswith("#"):
            raise ValueError(f'"{line}" is no part of a mutant')
    return [Mutant(*entry) for entry in ENTRY.findall(text)]


def write_source(mutant: Mutant, folder: Path) -> Path:
    """Writes the C that holds a mutant: its own file, or all the embedded texts of its game."""
    copy = folder / mutant.path.name
    copy.write_text(mutant.applied_to(mutant.path.read_text()))
    if copy.suffix == ".c":
        return copy

    texts = [copy if p == mutant.path else p for p in sorted(mutant.path.parent.glob("*.txt"))]
    game = f"lib/games/{mutant.game}"
    embed = ["tools/embed.sh", game, *map(str, texts), f"docs/rules/{mutant.game}.md"]
    source = folder / "texts.c"
    source.write_bytes(subprocess.check_output(embed))
    return source


def first_failure(runner: Path, game: str, suite: str) -> str | None:
    """Runs a suite until a test fails. A pin notices any change, so it does not count."""
    settings = {k: v for k, v in os.environ.items() if not k.startswith(("CK_", "WG_"))}
    settings.update(
        WG_GAME=game, CK_RUN_SUITE=suite, CK_VERBOSITY="silent", CK_TAP_LOG_FILE_NAME="-"
    )
    with subprocess.Popen(
        [runner], env=settings, stdout=subprocess.PIPE, text=True, errors="replace"
    ) as run:
        for line in run.stdout or ():
            failure = FAILURE.match(line)
            if failure and Path(failure[1]).name != "pins.c":
                run.kill()  # Check would pass a gentler signal on to our whole process group
                return failure[1]
    return None


@functools.cache
def require_sound(runner: Path, game: str, suite: str) -> None:
    failure = first_failure(runner, game, suite)
    if failure:
        raise ValueError(f"{failure} fails without any mutant")


def hunt(mutant: Mutant, options: argparse.Namespace) -> str | None:
    """Returns the file of the first test that notices a mutant, trying the quickest suite first."""
    with tempfile.TemporaryDirectory() as folder:
        source = write_source(mutant, Path(folder))
        runner = Path(folder, "run-tests")
        beside = ["-iquote", str(mutant.path.parent)]  # where the original finds its headers
        build = [*shlex.split(options.compile), *beside, str(source), *shlex.split(options.link)]
        subprocess.run([*build, "-o", str(runner)], check=True)
        for suite in ("cases", mutant.game, "conformance"):
            failure = first_failure(runner, mutant.game, suite)
            if failure:
                require_sound(options.runner, mutant.game, suite)
                return failure
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", type=Path)
    parser.add_argument("--runner", type=Path, required=True, help="the tests, with no mutant")
    parser.add_argument("--compile", required=True, help="the compiler and its flags")
    parser.add_argument("--link", required=True, help="the objects and libraries of the tests")
    parser.add_argument("--only", default="", help="a part of a mutant's first line")
    options = parser.parse_args()

    survivors = 0
    try:
        mutants = read_mutants(options.list.read_text())
        mutants = [mutant for mutant in mutants if options.only in f"{mutant.name}: {mutant.fault}"]
        for mutant in mutants:
            mutant.applied_to(mutant.path.read_text())
        for mutant in mutants:
            failure = hunt(mutant, options)
            survivors += failure is None
            print(f"{mutant.name}: {mutant.fault}: {failure or 'SURVIVED'}", flush=True)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        print(f"mutants: {error}", file=sys.stderr)
        return 1
    print(f"{len(mutants) - survivors} of {len(mutants)} mutants were noticed.")
    return 0 if mutants and survivors == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
