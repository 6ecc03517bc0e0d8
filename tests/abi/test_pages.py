"""The manual works: its links lead somewhere, its files load, and its code compiles and runs."""

from __future__ import annotations

import re
import tempfile
import unittest
from pathlib import Path

from product import BUILD, HEADERS, ROOT, build_program, run

GUIDES = ("*.md", "docs/**/*.md", "bindings/*.md", "bindings/*/*.md", "examples/*/*.md")
FILE = re.compile(r"^\.Bd .*\n(wargame \w+ \d+\n(?!wargame )(?:.*\n)*?)\.Ed$", re.MULTILINE)
CODE = re.compile(r"^\.Sh EXAMPLES\n(?:.*\n)*?\.Bd .*\n((?:.*\n)*?)\.Ed$", re.MULTILINE)


def code_examples() -> dict[str, str]:
    pages = [*sorted((ROOT / "man/man3").glob("*.3")), ROOT / "man/wargame.7"]
    found = {page.stem: CODE.search(page.read_text()) for page in pages}
    return {
        name: code[1].replace(r"\&", "").replace(r"\e", "\\")
        for name, code in found.items()
        if code
    }


def blocks_of(guide: str, language: str) -> list[str]:
    fenced = re.findall(r"^```(\w*)\n(.*?)^```$", (ROOT / guide).read_text(), re.S | re.M)
    blocks = [text for marked, text in fenced if marked == language]
    assert blocks, f"{guide} has no such block"
    return blocks


def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page: Path) -> list[str]:
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text()):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            broken.append(link)
    return broken


def check_file(text: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        example = Path(folder, "example.txt")
        example.write_text(text)
        run(f"{BUILD}/wargame", "check", "--strict", example)


def as_program(examples: dict[str, str]) -> str:
    """Those that need a hook's context are only compiled."""
    text = "".join(f"#include <{header.relative_to(ROOT / 'include')}>\n" for header in HEADERS)
    text += '#include "example_fixture.h"\n'
    calls = ""
    for name, code in examples.items():
        text += f"void example_{name}(void)\n{{\n{code}}}\n"
        if "context" not in code:
            calls += f'run("{name}", example_{name});\n'
    return text + f"int main(void)\n{{\n{calls}return failures;\n}}\n"


def run_examples(examples: dict[str, str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "examples.c")
        source.write_text(as_program(examples))
        run(build_program(source, "-Iinclude", "-Itests/abi", "-Wno-unused-variable"))


class Pages(unittest.TestCase):
    def test_every_link_leads_to_a_file_and_a_heading(self) -> None:
        for pattern in GUIDES:
            for page in sorted(ROOT.glob(pattern)):
                with self.subTest(str(page.relative_to(ROOT))):
                    self.assertEqual(broken_links(page), [])

    def test_a_broken_link_is_noticed(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            page = Path(folder, "page.md")
            page.write_text("# A `b`, c\n[1](#a-b-c) [2](page.md#d) [3](gone.md)\n")
            self.assertEqual(broken_links(page), ["page.md#d", "gone.md"])

    def test_every_example_file_is_sound(self) -> None:
        pages = sorted((ROOT / "man").glob("*.5"))
        examples = [(page, text) for page in pages for text in FILE.findall(page.read_text())]
        self.assertTrue(examples)
        for page, text in examples:
            with self.subTest(page.name, text=text):
                check_file(text)

    def test_every_example_of_code_compiles_and_runs(self) -> None:
        examples = code_examples()
        written = sum(header.read_text().count(" * Example:\n") for header in HEADERS)
        self.assertEqual(len(examples), written + 1)
        run_examples(examples)

    def test_the_code_of_the_embedding_guide_compiles_and_runs(self) -> None:
        blocks = blocks_of("docs/embedding.md", "c")
        run_examples({f"block_{number}": code for number, code in enumerate(blocks)})

    def test_the_scenario_guide_shows_sound_files(self) -> None:
        blocks = blocks_of("docs/scenarios.md", "")
        self.assertIn((ROOT / "examples/scenarios/mill-creek.txt").read_text(), blocks)
        for text in blocks:
            check_file(text)

    def test_the_owners_guide_shows_a_sound_file_for_each_game_and_a_case_that_is_run(self) -> None:
        blocks = blocks_of("docs/owners.md", "")
        self.assertEqual(len(blocks), len(list((ROOT / "docs/rules").glob("*.md"))))
        for text in blocks:
            check_file(text)
        (case,) = blocks_of("docs/owners.md", "case")
        self.assertIn(case, (ROOT / "tests/cases/battle-cry/spelling.case").read_text())

    def test_an_example_whose_call_fails_is_noticed(self) -> None:
        with self.assertRaisesRegex(AssertionError, "wrong: "):
            run_examples({"wrong": "wg_state_apply(state, -1, &err);\n"})
