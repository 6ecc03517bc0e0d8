"""Reports the share of lib/'s lines that a build with --coverage has run, and lists the rest.

Run it with `make coverage`. A line of a header counts once, and as run if any file ran it.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

Lines = dict[tuple[str, int], bool]  # whether each line, by file and number, was run


def gcov_reports(build: Path) -> list[Any]:
    notes = sorted(map(str, (build / "lib").rglob("*.gcno")))
    command = ["gcov", "--json-format", "--stdout", *notes]
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def merge(reports: Iterable[Any]) -> Lines:
    lines: Lines = defaultdict(bool)
    for report in reports:
        for file in report["files"]:
            if file["file"].startswith("lib/"):
                for line in file["lines"]:
                    lines[file["file"], line["line_number"]] |= line["count"] > 0
    return lines


def percent(runs: list[bool]) -> float:
    return 100 * sum(runs) / len(runs)


def summary(name: str, runs: list[bool]) -> str:
    return f"{name:<32} {sum(runs):>6} of {len(runs):>6} lines {percent(runs):6.1f}%"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--least", type=float, default=0, help="the percentage that must be run")
    options = parser.parse_args()

    lines = merge(gcov_reports(options.build))
    folders: dict[str, list[bool]] = defaultdict(list)
    for (file, _), was_run in lines.items():
        folders[str(Path(file).parent)].append(was_run)
    for folder, runs in sorted(folders.items()):
        print(summary(folder, runs))
    print(summary("all", list(lines.values())))

    missed = options.build / "missed.txt"
    missed.write_text("".join(f"{f}:{n}\n" for (f, n), run in sorted(lines.items()) if not run))
    print(f"The lines that were not run are listed in {missed}.")
    if percent(list(lines.values())) < options.least:
        print(f"Line coverage is below {options.least:g}%.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
