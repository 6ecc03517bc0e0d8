"""Each public header compiles alone and twice, in C and C++, and claims only our names."""

from __future__ import annotations

import re
import tempfile
import unittest
from pathlib import Path

from product import BUILD, CC, CXX, HEADERS, ROOT, SONAME, STRICT, declared_functions, run

INCLUDES = [f"#include <{header.relative_to(ROOT / 'include')}>\n" for header in HEADERS]


class Headers(unittest.TestCase):
    def compile(self, compiler: list[str], name: str, text: str, *flags: str) -> None:
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, name)
            source.write_text(text)
            run(*compiler, *STRICT, "-Iinclude", source, *flags, "-o", Path(folder, "out"))

    def test_each_compiles_alone_as_c99(self) -> None:
        for include in INCLUDES:
            with self.subTest(include):
                self.compile(CC, "user.c", include * 2, "-std=c99", "-c")

    def test_each_compiles_alone_as_cpp(self) -> None:
        for include in INCLUDES:
            with self.subTest(include):
                self.compile(CXX, "user.cpp", include * 2, "-std=c++11", "-c")

    def test_cpp_links_to_every_function(self) -> None:
        uses = "".join(f"auto *use_{name} = &{name};\n" for name in declared_functions())
        text = "".join(INCLUDES) + uses + "int main() {}\n"
        self.compile(CXX, "user.cpp", text, "-std=c++11", f"{BUILD}/{SONAME}")

    def test_every_macro_has_our_prefix(self) -> None:
        text = "".join(header.read_text() for header in HEADERS)
        macros = re.findall(r"^#\s*define (\w+)", text, re.MULTILINE)
        self.assertIn("WG_VERSION", macros)
        self.assertEqual([name for name in macros if not name.startswith(("WG_", "WARGAME_"))], [])
