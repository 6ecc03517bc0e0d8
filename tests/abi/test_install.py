"""The installed product works for a user who has no source tree."""

from __future__ import annotations

import os
import shlex
import shutil
import tempfile
import unittest
from pathlib import Path

from product import BUILD, CC, HEADERS, PKG_CONFIG, ROOT, SONAME, STRICT, declared_functions, run


def make(goal: str, prefix: Path, *settings: str, **variables: str) -> str:
    """Names every folder, so that none that configure chose can lead outside the prefix."""
    folders = {"bindir": "bin", "libdir": "lib", "includedir": "include", "mandir": "share/man"}
    folders["docdir"] = "share/doc/libwargame"
    names = [f"{name}=$(prefix)/{folder}" for name, folder in folders.items()]
    chosen = names if (ROOT / "config.mk").exists() else []
    words = [goal, f"B={BUILD}", f"PREFIX={prefix}", "DESTDIR=", *chosen, *settings]
    return run("make", *words, cwd=ROOT, **variables)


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

    def test_the_minimal_example_plays_any_game(self) -> None:
        """Each game of 1776 offers hundreds of actions at once."""
        flags = ["-fsanitize=address", *self.pkg_config("--cflags", "--libs")]
        program = self.build("examples/minimal.c", "checked", *flags)
        for spec in ("travelbattle", "1815", "1776", "1776:campaign"):
            report = run(
                program,
                spec,
                LD_LIBRARY_PATH=str(self.prefix / "lib"),
                ASAN_OPTIONS="detect_leaks=0",
            )
            self.assertRegex(report, r"^\D+ \d+, \D+ \d+$")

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


class Moved(unittest.TestCase):
    """A tree that BusyBox's tools installed, and that was then moved."""

    work: Path
    prefix: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.work = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.work)
        tools = cls.work / "busybox"
        tools.mkdir()
        for name in set(run("busybox", "--list").split()) - {"ar", "make"}:
            (tools / name).symlink_to(shutil.which("busybox") or "")
        first = cls.work / "not/../first & last"
        make("install", first, f"SHELL={tools}/sh", PATH=f"{tools}:{os.environ['PATH']}")
        cls.prefix = (cls.work / "first & last").rename(cls.work / "my prefix")

    def cmake(self, version: str, *options: str) -> Path:
        project = Path(tempfile.mkdtemp(dir=self.work))
        (project / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.16)\nproject(game C)\n"
            f"find_package(wargame {version} CONFIG REQUIRED)\nfind_package(wargame CONFIG)\n"
            f'add_executable(game "{ROOT}/examples/minimal.c")\n'
            "target_link_libraries(game PRIVATE wargame::wargame)\n"
        )
        run("cmake", f"-DCMAKE_PREFIX_PATH={self.prefix}", *options, ".", cwd=project, CC=CC[-1])
        run("cmake", "--build", project)
        return project / "game"

    def test_the_command_runs(self) -> None:
        self.assertIn("antietam", run(self.prefix / "bin/wargame", "list", LD_LIBRARY_PATH=""))

    def test_cmake_finds_either_library(self) -> None:
        shared, static = self.cmake("1.0"), self.cmake("", "-Dwargame_USE_STATIC_LIBS=ON")
        self.assertIn(SONAME, run("readelf", "--dynamic", shared))
        self.assertNotIn(SONAME, run("readelf", "--dynamic", static))
        for program in (shared, static):
            self.assertIn("Union", run(program, LD_LIBRARY_PATH=""))

    def test_cmake_refuses_it_for_a_later_release(self) -> None:
        for version in ("1.99", "2"):
            with self.assertRaisesRegex(AssertionError, "considered but not accepted"):
                self.cmake(version)


class WithoutJansson(unittest.TestCase):
    def test_all_but_the_command_is_made_and_installed(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            for goal in ("all", "install"):
                said = make(goal, Path(folder), "PKG_CONFIG=false")
                self.assertIn("The wargame command was left out: it needs jansson", said)
            files = files_under(Path(folder))
            self.assertLessEqual({"lib/libwargame.so", "lib/pkgconfig/wargame.pc"}, files)
            self.assertNotIn("bin/wargame", files)

    def test_libs_can_stand_in_for_pkg_config(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            make("install", Path(folder), "PKG_CONFIG=false", "LIBS=-ljansson")
            self.assertIn("antietam", run(Path(folder, "bin/wargame"), "list"))


class Readme(unittest.TestCase):
    def test_it_shows_the_minimal_example_as_it_is(self) -> None:
        block = "```c\n" + (ROOT / "examples/minimal.c").read_text() + "```\n"
        shown = block in (ROOT / "README.md").read_text()
        self.assertTrue(shown, "README.md must hold all of examples/minimal.c in a ```c block")
