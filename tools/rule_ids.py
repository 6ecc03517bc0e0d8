"""Checks that the code and the tests each cite every rule in docs/rules/, and that every id cited
is a rule.

Only a whole id counts: a range cites its two ends. A test of an unknown rule uses the number 999.
The title of a case may hold nothing else that looks like an id, such as W7 for W-7.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from pathlib import Path

RULE = re.compile(r"- \*\*([A-Z]+-[A-Z]*\d+[a-z]?)\*\* ")
MUST_CITE = {"lib": "no code under lib/", "tests": "no test under tests/"}
MAY_CITE = ("include", "examples", "bindings", "docs", "man", "README.md")
IN_TESTS = re.compile(r"(^|/)tests?/")

# Files that were saved or built name rules, but neither enforce nor test them.
NOT_WRITTEN = re.compile(
    r"^bindings/\w+/(build|csrc|target)/|/(\d+\.\d+|found|node_modules)/|mutants\.txt"
)


def lines_of(top: Path) -> Iterator[tuple[str, str]]:
    """Yields the place and text of each line in a file, or in the text files under a folder."""
    for path in [top, *sorted(top.rglob("*"))]:
        data = path.read_bytes() if path.is_file() and not NOT_WRITTEN.search(str(path)) else b""
        if b"\0" not in data:
            for number, line in enumerate(data.decode(errors="replace").split("\n"), 1):
                yield f"{path}:{number}", line


def citations(top: str, prefixes: set[str]) -> Iterator[tuple[str, str]]:
    pattern = re.compile(
        rf"(?<![A-Za-z0-9])(?:{'|'.join(prefixes)})-[A-Z]*\d+[a-z]?(?![A-Za-z0-9])"
    )
    for place, line in lines_of(Path(top)):
        for rule in pattern.findall(line):
            yield place, rule


def read_rules(faults: list[str]) -> dict[str, str]:
    """Returns the place of each rule, by id."""
    rules: dict[str, str] = {}
    for reference in sorted(Path("docs/rules").glob("*.md")):
        for place, line in lines_of(reference):
            found = RULE.match(line)
            if found and rules.setdefault(found[1], place) != place:
                faults.append(f"{place}: {found[1]} is already at {rules[found[1]]}")
    return rules


def false_ids(prefixes: set[str]) -> Iterator[str]:
    pattern = re.compile(rf"(?<!\S)(?:{'|'.join(prefixes)})[A-Z]*\d+(?![\w-])")
    for place, line in lines_of(Path("tests/cases")):
        if line.startswith("case "):
            for word in pattern.findall(line):
                yield f"{place}: {word} is not the id of a rule"


def find_faults() -> list[str]:
    faults: list[str] = []
    rules = read_rules(faults)
    if not rules:
        return ["docs/rules/ holds no rules"]
    prefixes = {rule.partition("-")[0] for rule in rules}

    for top in (*MUST_CITE, *MAY_CITE):
        cited = set()
        for place, rule in citations(top, prefixes):
            cited.add(rule)
            if rule not in rules and not (rule.endswith("999") and IN_TESTS.search(place)):
                faults.append(f"{place}: there is no rule {rule}")
        if top in MUST_CITE:
            uncited = [rule for rule in rules if rule not in cited]
            faults += [f"{rules[rule]}: {MUST_CITE[top]} cites {rule}" for rule in uncited]
    return [*faults, *false_ids(prefixes)]


def main() -> int:
    faults = find_faults()
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
