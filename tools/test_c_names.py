from __future__ import annotations

import unittest

from c_names import Renamer

HEADER = """
struct shown;
#define AT(type, member) offsetof(type, member)
#define FIELD(member, value) {AT(thing, member), value}
#define QUOTE(word) #word
"""


def set_apart(*sources: str) -> list[str]:
    renamer = Renamer([HEADER], sources)
    return [renamer.set_apart(source) for source in sources]


class Renaming(unittest.TestCase):
    def check(self, expected: str) -> None:
        """A $ marks the end of each name that must get a suffix."""
        self.assertEqual(set_apart(expected.replace("$", "")), [expected.replace("$", "_")])

    def test_every_kind_of_private_name(self) -> None:
        self.check("static int a$ = 1, b$[2] = {0, 1}; static int f$(int x) { return a$ + x; }")
        self.check(
            "enum { A$, B$ = A$ + WIDE }; typedef struct s$ { int x; } s$; union u$ {s$ y;};"
        )
        self.check("typedef void job$(int x); static int (*const ways$[2])(job$ *x);")
        self.check("WGI_PRINTF(1, 2) static void say$(const char *x, ...) {} int shared;")

    def test_shared_names_stay(self) -> None:
        self.check("static int f$(void) { static int n; return n; } int g(void) { return f$(); }")
        self.check("struct shown { int x; }; extern int count; const int table[] = {1};")

    def test_members_stay(self) -> None:
        self.check("static int n$; struct t$ { int n, m[n$]; }; int g(void) { return p->n + q.n; }")
        self.check("static void f$(void); struct t$ { void (*f)(void); } hooks = {.f = f$};")
        self.check("static int n$; int at = offsetof(thing, n); field one = FIELD(n, g(0, n$));")

    def test_words_stay(self) -> None:
        self.check('static int n$; /* n */ const char *a = "n \\" n", *b = QUOTE(n), c = \'n\';')

    def test_macros(self) -> None:
        self.check("static int n$;\n#define NEXT (n$ + 1)\n#define SET(n) .n = 1\nt x = {SET(n)};")

    def test_no_two_files_get_one_name_nor_one_that_is_in_use(self) -> None:
        self.assertEqual(
            set_apart("static int n;", "static int n; int n_2;"),
            ["static int n_;", "static int n_3; int n_2;"],
        )
