"""The odds command."""

import re
from fractions import Fraction
from typing import Any

from harness import DUEL, CommandTest

LEAD_UP = "play probe-centre; order 13,5; done; done"
ATTACK = f"{LEAD_UP}; battle 13,5"
THREE_A_SIDE = "wargame scenario 1\ngame travelbattle\nphase move\n" + "".join(
    f"unit red line {column}5\nunit blue line {column}6\n" for column in "cde"
)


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
        # Three dice: three faces in six hit, and two do nothing.
        self.assertRegex(text, r"12\.5% +Confederate: 3 figures lost\. +1/8\n")
        self.assertRegex(text, r"wins +96\.3% +0\.0%\n")
        self.assertRegex(text, r"expected loss, figures +0\.00 +1\.50\n")
        rows = [Fraction(row) for row in re.findall(r"%.* (\d+/\d+)$", text, re.MULTILINE)]
        self.assertEqual((sum(rows), rows), (1, sorted(rows, reverse=True)))

    def test_fight_too_large_to_list_has_a_summary(self) -> None:
        self.write("fight.txt", THREE_A_SIDE)
        odds = self.json("odds", "fight.txt", "done")
        self.assertEqual(list(odds), ["action", "summary"])
        # The best of three dice is 1 to 6 in so many ways, and the rest of the fights are shared.
        ties = Fraction(sum(ways**2 for ways in (1, 7, 19, 37, 61, 91)), 6**6)
        self.assertEqual(chance(odds["summary"]["sides"][0]["wins"]), (1 - ties) / 2)
        self.assertRegex(self.output("odds", "fight.txt", "done"), r"wins +35\.2% +35\.2%\n")

    def test_many_outcomes_fit_forty_lines_and_an_estimate_says_so(self) -> None:
        dice = "kind infantry figures 12 dice 16\nface star nothing\n"
        dice += "die battle infantry cavalry artillery sabers flag star\n"
        self.write("duel.txt", DUEL.replace(" figures 1", "") + dice)
        text = self.output("odds", "duel.txt", ATTACK)
        self.assertLessEqual(len(text.splitlines()), 40)
        self.assertRegex(text, r"an\s+estimate\s+from\s+\d+\s+trials")
        self.assertNotRegex(text, r"\d/\d")
        self.assertNotEqual(self.output("odds", "duel.txt", ATTACK, "--seed", "2"), text)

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
