"""Boards on the terminal and in SVG."""

import re
from xml.etree import ElementTree

from harness import DUEL, CommandTest

SVG = "{http://www.w3.org/2000/svg}"


class ShowTest(CommandTest):
    def above(self, board: str, label: str) -> str:
        """What a hex shows above its label."""
        lines = board.splitlines()
        row = next(i for i, line in enumerate(lines) if re.search(rf"\D{label}\D", line))
        column = lines[row].index(label)
        return lines[row - 1][column - 1 : column + 4].strip()

    def svg(self, *arguments: str) -> ElementTree.Element:
        return ElementTree.fromstring(self.output("show", *arguments, "--svg", "-"))

    def test_zone_names_that_would_overlap_are_left_out(self) -> None:
        top = self.output("show", "battle-cry:picket-duel").splitlines()[1]
        self.assertNotRegex(top, "[a-z]")

    def test_board_reads_in_plain_ascii_within_80_columns(self) -> None:
        self.write("duel.txt", DUEL + "general union 13,5\nhexes hill 20,2\n")
        board = self.output("show", "duel.txt")
        self.assertEqual(self.above(board, "13,5"), "I4G")
        self.assertEqual(self.above(board, "12,4"), "i1")
        self.assertEqual(self.above(board, "20,2"), "^^^")
        self.assertIn("&12,4", board)
        self.assertIn("& woods", board)
        self.assertRegex(board, r"west +centre +east")
        self.assertTrue(board.isascii())
        self.assertLessEqual(max(map(len, board.splitlines())), 80)

    def test_fieldworks_lie_on_their_sides(self) -> None:
        self.write("duel.txt", DUEL + "fieldworks 20,2 se sw\n")
        lines = self.output("show", "duel.txt").splitlines()
        row = next(i for i, line in enumerate(lines) if "20,2" in line)
        column = lines[row].index("20,2")
        self.assertEqual(lines[row + 1][column - 1 : column + 4], "AA AA")

    def test_facing_and_shaken_show_on_both_boards(self) -> None:
        self.write("duel.txt", DUEL + "unit union infantry 20,6 shaken 1\n")
        game = ("battle-cry+facing+retreat-rally", "--scenario", "duel.txt")
        self.assertEqual(self.above(self.output("show", *game), "20,6"), "I4se!")
        arrows = [path.get("transform") for path in self.svg(*game).iter(f"{SVG}path")]
        self.assertIn("rotate(150)", arrows)

    def test_words_have_choices_for_the_side_to_act(self) -> None:
        words = ("show", "1815", "--words")
        self.assertTrue(self.output(*words).endswith("or end the Movement phase.\n"))
        self.assertIn('"move F2-1"', self.output(*words, "--viewer", "french"))
        self.assertIn("can use stdout", self.error(*words, "--json", status=2))

    def test_window_shows_part_of_a_map(self) -> None:
        self.env["COLUMNS"] = "40"
        west = self.output("show", "duel.txt", "--centre", "0,4")
        east = self.output("show", "duel.txt", "--centre", "24,4")
        self.assertIn(" 2,4", west)
        self.assertNotIn("22,4", west)
        self.assertIn("goes on to the east.", west)
        self.assertIn("22,4", east)
        self.assertIn("goes on to the west.", east)
        self.assertIn("99,99", self.error("show", "duel.txt", "--centre", "99,99"))

    def test_viewer_sees_only_his_own_hand(self) -> None:
        for viewer, seen in {
            "spectator": (False, False),
            "union": (True, False),
            "1": (False, True),
            "referee": (True, True),
        }.items():
            for output in ([], ["--json"], ["--svg", "-"]):
                text = self.output("show", "duel.txt", "--viewer", viewer, *output)
                self.assertEqual(("skirmish-left" in text, "forced-march" in text), seen)

    def test_svg_of_every_game_has_each_label_and_occupied_cell(self) -> None:
        for game in self.json("list")["games"]:
            view = self.json("show", game["name"])
            picture = self.svg(game["name"])
            labels = [cell["label"] for cell in view["cells"]]
            self.assertLessEqual(set(labels), {text.text for text in picture.iter(f"{SVG}text")})
            titles = [title.text or "" for title in picture.iter(f"{SVG}title")][1:]
            self.assertEqual(
                {title.split(":")[0] for title in titles},
                {labels[piece["cell"]] for piece in view["pieces"] if piece["cell"] is not None},
            )

    def test_markup_in_names_stays_text(self) -> None:
        name = "<script>alert('&amp;')</script> ]]> %s é"
        self.write("duel.txt", DUEL.replace("A duel", name) + f'place 2,2 "{name}"\n')
        picture = self.svg("duel.txt")
        self.assertEqual(picture.findtext(f"{SVG}title"), name)
        self.assertEqual(list(picture.iter(f"{SVG}script")), [])
        self.assertIn(f"2,2 {name}", self.output("show", "duel.txt"))

    def test_control_characters_never_reach_the_terminal(self) -> None:
        for control in ("\033", "\x7f", "\x9b", "\uffff"):
            self.write("duel.txt", DUEL.replace("A duel", f"A{control}[2J"))
            text = self.terminal("show", "duel.txt", "--color", "never").read()
            self.assertNotIn(control, text)
            self.assertRegex(text, r"A\?\[2J|duel\.txt:4:")
        self.assertIn("a?[2J", self.error("show", "a\033[2J.txt"))

    def test_scenario_text_and_saved_position_give_the_same_view(self) -> None:
        spec = ("battle-cry:shiloh", "--seed", "5")
        self.write("mine.txt", self.output("show", *spec, "--scenario-text"))
        self.call("show", *spec, "--save", "start.txt")
        expected = self.json("show", *spec, "--viewer", "referee")
        for source in (["start.txt"], ["--scenario", "mine.txt", "--seed", "5"]):
            self.assertEqual(self.json("show", *source, "--viewer", "referee"), expected)

    def test_writing_follows_a_link_and_keeps_the_mode(self) -> None:
        self.write("real.svg", "old")
        (self.directory / "real.svg").chmod(0o640)
        (self.directory / "link.svg").symlink_to("real.svg")
        self.call("show", "duel.txt", "--svg", "link.svg")
        self.assertTrue(self.read("real.svg").startswith("<svg"))
        self.assertEqual((self.directory / "real.svg").stat().st_mode & 0o777, 0o640)
        self.assertIn("cannot write no/a.svg", self.error("show", "duel.txt", "--svg", "no/a.svg"))
