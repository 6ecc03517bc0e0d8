"""The tournament command."""

import signal

from harness import CommandTest

DUEL = "battle-cry:picket-duel"


class TournamentTest(CommandTest):
    def test_result_depends_on_the_seed_and_not_on_threads(self) -> None:
        terms = ("tournament", DUEL, "--bots", "random,Greedy, random", "--games", "20")
        result = self.json(*terms, "--seed", "7", "--threads", "1")
        self.assertEqual(self.json(*terms, "--seed", "7", "--threads", "5"), result)
        self.assertNotEqual(self.json(*terms, "--seed", "8")["ratings"], result["ratings"])
        self.assertEqual((result["bots"], result["games"]), (["random", "greedy", "random"], 60))

    def test_table_shows_ratings_leads_scores_and_versions(self) -> None:
        # Four wins and an imaginary draw are odds of 9 to 1, which is 382 points.
        shown = self.output("tournament", "battle-cry", "--bots", "random,greedy", "--games", "4")
        self.assertRegex(shown, r"antietam: 4 games, seed 1, rules revision \d+, bots version \d")
        self.assertRegex(shown, r" 1  greedy +\* +\+191 .* \+382 .*\n 2  random +\* +-191 ")
        self.assertRegex(shown, r" 1  greedy +- +100.0\n 2  random +0.0 +-\n")

    def test_ctrl_c_rates_the_deals_that_were_finished(self) -> None:
        shown = self.terminal("tournament", "battle-cry", "--games", "2000", "--threads", "1")
        shown.read("Playing: 1%")
        shown.process.send_signal(signal.SIGINT)
        self.assertRegex(shown.read(), r"(?s) [1-9]\d+ games.*Score.*deals that were finished")
        self.assertEqual(shown.process.wait(), -signal.SIGINT)
