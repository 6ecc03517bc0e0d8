"""The man page check and the rule id check pass on a sound tree, and fail on each kind of fault."""

from __future__ import annotations

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HEADER = """\
enum { WG_ERROR_MEMORY = 2 /* the allocator refused */ };
typedef int32_t wg_status;
/**
 * Open a door.
 *
 * `key` may be NULL. Undo it with wg_shut.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_MEMORY.
 *
 * Example:
 *     wg_open("a\\n", NULL);
 *
 * See: wg_shut
 */
WG_API wg_status wg_open(const char *key,
                         void (*knock)(int a, int b));

/** Shut the door. */
WG_API void wg_shut(void);
"""


class TreeTest(unittest.TestCase):
    """Runs a tool in a small tree of its own."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)

    def write(self, name: str, text: str) -> None:
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def faults(self, tool: str, *arguments: str) -> list[str]:
        command = [sys.executable, "-B", str(Path(__file__).resolve().with_name(tool)), *arguments]
        done = subprocess.run(command, cwd=self.root, capture_output=True, text=True)
        self.assertEqual(done.returncode, 1 if done.stderr else 0, done.stderr)
        return done.stderr.splitlines()


class ManPages(TreeTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("include/wargame.h", HEADER)
        self.assertEqual(self.faults("man_pages.py"), [])

    def check(self) -> list[str]:
        return self.faults("man_pages.py", "--check")

    def test_fresh_pages_pass(self) -> None:
        self.assertEqual(self.check(), [])

    def test_a_page_holds_each_part_of_the_comment(self) -> None:
        page = (self.root / "man/man3/wg_open.3").read_text()
        for expected in (
            ".Nd open a door\n",
            '.Fa "const char *key"\n.Fa "void (*knock)(int a, int b)"\n',
            ".Fa key\nmay be NULL.\nUndo it with\n.Xr wg_shut 3 .\n",
            ".Sh RETURN VALUES\n.Dv WG_OK .\n",
            ".Sh ERRORS\n.Dv WG_ERROR_MEMORY :\nthe allocator refused.\n",
            'wg_open("a\\en", NULL);\n',
            ".Sh SEE ALSO\n.Xr wg_shut 3 ,\n.Xr wargame 7\n",
        ):
            self.assertIn(expected, page)

    def test_a_documented_type_gets_a_page(self) -> None:
        text = "/** A key. */\ntypedef struct wg_key {\n    int teeth;\n} wg_key;\n"
        self.write("include/wargame/key.h", text)
        self.assertEqual(self.faults("man_pages.py"), [])
        self.assertIn("    int teeth;\n", (self.root / "man/man3/wg_key.3").read_text())

    def test_a_function_without_a_comment_fails(self) -> None:
        self.write("include/wargame/more.h", "/* One star. */\nWG_API int *wg_slam(void);\n")
        self.assertEqual(self.check(), ["include/wargame/more.h:2: wg_slam has no /** comment"])

    def test_a_comment_before_something_else_fails(self) -> None:
        self.write("include/wargame/more.h", "/** Many. */\nenum { WG_MANY };\n")
        self.assertIn("more.h:1: a /** comment must come just before", self.check()[0])

    def test_a_function_that_is_not_exported_fails(self) -> None:
        self.write("include/wargame/more.h", "\nvoid wg_slam(void);\n")
        self.assertIn("more.h:2: 'void wg_slam(void)' is not a typedef", self.check()[0])

    def test_a_header_that_does_not_parse_fails(self) -> None:
        self.write("include/wargame/more.h", "\nWG_API void wg_slam(void) void;\n")
        self.assertIn("include/wargame/more.h:2:", self.check()[0])

    def test_a_result_that_is_not_described_fails(self) -> None:
        self.write("include/wargame.h", HEADER.replace("void wg_shut", "int wg_shut"))
        self.assertIn('include/wargame.h:20: wg_shut has no "Returns:" paragraph', self.check())

    def test_a_reference_to_no_page_fails(self) -> None:
        self.write("include/wargame.h", HEADER.replace("See: wg_shut", "See: wg_slam"))
        self.assertIn("wg_open says to see wg_slam, which has no page", self.check()[0])

    def test_a_missing_page_fails(self) -> None:
        (self.root / "man/man3/wg_shut.3").unlink()
        self.assertEqual(self.check(), ['man/man3/wg_shut.3 is missing; run "make man"'])

    def test_a_stale_page_fails(self) -> None:
        self.write("include/wargame.h", HEADER.replace("Shut the", "Close the"))
        self.assertEqual(self.check(), ['man/man3/wg_shut.3 is stale; run "make man"'])

    def test_a_left_over_page_fails_until_the_pages_are_made_again(self) -> None:
        self.write("man/man3/wg_gone.3", "")
        self.assertEqual(self.check(), ['man/man3/wg_gone.3 is left over; run "make man"'])
        self.faults("man_pages.py")
        self.assertEqual(self.check(), [])


class RuleIds(TreeTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("docs/rules/x.md", "- **X-1** Move.\n- **X-M12** Fight.\n")
        self.write("lib/x/move.c", "/* X-1, X-M12. */\n")
        self.write("tests/cases/x.txt", "case X-1\ncase X-M12\n")

    def check(self) -> list[str]:
        return self.faults("rule_ids.py")

    def test_rules_cited_by_both_pass(self) -> None:
        self.assertEqual(self.check(), [])

    def test_a_rule_without_code_fails(self) -> None:
        self.write("lib/x/move.c", "/* X-1 */\n")
        self.assertEqual(self.check(), ["docs/rules/x.md:2: no code under lib/ cites X-M12"])

    def test_a_rule_without_a_test_fails(self) -> None:
        self.write("tests/cases/x.txt", "case X-M12\n")
        self.assertEqual(self.check(), ["docs/rules/x.md:1: no test under tests/ cites X-1"])

    def test_only_a_whole_id_counts(self) -> None:
        self.write("lib/x/move.c", "/* MAX-1, X-12, X-M12 */\n")
        expected = [
            "lib/x/move.c:1: there is no rule X-12",
            "docs/rules/x.md:1: no code under lib/ cites X-1",
        ]
        self.assertEqual(self.check(), expected)

    def test_built_files_are_skipped_but_a_source_folder_named_build_is_not(self) -> None:
        self.write("bindings/js/build/index.js", "// X-2\n")
        self.write("lib/build/spec.c", "/* X-3 */\n")
        self.assertEqual(self.check(), ["lib/build/spec.c:1: there is no rule X-3"])

    def test_only_a_test_may_cite_the_unknown_rule(self) -> None:
        self.write("tests/unknown.c", '"X-999"')
        self.write("README.md", "See X-999.")
        self.assertEqual(self.check(), ["README.md:1: there is no rule X-999"])

    def test_a_title_with_something_like_an_id_fails(self) -> None:
        self.write("tests/cases/y.txt", "case X-1 X7 unit X2-1 moves\n  unit X3\n")
        self.assertEqual(self.check(), ["tests/cases/y.txt:1: X7 is not the id of a rule"])

    def test_an_id_used_twice_fails(self) -> None:
        self.write("docs/rules/y.md", "- **X-1** Again.\n")
        self.assertEqual(self.check(), ["docs/rules/y.md:1: X-1 is already at docs/rules/x.md:1"])
