"""Measures the library and OpenSpiel in one run, and writes the figures into a page."""

from __future__ import annotations

import argparse
import os
import textwrap
from pathlib import Path

import count_instructions
import peers
import plan
import plot
import tables
from doc_tables import fill_in, processor
from ours import Library
from timing import run_rounds

GAMES_UNDER_CALLGRIND = dict(zip(plan.GAMES, [200, 40, 4, 4]))


def instructions_a_decision(wargame: Path, spec: str) -> float:
    total, decisions = count_instructions.measure(str(wargame), spec, GAMES_UNDER_CALLGRIND[spec])
    return total / decisions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder that make built in")
    parser.add_argument("page", type=Path, help="the plot goes in images/ beside it")
    parser.add_argument("--compiler", required=True, help="its name and flags, for the page")
    parser.add_argument("--rounds", type=int, default=15)
    arguments = parser.parse_args()

    instructions = {
        spec: instructions_a_decision(arguments.build / "wargame", spec) for spec in plan.GAMES
    }
    jobs = {("play_games", name): peers.random_play(name) for name in plan.PEERS}
    jobs.update(plan.our_jobs(Library(arguments.build / "workloads.so")))
    run_rounds(jobs, arguments.rounds)

    machine = (
        f"The figures are medians of {arguments.rounds} rounds on {os.cpu_count()} cores"
        f" of {processor()}, with {arguments.compiler} and OpenSpiel {peers.VERSION}."
    )
    parts = {
        "machine": textwrap.fill(machine, 100),
        "random play": tables.random_play(jobs, instructions),
        "copy": tables.copy_overhead(jobs),
        "observations": tables.observations(jobs),
        "threads": tables.threads(jobs),
        "search and rules": tables.search_and_rules(jobs),
        "growth": tables.growth(jobs),
    }
    print("\n\n".join(parts.values()))
    fill_in(arguments.page, parts)
    plot.draw(jobs, arguments.page.parent / "images/performance.svg")


if __name__ == "__main__":
    main()
