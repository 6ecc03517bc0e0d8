"""Describes the extension module wargame._ffi, reading its declarations from the C headers.

setup.py compiles the library into the module. `python build_ffi.py INCLUDE OUT.c` writes only the
module's own source, for the Makefile to link with objects that it has already. Each puts
the project's tools/c_headers.py on the path.
"""

from __future__ import annotations

import re
import sys
import sysconfig
from pathlib import Path
from typing import Any

from c_headers import Api, as_c, read_api
from cffi import FFI

AMALGAMATION = Path("csrc")


def declarations(api: Api) -> str:
    """Each "..." is a number that cffi takes from the compiler."""
    constants = "".join(f"#define {name} ...\n" for name in api.constants)
    code = "".join(f"{as_c(node)};\n" for node in (*api.types.values(), *api.functions.values()))
    return constants + re.sub(r"\[WG_\w+\]", "[...]", code)


def describe(include: Path, **compiling: Any) -> FFI:
    api = read_api(include)
    ffi = FFI()
    ffi.cdef(declarations(api))
    source = "".join(f"#include <{header}>\n" for header in api.headers)
    ffi.set_source("wargame._ffi", source, **compiling)
    return ffi


def with_library() -> FFI:
    compiling, linking = ["-std=c11", "-g0", "-pthread", "-fvisibility=hidden"], ["-pthread"]
    if sysconfig.get_platform().startswith("win"):  # MSVC's; MinGW's starts with "mingw"
        compiling, linking = ["/std:c11", "/utf-8"], []
    elif sys.platform == "linux":
        # The module exports the C API for plug-ins, but its own calls must not reach another copy.
        compiling.append("-fno-semantic-interposition")
        linking.append("-Wl,-Bsymbolic-functions")
    return describe(
        AMALGAMATION,
        sources=[(AMALGAMATION / "wargame.c").as_posix()],
        include_dirs=[str(AMALGAMATION)],
        extra_compile_args=compiling,
        extra_link_args=linking,
    )


if __name__ == "__main__":
    describe(Path(sys.argv[1])).emit_c_code(sys.argv[2])
