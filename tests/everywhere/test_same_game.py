"""The same seeds and actions give the same game through C, Python, Rust and WebAssembly."""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

import wargame
from shell import BUILD, ROOT, copy_from_project, run

HERE = Path(__file__).parent
CARGO = os.environ.get("CARGO", "cargo")

# A double cannot hold the second seed of each game, and it does not fit a signed integer.
GAMES = [
    ("battle-cry", 1862),
    ("battle-cry:gettysburg+facing", 2**64 - 1),
    ("travelbattle", 0),
    ("travelbattle:ridge-line", 2**63 + 1),
    ("1815", 1815),
    ("1815:ligny", 2**63 + 2**32 + 1),
    ("1776", 1776),
    ("1776:yorktown", 2**64 - 2**32 + 1),
]

MANIFEST = """\
[package]
name = "{name}"
version = "0.0.0"
edition = "2021"

[dependencies]
wargame = {{ git = "{url}", default-features = {bundled} }}
"""


def commit_crate() -> Path:
    """Makes a repository of the files as they stand, which need not be committed or in git."""
    repository = BUILD / "rust-repository"
    shutil.rmtree(repository, ignore_errors=True)
    copy_from_project(["include", "lib", "docs/rules", "bindings/rust"], repository)
    shutil.copy(ROOT / "LICENSE", repository)

    # The same files give the same commit, which cargo then need not compile again.
    stamp = {"NAME": "test", "EMAIL": "test@example.invalid", "DATE": "1000000000 +0000"}
    settings = {f"GIT_{who}_{key}": stamp[key] for who in ("AUTHOR", "COMMITTER") for key in stamp}
    for words in (["init"], ["add", "."], ["commit", "--message", "Test"]):
        run("git", *words, cwd=repository, GIT_CONFIG_GLOBAL=os.devnull, **settings)
    return repository


def build_rust(name: str, bundled: bool) -> Path:
    """Builds the trace as a project outside the checkout that takes the crate from git."""
    url = commit_crate().as_uri()
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder)
        manifest = MANIFEST.format(name=name, url=url, bundled=str(bundled).lower())
        (project / "Cargo.toml").write_text(manifest, encoding="utf-8")
        (project / "src").mkdir()
        shutil.copy(ROOT / "bindings/rust/examples/trace.rs", project / "src/main.rs")
        run(CARGO, "build", cwd=project, CARGO_TARGET_DIR=str(BUILD / "rust"))
    return BUILD / "rust/debug" / name


def actions_of(trace: list[str]) -> list[str]:
    return [line.split()[1] for line in trace if line.startswith("step ") and line[5].isdigit()]


class SameGame(unittest.TestCase):
    traces: dict[tuple[str, int], list[str]]

    @classmethod
    def setUpClass(cls) -> None:
        cls.traces = {
            (spec, seed): run(BUILD / "trace", spec, str(seed)).splitlines() for spec, seed in GAMES
        }

    def assert_plays_as_c(self, *program: str | Path) -> None:
        for (spec, seed), expected in self.traces.items():
            found = run(*program, spec, str(seed), *actions_of(expected)).splitlines()
            for number, lines in enumerate(zip([*found, "the end"], [*expected, "the end"]), 1):
                self.assertEqual(*lines, f"{spec}, seed {seed}, line {number}")

    def test_every_game_is_played_at_length(self) -> None:
        games = {folder.name for folder in (ROOT / "lib/games").iterdir() if folder.is_dir()}
        self.assertEqual({spec.partition(":")[0] for spec, _ in GAMES}, games)
        for game, trace in self.traces.items():
            self.assertGreater(len(actions_of(trace)), 100, game)

    def test_c_given_its_own_actions(self) -> None:
        self.assert_plays_as_c(BUILD / "trace")

    def test_python(self) -> None:
        self.assert_plays_as_c(sys.executable, HERE / "print_trace.py")

    def test_webassembly(self) -> None:
        self.assert_plays_as_c("node", HERE / "trace.mjs", BUILD / "js/index.js")

    def test_webassembly_draws_the_same_bytes(self) -> None:
        script = """
            const wg = await (await import(process.argv[1])).load();
            process.stdout.write(wg.rules(process.argv[2]).newState(1).draw(0, { width: 900 }));
        """
        module = (BUILD / "js/index.js").as_uri()
        for game in wargame.games():
            picture = run("node", "--input-type=module", "--eval", script, module, game)
            self.assertTrue(picture == wargame.Rules(game).new_state(1).draw(0, width=900), game)

    def test_rust_with_the_bundled_source(self) -> None:
        program = build_rust("trace-bundled", bundled=True)
        self.assertNotIn("libwargame", run("readelf", "--dynamic", program))
        self.assert_plays_as_c(program)

    def test_rust_through_pkg_config(self) -> None:
        program = build_rust("trace-linked", bundled=False)
        self.assertIn("libwargame.so", run("readelf", "--dynamic", program))
        self.assert_plays_as_c(program)

    def test_one_wrong_hash_is_noticed(self) -> None:
        with self.assertRaisesRegex(AssertionError, "battle-cry, seed 1862, line 50"):
            self.assert_plays_as_c("sh", "-c", '"$0" "$@" | sed "50s/.$/x/"', BUILD / "trace")


class Vendoring(unittest.TestCase):
    def test_the_crate_carries_the_library(self) -> None:
        files = run(CARGO, "package", "--list", cwd=commit_crate() / "bindings/rust").split()
        wanted = {"LICENSE", "bundled/include/wargame.h", "bundled/rules/1776.md"}
        wanted |= {f"bundled/{path.relative_to(ROOT)}" for path in (ROOT / "lib").rglob("*.[ch]")}
        self.assertLessEqual(wanted, set(files))
