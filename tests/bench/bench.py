"""Measures the library and its peers in one run, and writes the figures into a page."""

from __future__ import annotations

import argparse
import os
import re
import textwrap
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

import count_instructions
import plan
import plot
import tables
from doc_tables import fill_in, processor
from ours import Library
from timing import run_rounds

GAMES_UNDER_CALLGRIND = {"battle-cry": 200, "travelbattle": 40, "1815": 4, "1776": 4}


def instructions_a_decision(wargame: Path) -> dict[str, float]:
    def count(spec: str) -> float:
        games = GAMES_UNDER_CALLGRIND[re.split("[:+]", spec)[0]]
        total, decisions = count_instructions.measure(str(wargame), spec, games)
        return total / decisions

    specs = plan.GAMES + plan.WITH_VARIANTS
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(zip(specs, pool.map(count, specs)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder that make built in")
    parser.add_argument("page", type=Path, help="the plot goes in images/ beside it")
    parser.add_argument("--compiler", required=True, help="its name and flags, for the page")
    parser.add_argument("--rounds", type=int, default=15)
    arguments = parser.parse_args()

    instructions = instructions_a_decision(arguments.build / "wargame")
    jobs = plan.peers_jobs()
    jobs.update(plan.our_jobs(Library(arguments.build / "workloads.so")))
    run_rounds(jobs, arguments.rounds)

    machine = (
        f"The figures are medians of {arguments.rounds} rounds on {os.cpu_count()} cores"
        f" of {processor()}, with {arguments.compiler}. The peers are OpenSpiel"
        f" {version('open_spiel')}, Pgx {version('pgx')} and mctx {version('mctx')},"
        f" on JAX {version('jax')}."
    )
    parts = {
        "machine": textwrap.fill(machine, 100),
        "random play": tables.random_play(jobs, instructions),
        "copy": tables.copy_overhead(jobs),
        "observations": tables.observations(jobs),
        "threads": tables.threads(jobs),
        "batched search": tables.batched_search(jobs),
        "search and rules": tables.search_and_rules(jobs),
        "growth": tables.growth(jobs),
    }
    print("\n\n".join(parts.values()))
    fill_in(arguments.page, parts)
    plot.draw(jobs, arguments.page.parent / "images/performance.svg")


if __name__ == "__main__":
    main()
