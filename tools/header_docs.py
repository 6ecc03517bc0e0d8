"""Reads the /** */ comments of the public headers.

A comment is a one-sentence summary, then paragraphs. A paragraph that opens with "Returns:",
"Errors:", "Example:", "See:" or "Since:" starts that part. Indented lines are code, lines that open
with "- " are a list, and `name` marks a parameter. A comment documents the function or typedef
that follows it.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

PARTS = ("Returns", "Errors", "Example", "See", "Since")
COMMENT = re.compile(r"^/\*\*\s(.*?)\*/\s*", re.DOTALL | re.MULTILINE)
EXPORT = re.compile(r"^WG_API\b[^;(]*?(\w+)\s*\(", re.MULTILINE)
FUNCTION = re.compile(r"(?:WG_API|static inline)\s+([^;(]*?)(\w+)\s*\(([^;{]*)\)\s*[;{]")
TYPEDEF = re.compile(
    r"typedef[^;{]*\{.*?^\}\s*(\w+);|typedef[^;(]*\(\*(\w+)\)[^;]*;|typedef[^;]*?(\w+);",
    re.DOTALL | re.MULTILINE,
)


class DocError(Exception):
    """A comment that cannot become a man page."""


@dataclass(frozen=True)
class Entry:
    """One documented function or type."""

    name: str
    header: str  # as a program includes it
    place: str  # file:line
    declaration: str
    result: str | None  # a function's return type; None for a type
    parameters: list[str]
    summary: str
    parts: dict[str, list[str]]  # paragraphs, under "Description" or one of PARTS


def place_of(path: Path, text: str, offset: int) -> str:
    line = text.count("\n", 0, offset) + 1
    return f"{path}:{line}"


def split_comment(comment: str) -> tuple[str, dict[str, list[str]]]:
    text = re.sub(r"^ \*( |$)", "", comment, flags=re.MULTILINE).strip()
    summary, *paragraphs = re.split(r"\n{2,}", text)
    parts: dict[str, list[str]] = {"Description": []}
    part = "Description"
    for paragraph in paragraphs:
        label, colon, rest = paragraph.partition(":")
        if colon and label in PARTS:
            part, paragraph = label, rest.lstrip(" ").lstrip("\n")
        parts.setdefault(part, []).append(paragraph)
    return " ".join(summary.split()), parts


def split_parameters(text: str) -> list[str]:
    """Splits at the commas outside the brackets of a function pointer."""
    return [" ".join(p.split()) for p in re.findall(r"(?:[^,(]|\([^)]*\))+", text)]


def read_entry(comment: re.Match[str], header: str, place: str) -> Entry:
    summary, parts = split_comment(comment[1])
    if found := FUNCTION.match(comment.string, comment.end()):
        result, parameters = " ".join(found[1].split()), split_parameters(found[3])
        return Entry(found[2], header, place, found[0], result, parameters, summary, parts)
    if found := TYPEDEF.match(comment.string, comment.end()):
        name = found[1] or found[2] or found[3]
        return Entry(name, header, place, found[0], None, [], summary, parts)
    raise DocError(f"{place}: a /** comment must come just before a function or a typedef")


def read_headers(include: Path) -> tuple[list[Entry], list[str]]:
    """Returns every entry under a folder, and what is wrong with the comments there."""
    entries: list[Entry] = []
    faults: list[str] = []
    for path in sorted(include.rglob("*.h")):
        text = path.read_text(encoding="utf-8")
        header = path.relative_to(include).as_posix()
        for comment in COMMENT.finditer(text):
            try:
                entries.append(read_entry(comment, header, place_of(path, text, comment.start())))
            except DocError as error:
                faults.append(str(error))
        documented = {entry.name for entry in entries}
        faults += [
            f"{place_of(path, text, export.start())}: {export[1]} has no /** comment"
            for export in EXPORT.finditer(text)
            if export[1] not in documented
        ]
    return entries, faults + [fault for entry in entries for fault in faults_of(entry, entries)]


def see_also(entry: Entry) -> list[str]:
    return re.findall(r"[\w-]+(?:\(\d\))?", " ".join(entry.parts.get("See", [])))


def faults_of(entry: Entry, entries: list[Entry]) -> list[str]:
    names = {other.name for other in entries}
    faults = [
        f"{entry.place}: {entry.name} says to see {name}, which has no page"
        for name in see_also(entry)
        if "(" not in name and name not in names
    ]
    if entry.result not in (None, "void") and "Returns" not in entry.parts:
        faults.append(f'{entry.place}: {entry.name} has no "Returns:" paragraph')
    return faults


def read_error_meanings(include: Path) -> dict[str, str]:
    """Returns the comment beside each error code, such as "the allocator refused"."""
    text = (include / "wargame.h").read_text(encoding="utf-8")
    return dict(re.findall(r"(WG_ERROR_\w+) = \d+,?\s*/\* (.*?) \*/", text))
