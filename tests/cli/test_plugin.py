"""Variants from shared objects."""

import os
import shlex
import subprocess

from harness import ROOT, CommandTest


class PluginTest(CommandTest):
    def compile(self, name: str, *flags: str) -> None:
        compiler = shlex.split(os.environ.get("CC", "cc"))
        source = [f"-I{ROOT}/include", f"{ROOT}/tests/cli/plugin.c"]
        command = [*compiler, "-shared", "-fPIC", *flags, *source, "-o", name]
        subprocess.run(command, cwd=self.directory, check=True)

    def setUp(self) -> None:
        super().setUp()
        self.compile("band.so")

    def test_list_shows_each_variant(self) -> None:
        variants = self.json("--plugin", "band.so", "list", "battle-cry")["games"][0]["variants"]
        values = {item["name"]: item["values"] for item in variants}
        self.assertEqual((values["drums"], values["fifes"]), ([], ["high", "low"]))
        self.assertIn("Drums? beat.", self.output("list", "battle-cry", "--plugin", "band.so"))

    def test_saved_game_needs_its_plugin(self) -> None:
        self.call("show", "battle-cry+fifes=low", "--save", "game.txt", "--plugin", "band.so")
        self.assertIn("+fifes=low", self.output("check", "game.txt", "--plugin", "band.so"))
        self.assertIn("fifes", self.error("check", "game.txt"))

    def test_faults_name_the_file(self) -> None:
        self.compile("other.so", "-Dwg_plugin_variant=something_else")
        self.assertIn("other.so is not a plug-in", self.error("list", "--plugin", "other.so"))
        self.assertIn("gone.so", self.error("list", "--plugin", "gone.so"))
        twice = self.error("list", "--plugin", "band.so", "--plugin", "band.so")
        self.assertRegex(twice, "^band.so: .*drums")
