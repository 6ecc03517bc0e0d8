"""The check of lib/'s layers passes on a sound tree, and fails on each kind of fault."""

from __future__ import annotations

import subprocess

import test_checks

SOUND = {
    "base/error": "int wgi_fail(void) { return 1; }",
    "core/state/state": "int wgi_fail(void); int wg_state_player(void) { return wgi_fail(); }",
    "core/play/engine": "int wgi_apply(void) { return 2; }",
    "core/build/games": "extern int wgi_games[]; int wgi_find_game(void) { return *wgi_games; }",
    "ai/batch": "int wg_state_player(void); int wg_batch(void) { return wg_state_player(); }",
    "games/games": "int wgi_games[1];",
    "games/chess/game": "extern int wgi_castling; int *wgi_chess = &wgi_castling;",
    "games/chess/rules/1_moves": "int wgi_moves(void) { return 3; }",
    "games/chess/text/load": '#include "games/chess/rules/1_moves.h"',
    "games/chess/variants/castling": "int wgi_castling;",
    "games/go/rules/1_stones": "",
}


class Layers(test_checks.TreeTest):
    def setUp(self) -> None:
        super().setUp()
        for module in SOUND:
            self.write(f"lib/{module}.h", "")
        for module, code in SOUND.items():
            self.compile(module, code)

    def compile(self, module: str, code: str) -> None:
        self.write(f"lib/{module}.c", code + "\n")
        self.write(f"build/lib/{module}.o", "")
        command = ["cc", "-Ilib", "-c", f"lib/{module}.c", "-o", f"build/lib/{module}.o"]
        subprocess.run(command, cwd=self.root, check=True)

    def check(self) -> str:
        return "\n".join(self.faults("layers.py", "build"))

    def test_a_sound_tree_passes(self) -> None:
        self.assertEqual(self.check(), "")

    def test_a_use_that_points_the_wrong_way_is_named(self) -> None:
        applies = "int wgi_apply(void); int wgi_more(void) { return wgi_apply(); }"
        for module, code, cause in [
            ("base/error", '#include "core/state/state.h"', "base lies below core/state"),
            ("core/state/state", applies, "uses wgi_apply of lib/core/play/engine.c"),
            ("ai/batch", '#include "core/state/state.h"', "public API only"),
            ("ai/batch", applies, "public API only"),
            ("games/chess/variants/castling", applies, "a variant uses the public API only"),
            ("games/go/rules/1_stones", '#include "games/chess/game.h"', "no game knows another"),
            (
                "games/chess/rules/1_moves",
                '#include "games/chess/text/load.h"',
                "text/ comes later",
            ),
            (
                "games/chess/text/load",
                "extern int wgi_castling; int *wgi_on = &wgi_castling;",
                "name no variant",
            ),
        ]:
            with self.subTest(module=module, cause=cause):
                self.compile(module, f"{code}\n{SOUND[module]}")
                self.assertIn(cause, self.check())
                self.compile(module, SOUND[module])

    def test_a_circle_within_a_folder_is_named(self) -> None:
        self.compile("base/memory", '#include "base/error.h"\nint wgi_take(void) { return 4; }')
        self.assertEqual(self.check(), "")
        self.compile("base/error", "int wgi_take(void); int wgi_fail(void) { return wgi_take(); }")
        self.assertIn("base/error uses base/memory", self.check())

    def test_a_file_outside_the_layout_is_named(self) -> None:
        self.write("lib/core/loose.h", "")
        self.write("lib/games/go/misc/odds.h", "")
        self.assertIn("lib/core/loose.h is in no layer", self.check())
        self.assertIn("misc/odds.h is in a folder that games do not have", self.check())

    def test_a_crowded_folder_is_named(self) -> None:
        for number in range(22):
            self.write(f"examples/wargame/file{number}.h", "")
        self.assertEqual(self.check(), "")
        self.write("examples/wargame/one_more.h", "")
        self.assertIn("examples/wargame holds 23 C files", self.check())
