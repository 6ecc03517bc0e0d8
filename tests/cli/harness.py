"""Runs the wargame command, named by $WARGAME, in a directory of its own."""

import json
import os
import pty
import select
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
WARGAME = str(Path(os.environ.get("WARGAME", ROOT / "build" / "wargame")).resolve())
TIMEOUT = 120

# A shell's background job ignores Ctrl-C, and the command would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# One victory flag wins, and the Union's infantry stands next to a single enemy figure in woods.
DUEL = """\
wargame scenario 1
game battle-cry
name duel
title "A duel"
include tables
south union
first union
hand-size union 2
hand-size confederate 2
victory union 1
victory confederate 1
hexes woods 12,4
unit union infantry 13,5
unit union cavalry 10,8
unit confederate infantry 12,4 figures 1
unit confederate artillery 0,0
hand union probe-centre skirmish-left
hand confederate bombard forced-march
"""


class Terminal:
    """The command, running on a pseudo-terminal."""

    def __init__(self, arguments: tuple[str, ...], directory: Path, env: dict[str, str]) -> None:
        self.master, slave = pty.openpty()
        self.process = subprocess.Popen(
            [WARGAME, *arguments], stdin=slave, stdout=slave, stderr=slave, cwd=directory, env=env
        )
        os.close(slave)

    def read(self, until: str | None = None) -> str:
        """Reads until a text appears, or else to the end."""
        data = b""
        while until is None or until.encode() not in data:
            if not select.select([self.master], [], [], TIMEOUT)[0]:
                raise AssertionError(f"stuck after {data[-500:]!r}")
            try:
                more = os.read(self.master, 65536)
            except OSError:
                more = b""
            if not more and until:
                raise AssertionError(f"no {until!r} in {data[-500:]!r}")
            if not more:
                break
            data += more
        return data.decode()

    def type(self, line: str, until: str | None = None) -> str:
        os.write(self.master, f"{line}\n".encode())
        return self.read(until)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.master)


class CommandTest(unittest.TestCase):
    def setUp(self) -> None:
        directory = tempfile.TemporaryDirectory()
        self.addCleanup(directory.cleanup)
        self.directory = Path(directory.name)
        self.env = {
            **os.environ,
            "COLUMNS": "80",
            "LINES": "50",
            "LC_ALL": "C",
            "NO_COLOR": "",
            "TERM": "xterm",
            "TMPDIR": directory.name,
        }
        self.write("duel.txt", DUEL)

    def write(self, name: str, text: str) -> None:
        (self.directory / name).write_bytes(text.encode())

    def read(self, name: str) -> str:
        return (self.directory / name).read_text(encoding="utf-8")

    def launch(
        self, *arguments: str, typed: str = "", **options: Any
    ) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [WARGAME, *arguments],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            cwd=self.directory,
            env=self.env,
            timeout=TIMEOUT,
            check=False,
            **options,
        )

    def call(
        self, *arguments: str, typed: str = "", status: int = 0
    ) -> subprocess.CompletedProcess[str]:
        result = self.launch(*arguments, typed=typed)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def output(self, *arguments: str, typed: str = "") -> str:
        return self.call(*arguments, typed=typed).stdout

    def error(self, *arguments: str, status: int = 1) -> str:
        return self.call(*arguments, status=status).stderr

    def json(self, *arguments: str) -> Any:
        return json.loads(self.output(*arguments, "--json"))

    def terminal(self, *arguments: str) -> Terminal:
        terminal = Terminal(arguments, self.directory, self.env)
        self.addCleanup(terminal.close)
        return terminal

    def actions(self, name: str) -> list[str]:
        lines = self.output("replay", name, "--actions").splitlines()
        return [line.split(None, 2)[2] for line in lines]
