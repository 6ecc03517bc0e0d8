"""No failure to save, and no slip in naming a file, costs the player an earlier file."""

import os
import resource
import signal
import subprocess

from harness import DUEL, TIMEOUT, WARGAME, CommandTest


class SavingTest(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.call("play", "duel.txt", "--seed", "1", "--save", "game.txt", typed="probe-centre\n")
        self.earlier = self.read("game.txt")

    def names(self) -> list[str]:
        return sorted(path.name for path in self.directory.iterdir())

    def call_on_a_full_disk(
        self, *arguments: str, typed: str = ""
    ) -> subprocess.CompletedProcess[str]:
        """No file can grow past 100 bytes, so each write stops part of the way."""
        return self.launch(
            *arguments,
            typed=typed,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        )

    def test_full_disk_spares_the_file_and_the_game_goes_to_stdout(self) -> None:
        result = self.call_on_a_full_disk("play", "game.txt", typed="13,5\nquit\n")
        self.assertEqual(result.returncode, 1)
        self.assertIn("cannot write game.txt: File too large", result.stderr)
        self.assertEqual(self.read("game.txt"), self.earlier)
        self.assertEqual(self.names(), ["duel.txt", "game.txt"])
        self.write("rescued.txt", result.stdout[result.stdout.index("wargame record 1") :])
        self.assertEqual(self.actions("rescued.txt"), ["play probe-centre", "order 13,5"])

    def test_full_disk_spares_a_position_and_a_picture(self) -> None:
        for option in ("--save", "--svg"):
            self.write("out", "earlier")
            result = self.call_on_a_full_disk("show", "duel.txt", option, "out")
            self.assertEqual(result.returncode, 1)
            self.assertEqual(self.read("out"), "earlier")
            self.assertEqual(self.names(), ["duel.txt", "game.txt", "out"])

    def test_a_file_is_never_written_in_place(self) -> None:
        os.link(self.directory / "game.txt", self.directory / "same-bytes.txt")
        self.call("play", "game.txt", typed="13,5\n")
        self.assertEqual(self.read("same-bytes.txt"), self.earlier)
        self.assertEqual(len(self.actions("game.txt")), 2)

    def test_a_kill_in_the_midst_of_saving_leaves_a_whole_file(self) -> None:
        self.write("typed", "save\n" * 100_000)
        for stop in (signal.SIGKILL, signal.SIGKILL, signal.SIGINT, signal.SIGTERM):
            for draft in self.directory.glob("game.txt.*"):
                draft.unlink()
            with (
                open(self.directory / "typed") as typed,
                subprocess.Popen(
                    [WARGAME, "play", "game.txt"],
                    stdin=typed,
                    stdout=subprocess.PIPE,
                    cwd=self.directory,
                    env=self.env,
                ) as game,
            ):
                next(line for line in game.stdout if line.startswith(b"Saved to"))
                game.send_signal(stop)
                game.communicate(timeout=TIMEOUT)
            self.assertEqual(game.returncode, -stop if stop == signal.SIGKILL else 128 + stop)
            self.assertEqual(self.read("game.txt"), self.earlier)
            if stop != signal.SIGKILL:
                self.assertEqual(self.names(), ["duel.txt", "game.txt", "typed"])

    def test_ctrl_c_keeps_a_game_that_a_bot_is_playing(self) -> None:
        game = self.terminal("play", "battle-cry", "--players", "greedy,greedy", "--delay", "60000")
        game.read("Union")
        game.process.send_signal(signal.SIGINT)
        self.assertIn("wargame play wargame-1.txt", game.read())
        self.assertEqual(game.process.wait(), 128 + signal.SIGINT)
        self.assertIn("a valid record", self.output("check", "wargame-1.txt"))

    def test_ctrl_c_is_heard_while_a_bot_thinks(self) -> None:
        deep = "mcts:iterations=1000000:horizon=1000"
        game = self.terminal(
            "play", "1815:campaign", "--players", f"{deep},human", "--save", "a.txt"
        )
        game.read("Thinking...")
        game.process.send_signal(signal.SIGINT)
        self.assertNotIn("wargame:", game.read())
        self.assertEqual(game.process.wait(), 128 + signal.SIGINT)
        self.assertIn("a valid record", self.output("check", "a.txt"))

    def test_a_link_and_a_file_mode_are_kept(self) -> None:
        (self.directory / "game.txt").chmod(0o600)
        (self.directory / "link.txt").symlink_to("game.txt")
        self.call("play", "link.txt", typed="13,5\n")
        self.assertTrue((self.directory / "link.txt").is_symlink())
        self.assertEqual((self.directory / "game.txt").stat().st_mode & 0o777, 0o600)
        self.assertEqual(len(self.actions("game.txt")), 2)

    def test_a_new_game_under_an_old_name_keeps_the_old_one(self) -> None:
        self.assertIn("game.txt~", self.call("play", "duel.txt", "--save", "game.txt").stderr)
        self.assertEqual(self.read("game.txt~"), self.earlier)
        self.call("play", "game.txt", "--save", "./game.txt", typed="probe-centre\n")
        self.assertEqual(self.read("game.txt~"), self.earlier)

    def test_no_output_replaces_its_own_input(self) -> None:
        for line in (
            "show game.txt --save game.txt",
            "show duel.txt --svg ./duel.txt",
            "show --scenario duel.txt --save duel.txt",
            "balance duel.txt --games 4 --svg duel.txt",
        ):
            self.assertIn("being read", self.error(*line.split(), status=2))
        self.assertEqual((self.read("game.txt"), self.read("duel.txt")), (self.earlier, DUEL))
