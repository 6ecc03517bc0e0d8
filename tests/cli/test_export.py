"""The export command, and own files in the other commands."""

from harness import CommandTest


class ExportTest(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        bots = ("--players", "greedy,greedy", "--seed", "987654321")
        self.call("play", "battle-cry", *bots, "--save", "game.txt")
        self.write(
            "own.txt", self.output("export", "game.txt", "--for", "confederate", "--at", "60")
        )

    def test_it_replays_as_its_owner_saw_the_game(self) -> None:
        seen = self.json("replay", "game.txt", "--viewer", "confederate", "--at", "60")
        own = self.json("replay", "own.txt")
        self.assertEqual(own["events"], seen["events"])
        self.assertEqual(own["view"], {**seen["view"], "guess-for": 1})
        self.assertNotIn("987654321", self.read("own.txt"))
        self.assertIn("a valid record", self.output("check", "own.txt"))
        self.assertEqual(self.json("show", "own.txt", "--at", "0")["turn"], 1)

    def test_the_seed_draws_the_other_hand_and_it_is_called_a_guess(self) -> None:
        hands = [
            self.json("show", "own.txt", "--viewer", "referee", "--seed", seed)["hands"]
            for seed in ("1", "2")
        ]
        self.assertNotEqual(hands[0][0], hands[1][0])
        self.assertEqual(hands[0][1], hands[1][1])
        self.assertIn("is a guess", self.launch("show", "own.txt").stderr)
        self.assertIn("Guess", self.output("show", "own.txt", "--viewer", "referee"))

    def test_playing_on_leaves_the_file_alone(self) -> None:
        before = self.read("own.txt")
        self.assertIn(
            "Confederate>", self.output("play", "own.txt", "--seed", "1", typed="resign\nyes\n")
        )
        self.assertIn("real game", self.error("play", "own.txt", "--save", "own.txt"))
        self.assertEqual(self.read("own.txt"), before)

    def test_it_is_not_given_to_anyone_else(self) -> None:
        self.assertIn(
            "only what the Confederate", self.error("export", "own.txt", "--for", "union")
        )
        self.assertIn("only its owner", self.error("replay", "own.txt", "--viewer", "union"))
        self.assertIn("a side or a spectator", self.error("export", "game.txt", "--for", "referee"))
        self.assertIn("--for", self.error("export", "game.txt", status=2))

    def test_check_finds_damage_in_the_history(self) -> None:
        self.write("bad.txt", self.read("own.txt").replace("+ unit union", "+ unit onion", 1))
        self.assertIn("after action 0", self.error("check", "bad.txt"))
