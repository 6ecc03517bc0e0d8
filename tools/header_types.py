"""Reads the constants, types and functions that the public headers declare.

It knows only the plain C that our headers keep to, and refuses a declaration that it cannot read.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from header_docs import split_parameters

NOISE = re.compile(r'/\*.*?\*/|^#(?:\\\n|[^\n])*|^extern "C" \{$|^\}$', re.DOTALL | re.MULTILINE)
STATEMENT = re.compile(r"((?:[^;{]|\{[^}]*\})+);")
VARIABLE = re.compile(r"(const )?(\w+) (\**)(\w+)(?:\[(\d+)\])?")
CALLBACK = re.compile(r"([^(]+)\(\*(\w+)\)\((.*)\)")
FUNCTION = re.compile(r"WG_API ([^(]+?)(\w+)\((.*)\)")


class DeclarationError(Exception):
    """C that is beyond this reader."""


@dataclass(frozen=True)
class Plain:
    """A named type behind any number of stars. `const` is about what is finally pointed to."""

    name: str
    const: bool = False
    stars: int = 0


@dataclass(frozen=True)
class Array:
    element: Plain
    length: int


@dataclass(frozen=True)
class Signature:
    """A function, or as the type of a variable a pointer to one."""

    result: Plain
    parameters: dict[str, Plain | Array | Signature]


@dataclass
class Api:
    """Each table is in the order of the headers."""

    constants: dict[str, int] = field(default_factory=dict)
    handles: list[str] = field(default_factory=list)
    aliases: dict[str, Plain | Array | Signature] = field(default_factory=dict)
    structs: dict[str, dict[str, Plain | Array | Signature]] = field(default_factory=dict)
    functions: dict[str, Signature] = field(default_factory=dict)


def read_signature(result: str, parameters: str) -> Signature:
    _, returned = read_variable(f"{result}result")
    if not isinstance(returned, Plain):
        raise DeclarationError(f"cannot read the result '{result}'")
    listed = [] if parameters == "void" else split_parameters(parameters)
    return Signature(returned, dict(map(read_variable, listed)))


def read_variable(text: str) -> tuple[str, Plain | Array | Signature]:
    if found := CALLBACK.fullmatch(text):
        return found[2], read_signature(found[1], found[3])
    if found := VARIABLE.fullmatch(text):
        plain = Plain(found[2], bool(found[1]), len(found[3]))
        return found[4], Array(plain, int(found[5])) if found[5] else plain
    raise DeclarationError(f"cannot read '{text}'")


def read_members(body: str) -> dict[str, Plain | Array | Signature]:
    members = []
    for line in body.split(";")[:-1]:
        first, *others = split_parameters(line)
        base = first.rpartition(" ")[0]
        members += [first, *(f"{base} {other}" for other in others)]
    return dict(map(read_variable, members))


def read_constant(text: str) -> tuple[str, int]:
    if found := re.fullmatch(r"(\w+) = (-?\d+|0x[\da-fA-F]+)", text.strip()):
        return found[1], int(found[2], 0)
    raise DeclarationError(f"cannot read the constant '{text.strip()}'")


def read_statement(text: str, api: Api) -> None:
    if found := re.fullmatch(r"enum \{(.*?),? ?\}", text):
        api.constants.update(map(read_constant, found[1].split(",")))
    elif found := re.fullmatch(r"typedef struct (\w+) \1", text):
        api.handles.append(found[1])
    elif found := re.fullmatch(r"typedef struct (\w+) \{(.*)\} \1", text):
        api.structs[found[1]] = read_members(found[2])
    elif found := re.fullmatch(r"typedef (.*)", text):
        api.aliases.update([read_variable(found[1])])
    elif found := FUNCTION.fullmatch(text):
        api.functions[found[2]] = read_signature(found[1], found[3])
    else:
        raise DeclarationError(f"cannot read '{text}'")


def read_api(headers: list[Path]) -> Api:
    api = Api()
    for header in headers:
        code = NOISE.sub(" ", header.read_text(encoding="utf-8"))
        try:
            for statement in STATEMENT.findall(code.rstrip()):
                read_statement(" ".join(statement.split()), api)
        except DeclarationError as error:
            raise DeclarationError(f"{header}: {error}") from None
    return api
