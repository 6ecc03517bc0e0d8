"""What the scripts share that measure games between bots for the docs."""

from __future__ import annotations

import argparse
import sys
import textwrap
import time
from pathlib import Path

import wargame
from doc_tables import fill_in


def parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("page", type=Path)
    parser.add_argument("--game", action="append", choices=wargame.games(), help="by default, all")
    parser.add_argument("--scale", type=float, default=1, help="multiplies each number of games")
    return parser


def scaled(games: int, scale: float) -> int:
    """Whole deals, and at least one."""
    return 2 * max(1, round(games * scale / 2))


def play(plan: wargame.MatchPlan) -> wargame.Match:
    """Plays a match, and tells what it cost."""
    start = time.process_time()
    result = plan.play()
    print(f"{time.process_time() - start:6.1f} s of CPU  {result}", file=sys.stderr)
    return result


def versions(rules: wargame.Rules) -> str:
    bots = rules.part_version(wargame.Part.BOTS)
    return f"revision {rules.revision} of the rules and version {bots} of the bots"


def write(page: Path, name: str, caption: str, table: str) -> None:
    part = f"{textwrap.fill(caption, 100, break_on_hyphens=False)}\n\n{table}"
    print(f"\n{part}\n", flush=True)
    fill_in(page, {name: part})
