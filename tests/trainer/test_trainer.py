"""The trainer, run as `make train-bots` runs it."""

import os
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

TRAINER = os.environ["TRAINER"]
RECIPES = sorted(Path("tools/trainer/recipes").glob("*.txt"))
SMALL = ["--games=8", "--batch=512", "--minibatch=128", "--test-games=0", "--reports=2"]


def run(*arguments):
    return subprocess.run([TRAINER, *map(str, arguments)], capture_output=True, text=True)


class TrainerTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.out = Path(folder.name, "weights.bin")
        self.checkpoint = Path(folder.name, "checkpoint")

    def train(self, *arguments):
        done = run("--out", self.out, "--checkpoint", self.checkpoint, *arguments)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def test_a_seed_gives_the_same_weights(self):
        weights = []
        for seed in (1, 1, 2):
            self.train(*SMALL, "--decisions=1024", "--seed", seed, "battle-cry:generated+mulder")
            weights.append(self.out.read_bytes())
        self.assertEqual(weights[0], weights[1])
        self.assertNotEqual(weights[0], weights[2])

    def test_the_value_comes_to_beat_its_guess(self):
        report = self.train(*SMALL, "--decisions=12000", "battle-cry")
        learned, guessed = re.findall(r"off by ([\d.]+), its guess by ([\d.]+)", report)[-1]
        self.assertLess(float(learned), 0.9 * float(guessed))

    def test_a_run_resumes_where_it_stopped(self):
        self.train(*SMALL, "--decisions=1024", "battle-cry")
        finished = self.out.read_bytes()
        self.out.unlink()
        self.assertEqual(self.train(*SMALL, "--decisions=1024", "--resume", "battle-cry"), "")
        self.assertEqual(self.out.read_bytes(), finished)
        report = self.train(*SMALL, "--decisions=2048", "--resume", "battle-cry")
        self.assertEqual(re.findall(r"(\d+) decisions;", report), ["2048"])

    def test_every_game_has_a_recipe_that_runs(self):
        games = sorted(path.name for path in Path("lib/games").iterdir() if path.is_dir())
        self.assertEqual([recipe.stem for recipe in RECIPES], games)
        for recipe in RECIPES:
            with self.subTest(recipe.stem):
                words = shlex.split(recipe.read_text(), comments=True)
                self.assertIn("100%", self.train(*words, *SMALL, "--seconds=0", "--decisions=1"))

    def test_bad_input_names_its_cause(self):
        self.checkpoint.write_text("no checkpoint")
        for arguments, cause in [
            (["battle-cry"], "--seconds or --decisions"),
            (["--seconds=1"], "specs"),
            (["--seconds=soon", "battle-cry"], '--seconds is from 0 to 1e+09, not "soon"'),
            (["--seconds=1", "--lambda=nan", "battle-cry"], "--lambda"),
            (["--seconds=1", "battle-cry@0"], "the weight of battle-cry"),
            (["--seconds=1", "battle-cry", "1815"], "different games"),
            (["--seconds=1", "--test=1815", "battle-cry"], "different games"),
            (["--seconds=1", "1815:generated"], "1815"),
            (["--seconds=1", "--from", self.checkpoint, "battle-cry"], "is not a checkpoint"),
            (["--seconds=1", "--out", self.out / "x", "battle-cry"], "cannot write"),
        ]:
            with self.subTest(arguments):
                done = run(*arguments)
                self.assertEqual(done.returncode, 1)
                self.assertIn(cause, done.stderr)
