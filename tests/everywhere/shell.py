"""What the tests of this folder share. `make check-everywhere` sets their environment."""

from __future__ import annotations

import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("BUILD", ROOT / "build"))


def attempt(
    *command: str | Path, cwd: Path = ROOT, **variables: str
) -> subprocess.CompletedProcess[str]:
    environment = {**os.environ, **variables}
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")


def run(*command: str | Path, cwd: Path = ROOT, **variables: str) -> str:
    done = attempt(*command, cwd=cwd, **variables)
    if done.returncode != 0:
        raise AssertionError(f"{command[0]} exited with {done.returncode}:\n{done.stderr}")
    return done.stdout


def copy_from_project(folders: list[str], to: Path) -> None:
    outputs = shutil.ignore_patterns("target", "Cargo.lock")
    for folder in folders:
        shutil.copytree(ROOT / folder, to / folder, symlinks=True, ignore=outputs)
