"""The soak command."""

import json
import os
import shlex
import subprocess

from harness import ROOT, CommandTest


class SoakTest(CommandTest):
    def compile(self) -> None:
        compiler = shlex.split(os.environ.get("CC", "cc"))
        flags = ["-shared", "-fPIC", "-Dflawed_variant=wg_plugin_variant", f"-I{ROOT}/include"]
        command = [*compiler, *flags, f"{ROOT}/tests/ai/flawed.c", "-o", "it's flawed.so"]
        subprocess.run(command, cwd=self.directory, check=True)

    def soak(self, flaw: str, *options: str) -> tuple[str, ...]:
        return ("soak", f"battle-cry+x-ambush={flaw}", *options, "--plugin", "it's flawed.so")

    def test_sound_rules_pass(self) -> None:
        said = self.output("soak", "duel.txt", "--games", "3", "--seed", "7")
        self.assertRegex(said, r"^battle-cry:duel: no fault in 3 games from seed 7, with \d+ steps")
        # Nobody can take six flags in one turn.
        report = self.json("soak", "battle-cry+turn-cap=1")
        self.assertEqual((report["games"], report["cut_short"], report["failure"]), (8, 8, None))

    def test_a_variant_that_no_event_cites_is_warned_of(self) -> None:
        # No gun can be reached in one turn.
        words = ("soak", "battle-cry+capturing-the-guns+turn-cap=1", "--games", "1")
        self.assertIn("capturing-the-guns: warning: no event cited", self.output(*words))
        self.assertEqual(self.json(*words)["cited"], {"capturing-the-guns": 0})

    def test_events_are_counted_by_variant(self) -> None:
        words = ("soak", "travelbattle+skirmishers+turn-cap=20", "--games", "2")
        events = self.json(*words)["cited"]["skirmishers"]
        self.assertIn(f"skirmishers: cited in {events} events.", self.output(*words))

    def test_each_flaw_breaks_its_promise(self) -> None:
        self.compile()
        self.call(*self.soak("sound", "--games", "1"))
        for flaw, promise in [
            ("shown", "secrecy"),
            ("told", "secrecy"),
            ("asked-if-held", "secrecy"),
            ("counter", "repeating"),
            ("stuck", "progress"),
            ("endless", "ending"),
        ]:
            with self.subTest(flaw):
                self.assertRegex(
                    self.error(*self.soak(flaw)),
                    rf"x-ambush={flaw}: seed \d+, step \d+: the promise of {promise} is broken",
                )

    def test_the_printed_command_repeats_the_failure(self) -> None:
        self.compile()
        said = self.error(*self.soak("shown", "--seed", "40", "--scenario", "duel.txt"))
        self.assertRegex(said, r"first at info\[\d+\]\.value")
        words = shlex.split(said.split("To repeat that game: wargame ")[1])
        self.assertEqual(self.error(*words), said)

    def test_failure_as_json(self) -> None:
        self.compile()
        result = self.call(*self.soak("unsound", "--seed", "2", "--json"), status=1)
        # With sampled chance, the first action is the card that sets the note.
        failure = json.loads(result.stdout)["failure"]
        self.assertEqual(
            [failure[key] for key in ("seed", "step", "promise")], ["2", 0, "invariants"]
        )
        self.assertIn("the note is set", failure["detail"])

    def test_bad_input(self) -> None:
        self.assertIn("x-ambush", self.error("soak", "battle-cry+x-ambush"))
        self.assertIn("--games", self.error("soak", "battle-cry", "--games", "0", status=2))
