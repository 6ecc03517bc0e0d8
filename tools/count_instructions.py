"""Counts the instructions that random play takes for each decision, under callgrind.

Unlike a time, the count is the same on every run of one binary, however busy the machine is.
"""

from __future__ import annotations

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def measure(wargame: str, spec: str, games: int) -> tuple[int, int]:
    """Returns the instructions spent in the command's play loop, and the decisions it made."""
    with tempfile.TemporaryDirectory() as folder:
        profile = Path(folder, "profile")
        command = ["valgrind", "--quiet", "--tool=callgrind", f"--callgrind-out-file={profile}"]
        command += ["--toggle-collect=random_games", wargame, "bench", spec]
        command += ["--games", str(games), "--json"]
        done = subprocess.run(command, stdout=subprocess.PIPE, text=True)
        if done.returncode != 0:
            sys.exit(done.returncode)
        total = re.search(r"^totals: ([1-9]\d*)", profile.read_text(), re.MULTILINE)
    if not total:
        sys.exit(f"callgrind saw no call of random_games; is {wargame} stripped?")
    return int(total[1]), json.loads(done.stdout)["results"][0]["decisions"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wargame", help="the path of the command")
    parser.add_argument("specs", nargs="+", metavar="spec")
    parser.add_argument("--games", type=int, default=200, help="games of each (default 200)")
    arguments = parser.parse_args()
    if not shutil.which("valgrind"):
        sys.exit('counting instructions needs valgrind; run "make deps bench-spec"')

    for spec in arguments.specs:
        instructions, decisions = measure(arguments.wargame, spec, arguments.games)
        print(
            f"{spec}: {instructions / decisions:.0f} instructions a decision"
            f" ({decisions} decisions in {arguments.games} games, under callgrind)"
        )


if __name__ == "__main__":
    main()
