"""The installed product works for a user who has no source tree."""

from __future__ import annotations

import shlex
import shutil
import tempfile
import unittest
from pathlib import Path

from product import BUILD, CC, HEADERS, PKG_CONFIG, ROOT, SONAME, STRICT, declared_functions, run


def make(goal: str, prefix: Path, *settings: str) -> None:
    """Names every folder, so that none that configure chose can lead outside the prefix."""
    folders = {"bindir": "bin", "libdir": "lib", "includedir": "include", "mandir": "share/man"}
    folders["docdir"] = "share/doc/libwargame"
    names = [f"{name}=$(prefix)/{folder}" for name, folder in folders.items()]
    chosen = names if (ROOT / "config.mk").exists() else []
    run("make", goal, f"B={BUILD}", f"PREFIX={prefix}", "DESTDIR=", *chosen, *settings)


def files_under(folder: Path) -> set[str]:
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()}


class Installed(unittest.TestCase):
    work: Path
    prefix: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.work = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.work)
        cls.prefix = cls.work / "my prefix"
        make("install", cls.prefix)

    def pkg_config(self, *options: str) -> list[str]:
        path = str(self.prefix / "lib/pkgconfig")
        return shlex.split(run(*PKG_CONFIG, *options, "wargame", PKG_CONFIG_PATH=path))

    def build(self, source: str, output: str, *flags: str) -> Path:
        copy = shutil.copy(ROOT / source, self.work)
        run(*CC, "-std=c99", *STRICT, copy, *flags, "-o", output, cwd=self.work)
        return self.work / output

    def wargame(self, *arguments: str | Path) -> str:
        return run(self.prefix / "bin/wargame", *arguments, cwd=self.work, LD_LIBRARY_PATH="")

    def test_every_header_and_page_is_installed(self) -> None:
        expected = {str(header.relative_to(ROOT)) for header in HEADERS}
        expected |= {f"share/man/man3/{name}.3" for name in declared_functions()}
        expected |= {f"share/man/man{section}/wargame.{section}" for section in "157"}
        self.assertEqual(expected - files_under(self.prefix), set())

    def test_the_command_finds_its_library_and_agrees_with_pkg_config(self) -> None:
        self.assertIn(self.pkg_config("--modversion")[0], self.wargame("--version"))

    def test_the_minimal_example_plays_the_same_game_shared_and_static(self) -> None:
        flags = self.pkg_config("--cflags", "--libs")
        shared = self.build("examples/minimal.c", "shared", *flags)
        flags = self.pkg_config("--static", "--cflags", "--libs")
        static = self.build("examples/minimal.c", "static", "-static", *flags)
        self.assertIn(SONAME, run("readelf", "--dynamic", shared))
        self.assertNotIn(SONAME, run("readelf", "--dynamic", static))

        report = run(shared, LD_LIBRARY_PATH=str(self.prefix / "lib"))
        self.assertRegex(report, "Union|Confederate")
        self.assertEqual(run(static), report)

    def test_a_plug_in_built_outside_the_tree_loads_and_plays(self) -> None:
        flags = self.pkg_config("--cflags", "--libs")
        plugin = self.build("examples/plugin/fog.c", "fog.so", "-shared", "-fPIC", *flags)
        match = ["match", "battle-cry+fog", "--bots", "random,random", "--games", "3", "--json"]
        self.assertRegex(self.wargame("--plugin", plugin, *match), r'"games": ?3\b')
        with self.assertRaisesRegex(AssertionError, "(?s)gave 1:.*fog"):
            self.wargame(*match)


class Staged(unittest.TestCase):
    def test_destdir_stages_a_working_tree_and_uninstall_empties_it(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            prefix, stage = Path(folder).resolve() / "opt", Path(folder, "stage")
            staged = stage / prefix.relative_to("/")
            make("install", prefix, f"DESTDIR={stage}")
            self.assertFalse(prefix.exists())
            self.assertIn(f"prefix={prefix}\n", (staged / "lib/pkgconfig/wargame.pc").read_text())
            self.assertIn("antietam", run(staged / "bin/wargame", "list", "battle-cry"))

            (staged / "lib/libother.so").touch()
            make("uninstall", prefix, f"DESTDIR={stage}")
            self.assertEqual([p.name for p in stage.rglob("*") if not p.is_dir()], ["libother.so"])


class Readme(unittest.TestCase):
    def test_it_shows_the_minimal_example_as_it_is(self) -> None:
        block = "```c\n" + (ROOT / "examples/minimal.c").read_text() + "```\n"
        shown = block in (ROOT / "README.md").read_text()
        self.assertTrue(shown, "README.md must hold all of examples/minimal.c in a ```c block")
