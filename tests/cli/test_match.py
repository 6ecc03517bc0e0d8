"""The match and bench commands."""

import signal

from harness import DUEL, CommandTest


class MatchTest(CommandTest):
    def test_result_depends_on_the_seed_and_not_on_threads(self) -> None:
        match = ("match", "battle-cry", "--bots", "random,random", "--games", "21")
        result = self.json(*match, "--seed", "7", "--threads", "1")
        self.assertEqual(self.json(*match, "--seed", "7", "--threads", "5"), result)
        self.assertNotEqual(self.json(*match, "--seed", "8")["decisions"], result["decisions"])
        self.assertEqual(sum(result["wins"]) + result["draws"] + result["cut_short"], 21)

    def test_bots_change_sides(self) -> None:
        # The Union needs one hit and the Confederates seven, so a bot that kept its side would
        # win nearly every game.
        self.write("duel.txt", DUEL.replace("victory confederate 1", "victory confederate 9"))
        result = self.json("match", "--scenario", "duel.txt", "--games", "40")
        self.assertGreater(result["side_wins"][0], 30)
        self.assertGreater(min(result["wins"]), 10)

    def test_turn_cap_cuts_games_short(self) -> None:
        result = self.json("match", "battle-cry+turn-cap=1", "--games", "4")
        self.assertEqual((result["wins"], result["cut_short"]), ([0, 0], 4))

    def test_progress_shows_only_on_a_terminal(self) -> None:
        match = ("match", "duel.txt", "--games", "4", "--threads", "1")
        self.assertEqual(self.call(*match).stderr, "")
        self.assertIn("Playing: 50%", self.terminal(*match).read())

    def test_game_without_a_winner_scores_half(self) -> None:
        # The deals do not scatter, so they count as 10 * (2.5 + 1) / 2 = 17.5 games, and Wilson's
        # interval is 0.5 +- 1.96 * sqrt(4.375 + 0.9604) / 21.3415.
        match = ("match", "battle-cry+turn-cap=1", "--games", "10")
        self.assertIn("scores 50.0%, with a 95% interval from 28.8% to 71.2%", self.output(*match))
        self.assertEqual(self.json(*match)["score"]["value"], 0.5)

    def test_wins_and_score_belong_to_the_bot(self) -> None:
        result = self.json("match", "battle-cry", "--bots", "Random, GREEDY", "--games", "20")
        self.assertEqual(result["bots"], ["random", "greedy"])
        self.assertGreater(result["wins"][1], 17)
        self.assertLess(result["score"]["high"], 0.5)

    def test_ctrl_c_reports_the_games_that_were_finished(self) -> None:
        for command in (("match",), ("balance", "--variant", "facing")):
            terms = ("--games", "10000", "--threads", "1", "--bots", "greedy,greedy")
            shown = self.terminal(*command, "battle-cry", *terms)
            shown.read("Playing: 1%")
            shown.process.send_signal(signal.SIGINT)
            self.assertRegex(shown.read(), r"(?s) [1-9]\d+ games.*Union.*were finished")
            self.assertEqual(shown.process.wait(), -signal.SIGINT)

    def test_ctrl_c_is_heard_while_a_bot_thinks(self) -> None:
        deep = "mcts:iterations=100000"
        for command in (("match",), ("balance", "--variant", "w-e3=off")):
            shown = self.terminal(*command, "1815:campaign", "--bots", f"{deep},{deep}")
            shown.read("Playing: 0%")
            shown.process.send_signal(signal.SIGINT)
            self.assertIn("the first game was not finished", shown.read())

    def test_bench_does_the_same_work_for_the_same_seed(self) -> None:
        bench = ("bench", "battle-cry", "duel.txt", "battle-cry", "--games", "3")
        first, other, again = self.json(*bench)["results"]
        self.assertEqual((first["games"], first["ratio"]), (3, 1))
        self.assertEqual(first["decisions"], again["decisions"])
        self.assertNotEqual(first["decisions"], other["decisions"])
        self.assertIn(f"{first['decisions']} decisions in 3 games", self.output(*bench))

    def test_bench_defaults_to_every_game(self) -> None:
        self.assertEqual(
            [result["spec"] for result in self.json("bench", "--games", "1")["results"]],
            [self.json("show", game["name"])["spec"] for game in self.json("list")["games"]],
        )
