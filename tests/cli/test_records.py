"""The check and replay commands."""

import json
import re

from harness import DUEL, CommandTest


class RecordTest(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        typed = "probe-centre\n13,5\ndone\ndone\n13,5\nsabers sabers sabers\n"
        self.call("play", "duel.txt", "--dice", "--save", "game.txt", typed=typed)

    def test_check_knows_each_kind(self) -> None:
        self.call("show", "duel.txt", "--save", "position.txt")
        for name, kind in (("duel", "scenario"), ("position", "position"), ("game", "record")):
            self.assertIn(f"a valid {kind}", self.output("check", f"{name}.txt"))
            self.assertEqual(self.json("check", f"{name}.txt")["kind"], kind)

    def test_check_reads_crlf_and_a_bom_from_stdin(self) -> None:
        typed = "\ufeff" + DUEL.replace("\n", "\r\n")
        self.assertIn("a valid scenario", self.output("check", "-", typed=typed))

    def test_fault_is_placed_by_line_and_column(self) -> None:
        self.write("bad.txt", DUEL + "unit union dragons 2,2\n")
        place = f"bad.txt:{len(DUEL.splitlines()) + 1}:12: "
        for command in (["check"], ["show"], ["match", "battle-cry", "--scenario"]):
            self.assertTrue(self.error(*command, "bad.txt").startswith(place))

    def test_json_gives_the_fault_and_its_place(self) -> None:
        self.write("bad.txt", DUEL + "unit union cavalry 13,5\n")
        fault = json.loads(self.call("check", "bad.txt", "--json", status=1).stdout)
        self.assertIn("13,5", fault.pop("message"))
        line = len(DUEL.splitlines()) + 1
        self.assertEqual(
            fault, {"file": "bad.txt", "valid": False, "line": line, "column": 20, "rule": "BC-9"}
        )

    def test_utf16_is_read_and_an_endless_file_is_refused(self) -> None:
        (self.directory / "notepad.txt").write_text(self.read("game.txt"), "utf-16", newline="\r\n")
        self.assertEqual(self.actions("notepad.txt"), self.actions("game.txt"))
        self.assertIn("64 MiB", self.error("check", "/dev/zero"))

    def test_fault_cites_its_rule(self) -> None:
        self.write("bad.txt", DUEL + "unit union cavalry 13,5\n")
        result = self.call("check", "bad.txt", "duel.txt", status=1)
        self.assertRegex(result.stderr, r"^bad\.txt:\d+:\d+: .* \[BC-9\]\n$")
        self.assertIn("duel.txt: a valid", result.stdout)

    def test_record_that_diverges_fails_but_can_be_read(self) -> None:
        text = self.read("game.txt").replace("order 13,5", "order 12,4")
        line = text[: text.index("order 12,4")].count("\n") + 1
        self.write("game.txt", text)
        self.assertIn(f"game.txt:{line}:", self.error("check", "game.txt"))
        self.assertIn("order 12,4", self.call("replay", "game.txt", "--actions", status=1).stdout)
        self.assertIn("Union wins", self.output("show", "game.txt"))

    def test_replay_tells_every_event(self) -> None:
        text = " ".join(self.output("replay", "game.txt").split())
        events = self.json("replay", "game.txt")["events"]
        self.assertIn("eliminated", [event["type"] for event in events])
        for event in events:
            # Modifiers are listed below the sentence, and not in it as well.
            self.assertIn(re.sub(r" \([+-].*\)", "", event["text"]), text)

    def test_replay_stops_where_asked(self) -> None:
        self.assertEqual(self.json("replay", "game.txt", "--at", "1")["view"]["step"], "order")
        self.assertEqual(self.json("show", "game.txt", "--at", "0")["score"], [0, 0])
        self.assertIn("past the end", self.error("replay", "game.txt", "--at", "99"))
        self.assertIn("not a record", self.error("replay", "duel.txt"))

    def test_replay_steps_forward_and_back(self) -> None:
        boards = self.output("replay", "game.txt", "--step", typed="\nb\nq\n").split("A duel")[1:]
        self.assertEqual(["Union wins" in board for board in boards], [False, True, False])
