"""The bindings declare what the headers do, and the check of that fails on each kind of drift.

The Python package is not here: it is compiled against the headers, and takes all from them.
"""

from __future__ import annotations

import json
import os
import re
import shlex
import sys
import tempfile
import unittest
from pathlib import Path

from shell import BUILD, ROOT, attempt, copy_from_project, run

TOOL = ROOT / "tools/binding_declarations.py"
JS, RUST = "bindings/js/wargame/abi.js", "bindings/rust/src/sys.rs"
CORE, AI = "include/wargame.h", "include/wargame/ai.h"
HEADERS = re.findall(r'"(wargame[\w/]*\.h)"', TOOL.read_text("utf-8"))

# A file, a text in it, what that becomes, and the files that must then be found wrong.
DRIFTS = [
    (CORE, "WG_REFEREE = 3", "WG_REFEREE = 4", {JS, RUST}),
    (CORE, "WG_OK = 0,", "WG_OK = 0, WG_LATE = 99,", {JS, RUST}),
    (CORE, "int32_t wg_game_count(void)", "int32_t wg_game_total(void)", {JS, RUST}),
    (CORE, "wg_game_count(void)", "wg_game_count(int32_t flags)", {JS, RUST}),
    (CORE, "uint64_t wg_state_hash(", "uint32_t wg_state_hash(", {JS, RUST}),
    (CORE, "wg_state_hash(const wg_state", "wg_state_hash(wg_state", {RUST}),
    (CORE, "char rule[20];", "char rule[24];", {JS, RUST}),
    (AI, "int32_t first_game, games;", "int32_t games, first_game;", {JS, RUST}),
    (AI, "int32_t games_played);", "uint64_t games_played);", {RUST}),
    (JS, "WG_CHANCE = -1", "WG_CHANCE = -2", {JS}),
    (RUST, "pub seed: u64", "pub seed: u32", {RUST}),
]


def check_after(name: str, old: str, new: str) -> tuple[int, str]:
    with tempfile.TemporaryDirectory() as folder:
        copy_from_project(["include", "bindings/js/wargame", "bindings/rust/src"], Path(folder))
        path = Path(folder, name)
        path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
        done = attempt(sys.executable, "-B", TOOL, "--check", "--root", folder)
    return done.returncode, done.stderr


def js_declarations() -> dict[str, int | dict[str, int]]:
    script = f"console.log(JSON.stringify(await import('{(ROOT / JS).as_uri()}')))"
    return dict(json.loads(run("node", "--input-type=module", "--eval", script)))


class Drift(unittest.TestCase):
    def test_there_is_none(self) -> None:
        run(sys.executable, "-B", TOOL, "--check")

    def test_each_kind_is_found(self) -> None:
        for name, old, new, wrong in DRIFTS:
            with self.subTest(new):
                status, report = check_after(name, old, new)
                self.assertEqual(status, 1)
                self.assertEqual(set(re.findall(r"^--- (\S+)", report, re.MULTILINE)), wrong)

    def test_c_that_the_bindings_cannot_declare_is_refused(self) -> None:
        for old, new, why in [
            ("char rule[20];", "uint32_t flag : 1;", "'uint32_t flag : 1' is a bit-field"),
            ("char rule[20];", "long rule;", "'long' is a type that the bindings do not have"),
            ("WG_REFEREE = 3", "WG_REFEREE", "'WG_REFEREE' is not a plain number"),
            ("wg_game_count(void)", "wg_game_count(wg_error e)", "'wg_error' is a struct passed"),
        ]:
            with self.subTest(new):
                status, report = check_after(CORE, old, new)
                self.assertEqual(status, 1)
                self.assertRegex(report, rf"wargame\.h:\d+: {why}")

    def test_the_packages_have_the_version_of_the_library(self) -> None:
        version = re.findall(r'define WG_VERSION "(.*)"', (ROOT / CORE).read_text("utf-8"))[0]
        package = json.loads((ROOT / "bindings/js/package.json").read_text("utf-8"))
        self.assertEqual(package["version"], version)
        manifest = (ROOT / "bindings/rust/Cargo.toml").read_text("utf-8")
        self.assertIn(f'\nversion = "{version}"\n', manifest)


class Coverage(unittest.TestCase):
    def test_each_function_since_1_0_is_wrapped(self) -> None:
        new = (ROOT / "lib/libwargame.map").read_text("utf-8").split("WARGAME_1.1")[1]
        declared = set(re.findall(r"pub fn (wg_\w+)", (ROOT / RUST).read_text("utf-8")))
        # Only C and Python can add a variant.
        wanted = declared & set(re.findall(r"wg_\w+", new)) - {"wg_rules_has_callers_variant"}
        self.assertIn("wg_soak_play", wanted)
        for declarations in (ROOT / JS, ROOT / RUST):
            sources = set(declarations.parent.rglob(f"*{declarations.suffix}")) - {declarations}
            code = "".join(path.read_text("utf-8") for path in sources)
            self.assertEqual(wanted - set(re.findall(r"wg_\w+", code)), set(), declarations)


class AgainstTheCompiler(unittest.TestCase):
    """The tool works out values and offsets by itself, so a compiler confirms what it wrote."""

    def test_the_constants_and_layouts_of_webassembly(self) -> None:
        claims = []
        for name, value in js_declarations().items():
            if isinstance(value, int):
                claims.append(f"{name} == {value}")
            else:
                claims.append(f"sizeof({name}) == {value.pop('sizeof')}")
                claims += [f"offsetof({name}, {member}) == {at}" for member, at in value.items()]
        self.assertIn("offsetof(wg_error, status) == 0", claims)

        lines = [f"#include <{header}>" for header in HEADERS]
        lines += [f'_Static_assert({claim}, "");' for claim in claims]
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "claims.c")
            source.write_text("\n".join(lines), "utf-8")
            run(*shlex.split(os.environ["WASM_CC"]), "-Iinclude", "-fsyntax-only", source)

    def test_no_function_or_constant_is_missed(self) -> None:
        paths = [f"include/{header}" for header in HEADERS]
        code = run(*shlex.split(os.environ["WASM_CC"]), "-Iinclude", "-E", *paths)
        names = set(re.findall(r"\b(?:wg|WG)_\w+", code))
        self.assertIn("wg_match_play", names)
        self.assertEqual(
            set(re.findall(r"\b(?:wg|WG)_\w+", (ROOT / RUST).read_text("utf-8"))), names
        )

    def test_the_module_exports_every_function_with_its_arguments(self) -> None:
        script = f"""
            const {{ Runtime }} = await import('{(BUILD / "js/runtime.js").as_uri()}');
            const {{ readFileSync }} = await import('node:fs');
            const bytes = readFileSync({json.dumps(str(BUILD / "js/wargame.wasm"))});
            const {{ c }} = await Runtime.start(await WebAssembly.compile(bytes));
            for (const name in c) console.log(name, c[name].length);
        """
        exported = run("node", "--input-type=module", "--eval", script).splitlines()
        declared = re.findall(r"@property \{\((.*)\) =>.*\} (\w+)", (ROOT / JS).read_text("utf-8"))
        self.assertIn(("", "wg_version"), declared)
        for parameters, name in declared:
            self.assertIn(f"{name} {parameters.count(':')}", exported)
