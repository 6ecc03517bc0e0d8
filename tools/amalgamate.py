"""Writes the whole library as one C file, beside its headers and its CMake and Meson files.

Each file of lib/ is copied once, after the headers that it includes. A name that is private to a
source file gets a suffix, so that it can meet neither another file's nor the system's, and the
file's macros are undefined after it. Only the standard library is used: pip runs this too.
"""

from __future__ import annotations

import argparse
import re
import struct
from collections.abc import Iterator
from pathlib import Path

from c_names import Renamer

ROOT = Path(__file__).resolve().parents[1]

INCLUDE = re.compile(r'^#include [<"](.*)[>"].*\n', re.MULTILINE)
DEFINE = re.compile(r"^#define (\w+)", re.MULTILINE)

# <windows.h> takes many plain words for its macros, so the files that include it come last.
SYSTEM_SOURCES = ["lib/ai/clock.c", "lib/ai/pool.c"]

# These are included before names are hidden, as the C library's must not be.
STANDARD_HEADERS = [
    *(f"std{name}" for name in ("arg", "bool", "def", "int", "io", "lib")),
    *("float", "inttypes", "limits", "string"),
]

PREFACE = """\
/*
 * libwargame {version}, as one file. Compile it as C11 or later, with optimisation, and link it
 * with the system's threads. For a DLL, define WG_BUILDING_DLL.
 *
 * tools/amalgamate.py wrote it, so make changes in the files that the banners name. A name that is
 * private to one of those has a suffix here.
 *
{licence}
 */

#ifdef _MSC_VER
#pragma warning(disable : 4146) /* negating an unsigned number, which /sdl makes an error */
#endif

"""

VISIBILITY = """
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility {}
#endif
"""


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def names_in(root: Path, pattern: str) -> list[str]:
    """In the same order on every system."""
    return sorted(path.relative_to(root).as_posix() for path in root.glob(pattern))


def banner(title: str) -> str:
    return f"\n/* {f' {title} ':=^94} */\n\n"


def rows_of(numbers: tuple[int, ...]) -> str:
    rows = (numbers[at : at + 20] for at in range(0, len(numbers), 20))
    return "".join(",".join(map(str, row)) + ",\n" for row in rows)


def embedded(root: Path, game: str) -> str:
    """What tools/embed.sh writes. MSVC takes no string as long as these texts."""
    prefix = "wgi_" + game.replace("-", "_")
    texts = [*names_in(root, f"lib/games/{game}/scenarios/*.txt"), f"docs/rules/{game}.md"]
    code, table = banner(f"the texts and weights of {game}"), ""
    for index, text in enumerate(texts):
        array = f"{prefix}_text{index}"
        numbers = rows_of((*read(root / text).encode(), 0))
        code += f"/* {text} */\nstatic const unsigned char {array}[] = {{\n{numbers}}};\n\n"
        table += f'    {{"{Path(text).name}", (const char *){array}, sizeof {array} - 1}},\n'
    code += f"const wgi_file {prefix}_files[] = {{\n{table}    {{0, 0, 0}},\n}};\n"
    for name in names_in(root, f"lib/games/{game}/ai/weights.bin"):
        data = (root / name).read_bytes()
        code += f"\n_Alignas(64) const int16_t {prefix}_weights[WGI_NETWORK_SIZE] = {{\n"
        code += rows_of(struct.unpack(f"<{len(data) // 2}h", data)) + "};\n"
    return code


class Amalgamation:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.headers = names_in(root, "include/**/*.h")
        self.version: str = re.findall(r'WG_VERSION "(.*)"', read(root / "include/wargame.h"))[0]
        headers = {name: read(root / name) for name in self.headers + names_in(root, "lib/**/*.h")}
        self.sources = {name: read(root / name) for name in names_in(root, "lib/**/*.c")}
        self.texts = {**headers, **self.sources}
        self.renamer = Renamer(headers.values(), self.sources.values())
        self.copied: set[str] = set()

    def own_header(self, included: str) -> str | None:
        places = (f"include/{included}", f"lib/{included}")
        return next((place for place in places if place in self.texts), None)

    def copy(self, name: str) -> str:
        """A file with its headers in place, or nothing if it has been copied already."""
        if name in self.copied:
            return ""
        self.copied.add(name)
        text = self.texts[name]
        if name in self.sources:
            macros = dict.fromkeys(DEFINE.findall(text))
            text = self.renamer.set_apart(text) + "".join(f"#undef {macro}\n" for macro in macros)

        def replace(line: re.Match[str]) -> str:
            if header := self.own_header(line[1]):
                copy = self.copy(header)
                return copy and copy + banner(name)
            return "" if Path(line[1]).stem in STANDARD_HEADERS else line[0]

        return banner(name) + INCLUDE.sub(replace, text)

    def parts(self) -> Iterator[str]:
        lines = read(self.root / "LICENSE").splitlines()
        licence = "\n".join(f" * {line}".rstrip() for line in lines)
        yield PREFACE.format(version=self.version, licence=licence)
        yield from (f"#include <{header}.h>\n" for header in STANDARD_HEADERS)
        yield self.copy("lib/base/unfused.h")
        yield VISIBILITY.format("push(hidden)")
        yield from (self.copy(name) for name in self.sources if name not in SYSTEM_SOURCES)
        for folder in names_in(self.root, "lib/games/*/scenarios"):
            yield embedded(self.root, Path(folder).parent.name)
        yield VISIBILITY.format("pop")
        yield from map(self.copy, SYSTEM_SOURCES)

    def files(self) -> dict[str, str]:
        files = {name.removeprefix("include/"): self.texts[name] for name in self.headers}
        for name in ("CMakeLists.txt", "meson.build"):
            template = read(self.root / f"tools/packaging/{name}.in")
            files[name] = template.replace("@VERSION@", self.version)

        # Of banners with nothing between them, only the last says anything.
        source = re.sub(r"\n/\* =+ .* =+ \*/\n+(?=\n/\* ==)", "", "".join(self.parts()))
        source = re.sub(r"\n{3,}", "\n\n", source)
        return {**files, "LICENSE": read(self.root / "LICENSE"), "wargame.c": source}


def write(folder: Path, root: Path = ROOT) -> None:
    for name, text in Amalgamation(root).files().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write")
    write(parser.parse_args().folder)
