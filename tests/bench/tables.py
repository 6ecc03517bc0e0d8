"""Turns the measurements into the tables of docs/performance.md."""

from __future__ import annotations

from doc_tables import number, table
from plan import BATTLE_CRY, FORMS, GAMES, MCTX, PEERS, WITH_VARIANTS
from timing import Jobs


def random_play(jobs: Jobs, instructions: dict[str, float]) -> str:
    def row(label: str, name: str) -> list[str | float]:
        job = jobs["play_games", name]
        return [label, job.rate / 1e6, job.games_a_second, job.count_a_game]

    def ours(spec: str) -> list[str | float]:
        copy = jobs["copy_states", spec]
        return [*row(f"`{spec}`", spec), instructions[spec], copy.bytes, copy.seconds * 1e9]

    header = ["", "Million decisions a second", "Games a second", "Decisions a game"]
    header += ["Instructions a decision", "State, bytes", "Copy, ns"]
    peers = [[*row(name, name), "", "", ""] for name in PEERS]
    return table(header, [*map(ours, GAMES + WITH_VARIANTS), *peers])


def copy_overhead(jobs: Jobs) -> str:
    ratio = jobs["copy_states", BATTLE_CRY].seconds / jobs["copy_bytes", BATTLE_CRY].seconds
    return (
        f"Copying a Battle Cry state takes {number(ratio)} times as long as a plain `memcpy`"
        " of the same size."
    )


def observations(jobs: Jobs) -> str:
    header = ["", "Values", "As bytes, µs", "`memset`, µs", "As floats, µs", "`memset`, µs"]
    timed = ["observe_bytes", "clear_bytes", "observe_floats", "clear_floats"]
    rows: list[list[str | float]] = [
        [
            f"`{spec}`",
            jobs["observe_bytes", spec].bytes,
            *(jobs[workload, spec].seconds * 1e6 for workload in timed),
            jobs["play_batch", spec].rate / 1e3,
        ]
        for spec in GAMES
    ]
    return table([*header, "A batch, thousand decisions a second"], rows)


def threads(jobs: Jobs) -> str:
    apart = jobs["play_batch_on_threads", "two apart"].rate

    def row(label: str, workload: str, both: str) -> list[str | float]:
        one, two = jobs[workload, "one thread"].rate, jobs[workload, both].rate
        return [label, one / 1e6, two / 1e6, f"{two / apart:.0%}"]

    rows = [
        row("Whole steps", "play_batch_on_threads", "two threads"),
        row("A half at a time", "play_in_halves", "two threads"),
        row("Two half batches that share nothing", "play_batch_on_threads", "two apart"),
    ]
    header = ["Million decisions a second", "One thread", "Two threads", "Of the last row"]
    return table(header, rows)


def batched_search(jobs: Jobs) -> str:
    def rate(name: str) -> float:
        return jobs["search_batch", name].rate / 1e3

    rows: list[list[str | float]] = [
        [f"`{spec}`", *(rate(f"{spec} {form}") for form in FORMS)] for spec in GAMES
    ]
    header = ["Thousand simulations a second", *(form.capitalize() for form in FORMS)]
    return table(header, [*rows, [MCTX, rate(MCTX), ""]])


def search_and_rules(jobs: Jobs) -> str:
    rows: list[list[str | float]] = [
        [
            f"`{spec}`",
            jobs["search_by_bot", spec].rate,
            jobs["build_rules", spec].seconds * 1e3,
            jobs["build_rules", spec].bytes / 1e3,
        ]
        for spec in GAMES
    ]
    return table(["", "Iterations of `mcts` a second", "Building rules, ms", "Rules, kB"], rows)


def growth(jobs: Jobs) -> str:
    def row(label: str, workload: str, unit: str, *larger: str) -> list[str | float]:
        def figure(name: str) -> float:
            job = jobs[workload, name]
            return job.bytes / 1e3 if unit == "kB" else job.seconds * 1e6

        ratios = (
            f"{number(figure(name) / figure('usual'))} ×" if name in larger else ""
            for name in ("cells", "units", "long")
        )
        return [f"{label}, {unit}", figure("usual"), *ratios]

    rows = [
        row("A decision", "play_games", "µs", "cells", "units"),
        row("Building rules", "build_rules", "µs", "cells", "units"),
        row("Rules", "build_rules", "kB", "cells", "units"),
        row("Loading a position", "load_position", "µs", "cells", "units"),
        row("A state", "load_position", "kB", "cells", "units"),
        row("Loading and replaying a log", "load_log", "µs", "long"),
        row("A record", "load_log", "kB", "long"),
        row("An undo and a redo", "undo_and_redo", "µs", "long"),
    ]
    return table(["", "Usual", "10 × cells", "10 × cells and units", "10 × actions"], rows)
