"""Warnings about a scenario, and the other ways to type a cell."""

from harness import CommandTest

SLIPS = """\
wargame scenario 1
game battle-cry
card bombard 20
include antietam
kind calvary arm cavalry dice 4
"""


class WarningsTest(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("slips.txt", SLIPS)

    def test_every_command_prints_each_warning_once(self) -> None:
        for command in (
            ["check", "slips.txt"],
            ["show", "slips.txt"],
            ["show", "battle-cry+facing=off", "--scenario", "slips.txt"],
            ["match", "--scenario", "slips.txt", "--games", "2", "--bots", "random,random"],
            ["balance", "slips.txt", "--games", "4", "--variant", "mulligan"],
        ):
            lines = self.call(*command).stderr.splitlines()
            places = [line.partition(" warning: ")[0] for line in lines if " warning: " in line]
            self.assertEqual(places, ["slips.txt:3:1:", "slips.txt:5:6:"], command)

    def test_strict_fails_on_a_warning_and_goes_on(self) -> None:
        result = self.call("check", "--strict", "slips.txt", "duel.txt", status=1)
        self.assertEqual(result.stdout.count("a valid scenario"), 2)
        self.assertEqual(self.call("check", "--strict", "duel.txt").stderr, "")

    def test_json_lists_the_warnings(self) -> None:
        first, second = self.json("check", "slips.txt")["warnings"]
        self.assertEqual((first["line"], second["line"], second["column"]), (3, 5, 6))
        self.assertIn('did you mean "cavalry"?', second["message"])
        self.assertEqual(self.json("check", "duel.txt")["warnings"], [])

    def test_a_hex_may_be_given_by_row_and_place(self) -> None:
        self.assertEqual(
            self.output("show", "battle-cry:seven-days", "--centre", "r4h20"),
            self.output("show", "battle-cry:seven-days", "--centre", "38,4"),
        )
