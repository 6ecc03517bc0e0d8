"""On a terminal, the board, the hand and the prompt are in view together."""

import random
import re

from harness import CommandTest

CLEAR = "\033[H\033[J"
SPECS = ["battle-cry", "travelbattle", "1815:campaign", "1776:campaign"]


def screen_of(output):
    """The lines that have been written since the screen was last cleared."""
    return output.rpartition(CLEAR)[2].split("\r\n")


class FrameTest(CommandTest):
    def start(self, spec, columns=80, lines=24, players="human,greedy"):
        self.env.update(COLUMNS=str(columns), LINES=str(lines))
        game = self.terminal("play", spec, "--seed", "1", "--players", players, "--color", "never")
        side = self.json("show", spec)["sides"][0]
        return game, f"\n{side}> "

    def test_each_decision_fits_the_screen(self):
        for spec in SPECS:
            for columns, lines in [(80, 24), (120, 50)]:
                with self.subTest(spec=spec, lines=lines):
                    game, prompt = self.start(spec, columns, lines)
                    rng = random.Random(1)
                    screen = screen_of(game.read(prompt))
                    for _ in range(12):
                        self.assertEqual(len(screen), lines, screen)
                        self.assertLessEqual(max(map(len, screen)), columns, screen)
                        status = next(at for at, line in enumerate(screen) if "Score:" in line)
                        self.assertGreaterEqual(status, 11 if lines == 24 else 30, screen)
                        numbers = re.findall(r"(?m)^ +(\d+) [A-Z]", "\n".join(screen[status:]))
                        screen = screen_of(game.type(rng.choice(numbers[:3]), prompt))

    def test_battle_cry_shows_every_row_and_the_hand_after_the_other_turn(self):
        for columns, lines in [(80, 24), (80, 34), (120, 50)]:
            game, prompt = self.start("battle-cry", columns, lines)
            game.read(prompt)
            text = "\n".join(screen_of(game.type("play probe-centre; done", prompt)))
            self.assertIn("Turn 3, Union: card.", text)
            self.assertRegex(text, "Your hand: .*Hit and Run")
            for row in range(9):
                self.assertRegex(text, rf"\d,{row}\b")

    def test_travelbattle_shows_every_row(self):
        game, prompt = self.start("travelbattle")
        text = "\n".join(screen_of(game.read(prompt)))
        for row in range(1, 11):
            self.assertRegex(text, rf"a{row}\b.*t{row}\b")

    def test_a_refusal_and_a_short_answer_leave_the_board_in_view(self):
        game, prompt = self.start("battle-cry")
        game.read(prompt)
        for typed, reply in [("play bombard", "Refused: "), ("look 13,3", "Sunken Road")] * 2:
            screen = screen_of(game.type(typed, prompt))
            self.assertEqual(len(screen), 24)
            self.assertIn("Antietam", screen[0])
            self.assertIn(reply, "\n".join(screen[-4:]))

    def test_a_long_answer_or_an_error_stays_until_the_next_line(self):
        game, prompt = self.start("battle-cry")
        game.read(prompt)
        for typed, reply in [("view all", "ABC Union"), ("save no/such/file", "no/such/file")]:
            text = game.type(typed, prompt).partition("\n")[2]
            self.assertIn(reply, text)
            self.assertNotIn(CLEAR, text)
            self.assertIn("Antietam", screen_of(game.type("", prompt))[0])

    def test_choices_that_do_not_fit_are_counted_and_can_be_listed(self):
        game, prompt = self.start("1815:waterloo")
        text = game.read(prompt)
        count = len(self.json("show", "1815:waterloo", "--viewer", "french")["legal"])
        more = int(re.search(r"and (\d+) more: type 'choices'", text)[1])
        self.assertIn(f" {count - more} ", text)
        self.assertIn(f" {count} move ", game.type("choices", prompt))

    def test_one_person_s_line_is_not_shown_to_the_other(self):
        game, prompt = self.start("duel.txt", players="human,human")
        game.read(prompt)
        text = game.type("probe-centre; done; play skirmish-left", "presses Enter> ")
        text = text.split("\033[2J")[1] + game.type("", "Confederate> ")
        self.assertIn("Not played", text)
        self.assertNotIn("skirmish", text.lower())


class SeveralAnswersTest(CommandTest):
    def play(self, typed):
        return self.output("play", "duel.txt", "--seed", "1", "--save", "game.txt", typed=typed)

    def test_they_are_played_in_order_by_text_number_or_label(self):
        label = self.json("show", "duel.txt", "--viewer", "union")["legal"][1]
        self.assertEqual(label["text"], "play probe-centre")
        self.play(f" ;{label['label']} ;; 13,5; 1;\n")
        self.assertEqual(self.actions("game.txt"), ["play probe-centre", "order 13,5", "done"])

    def test_a_refusal_drops_the_rest(self):
        text = self.play("probe-centre; order 0,0; done\n")
        self.assertIn("Not played: done", text)
        self.assertEqual(self.actions("game.txt"), ["play probe-centre"])

    def test_none_falls_on_the_next_turn(self):
        text = self.play("probe-centre; done; play skirmish-left\n")
        self.assertIn("Not played: play skirmish-left", text)
        self.assertNotIn("play skirmish-left", self.actions("game.txt"))

    def test_odds_and_save_keep_their_semicolons(self):
        self.play("odds play probe-centre; order 13,5\nprobe-centre; save a;b.txt\n")
        self.assertEqual(self.actions("a;b.txt"), ["play probe-centre"])
