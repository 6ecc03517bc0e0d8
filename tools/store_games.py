"""Stores this release's scenarios, positions and records, for every later release to open.

Usage: store_games.py FOLDER

Each spec gets a folder with a record, a position from the middle of it, and a position for each
kind of pending step that no earlier spec came to. Those last leave out the scenario, to save space.
Each game's first folder also has the other kinds of file.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import wargame

RECORD_LENGTH = 400
STEPS_SEARCHED = 30_000

# Lines to put after each game's first scenario.
EDITS = {
    "battle-cry": "amend unit union infantry 4,6 hex 6,6\ndrop unit union cavalry 7,7\n",
    "travelbattle": "replace unit red guard e1 brigade 2\nadd kind lancers arm cavalry move 2\n",
    "1815": "amend unit FG-4 value 9 morale 4\ndrop brook 1334/1434\n",
    "1776": 'amend unit british "New York" 20 br 0 tm\ndrop unit british Oswego\n',
}


def switches_of(game: dict[str, Any]) -> Iterator[str]:
    """Every term of a spec that changes a variant from its default."""
    for variant in game["variants"]:
        name = variant["name"]
        if variant["default"]:
            yield f"{name}=off"
        else:
            yield from [f"{name}={value}" for value in variant["values"]] or [name]


def is_playable(spec: str) -> bool:
    try:
        wargame.Rules(spec)
    except wargame.Error:
        return False
    return True


def specs_of(game: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Names each scenario, and then sets of switches that between them hold every one."""
    scenarios = [f"{game['name']}:{scenario['name']}" for scenario in game["scenarios"]]
    yield from ((spec.partition(":")[2], spec) for spec in scenarios)

    every = list(switches_of(game))
    left, number = set(every), 0
    for spec in scenarios * 3:
        # Those already stored come last, for the sake of any switch that needs them.
        wanted = [switch for switch in every if switch in left]
        taken: set[str] = set()
        for switch in wanted + every + wanted:
            if switch not in taken and is_playable(f"{spec}+{switch}"):
                spec += f"+{switch}"
                taken.add(switch)
        if taken & left:
            number += 1
            yield f"variants-{number}", spec
            left -= taken
    if left:
        sys.exit(f"no scenario of {game['name']} accepts {', '.join(sorted(left))}")


def take_step(game: wargame.State | wargame.Record, bot: wargame.Bot, rng: wargame.Rng) -> None:
    """The bot brings the sides to battle, and random choices find the rarer steps."""
    state = game.state if isinstance(game, wargame.Record) else game
    is_random = state.is_chance or rng.below(4) == 0
    game.apply(rng.choice(state.legal_actions()) if is_random else bot.choose(state))


def new_steps(rules: wargame.Rules, seen: set[str]) -> Iterator[tuple[str, wargame.State]]:
    bot, rng = wargame.Bot(rules, "greedy", seed=2), wargame.Rng(2)
    state = rules.new_state(2, explicit_chance=True, ask_forced=True)
    for _ in range(STEPS_SEARCHED):
        if state.is_over:
            state.reset(rng.next64())
        prompt = state.prompt(wargame.REFEREE)
        if prompt not in seen:
            seen.add(prompt)
            step = re.findall(r"^step (\S+)", state.save(), re.MULTILINE)[-1]
            yield step.replace("/", "-"), state
        take_step(state, bot, rng)


def served_files(rules: wargame.Rules) -> Iterator[tuple[str, str, int]]:
    """A record with whole moves, tags and serials, and each viewer's own file of it."""
    record = rules.new_record(1, whole_moves=True)
    record.tags["players"] = '"Red" and Blü'
    bot, rng = wargame.Bot(rules, "greedy", seed=1), wargame.Rng(1)
    while record.length < RECORD_LENGTH // 8:
        take_step(record, bot, rng)
        if record.can_undo and rng.below(4) == 0:
            player = record.state.player
            record.submit(player, record.serial(player), "undo")
    yield "record-served", record.save(), record.state.hash
    for viewer in (0, 1, wargame.SPECTATOR):
        text = record.export(viewer)
        own = wargame.Record.load(text).state
        yield f"record-own-{viewer}", text, own.hash
        if viewer == 0:
            yield "position-guessed", own.save(), own.hash


def files_of(spec: str, seen: set[str], seed: int) -> Iterator[tuple[str, str, int]]:
    """Gives each file's name, its text, and the hash of the position that it holds."""
    rules = wargame.Rules(spec)
    if "+" not in spec:
        yield "scenario", rules.scenario_text(), rules.new_state(0, explicit_chance=True).hash

    record = rules.new_record(seed, explicit_chance=seed % 3 == 2, ask_forced=seed % 4 == 3)
    bot, rng = wargame.Bot(rules, "greedy", seed=seed), wargame.Rng(seed)
    while record.length < RECORD_LENGTH and not record.state.is_over:
        take_step(record, bot, rng)
    if seed % 5 == 4 and not record.state.is_over:
        record.concede(0)
    yield "record", record.save(), record.state.hash

    record.seek(record.length // 2)
    yield "position", record.state.save(), record.state.hash
    if seed == 0:
        yield "record-rewound", record.save(), record.state.hash
        resumed = wargame.Record.from_state(record.state)
        while resumed.length < 50 and not resumed.state.is_over:
            take_step(resumed, bot, rng)
        yield "record-resumed", resumed.save(), resumed.state.hash
        yield from served_files(rules)
        text = rules.scenario_text() + EDITS[spec.partition(":")[0]]
        edited = wargame.Rules.load(text).new_state(0, explicit_chance=True)
        yield "scenario-edited", text, edited.hash

    for step, state in new_steps(rules, seen):
        text = re.sub(r"(?ms)^begin scenario$.*^end scenario\n\n", "", state.save())
        yield f"step-{step}", text, state.hash


def main(folder: Path) -> None:
    hashes: dict[str, int] = {}
    for game in wargame.catalog()["games"]:
        seen: set[str] = set()
        for seed, (name, spec) in enumerate(specs_of(game)):
            (folder / game["name"] / name).mkdir(parents=True)
            for stem, text, state_hash in files_of(spec, seen, seed):
                path = f"{game['name']}/{name}/{stem}.txt"
                (folder / path).write_text(text, encoding="utf-8")
                hashes[path] = state_hash
    lines = [f"{value:016x} {path}\n" for path, value in hashes.items()]
    (folder / "hashes.txt").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
