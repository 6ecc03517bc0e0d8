"""The balance command."""

import csv
import math
from typing import Any
from xml.etree import ElementTree

from harness import DUEL, CommandTest

STUDY = ("balance", "battle-cry", "--games", "20", "--variant", "facing", "--variant", "turn-cap=1")


class BalanceTest(CommandTest):
    def variants(self, *arguments: str) -> dict[str, Any]:
        rows = self.json("balance", *arguments, "--games", "4")["rows"]
        return {row["variant"]: row for row in rows}

    def test_result_depends_on_the_seed_and_not_on_threads(self) -> None:
        study = self.json(*STUDY, "--threads", "1")
        self.assertEqual(self.json(*STUDY, "--threads", "5"), study)
        self.assertNotEqual(self.json(*STUDY, "--seed", "2")["rows"], study["rows"])

    def test_seeds_are_paired(self) -> None:
        # No game comes near this cap, so each is the same as its pair.
        row = self.variants("battle-cry", "--variant", "turn-cap=999")["turn-cap=999"]
        self.assertLess(row["decisions"]["low"], row["decisions"]["high"])
        self.assertEqual(row["decisions"]["change"], {"value": 0, "low": 0, "high": 0})

    def test_games_changed(self) -> None:
        # No game comes near 999 turns, and none is won in 1. Any cap changes just the games that
        # it cuts short.
        study = ["balance", "battle-cry", "--games", "20"]
        for cap in (999, 1, 16):
            study += ["--variant", f"turn-cap={cap}"]
        base, never, always, some = self.json(*study)["rows"]
        self.assertNotIn("games_changed", base)
        self.assertEqual((never["games_changed"], always["games_changed"]), (0, 20))
        self.assertEqual(some["games_changed"], round(20 * some["cut_short"]["value"]))
        self.assertIn(some["games_changed"], range(1, 20))
        self.assertRegex(self.output(*study), r"Games changed.*\n.*=999 +0 of 20\n.*=1 +20 of 20\n")

    def test_intervals(self) -> None:
        base, _, capped = self.json(*STUDY)["rows"]
        self.assertAlmostEqual(capped["cut_short"]["low"], 20 / 23.8415, places=4)
        self.assertAlmostEqual(base["side_0_wins"]["value"] + base["side_1_wins"]["value"], 1)
        # The cap takes away every win, so the differences are -1 at this rate, and else 0.
        rate = base["side_0_wins"]["value"]
        change = capped["side_0_wins"]["change"]
        self.assertAlmostEqual(change["value"], -rate)
        reach = 2.093 * math.sqrt(rate * (1 - rate) / 19)
        self.assertAlmostEqual(change["high"], reach - rate, places=4)

    def test_wins_go_to_the_right_side(self) -> None:
        self.write("duel.txt", DUEL.replace("victory confederate 1", "victory confederate 9"))
        base = self.json("balance", "duel.txt", "--variant", "facing", "--games", "40")["rows"][0]
        self.assertGreater(base["side_0_wins"]["value"], 0.75)
        self.assertNotIn("bot_a_score", base)

    def test_bots_that_differ_change_sides_as_in_a_match(self) -> None:
        terms = ("--bots", "random,greedy", "--games", "20")
        match = self.json("match", "battle-cry+facing", *terms)
        row = self.json("balance", "battle-cry", "--variant", "facing", *terms)["rows"][1]
        self.assertAlmostEqual(row["bot_b_wins"]["value"], match["wins"][1] / 20)
        self.assertAlmostEqual(row["side_0_wins"]["value"], match["side_wins"][0] / 20)
        self.assertAlmostEqual(row["decisions"]["value"], match["decisions"] / 20, places=2)
        self.assertEqual(row["bot_a_score"]["high"], match["score"]["high"])

    def test_default_is_each_variant_turned_the_other_way(self) -> None:
        rows = self.variants("battle-cry+facing")
        self.assertEqual(rows["facing=off"]["spec"], "battle-cry:antietam")
        self.assertEqual(rows["charges"]["spec"], "battle-cry:antietam+charges+facing")
        self.assertIn("edge-retreat=lateral", rows)
        self.assertNotIn("facing", rows)
        self.assertIn("boards=2", self.json("balance", "battle-cry", "--games", "4")["left_out"])

    def test_own_scenario_either_way(self) -> None:
        self.assertEqual(self.variants("duel.txt"), self.variants("--scenario", "duel.txt"))

    def test_bad_variant_is_refused(self) -> None:
        self.assertIn("facing", self.error("balance", "battle-cry", "--variant", "facng"))
        self.assertIn("=off", self.error("balance", "battle-cry+facing", "--variant", "+Facing"))

    def test_table_and_csv_agree_with_json(self) -> None:
        wins = self.json(*STUDY)["rows"][1]["side_0_wins"]
        table = self.output(*STUDY)
        self.assertRegex(table, rf"facing +{100 * wins['value']:.1f}% +{100 * wins['low']:.1f} to")
        self.assertRegex(table, r"turn-cap=1 +100\.0% +83\.9 to +100\.0 +\+100\.0 .*\*\n")
        lines = list(csv.DictReader(self.output(*STUDY, "--csv").splitlines()))
        self.assertEqual(len(lines), 3 * 5)
        self.assertEqual((lines[5]["variant"], lines[5]["title"]), ("facing", "Union wins"))
        self.assertEqual(float(lines[5]["change_low"]), wins["change"]["low"])

    def test_plot_keeps_text_as_text(self) -> None:
        self.write("duel.txt", DUEL.replace("A duel", "<b>&</b>"))
        self.call("balance", "duel.txt", "--games", "4", "--variant", "facing", "--svg", "plot.svg")
        texts = list(ElementTree.fromstring(self.read("plot.svg")).itertext())
        self.assertIn("<b>&</b>: what each variant does", texts)
        self.assertIn("facing", texts)

    def test_figures_survive_a_plot_that_cannot_be_written(self) -> None:
        result = self.call(*STUDY, "--svg", "gone/plot.svg", status=1)
        self.assertIn("gone/plot.svg", result.stderr)
        self.assertIn("Union wins", result.stdout)

    def test_progress_covers_the_whole_study(self) -> None:
        self.assertEqual(self.call(*STUDY).stderr, "")
        shown = self.terminal(*STUDY, "--threads", "1").read()
        self.assertEqual(shown.count("Playing: 50%"), 1)
