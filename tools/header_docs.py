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

from c_headers import Api, Node, as_c, read_api

PARTS = ("Returns", "Errors", "Example", "See", "Since")
COMMENT = re.compile(r"^/\*\*\s(.*?)\*/\s*", re.DOTALL | re.MULTILINE)


class DocError(Exception):
    """A comment that cannot become a man page."""


@dataclass(frozen=True)
class Entry:
    """One documented function or type."""

    name: str
    header: str  # as a program includes it
    place: str  # file:line
    declaration: str  # as it is written, with its comments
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


def offset_of(node: Node, text: str) -> int:
    """Where a declaration's name is, or the star before that."""
    lines_before = text.split("\n")[: node.coord.line - 1]
    return sum(len(line) + 1 for line in lines_before) + int(node.coord.column) - 1


def read_entry(comment: re.Match[str], api: Api, path: Path, header: str) -> Entry:
    text, start = comment.string, comment.end()
    place = place_of(path, text, comment.start())
    if not text.startswith(("WG_API", "typedef"), start):
        raise DocError(f"{place}: a /** comment must come just before a function or a typedef")

    first_line = text.count("\n", 0, start) + 1
    later = [
        node
        for node in (*api.types.values(), *api.functions.values())
        if node.coord.file == path.as_posix() and node.coord.line >= first_line
    ]
    node = min(later, key=lambda node: node.coord.line)
    declaration = text[start : text.index(";", offset_of(node, text)) + 1]
    result, parameters = None, []
    if node.name in api.functions:
        result = as_c(node).partition(f"{node.name}(")[0].rstrip()
        parameters = [as_c(parameter) for parameter in node.type.args.params]
    summary, parts = split_comment(comment[1])
    return Entry(node.name, header, place, declaration, result, parameters, summary, parts)


def read_headers(include: Path) -> tuple[list[Entry], list[str]]:
    """Returns every entry under a folder, and what is wrong with the comments there."""
    api = read_api(include)
    entries: list[Entry] = []
    faults: list[str] = []
    for header in api.headers:
        path = include / header
        for comment in COMMENT.finditer(path.read_text(encoding="utf-8")):
            try:
                entries.append(read_entry(comment, api, path, header))
            except DocError as error:
                faults.append(str(error))
    documented = {entry.name for entry in entries}
    faults += [
        f"{function.coord.file}:{function.coord.line}: {name} has no /** comment"
        for name, function in api.functions.items()
        if name not in documented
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
