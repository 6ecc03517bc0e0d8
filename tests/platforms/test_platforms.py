"""Other systems, and other ways to take the library. "make check-platforms" runs these."""

from __future__ import annotations

import json
import os
import re
import shutil
from pathlib import Path

from product import BUILD, ROOT, STRICT, declared_functions, run
from projects import AMALGAMATION, MINIMAL, REPLAY, SCORES, THREADS, Project, from_manual

SOURCE = AMALGAMATION / "wargame.c"
ZIG = os.environ["ZIG"].split()
WINE = os.environ["WINE"]
MINGW = "x86_64-w64-mingw32"
FOR_WINDOWS = ["-DCMAKE_SYSTEM_NAME=Windows", f"-DCMAKE_C_COMPILER={MINGW}-gcc"]


def install(folder: Path, *settings: str) -> Path:
    """Builds from the one file, to save time. Gives the tree, after moving it."""
    work = folder.parent / "objects"
    one_file = [f"AMALGAMATION={AMALGAMATION}", f"LIB_OBJ={work}/amalgamation.o"]
    places = [f"B={work}", "PREFIX=/opt/wargame", f"DESTDIR={folder}/stage"]
    run("make", "all", "install", "CFLAGS=-O0 -Werror", *one_file, *places, *settings)
    return (folder / "stage/opt/wargame").rename(folder / "moved")


class Linux(Project):
    def test_cmake_fetches_the_tarball_and_builds_a_shared_library(self) -> None:
        run("make", "dist", f"B={BUILD}")
        tarball = max(ROOT.glob("libwargame-*.tar.gz"), key=os.path.getmtime)
        lines = re.sub(r"URL \S+", f"URL {tarball}", from_manual("cmake", "FetchContent"))
        out = self.cmake(lines, "-DBUILD_SHARED_LIBS=ON")
        self.assertRegex(run(out / "game"), SCORES)
        (library,) = out.rglob("libwargame.so.1")
        exports = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", library)
        self.assertEqual(set(exports.split()), declared_functions())

    def test_cmake_alone_installs_a_package(self) -> None:
        run("cmake", "-G", "Ninja", "-S", AMALGAMATION, "-B", "alone", cwd=self.folder)
        run("cmake", "--build", "alone", cwd=self.folder)
        run("cmake", "--install", "alone", "--prefix", "first", cwd=self.folder)
        moved = (self.folder / "first").rename(self.folder / "moved")
        out = self.cmake(from_manual("cmake", "find_package"), f"-DCMAKE_PREFIX_PATH={moved}")
        self.assertRegex(run(out / "game"), SCORES)

    def test_meson_takes_it_as_a_subproject(self) -> None:
        self.assertRegex(run(self.meson() / "game"), SCORES)

    def test_gcc_optimises_it_without_a_warning_or_a_change(self) -> None:
        """Some warnings come only once functions of different files are put in line."""
        run("gcc", "-O2", *STRICT, "-c", SOURCE, cwd=self.folder)
        run("gcc", *REPLAY, "wargame.o", "-pthread", "-o", "replay", cwd=self.folder)
        self.assert_replays(self.folder / "replay")

    def test_musl_plays_the_same_games(self) -> None:
        compiler = [*ZIG, "cc", "-target", "x86_64-linux-musl", "-O0", "-g0", "-fno-sanitize=all"]
        run(*compiler, *STRICT, "-std=c23", "-c", SOURCE, "-o", "wargame.o", cwd=self.folder)
        run(*compiler, *REPLAY, "wargame.o", "-o", "replay", cwd=self.folder)
        run(*compiler, f"-I{AMALGAMATION}", THREADS, "wargame.o", "-o", "threads", cwd=self.folder)
        self.assert_replays(self.folder / "replay")
        run(self.folder / "threads")

    def test_c_sharp_plays_and_reports_an_error(self) -> None:
        program = self.folder / "Minimal.exe"
        run("mcs", "-warnaserror", f"-out:{program}", "examples/csharp/Minimal.cs")
        settings = {"LD_LIBRARY_PATH": str(ROOT / BUILD), "LC_ALL": "C.UTF-8"}
        for spec in ("battle-cry", "1776"):
            scores, view = run("mono", program, spec, cwd=ROOT, **settings).splitlines()
            self.assertEqual([int(n) for n in scores.split(" to ")], json.loads(view)["score"])
        with self.assertRaisesRegex(AssertionError, '(?s)gave 1:.*"chess"'):
            run("mono", program, "chess", cwd=ROOT, **settings)


class MacOs(Project):
    """Nothing here can run these."""

    def test_an_install_for_arm_has_the_right_names_and_exports(self) -> None:
        # The command is linked without jansson, of which this machine has only the headers.
        headers = self.folder.parent / "jansson"
        headers.mkdir()
        for name in ("jansson.h", "jansson_config.h"):
            shutil.copy(f"/usr/include/{name}", headers)
        compiler = " ".join([*ZIG, "cc", "-target", "aarch64-macos", "-g0", "-fno-sanitize=all"])
        tools = [f"CC={compiler}", f"AR={' '.join(ZIG)} ar", "PKG_CONFIG=true"]
        tree = install(
            self.folder, *tools, f"CPPFLAGS=-I{headers}", "LIBS=-Wl,-undefined,dynamic_lookup"
        )

        library, name = tree / "lib/libwargame.dylib", "@rpath/libwargame.1.dylib"
        self.assertIn(name, run("llvm-objdump", "--macho", "--dylib-id", library))
        exports = run("llvm-objdump", "--macho", "--exports-trie", library)
        self.assertEqual(set(re.findall(r"0x\w+ +_([a-z]\w+)", exports)), declared_functions())
        for user in (tree / "bin/wargame", self.folder.parent / "objects/fog.so"):
            self.assertIn(name, run("llvm-objdump", "--macho", "--dylibs-used", user))
        run_paths = run("llvm-objdump", "--macho", "--rpaths", tree / "bin/wargame")
        self.assertIn("@loader_path/../lib", run_paths.split())

    def test_a_program_for_intel_links(self) -> None:
        compiler = [*ZIG, "cc", "-target", "x86_64-macos", "-O0", "-g0", "-fno-sanitize=all"]
        run(*compiler, *STRICT, f"-I{AMALGAMATION}", MINIMAL, SOURCE, "-o", self.folder / "game")


class Windows(Project):
    def wine(self, program: Path, dlls: Path | str = "") -> str:
        return run(WINE, program, WINEPATH=str(dlls))

    def assert_exports_the_api(self, dll: Path) -> None:
        listing = run(f"{MINGW}-objdump", "-p", dll)
        exports = re.findall(r"^\t\[ *\d+\] (\w+)$", listing, re.MULTILINE)
        self.assertEqual(set(exports), declared_functions())

    def assert_works(self, *library: str | Path, dlls: Path | str = "") -> None:
        compiler = [f"{MINGW}-gcc", f"-I{AMALGAMATION}", "-static-libgcc"]
        run(*compiler, THREADS, *library, "-o", "threads.exe", cwd=self.folder)
        self.wine(self.folder / "threads.exe", dlls)

    def test_cmake_finds_an_install_by_mingw(self) -> None:
        tree = install(self.folder, f"CC={MINGW}-gcc", f"AR={MINGW}-ar")
        self.assert_works(f"-L{tree}/lib", "-lwargame", dlls=tree / "bin")
        lines = from_manual("cmake", "find_package")
        options = [*FOR_WINDOWS, f"-DCMAKE_PREFIX_PATH={tree}"]
        shared = self.cmake(lines, *options) / "game.exe"
        static = self.cmake(lines, *options, "-Dwargame_USE_STATIC_LIBS=ON", out="static")
        self.assertIn("wargame.dll", run(f"{MINGW}-objdump", "-p", shared))
        self.assertRegex(self.wine(shared, tree / "bin"), SCORES)
        self.assertRegex(self.wine(static / "game.exe"), SCORES)

    def test_cmake_builds_a_dll(self) -> None:
        shutil.copytree(AMALGAMATION, self.folder / "wargame")
        lines = from_manual("cmake", "add_subdirectory")
        out = self.cmake(lines, *FOR_WINDOWS, "-DBUILD_SHARED_LIBS=ON")
        self.assert_exports_the_api(out / "wargame/wargame.dll")
        self.assertRegex(self.wine(out / "game.exe", out / "wargame"), SCORES)

    def test_meson_builds_a_dll(self) -> None:
        (self.folder / "cross.ini").write_text(
            f"[binaries]\nc = '{MINGW}-gcc'\nar = '{MINGW}-ar'\nstrip = '{MINGW}-strip'\n"
            "[host_machine]\nsystem = 'windows'\nendian = 'little'\n"
            "cpu_family = 'x86_64'\ncpu = 'x86_64'\n"
        )
        out = self.meson("--cross-file=cross.ini")
        (dll,) = out.rglob("*.dll")
        self.assert_exports_the_api(dll)
        self.assertRegex(self.wine(out / "game.exe", dll.parent), SCORES)

    def test_the_code_for_msvc_plays_the_same_games(self) -> None:
        """Clang stands in for MSVC, with Wine's headers. It then does not define __GNUC__."""
        own = run("clang", "-print-resource-dir").strip()
        folders = ["/usr/include/wine/wine/msvcrt", "/usr/include/wine/wine/windows"]
        headers = [f"-isystem{folder}" for folder in (f"{own}/include", *folders)]
        compiler = ["clang", "--target=x86_64-pc-windows-msvc", "-nostdinc", *headers]
        compiler += ["-U__clang__", "-std=c11", *STRICT, "-Wno-unknown-pragmas"]
        run(*compiler, "-c", SOURCE, "-o", "wargame.obj", cwd=self.folder)

        # MinGW's linker and libraries stand in for Microsoft's.
        runtime = ["-Wl,--defsym=__chkstk=___chkstk_ms,-u,___chkstk_ms", "-lmsvcrt", "-lucrtbase"]
        self.assert_works("wargame.obj", *runtime)
        run(f"{MINGW}-gcc", *REPLAY, "wargame.obj", *runtime, "-o", "replay.exe", cwd=self.folder)
        self.assert_replays(WINE, self.folder / "replay.exe")

    def test_the_crate_gives_msvc_its_own_flags(self) -> None:
        compiler = self.folder.parent / "cl"
        compiler.write_text('#!/bin/sh\necho "$@" >> "$0.log"\nexit 1\n')
        compiler.chmod(0o755)
        check = [os.environ["CARGO"], "check", "--manifest-path", "bindings/rust/Cargo.toml"]
        with self.assertRaisesRegex(AssertionError, "failed to run custom build command"):
            run(*check, cwd=ROOT, CC=str(compiler), CARGO_TARGET_DIR=str(self.folder))
        flags = compiler.with_suffix(".log").read_text().splitlines()[-1].split()
        self.assertLessEqual({"/std:c11", "/utf-8"}, set(flags))
        self.assertNotIn("-std=c11", flags)
