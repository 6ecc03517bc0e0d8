"""The shipped map of 1815 is the one that its gazetteer gives."""

from __future__ import annotations

import unittest
from pathlib import Path

import map_1815


class MapTest(unittest.TestCase):
    def test_the_shipped_map_is_up_to_date(self) -> None:
        shipped = Path(__file__).parent.parent / "lib/games/1815/scenarios/map.txt"
        self.assertEqual(map_1815.draw_map(), shipped.read_text(encoding="utf-8"))

    def test_the_errata_s_hexes_are_where_the_grid_was_placed_to_put_them(self) -> None:
        limale = map_1815.parse_point("50.694,4.572")
        self.assertEqual(str(map_1815.hex_at(limale)), "3713")
