"""The library as one file, with this machine's compilers. "make check-amalgamation" runs these."""

from __future__ import annotations

import platform
import shutil
import unittest

from product import CC, ROOT, STRICT, declared_functions, run
from projects import AMALGAMATION, REPLAY, SCORES, THREADS, Project, from_manual


class OneFile(Project):
    def test_it_compiles_alone_and_silently_and_plays_the_same_games(self) -> None:
        shutil.copy(AMALGAMATION / "wargame.c", self.folder)
        self.assertEqual(run("sh", "-c", f"{CC[-1]} -c wargame.c 2>&1", cwd=self.folder), "")

        rows = run("readelf", "--wide", "--syms", "wargame.o", cwd=self.folder).splitlines()
        visible = [row.split() for row in rows if " GLOBAL DEFAULT " in row and " UND " not in row]
        self.assertEqual({row[-1] for row in visible}, declared_functions())

        run(*CC, *REPLAY, "wargame.o", "-pthread", "-o", "replay", cwd=self.folder)
        self.assert_replays(self.folder / "replay")
        flags = [f"-I{AMALGAMATION}", "wargame.o", "-pthread"]
        run(*CC, THREADS, *flags, "-o", "threads", cwd=self.folder)
        run(self.folder / "threads")

    def test_clang_finds_nothing_to_warn_of(self) -> None:
        run("clang", "-fsyntax-only", *STRICT, "-Wshadow", AMALGAMATION / "wargame.c")

    @unittest.skipUnless(platform.machine() == "x86_64", "it names an instruction of x86")
    def test_no_compiler_fuses_a_product_and_a_sum_in_its_default_dialect(self) -> None:
        (self.folder / "sum.c").write_text("double sum(double a, double b) { return a * b + 1; }")
        for compiler in ("gcc", "clang"):
            command = [compiler, "-O2", "-mfma", "-S", "-o", "-", self.folder / "sum.c"]
            self.assertIn("vfmadd", run(*command))
            self.assertNotIn("vfmadd", run(*command, "-include", "lib/base/unfused.h"))


class Builds(Project):
    def test_cmake_adds_it_as_a_subdirectory(self) -> None:
        shutil.copytree(AMALGAMATION, self.folder / "wargame")
        out = self.cmake(from_manual("cmake", "add_subdirectory"))
        self.assertRegex(run(out / "game"), SCORES)
        self.assertNotIn("libwargame", run("readelf", "--dynamic", out / "game"))

    def test_the_bundle_of_release_1_0_still_has_every_file(self) -> None:
        run("tools/bundle.sh", self.folder)
        found = {path.relative_to(self.folder) for path in self.folder.glob("lib/**/*.[ch]")}
        texts = {game.parent / "texts.c" for game in ROOT.glob("lib/games/*/scenarios")}
        self.assertEqual({ROOT / path for path in found}, {*ROOT.glob("lib/**/*.[ch]"), *texts})
