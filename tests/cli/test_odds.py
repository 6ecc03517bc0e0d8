"""The odds command."""

import re
from fractions import Fraction
from typing import Any

from harness import DUEL, CommandTest

LEAD_UP = "play probe-centre; order 13,5; done; done"
ATTACK = f"{LEAD_UP}; battle 13,5"


def chance(result: dict[str, Any]) -> Fraction:
    return Fraction(int(result["numerator"]), int(result["denominator"]))


class OddsTest(CommandTest):
    def test_chances_are_those_of_the_dice(self) -> None:
        # Four dice less one for woods. Three faces in six hit infantry, and one hit wins.
        (table,) = self.json("odds", "duel.txt", ATTACK)["tables"]
        self.assertEqual([modifier["value"] for modifier in table["modifiers"]], [4, -1])
        self.assertEqual(sum(map(chance, table["results"])), 1)
        wins = [result for result in table["results"] if result["player"] == -2]
        self.assertEqual(sum(map(chance, wins)), 1 - Fraction(1, 2) ** 3)

    def test_table_has_rules_fractions_and_percentages(self) -> None:
        self.write("duel.txt", DUEL.replace(" figures 1", ""))
        text = self.output("odds", "duel.txt", ATTACK)
        self.assertRegex(text, r"\+4 .*\[BC-\d+\]\n +-1 woods \[BC-\d+\]")
        self.assertEqual(text.count("woods"), 1)
        self.assertRegex(text, r"1/8 +12\.50% +Hits on [^%]*: 3\.")
        self.assertRegex(text, r"1/216 +0\.46% .*flag flag flag")
        rows = [Fraction(row) for row in re.findall(r"(\d+/\d+) +[\d.]+%", text)]
        self.assertEqual((sum(rows), rows), (1, sorted(rows, reverse=True)))

    def test_forced_choice_may_be_given_or_left_out(self) -> None:
        tables = self.json("odds", "duel.txt", ATTACK)["tables"]
        for actions in (f"{ATTACK}; target 12,4", " PROBE-CENTRE;2 ;;done\r\ndone;\t13,5;"):
            self.assertEqual(self.json("odds", "duel.txt", actions)["tables"], tables)

    def test_records_and_positions(self) -> None:
        odds = self.json("odds", "duel.txt", ATTACK)
        self.call("play", "duel.txt", "--save", "game.txt", typed=LEAD_UP.replace(";", "\n"))
        self.call("show", "game.txt", "--save", "position.txt")
        self.assertEqual(self.json("odds", "game.txt", "battle", "13,5"), odds)
        self.assertEqual(self.json("odds", "position.txt", "battle 13,5"), odds)
        self.assertEqual(self.json("odds", "game.txt", ATTACK, "--at", "0"), odds)

    def test_refusal_names_the_action_and_the_rule(self) -> None:
        for actions, cause in {
            "probe-centre; order 12,4; done": r"'order 12,4': .*\[BC-\d+\]",
            f"{ATTACK}; target 0,0": r"'target 0,0': .*\[BC-\d+\]",
            "xyzzy": "xyzzy",
            ";": "give an action",
        }.items():
            self.assertRegex(self.error("odds", "duel.txt", actions), cause)
