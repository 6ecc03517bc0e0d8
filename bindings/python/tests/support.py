"""What the tests share."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import wargame

ROOT = Path(__file__).resolve().parents[3]
BUILD = Path(os.environ.get("BUILD", ROOT / "build"))
GAMES = ["battle-cry", "travelbattle", "1815", "1776"]
DUEL = "battle-cry:picket-duel"


def play(game, steps, seed=1):
    """Plays a state or a record on at random, and gives the actions."""
    state = getattr(game, "state", game)
    rng = wargame.Rng(seed)
    actions = []
    while len(actions) < steps and not state.is_over:
        actions.append(rng.choice(state.legal_actions()))
        game.apply(actions[-1])
    return actions


def command(*args):
    """What the wargame command prints. A sanitized one has its own copy of the runtime."""
    words, environment = [BUILD / "wargame", *map(str, args)], {**os.environ, "LD_PRELOAD": ""}
    return subprocess.run(words, env=environment, capture_output=True, text=True, check=True).stdout


def command_json(*args):
    return json.loads(command(*args, "--json"))


def build_fog(folder):
    """Builds the example plug-in as docs/python.md says to."""
    compiler = os.environ.get("CC", "cc").split()
    flags = ["-shared", "-fPIC", "-Iinclude", "examples/plugin/fog.c", "-o", folder / "fog.so"]
    subprocess.run([*compiler, *flags], cwd=ROOT, check=True)
    return folder / "fog.so"


def run_apart(source, python=sys.executable, **options):
    """Runs a program in an interpreter of its own, which must end well and complain of nothing."""
    done = subprocess.run(
        [python, "-B", "-X", "faulthandler", "-c", textwrap.dedent(source)],
        capture_output=True,
        text=True,
        timeout=300,
        **options,
    )
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return done.stdout
