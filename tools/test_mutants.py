"""A list of mutants is read correctly."""

from __future__ import annotations

import unittest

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
