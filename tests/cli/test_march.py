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
        self.assertIn("Refused", self.play("move F2-1\nto 1901\n"))
        self.assertEqual(self.actions("game.txt")[-1], "move F2-1")
