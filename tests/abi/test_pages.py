"""The example files in the man pages are files that the command accepts."""

from __future__ import annotations

import re
import tempfile
import unittest
from pathlib import Path

from product import BUILD, ROOT, run

EXAMPLE = re.compile(r"^\.Bd .*\n(wargame \w+ \d+\n(?!wargame )(?:.*\n)*?)\.Ed$", re.MULTILINE)


class Pages(unittest.TestCase):
    def test_every_example_file_is_sound(self) -> None:
        pages = sorted((ROOT / "man").glob("*.5"))
        examples = [(page, text) for page in pages for text in EXAMPLE.findall(page.read_text())]
        self.assertTrue(examples)
        for page, text in examples:
            with self.subTest(page.name, text=text), tempfile.TemporaryDirectory() as folder:
                example = Path(folder, "example.txt")
                example.write_text(text)
                run(f"{BUILD}/wargame", "check", example)
