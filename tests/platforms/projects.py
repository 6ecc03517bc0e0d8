"""Users' projects that take the library, each written as docs/building.md gives it."""

from __future__ import annotations

import re
import shutil
import tempfile
import unittest
from pathlib import Path

from product import BUILD, CC, ROOT, run

AMALGAMATION = ROOT / BUILD / "amalgamation"
MINIMAL = ROOT / "examples/minimal.c"
THREADS = ROOT / "tests/platforms/threads.c"
REPLAY = [
    *(str(path) for path in sorted(ROOT.glob("tests/soak/*.c")) if path.name != "soak.c"),
    *(f"-I{ROOT / folder}" for folder in ("include", "lib", "tests")),
]
SCORES = r"^Union \d+, Confederate \d+$"


def from_manual(language: str, containing: str) -> str:
    manual = (ROOT / "docs/building.md").read_text(encoding="utf-8")
    blocks: list[str] = re.findall(f"^```{language}\n(.*?)^```", manual, re.DOTALL | re.MULTILINE)
    (block,) = (block for block in blocks if containing in block)
    return block


class Project(unittest.TestCase):
    """A test with a folder of its own, which holds the minimal example as main.c."""

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp()) / "my game"
        self.addCleanup(shutil.rmtree, self.folder.parent)
        self.folder.mkdir()
        shutil.copy(MINIMAL, self.folder / "main.c")

    def cmake(self, lines: str, *options: str, out: str = "out") -> Path:
        """Gives the folder that was built. `lines` must make the target wargame::wargame."""
        head = "cmake_minimum_required(VERSION 3.18)\nproject(game C)\n"
        tail = from_manual("cmake", "add_executable")
        (self.folder / "CMakeLists.txt").write_text(head + lines + tail)
        run("cmake", "-G", "Ninja", "-B", out, *options, cwd=self.folder, CC=CC[-1], CFLAGS="")
        self.assertNotIn("warning", run("cmake", "--build", out, cwd=self.folder))
        return self.folder / out

    def meson(self, *options: str) -> Path:
        shutil.copytree(AMALGAMATION, self.folder / "subprojects/wargame")
        (self.folder / "meson.build").write_text(from_manual("meson", "project("))
        setup = ["meson", "setup", "out", "--buildtype=plain", "--wrap-mode=forcefallback"]
        run(*setup, "--fatal-meson-warnings", *options, cwd=self.folder, CC=CC[-1], CFLAGS="")
        self.assertNotIn("warning", run("ninja", "-C", "out", cwd=self.folder))
        return self.folder / "out"

    def assert_replays(self, *program: str | Path) -> None:
        """It must print the digests that the project's own build does."""
        expected = run(ROOT / BUILD / "replay", "40").splitlines()
        self.assertGreater(len(expected), 50)
        self.assertEqual(run(*program, "40").splitlines(), expected)
