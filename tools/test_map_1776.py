"""The shipped map of 1776 is the one that its gazetteer describes."""

from __future__ import annotations

import unittest
from pathlib import Path

from map_1776 import GAZETTEER, map_lines, read_gazetteer

MAP = Path(__file__).parent.parent / "lib/games/1776/scenarios/map.txt"


class MapTest(unittest.TestCase):
    def test_the_map_is_up_to_date(self) -> None:
        drawn = "\n".join(map_lines(read_gazetteer(GAZETTEER.read_text())))
        self.assertEqual(MAP.read_text(), drawn + "\n")
