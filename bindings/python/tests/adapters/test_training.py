import re
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[4] / "examples/training/train.py"


def train(*arguments):
    return subprocess.run([sys.executable, SCRIPT, *arguments], capture_output=True, text=True)


def test_a_few_updates_improve_the_policy(tmp_path):
    run = train("--updates=20", "--checkpoints=1", "--games=30", f"--plot={tmp_path}/curve.svg")
    assert run.returncode == 0, run.stderr
    before, after = (
        sum(float(rate) for rate in re.findall(r"([\d.]+)%", row)) / 2
        for row in run.stdout.splitlines()[1:3]
    )
    assert before < 75 < after
    assert "<svg" in (tmp_path / "curve.svg").read_text()


@pytest.mark.parametrize("argument", ["--rules=1815", "--updates=0", "--plot=missing/curve.svg"])
def test_a_bad_argument_is_refused_before_training(argument):
    run = train(argument)
    assert (run.returncode, run.stdout) == (2, "")
    assert argument.split("=")[0] + ": " in run.stderr
