"""Moving several hexes with one line."""

from harness import CommandTest


class MarchTest(CommandTest):
    def play(self, typed: str) -> str:
        return self.output("play", "1815", "--seed", "1", "--save", "game.txt", typed=typed)

    def test_a_far_hex_is_reached_by_a_cheapest_path(self) -> None:
        self.play("move F2-1\nto 1846\n1945\n")
        path = ["to 1847", "to 1846", "to 1946", "to 1945"]
        self.assertEqual(self.actions("game.txt")[-4:], path)

    def test_the_steps_of_a_move_are_told_in_one_sentence(self) -> None:
        self.assertIn("from 1848 to 1847, 1846, 1946.", self.play("move F2-1\nto 1946\n"))

    def test_a_hex_out_of_reach_is_refused(self) -> None:
        self.assertIn("Refused: 1901 is out of reach [W-22]", self.play("move F2-1\nto 1901\n"))
        self.assertEqual(self.actions("game.txt")[-1], "move F2-1")

    def play_1776(self, variants: str, typed: str, *units: str) -> str:
        lines = ["wargame position 1", f"rules 1776:saratoga{variants}", "phase move british"]
        lines += ["unit british Saratoga 7 br", "unit american Boston 3 ca", *units]
        self.write("start.txt", "\n".join(lines))
        typed = f"select saratoga\nall\n{typed}"
        return self.output("play", "start.txt", "--save", "game.txt", typed=typed)

    def test_a_force_of_1776_marches_to_a_hex_or_a_town(self) -> None:
        for goal in ("to 26,19", "26, 19", "to Albany"):
            self.assertNotIn("Refused", self.play_1776("", f"{goal}\n"))
            self.assertEqual(self.actions("game.txt")[-1], "to 26,19")

    def test_a_march_that_is_interrupted_says_by_which_rule(self) -> None:
        forts = (f"unit american {hex_} 1 ca fort" for hex_ in ("26,18", "27,18"))
        text = " ".join(self.play_1776("", "to Albany\n", *forts).split())
        self.assertRegex(text, r"Interrupted: the march stops at \d+,18, .*? \[AR-19\]")

    def test_a_march_offers_a_screen_only_where_it_ends(self) -> None:
        self.assertNotIn("Interrupted", self.play_1776("+screening", "to Albany\nscreen e\n"))
        self.assertEqual(self.actions("game.txt")[-3:], ["done", "to 26,19", "screen e"])
