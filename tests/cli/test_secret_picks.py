"""Odds where both players pick a card in secret."""

import re
from fractions import Fraction

from harness import CommandTest

BATTLE = """\
wargame position 1
rules 1776:saratoga
date 1777-09
phase combat british
unit british Saratoga 7 br 1 art 1 sup
unit american Saratoga 6 ca 3 rm 1 sup entrenched
"""


class SecretPicksTest(CommandTest):
    def test_supply_is_drawn_unless_it_is_declined(self) -> None:
        self.write("battle.txt", BATTLE)
        odds = self.json("odds", "battle.txt", "attack Saratoga")
        self.assertEqual((odds["action"], len(odds["tables"])), ("draw supply", 64))
        self.assertEqual(self.json("odds", "battle.txt", "attack Saratoga; draw supply"), odds)
        unsupplied = self.json("odds", "battle.txt", "attack Saratoga; no supply")
        self.assertNotEqual(unsupplied["tables"], odds["tables"])

    def test_grid_leads_each_pair_of_cards_to_its_table(self) -> None:
        self.call("play", "1776", "--players", "random,random", "--seed", "6", "--save", "game.txt")
        actions = self.actions("game.txt")
        at = next(at for at, action in enumerate(actions) if action.startswith("play ")) - 1
        odds = ("odds", "game.txt", "--at", str(at), actions[at])
        grid, *printed = re.split(r"\nTable \d+\n", self.output(*odds))
        rows = re.findall(r"^  play [a-z-]+((?: +\d+){8})$", grid, re.MULTILINE)
        numbers = [int(number) for row in rows for number in row.split()]
        self.assertEqual(len(numbers), 64)
        # The cards add from -3 to 3 to the die, or break the battle off.
        self.assertLessEqual(len(printed), 8)

        for number, table in zip(numbers, self.json(*odds)["tables"]):
            text = printed[number - 1]
            self.assertEqual(
                [int(value) for value in re.findall(r"^ +([+-]\d+) .*\]$", text, re.MULTILINE)],
                [modifier["value"] for modifier in table["modifiers"]],
            )
            self.assertCountEqual(
                map(Fraction, re.findall(r"(\d+/\d+) +[\d.]+%", text)),
                [Fraction(f"{one['numerator']}/{one['denominator']}") for one in table["results"]],
            )
