"""The library exports its headers and no more, keeps no global state, and does no I/O."""

from __future__ import annotations

import re
import tempfile
import unittest
from pathlib import Path

from product import BUILD, CC, SONAME, declared_functions, run

SHARED = f"{BUILD}/{SONAME}"
STATIC = f"{BUILD}/libwargame.a"

# All that the library may ask of libc. None of it does I/O, exits, or keeps hidden state.
HARMLESS = re.compile(
    r"""(__)?(
        malloc | calloc | realloc | aligned_alloc | free
      | mem[a-z]+ | bcmp | stpn?cpy | strn?(len|cmp|cpy|cat|casecmp) | strr?chr | strstr | strpbrk
      | strc?spn | (isoc23_)?strtou?ll? | v?snprintf | qsort | bsearch | l{0,2}abs
      | timespec_get  # for a search with a budget in time
      | errno_location | ctype_\w+_loc | tolower | toupper | pthread_\w+ | (thrd|mtx|cnd)_\w+
      | stack_chk_(fail|guard)  # added by hardened compilers
    )(_chk)?""",
    re.VERBOSE,
)


def symbols(*arguments: str | Path) -> list[tuple[str, str]]:
    """Lists names, without versions, and nm's letter for each."""
    rows = [line.split() for line in run("nm", "--portability", *arguments).splitlines()]
    return [(row[0].partition("@")[0], row[1]) for row in rows if len(row) > 1]


def harmful_imports(library: str | Path) -> list[str]:
    imports = [name for name, kind in symbols("--dynamic", library) if kind == "U"]
    return [name for name in imports if not HARMLESS.fullmatch(name)]


def writable_objects(archive: str | Path) -> list[str]:
    """Constant tables of pointers lie in .data.rel.ro, which the loader seals."""
    rows = [line.split("|") for line in run("nm", "--format=sysv", archive).splitlines()]
    writable = re.compile(r"\.[st]?(data|bss)(?!\.rel\.ro)|\*COM\*")
    return sorted(row[0].strip() for row in rows if len(row) > 1 and writable.match(row[-1]))


class Symbols(unittest.TestCase):
    def test_exports_are_exactly_the_declared_functions(self) -> None:
        defined = symbols("--dynamic", "--defined-only", SHARED)
        self.assertEqual({name for name, kind in defined if kind != "A"}, declared_functions())

    def test_the_static_library_claims_only_our_names(self) -> None:
        names = [name for name, _ in symbols("--extern-only", "--defined-only", STATIC)]
        self.assertIn("wg_version", names)
        self.assertEqual([n for n in names if not n.startswith(("wg_", "wgi_", "__"))], [])

    def test_it_has_a_soname_and_needs_only_libc(self) -> None:
        dynamic = run("readelf", "--dynamic", SHARED)
        self.assertIn(f"soname: [{SONAME}]", dynamic)
        needed = re.findall(r"Shared library: \[([\w-]+)", dynamic)
        self.assertEqual({n for n in needed if not n.startswith("ld-")} - {"libpthread"}, {"libc"})

    def test_it_has_no_writable_globals(self) -> None:
        self.assertEqual(writable_objects(STATIC), [])

    def test_it_imports_nothing_that_does_io_or_aborts(self) -> None:
        self.assertEqual(harmful_imports(SHARED), [])

    def test_a_planted_global_and_import_are_found(self) -> None:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "bad.c").write_text(
                "#include <stdlib.h>\n"
                'static int calls; int seed = 1; const char *const names[] = {"fine"};\n'
                "void bad(void) { if (++calls > seed) abort(); }\n"
            )
            run(*CC, "-fPIC", "-c", "bad.c", cwd=folder)
            run(*CC, "-shared", "bad.o", "-o", "bad.so", cwd=folder)
            self.assertEqual(writable_objects(folder / "bad.o"), ["calls", "seed"])
            self.assertEqual(harmful_imports(folder / "bad.so"), ["abort"])
