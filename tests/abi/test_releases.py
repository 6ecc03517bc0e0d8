"""What was built against a release still works. Each release keeps a folder here, such as 1.0."""

from __future__ import annotations

import platform
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from c_headers import as_c, members_of, read_api
from product import BUILD, CC, ROOT, SONAME, STRICT, build_program, run

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/include"))
TODAY = ROOT / "include"

# These count the members of a list that may grow at its end.
COUNTS = {"WG_AR_CAUSES", "WG_AR_HEXSIDES", "WG_BC_CARDS"}


def constants(include: Path, names: list[str]) -> dict[str, str]:
    headers = sorted(header.relative_to(include) for header in include.rglob("*.h"))
    text = "".join(f"#include <{header}>\n" for header in ["stdio.h", *headers])
    text += "int main(void)\n{\n" + "".join(f'printf("%d\\n", {name});\n' for name in names) + "}\n"
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "constants.c")
        source.write_text(text)
        return dict(zip(names, run(build_program(source, f"-I{include}")).split(), strict=True))


def changed_constants(old: Path, new: Path) -> list[str]:
    names = sorted(set(read_api(old).constants) - COUNTS)
    before, after = constants(old, names), constants(new, names)
    return [name for name in names if before[name] != after[name]]


def structs(include: Path) -> dict[str, list[str]]:
    members = {name: members_of(node) for name, node in read_api(include).types.items()}
    return {name: list(map(as_c, listed)) for name, listed in members.items() if listed}


def may_grow(members: list[str]) -> bool:
    return members[0] == "uint32_t size"


def changed_structs(old: Path, new: Path) -> list[str]:
    """abidiff cannot see a table of hooks, since no function's signature names it."""
    after = structs(new)

    def is_kept(name: str, members: list[str]) -> bool:
        return members == after.get(name, [])[: len(members) if may_grow(members) else None]

    return [name for name, members in structs(old).items() if not is_kept(name, members)]


def macros(include: Path) -> set[str]:
    text = "".join(header.read_text() for header in include.rglob("*.h"))
    return set(re.findall(r"^#define (WG_\w+)", text, re.MULTILINE))


def abidiff(description: Path) -> None:
    """Fails on any change but an added function, or members added at the end of a sized struct.

    The library must have been built with -g.
    """
    sized = [
        name for name, members in structs(RELEASES[-1] / "include").items() if may_grow(members)
    ]
    with tempfile.NamedTemporaryFile("w") as allowed:
        for name in sized:
            allowed.write(f"[suppress_type]\nname = {name}\nhas_data_member_inserted_at = end\n")
        allowed.flush()
        options = ["--headers-dir2", "include", "--drop-private-types", "--no-added-syms"]
        options += ["--suppressions", allowed.name, "--fail-no-debug-info"]
        run("abidiff", *options, description, f"{BUILD}/{SONAME}")


class Releases(unittest.TestCase):
    def setUp(self) -> None:
        self.assertTrue(RELEASES)
        self.work = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def edited_headers(self, header: str, old: str, new: str) -> Path:
        copy = Path(shutil.copytree(TODAY, self.work / "include", dirs_exist_ok=True))
        (copy / header).write_text((TODAY / header).read_text().replace(old, new, 1))
        return copy

    def test_an_old_program_and_plug_in_still_work(self) -> None:
        for release in RELEASES:
            include = f"-I{release / 'include'}"
            plugin = self.work / f"plugin-{release.name}.so"
            shared = ["-shared", "-fPIC", "-fvisibility=hidden"]
            run(*CC, *STRICT, include, *shared, release / "plugin.c", "-o", plugin)
            source = Path(shutil.copy(release / "program.c", self.work))
            report = run(build_program(source, include, "-Wl,--no-as-needed", str(plugin)))
            self.assertEqual(len(report.split()), 4)
            for spec in report.split():
                run(f"{BUILD}/wargame", "--plugin", plugin, "show", spec)

    def test_constants_structs_and_macros_are_kept(self) -> None:
        for release in RELEASES:
            self.assertEqual(changed_constants(release / "include", TODAY), [])
            self.assertEqual(changed_structs(release / "include", TODAY), [])
            self.assertLessEqual(macros(release / "include"), macros(TODAY))

    def test_a_renumbered_constant_is_noticed(self) -> None:
        edited = self.edited_headers("wargame/1815.h", "WG_W15_RECOVERY", "WG_NEW, WG_W15_RECOVERY")
        self.assertEqual(changed_constants(TODAY, edited), ["WG_W15_RECOVERY"])

    def test_only_a_struct_with_a_size_may_grow_and_only_at_its_end(self) -> None:
        for header, before, changed in [
            ("wargame/battle-cry.h", "} wg_bc_hooks;", []),
            ("wargame/battle-cry.h", "wg_status (*restored)", ["wg_bc_hooks"]),
            ("wargame.h", "} wg_error;", ["wg_error"]),
        ]:
            edited = self.edited_headers(header, before, "void *more;\n" + before)
            self.assertEqual(changed_structs(TODAY, edited), changed)

    @unittest.skipUnless(platform.machine() == "x86_64", "the description is of x86-64")
    def test_abidiff_finds_no_break_but_does_find_a_planted_one(self) -> None:
        for release in RELEASES:
            abidiff(release / "libwargame.abi")

        description = RELEASES[-1] / "libwargame.abi"
        planted = self.work / "planted.abi"
        offset = r"offset-in-bits='64'(>\s*<var-decl name='column')"
        planted.write_text(re.sub(offset, r"offset-in-bits='80'\1", description.read_text()))
        with self.assertRaisesRegex(AssertionError, "wg_error"):
            abidiff(planted)
