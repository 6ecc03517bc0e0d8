"""Games with people in them, and games between bots."""

import signal

from harness import DUEL, CommandTest

ATTACK = "play probe-centre\norder 13,5\ndone\ndone\nbattle 13,5\n"


class PlayTest(CommandTest):
    def play(self, typed: str, *options: str) -> str:
        return self.output(
            "play", "duel.txt", "--seed", "1", "--save", "game.txt", *options, typed=typed
        )

    def test_choices_by_number_by_text_and_without_the_verb(self) -> None:
        for typed in ("2\n2\n", "\ufeff PLAY\tProbe-Centre \r\n\r\n13,5\r\n"):
            self.assertRegex(self.play(typed), r"2 play probe-centre")
            self.assertEqual(self.actions("game.txt"), ["play probe-centre", "order 13,5"])

    def test_refusal_cites_its_rule_and_changes_nothing(self) -> None:
        text = self.play("probe-centre\norder 12,4\n12,4\n99\nxyzzy\n")
        self.assertEqual(text.count("Refused: "), 2)
        self.assertRegex(text, r"Refused: [^>]*\[BC-\d+\]")
        self.assertIn("Choose a number from 1 to 3.", text)
        self.assertIn("Not understood", text)
        self.assertEqual(self.actions("game.txt"), ["play probe-centre"])

    def test_real_dice_win_the_game_and_the_roll_is_explained(self) -> None:
        # Infantry rolls four dice at one hex, and woods take one away.
        text = self.play(ATTACK + "roll flag\nsabers cavalry cavalry\n", "--dice")
        self.assertRegex(text, r"\+4 .*\[BC-\d+\]\n +-1 .*\[BC-\d+\]")
        self.assertEqual(text.split("Dice>")[0].count("-1 woods ["), 1)
        self.assertNotIn("-1 woods).", text.split("Dice>")[0].split("attacks the")[1])
        self.assertIn("Union wins on turn 1. Score: Union 1, Confederate 0.", text)
        self.assertEqual(self.json("show", "game.txt")["winner"], 0)

    def test_real_dice_leave_the_cards_to_the_program(self) -> None:
        text = self.play(ATTACK + "cavalry cavalry cavalry\n", "--dice", "--players", "human,human")
        self.assertEqual(text.count("Dice>"), 1)
        self.assertIn("Confederate>", text)

    def test_undo_and_redo(self) -> None:
        self.play("probe-centre\n13,5\nundo\n10,8\nundo\nredo\n")
        self.assertEqual(self.actions("game.txt"), ["play probe-centre", "order 10,8"])
        self.assertIn("Refused", self.play("undo\n"))

    def test_requests_and_queries(self) -> None:
        text = self.play("help\nlook 12,4\nrule bc-1\ndistance 0,0 8,0\nask attack 13,5 12,4\n")
        for answer in ("sight ", "12,4: woods", "1 of 4 figures", "113", "distance: 4", "dice: 3"):
            self.assertIn(answer, text)

    def test_hint_is_a_choice_and_changes_nothing(self) -> None:
        # Only the infantry can win the game this turn.
        self.assertIn("Hint: order 13,5 (choice 2)", self.play("probe-centre\nhint greedy\n"))
        self.assertRegex(self.play("hint\n"), r"Hint: play [a-z-]+ \(choice [12]\)")
        self.assertEqual(self.actions("game.txt"), [])
        self.assertIn('no bot "oracle"', self.play("hint oracle\n"))

    def test_odds_change_nothing(self) -> None:
        self.assertIn("expected loss", self.play("odds " + ATTACK.replace("\n", ";") + "\n"))
        self.assertEqual(self.actions("game.txt"), [])

    def test_hint_and_odds_tell_no_secret(self) -> None:
        # After an empty turn the Confederates play a card, which only their real hand could refuse.
        typed = "hint\nodds probe-centre; done; play bombard\n"
        text = self.play(typed)
        self.write("duel.txt", DUEL.replace("bombard forced-march", "probe-left probe-right"))
        self.assertEqual(self.play(typed), text)

    def test_view_moves_the_window(self) -> None:
        self.env["COLUMNS"] = "40"
        boards = self.play("view 0,0\n" + "view east\n" * 5 + "view west\n").split("A duel")
        self.assertIn("goes on to the east.", boards[2])
        self.assertIn("goes on to the west.", boards[7])
        self.assertIn("goes on to the east, west.", boards[8])

    def test_resigning(self) -> None:
        self.assertIn("Union resigns, and Confederate wins", self.play("resign\n"))
        self.assertEqual(self.json("show", "game.txt")["ending"], "resigned")

    def test_bots_hand_stays_secret(self) -> None:
        text = self.play("log\n")
        self.assertIn("skirmish-left", text)
        self.assertNotRegex(text, "(?i)forced.march")

    def test_screen_is_wiped_between_two_people(self) -> None:
        game = self.terminal("play", "duel.txt", "--players", "human,human", "--color", "never")
        self.assertNotRegex(game.read("Union> "), "(?i)forced.march")
        game.type("probe-centre", "Union> ")
        after_wipe = game.type("done", "presses Enter> ").split("\033[2J")[1]
        self.assertNotRegex(after_wipe, "(?i)skirmish.left")
        self.assertNotRegex(after_wipe, "(?i)forced.march")
        text = game.type("", "Confederate> ")
        self.assertIn("Forced March", text)
        self.assertNotRegex(text, "(?i)skirmish.left")

    def test_end_of_input_saves_and_the_game_resumes(self) -> None:
        self.write("wargame-1.txt", "notes")
        self.assertIn("wargame-2.txt", self.call("play", "duel.txt", typed="probe-centre").stderr)
        self.call("play", "wargame-2.txt", typed="13,5\nquit\n")
        self.assertEqual(self.actions("wargame-2.txt"), ["play probe-centre", "order 13,5"])
        self.assertEqual(self.read("wargame-1.txt"), "notes")

    def test_signals_save(self) -> None:
        for number, stop in enumerate((signal.SIGINT, signal.SIGTERM, signal.SIGHUP), 1):
            game = self.terminal("play", "duel.txt", "--color", "never")
            game.read("Union> ")
            game.type("probe-centre", "Union> ")
            game.process.send_signal(stop)
            game.read()
            self.assertEqual(game.process.wait(), 128 + stop)
            self.assertEqual(self.actions(f"wargame-{number}.txt"), ["play probe-centre"])

    def test_game_goes_on_from_a_position(self) -> None:
        self.play("probe-centre\n")
        self.call("show", "game.txt", "--save", "position.txt")
        self.call("play", "position.txt", typed="13,5\nsave later.txt\n")
        self.assertEqual(self.actions("later.txt"), ["order 13,5"])

    def test_saving_spares_a_file_that_is_no_record(self) -> None:
        self.assertIn("not a record", self.error("play", "duel.txt", "--save", "duel.txt"))
        self.assertIn("not a record", self.call("play", "duel.txt", typed="save duel.txt\n").stderr)
        self.assertEqual(self.read("duel.txt"), DUEL)

    def test_bots_game_is_short_to_read_and_repeats(self) -> None:
        demo = ("play", "battle-cry", "--players", "random,random", "--seed")
        text = self.output(*demo, "1")
        self.assertRegex(text, r"(Union|Confederate) wins on turn \d+")
        self.assertLess(len(text.splitlines()), 130)
        self.assertEqual(self.output(*demo, "1"), text)
        self.assertNotEqual(self.output(*demo, "2"), text)

    def test_bots_game_on_a_terminal_has_the_same_end(self) -> None:
        demo = ("play", "duel.txt", "--players", "random,random", "--seed", "1", "--delay", "0")
        frames = self.terminal(*demo, "--color", "never").read().split("\033[H")
        self.assertGreater(len(frames), 2)
        self.assertTrue(self.output(*demo).endswith(frames[-1][3:].replace("\r", "")))
