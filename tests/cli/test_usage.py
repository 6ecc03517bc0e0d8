"""The command line itself, and the commands that only look things up."""

import re

from harness import ROOT, CommandTest

COMMANDS = ["list", "rule", "play", "match", "balance", "odds", "show", "replay", "check", "bench"]
COMMANDS += ["generate"]


class UsageTest(CommandTest):
    def test_version_is_that_of_the_header(self) -> None:
        version = self.output("--version").split()[1]
        self.assertIn(f'WG_VERSION "{version}"', (ROOT / "include/wargame.h").read_text())

    def test_each_command_has_help_that_the_man_page_covers(self) -> None:
        page = (ROOT / "man/wargame.1").read_text()
        for command in COMMANDS:
            text = self.output(command, "--help")
            self.assertIn(f"Usage: wargame {command}", text)
            self.assertIn(f"\n  {command} ", self.output("--help"))
            self.assertIn(f".Ss {command}\n", page)
            for option in re.findall(r"^  -(-[a-z-]+)", text, re.MULTILINE):
                self.assertRegex(page, rf"\.It Fl (h , )?{option}\s")

    def test_bad_usage_is_status_2_and_names_the_cause(self) -> None:
        for line, cause in {
            "": "no command",
            "fight": "'fight'",
            "list --loud": "'--loud'",
            "list --games 3": "does not take --games",
            "list a b": "'b'",
            "battle-cry": "'wargame play battle-cry'",
            "match battle-cry --game 3": "did you mean --games?",
            "match battle-cry --players random,random": "use --bots",
            "match battle-cry --variant facing": "battle-cry+facing",
            "play battle-cry --delay 1": "two bots",
            "show battle-cry --json --svg -": "stdout",
            "show battle-cry --svg board.svg --centre 0,0": "drawn as text",
            "rule": "needs ID",
            "match battle-cry --games": "--games needs a value",
            "match battle-cry --games 0": "'0'",
            "match battle-cry --seed -1": "'-1'",
            "match battle-cry --seed 18446744073709551616": "--seed",
            "match battle-cry --bots random": "two names",
            "match battle-cry --bots human,random": '"human"',
            "match battle-cry --bots mcts:depth=3,random": '"depth"',
            "match battle-cry --threads 257": "256",
            "tournament battle-cry --bots greedy": "from 2 to 32",
            "tournament battle-cry --bots greedy,,random": "from 2 to 32",
            "tournament battle-cry --bots greedy" + 32 * ",random": "from 2 to 32",
            "tournament battle-cry --bots greedy,random,mastr": "master",
            "tournament battle-cry --games 5": "even",
            "tournament battle-cry --games 1000000000": "at most",
            "play battle-cry --players human,gredy": "greedy",
            "odds battle-cry": "needs POSITION ACTION",
            "balance battle-cry --games 3": "from 4",
            "balance battle-cry --games 5 --bots greedy,random": "even",
            "balance battle-cry --json --csv": "only one",
            "show battle-cry --viewer nobody": "Union, Confederate",
        }.items():
            with self.subTest(line):
                result = self.call(*line.split(), status=2)
                self.assertIn(cause, result.stderr)
                self.assertEqual(result.stdout, "")

    def test_bad_input_is_status_1_and_names_the_cause(self) -> None:
        self.assertIn("antietam", self.error("show", "battle-cry:antietan"))
        self.assertIn("battle-cry", self.error("list", "chess"))
        self.assertIn("BC-999", self.error("rule", "BC-999"))
        self.assertIn("cannot read gone.txt", self.error("show", "gone.txt"))
        self.assertIn("cannot read .", self.error("check", "."))

    def test_a_generated_scenario_is_sound_and_follows_its_seed(self) -> None:
        for game in ("battle-cry", "travelbattle"):
            text = self.output("generate", game, "--seed", str(2**64 - 1))
            self.assertIn(f"game {game}\nname seed-{2**64 - 1}\n", text)
            self.write("made.txt", text)
            self.output("check", "--strict", "made.txt")
            self.assertIn("name seed-1\n", self.output("generate", game))
        self.assertIn("only for battle-cry and travelbattle", self.error("generate", "1776"))

    def test_every_listed_scenario_can_be_shown(self) -> None:
        games = self.json("list")["games"]
        self.assertIn("battle-cry", [game["name"] for game in games])
        for game in games:
            listing = self.output("list", game["name"].upper())
            for item in game["scenarios"] + game["variants"]:
                self.assertIn(f"\n  {item['name']} ", listing)
            for scenario in game["scenarios"]:
                spec = f"{game['name']}:{scenario['name']}"
                self.assertIn(scenario["title"], self.output("show", spec))

    def test_options_are_spelt_as_on_either_side_of_the_atlantic(self) -> None:
        self.assertEqual(
            self.output("show", "1776", "--center=boston", "--colour", "always"),
            self.output("show", "1776", "--centre", "boston", "--color=always"),
        )

    def test_rule_is_read_in_any_case(self) -> None:
        text = self.output("rule", "bc-1")
        self.assertIn("113", text)
        self.assertEqual(self.json("rule", "bc-1"), {"id": "BC-1", "text": text.rstrip("\n")})

    def test_colour_needs_a_terminal_and_yields_to_no_color(self) -> None:
        self.assertNotIn("\033", self.output("show", "battle-cry"))
        self.assertIn("\033[", self.output("show", "battle-cry", "--color", "always"))
        self.assertIn("\033[", self.terminal("show", "battle-cry").read())
        self.env["NO_COLOR"] = "1"
        self.assertNotIn("\033", self.terminal("show", "battle-cry").read())
