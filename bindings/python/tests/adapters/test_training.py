import importlib
import re
import sys
from pathlib import Path

import numpy as np
import pytest
import wargame

FOLDER = Path(__file__).parents[4] / "examples/training"
SMALL = ["--imitation=3", "--maps=24", "--steps=12", "--simulations=2", "--test-every=100"]
SMALL += ["--test-games=1", "--test-simulations=1"]


@pytest.fixture
def example(monkeypatch):
    """The example, in this process so that JAX compiles it once, with one scenario as its test."""
    monkeypatch.syspath_prepend(FOLDER)
    module = importlib.import_module("train")
    monkeypatch.setattr(wargame, "scenarios", lambda _: ["new-market"])
    return module


@pytest.fixture
def train(example, monkeypatch, capsys, tmp_path):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["train.py", f"--folder={tmp_path}", *SMALL, *arguments])
        example.main()
        return capsys.readouterr().out

    return run


def rounds_in(output):
    rows = re.findall(r"^ *(\d+) +\S+ +\S+ +(\S+) +\S+ +(imitation|self-play)$", output, re.M)
    return [(int(number), float(loss), stage) for number, loss, stage in rows]


def test_a_run_learns_and_goes_on_from_its_checkpoint(train, tmp_path, capsys):
    first = rounds_in(train("--rounds=2"))
    output = train("--rounds=4")
    later = rounds_in(output)
    assert [(number, stage) for number, _, stage in first + later] == [
        (1, "imitation"),
        (2, "imitation"),
        (3, "imitation"),
        (4, "self-play"),
    ]
    assert later[0][1] < first[0][1] - 0.05
    assert re.search(r"^new-market +[\d.]+% ", output, re.M)
    assert "<svg" in (tmp_path / "curve.svg").read_text()

    with pytest.raises(SystemExit):
        train("--maps=25")
    assert "it was made with --maps 24" in capsys.readouterr().err


def test_a_damaged_checkpoint_is_refused_and_kept(train, tmp_path, capsys):
    (tmp_path / "checkpoint.npz").write_bytes(b"PK\x03\x04")
    with pytest.raises(SystemExit):
        train()
    assert "--folder: " in capsys.readouterr().err
    assert (tmp_path / "checkpoint.npz").read_bytes() == b"PK\x03\x04"


@pytest.mark.parametrize("argument", ["--rounds=0", "--seed=-1", "--maps=many"])
def test_a_bad_argument_is_refused_before_training(train, argument, capsys):
    with pytest.raises(SystemExit):
        train(argument)
    assert argument.split("=")[0] + ": " in capsys.readouterr().err


@pytest.mark.parametrize(("between", "seen"), [("", 1), ("unit union cavalry 12,4", 0)])
def test_a_piece_counts_an_enemy_only_if_it_is_in_sight(example, between, seen):
    lines = [
        "wargame scenario 1",
        "game battle-cry",
        "include tables",
        "south union",
        "first union",
    ]
    for side in ("union", "confederate"):
        lines += [f"hand-size {side} 4", f"victory {side} 1"]
    lines += ["unit union infantry 10,4", "unit confederate infantry 16,4", between]
    atlas = example.Atlas([wargame.Rules(scenario="\n".join(lines))])
    batch = wargame.Batch(atlas.maps, 1, seed=1, observer=atlas.observer)
    inputs = sys.modules["play"].Table(atlas, batch, simulations=1, noise=0, seed=1).inputs()

    # After the ground: whether an enemy is within 1 to 8, then 14 counts at each distance from 0.
    union = inputs.pieces[len(atlas.ground) :, 0]
    assert list(union[:8]) == [0, 0, 1, 1, 1, 1, 1, 1]
    enemy_infantry = np.reshape(union[8 : 8 + 6 * 14], (6, 14))[:, 6]
    assert list(enemy_infantry) == [0, 0, 0, seen, 0, 0]
