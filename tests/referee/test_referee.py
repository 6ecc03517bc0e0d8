"""The example referee, driven as a server would drive it."""

import hashlib
import json
import os
import random
import re
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

BUILD = Path(os.environ["BUILD"])


def blake(text):
    return hashlib.blake2b(text.encode(), digest_size=32).hexdigest()


def run(program, *arguments):
    return subprocess.run(
        [BUILD / program, *arguments], input="", capture_output=True, text=True, check=False
    )


class Client:
    def __init__(self, seat):
        self.seat, self.serial, self.events, self.view = seat, 0, [], {}

    def hear(self, reply):
        self.events[reply["news"]["keep"] :] = reply["news"]["events"]
        self.serial, self.view = reply["news"]["serial"], reply["view"]


class RefereeTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()), "games")
        self.clients = [Client(seat) for seat in range(3)]
        self.start()
        self.addCleanup(lambda: self.kill())

    def start(self):
        self.process = subprocess.Popen(
            [BUILD / "referee", self.folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def send(self, line):
        self.process.stdin.write(line + b"\n")
        self.process.stdin.flush()

    def ask(self, op, **members):
        self.send(json.dumps({"op": op, "game": "g", **members}).encode())
        return json.loads(self.process.stdout.readline())

    def begin(self, spec):
        tags = self.ask("new", spec=spec, tags={"event": "Ladder"})["tags"]
        self.assertEqual(set(tags), {"event", "dice-commitment"})
        for seat, nonce in enumerate(["north", "south"]):
            self.ask("join", seat=seat, nonce=nonce)
        return tags["dice-commitment"]

    def poll(self):
        for client in self.clients:
            client.hear(self.ask("poll", seat=client.seat, serial=client.serial))
        player = self.clients[0].view["player"]
        return self.clients[player] if player >= 0 else None

    def move(self, client, move):
        return self.ask("move", seat=client.seat, serial=client.serial, move=move)

    def play_out(self, moves):
        rng = random.Random(1)
        while (mover := self.poll()) and (moves := moves - 1):
            self.assertIn("news", self.move(mover, rng.choice(mover.view["legal"])["text"]))
        if mover:
            self.move(mover, "resign")
        path = self.folder.parent / "revealed.txt"
        path.write_text(self.ask("reveal")["file"], "utf-8")
        return path

    def test_each_game_is_followed_by_its_clients_and_verifies(self):
        for spec in ("battle-cry", "travelbattle", "1815:quatre-bras", "1776:saratoga"):
            with self.subTest(spec):
                self.clients = [Client(seat) for seat in range(3)]
                commitment = self.begin(spec)
                self.assertIn("over", self.ask("reveal")["message"])
                path = self.play_out(25)
                self.poll()
                for client in self.clients:
                    viewer = str(client.seat)
                    told = json.loads(
                        run("wargame", "replay", path, "--viewer", viewer, "--json").stdout
                    )
                    self.assertEqual(client.events, told["events"])
                    own = run("wargame", "export", path, "--for", viewer).stdout
                    self.assertEqual(self.ask("export", seat=client.seat)["file"], own)
                self.assertEqual(self.ask("map")["map"]["board"], told["view"]["board"])
                self.assertEqual(run("referee", "--verify", path, commitment).returncode, 0)
                (self.folder / "g.txt").unlink()

    def test_the_cards_are_dealt_as_the_guide_describes(self):
        commitment = self.begin("battle-cry")
        text = self.play_out(1).read_text("utf-8")
        secret = re.search(r'tag dice-secret "(\w+)"', text)[1]
        self.assertEqual(blake(secret), commitment)
        copies = re.findall(r"^card (\S+) +(\d+)", text, re.MULTILINE)
        deck = [card for card, count in copies for _ in range(int(count))]
        draws = re.findall(r"^chance draw (.*)", text, re.MULTILINE)
        self.assertGreater(len(draws), 5)
        for roll, card in enumerate(draws):
            number = int(blake(f"{secret}\nnorth\nsouth\n{roll}\n0")[:16], 16)
            self.assertEqual(card, deck.pop(number % len(deck)))

    def test_the_requests_in_the_guide_are_answered(self):
        guide = Path(__file__).parents[2].joinpath("docs/embedding.md").read_text("utf-8")
        requests = re.findall(r'^\{"op".*', guide, re.MULTILINE)
        self.assertTrue(requests)
        for request in requests:
            self.send(request.encode())
            self.assertNotIn("error", json.loads(self.process.stdout.readline()))

    def test_another_secret_nonce_or_card_does_not_verify(self):
        commitment = self.begin("battle-cry")
        path = self.play_out(1)
        text = path.read_text("utf-8")
        self.assertIn("not the one", run("referee", "--verify", path, blake("other")).stderr)
        typed = text[: text.index("begin position")]
        first = re.search("chance draw (.*)", typed)
        card = "probe-left" if first[1] != "probe-left" else "probe-right"
        for forged in (
            text.replace('"north"', '"east"'),
            typed.replace(first[0], f"chance draw {card}", 1),
        ):
            path.write_text(forged, "utf-8")
            self.assertIn("does not follow", run("referee", "--verify", path, commitment).stderr)

    def test_a_kill_loses_no_answered_move_and_a_resent_one_is_played_once(self):
        self.begin("battle-cry")
        rng = random.Random(2)
        played = []
        for _ in range(20):
            mover = self.poll()
            played.append(rng.choice(mover.view["legal"])["text"])
            request = {"op": "move", "game": "g", "seat": mover.seat, "serial": mover.serial}
            self.send(json.dumps({**request, "move": played[-1]}).encode())
            time.sleep(rng.random() / 100)
            self.kill()
            self.start()
            self.assertEqual(self.move(mover, played[-1]).get("error", "stale"), "stale")
        log = (self.folder / "g.txt").read_text("utf-8").split("begin log")[1].split("end log")[0]
        self.assertEqual(re.findall(r"^(?:union|confederate) (.*)", log, re.MULTILINE), played)

    def test_a_move_that_cannot_be_stored_is_refused_and_not_played(self):
        self.begin("battle-cry")
        mover = self.poll()
        (self.folder / ".new").mkdir()
        self.assertIn("error", self.move(mover, "resign"))
        (self.folder / ".new").rmdir()
        self.assertIs(self.poll(), mover)

    def test_bad_requests_are_refused_and_the_referee_goes_on(self):
        self.ask("new", spec="battle-cry")
        self.ask("join", seat=0, nonce="north")
        for op, members, cause in [
            ("new", {"spec": "1815"}, "already"),
            ("new", {"game": "h"}, "spec"),
            ("new", {"game": "h", "spec": "1815", "tags": {"dice-nonce-0": "x"}}, "dice-"),
            ("new", {"game": "../h", "spec": "1815"}, "name"),
            ("poll", {"game": "h"}, "no such game"),
            ("poll", {"seat": 3}, "seat"),
            ("poll", {"seat": 2**32}, "seat"),
            ("poll", {"serial": -1}, "serial"),
            ("poll", {"seet": 1}, "seet"),
            ("join", {"seat": 0, "nonce": "other"}, "already"),
            ("move", {"move": "resign"}, "seat"),
            ("move", {"seat": 0, "move": "resign"}, "both players"),
            ("dance", {}, "no such op"),
            ("move", {"move": "x" * 70_000}, "65,536"),
        ]:
            with self.subTest(op=op, cause=cause):
                self.assertIn(cause, self.ask(op, **members)["message"])
        self.send(b"\xff{")
        self.assertEqual(json.loads(self.process.stdout.readline())["error"], "text")
        self.assertEqual(self.ask("time-out", seat=1)["view"]["winner"], 0)

    def test_a_second_referee_keeps_out_of_the_folder(self):
        self.ask("poll")
        self.assertIn("another referee", run("referee", self.folder).stderr)
