"""What is measured."""

from __future__ import annotations

import jax_peers
import open_spiel_peer
from ours import Library, Subject, side_by_side
from timing import Job, Jobs

BATTLE_CRY = "battle-cry"
GAMES = [BATTLE_CRY, "travelbattle", "1815:campaign", "1776:campaign"]

# The games that both peers have, and how many of each Pgx plays at once.
PEER_GAMES = {"hex": 256, "chess": 32, "backgammon": 64}
PEERS = {f"{peer}'s {game}": peer for peer in ("OpenSpiel", "Pgx") for game in PEER_GAMES}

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
SIMULATIONS = 32
FORMS = ["planes", "tokens"]
MCTX = "mctx on Pgx's hex"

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


def peers_jobs() -> Jobs:
    jobs = {
        ("play_games", f"OpenSpiel's {game}"): open_spiel_peer.random_play(game)
        for game in PEER_GAMES
    }
    with jax_peers.on_one_core():
        for game, at_once in PEER_GAMES.items():
            jobs["play_games", f"Pgx's {game}"] = jax_peers.random_play(game, at_once)
        jobs["search_batch", MCTX] = jax_peers.search("hex", BATCH, SIMULATIONS)
    return jobs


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
        for form in FORMS:
            roots = Subject(library, spec).with_batch(OBSERVED[spec])
            add(f"{spec} {form}", roots.with_search(SIMULATIONS, form), "search_batch")
        jobs["search_by_bot", spec] = Subject(library, spec).job("search_by_bot", SEARCHED[spec])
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
