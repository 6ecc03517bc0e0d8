"""Describes the extension module wargame._ffi, reading its declarations from the C headers.

setup.py compiles the library into the module. `python build_ffi.py INCLUDE OUT.c` writes only the
module's own source, for the Makefile to link with objects that it has already.
"""

from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import Any

from cffi import FFI

BUNDLE = Path("csrc")


def headers(include: Path) -> list[Path]:
    """The headers that declare the library, each after those whose types it uses."""
    first = [include / "wargame.h", include / "wargame" / "variant.h"]
    return first + sorted(set(include.rglob("*.h")) - {*first, include / "wargame" / "plugin.h"})


def leave_values_to_compiler(enum: re.Match[str]) -> str:
    names = re.findall(r"(?:^|,)\s*(WG_\w+)", enum[1])
    return "".join(f"\n#define {name} ...\n" for name in names)


def declarations(header: str) -> str:
    """Reduces a header to the part of C that cffi reads."""
    text = re.sub(r"/\*.*?\*/", "", header, flags=re.DOTALL)
    text = re.sub(r"#ifdef __cplusplus.*?#endif", "", text, flags=re.DOTALL)
    text = re.sub(r"^#(.*\\\n)*.*", "", text, flags=re.MULTILINE)
    text = text.replace("WG_API", "")
    text = re.sub(r"\[WG_\w+\]", "[...]", text)
    return re.sub(r"enum \{(.*?)\};", leave_values_to_compiler, text, flags=re.DOTALL)


def describe(include: Path, **compiling: Any) -> FFI:
    ffi = FFI()
    paths = headers(include)
    ffi.cdef("".join(declarations(path.read_text(encoding="utf-8")) for path in paths))
    source = "".join(f"#include <{path.relative_to(include).as_posix()}>\n" for path in paths)
    ffi.set_source("wargame._ffi", source, **compiling)
    return ffi


def with_library() -> FFI:
    # The module exports the C API for plug-ins, but its own calls must not reach another copy.
    own_symbols = ["-Wl,-Bsymbolic-functions"] if sys.platform == "linux" else []
    return describe(
        BUNDLE / "include",
        sources=sorted(path.as_posix() for path in BUNDLE.rglob("*.c")),
        depends=sorted(path.as_posix() for path in BUNDLE.rglob("*.h")),
        include_dirs=[str(BUNDLE / "include"), str(BUNDLE / "lib")],
        extra_compile_args=[
            "-std=c11",
            "-g0",
            "-pthread",
            "-fvisibility=hidden",
            "-fno-semantic-interposition",
        ],
        extra_link_args=["-pthread", *own_symbols],
    )


if __name__ == "__main__":
    describe(Path(sys.argv[1])).emit_c_code(sys.argv[2])
