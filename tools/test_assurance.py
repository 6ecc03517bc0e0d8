"""The tools for mutants and coverage read their input rightly."""

from __future__ import annotations

import unittest

import line_coverage
import mutants


class MutantsTest(unittest.TestCase):
    def test_a_mutant_is_found_however_its_text_is_wrapped(self) -> None:
        (mutant,) = mutants.read_mutants("# why\n\ngo/x.c: too few\n- a && b[1]\n+ b\\1\n")
        self.assertEqual(mutant.game, "go")
        self.assertEqual(mutant.applied_to("if (a &&\n    b[1])"), "if (b\\1)")

    def test_a_mutant_must_have_exactly_one_place(self) -> None:
        mutant = mutants.Mutant("go/x.c", "too few", "a", "")
        for text, count in (("b", 0), ("a a", 2)):
            with self.assertRaisesRegex(ValueError, f"occurs {count} times"):
                mutant.applied_to(text)

    def test_half_a_mutant_is_refused(self) -> None:
        with self.assertRaisesRegex(ValueError, "no part of a mutant"):
            mutants.read_mutants("go/x.c: too few\n- a\n")


class CoverageTest(unittest.TestCase):
    def test_a_header_counts_once_and_tests_do_not_count(self) -> None:
        def report(name: str, *counts: int) -> object:
            lines = [{"line_number": n, "count": count} for n, count in enumerate(counts, 1)]
            return {"files": [{"file": name, "lines": lines}]}

        reports = [report("lib/a.h", 3, 0, 0), report("lib/a.h", 0, 1, 0), report("tests/b.c", 0)]
        expected = {("lib/a.h", 1): True, ("lib/a.h", 2): True, ("lib/a.h", 3): False}
        self.assertEqual(line_coverage.merge(reports), expected)
