"""Odds where both players pick a card in secret."""

import re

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

    def test_grid_gives_each_pair_of_cards_its_worth(self) -> None:
        self.write("battle.txt", BATTLE)
        text = self.output("odds", "battle.txt", "attack Saratoga")
        self.assertLessEqual(len(text.splitlines()), 40)
        self.assertIn("Supposing: Attack with supply.", text)
        self.assertRegex(text, r"\n +fa +rif +el +er +rl +rr +sad +w\n")
        rows = re.findall(r"^  [a-z-]+((?: +[+-]\d\.\d){8})$", text, re.MULTILINE)
        picks = self.json("odds", "battle.txt", "attack Saratoga")["summary"]["picks"]
        losses = [[side["expected-loss"]["value"] for side in pick["sides"]] for pick in picks]
        self.assertEqual(len(rows), 8)
        for cell, (british, american) in zip(" ".join(rows).split(), losses):
            self.assertAlmostEqual(float(cell), american - british, delta=0.051)

        # The loss falls on the side that attacks at poor odds with the worst card.
        self.assertLess(float(rows[0].split()[6]), 0)
