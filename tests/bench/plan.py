"""What is measured."""

from __future__ import annotations

from ours import Library, Subject, side_by_side
from timing import Job, Jobs

BATTLE_CRY = "battle-cry"
GAMES = [BATTLE_CRY, "travelbattle", "1815:campaign", "1776:campaign"]
PEERS = ["hex", "chess", "backgammon"]

WITH_VARIANTS = [
    "battle-cry+extra-terrain",  # the baseline for the triple board, which needs this variant
    "battle-cry:seven-days",
    "battle-cry+mulder+stevenson+charges=off",
    "travelbattle+horse-artillery+skirmishers",
    "1776:campaign+einhorn",
]

BATCH = 256
OBSERVED = dict(zip(GAMES, [BATCH, BATCH, 16, 16]))  # states, for a few MB of bytes
SEARCHED = dict(zip(GAMES, [40, 20, 8, 8]))  # positions

# Columns, rows, and units a side.
BOARDS = {"usual": (13, 9, 12), "cells": (41, 28, 12), "units": (41, 28, 120)}
RECORDS = {"usual": 2_000, "long": 20_000}


def open_field(columns: int, rows: int, units: int) -> str:
    """A Battle Cry scenario in which two armies face each other across scattered woods."""
    width = 2 * columns - 1
    hexes = [(x, y) for y in range(rows) for x in range(y % 2, width, 2)]
    lines = [
        "wargame scenario 1",
        "game battle-cry",
        "name open-field",
        f"board columns {columns} rows {rows} sections {width // 3} {width - 1 - width // 3}",
        "south union",
        "first union",
    ]
    lines += [f"hexes woods {x},{y}" for x, y in hexes[::7]]
    for side, row in [("confederate", rows // 2 - 2), ("union", rows // 2 + 2)]:
        lines += [f"hand-size {side} 5", f"victory {side} {units // 2}"]
        lines += [f"limit {side} {arm} 0" for arm in ("artillery", "general")]
        lines += [f"limit {side} infantry {units * 3 // 4}", f"limit {side} cavalry {units // 4}"]
        own = [(x, y) for x, y in hexes if (y <= row if side == "confederate" else y >= row)]
        own.sort(key=lambda at: (abs(at[1] - row), abs(at[0] - width // 2)))
        for number, (x, y) in enumerate(own[:units]):
            lines.append(f"unit {side} {'cavalry' if number % 4 == 0 else 'infantry'} {x},{y}")
    return "\n".join(lines) + "\n"


def slowest_to_build(library: Library, game: str) -> Job:
    jobs = [Subject(library, spec).job("build_rules") for spec in library.specs_of(game)]
    return max(jobs, key=lambda job: job.run(5).seconds)


def our_jobs(library: Library) -> Jobs:
    jobs: Jobs = {}

    def add(name: str, subject: Subject, *workloads: str) -> None:
        jobs.update({(workload, name): subject.job(workload) for workload in workloads})

    def batch(size: int, threads: int = 1) -> Subject:
        return Subject(library, BATTLE_CRY).with_batch(size, threads)

    for spec in GAMES + WITH_VARIANTS:
        add(spec, Subject(library, spec), "play_games", "copy_states", "copy_bytes")
    for spec in GAMES:
        observed = Subject(library, spec).with_batch(OBSERVED[spec])
        add(spec, observed, "observe_bytes", "clear_bytes", "observe_floats", "clear_floats")
        add(spec, observed, "play_batch")
        jobs["search", spec] = Subject(library, spec).job("search", SEARCHED[spec])
        jobs["build_rules", spec] = slowest_to_build(library, spec.partition(":")[0])

    for name, threads in [("one thread", 1), ("two threads", 2)]:
        add(name, batch(BATCH, threads), "play_batch_on_threads", "play_in_halves")
    apart = [batch(BATCH // 2).job("play_batch_on_threads") for _ in range(2)]
    jobs["play_batch_on_threads", "two apart"] = side_by_side(*apart)

    for name, shape in BOARDS.items():
        field = Subject(library, BATTLE_CRY, open_field(*shape))
        add(name, field, "play_games", "build_rules", "load_position")
    endless = open_field(*BOARDS["usual"]) + "die battle artillery\n"  # there is none to hit
    for name, length in RECORDS.items():
        field = Subject(library, "battle-cry+turn-cap=60000", endless).with_record(length)
        add(name, field, "load_log", "undo_and_redo")
    return jobs
