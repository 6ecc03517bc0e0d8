"""What the tests of the built and installed product share. "make check-abi" runs them."""

from __future__ import annotations

import os
import shlex
import subprocess
from pathlib import Path

from c_headers import read_api

ROOT = Path(__file__).resolve().parents[2]
BUILD = os.environ.get("BUILD", "build")
CC = shlex.split(os.environ.get("CC", "cc"))
CXX = shlex.split(os.environ.get("CXX", "c++"))
PKG_CONFIG = shlex.split(os.environ.get("PKG_CONFIG", "pkg-config"))
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]

HEADERS = sorted((ROOT / "include").rglob("*.h"))
SONAME = "libwargame.so.1"


def run(*command: str | Path, cwd: Path = ROOT, **variables: str) -> str:
    """Returns what a command prints, and fails the test if the command fails."""
    # The job server of the make that runs these tests does not reach this far.
    environment = {**os.environ, "MAKEFLAGS": "", "LC_ALL": "C", **variables}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    if done.returncode != 0:
        words = shlex.join(map(str, command))
        raise AssertionError(f"{words} gave {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def declared_functions() -> set[str]:
    return set(read_api(ROOT / "include").functions)


def build_program(source: Path, *flags: str) -> Path:
    """Compiles a file strictly, beside itself, against the shared library that was built."""
    library = (ROOT / BUILD).resolve()
    output = source.with_suffix("")
    run(
        *CC,
        "-std=c99",
        *STRICT,
        *flags,
        source,
        library / SONAME,
        f"-Wl,-rpath,{library}",
        "-o",
        output,
    )
    return output
